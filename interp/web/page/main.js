// Shows the screen that the URL names.

import { showArranger } from "./arranger/arranger.js";
import { access, keepOwnersKey } from "./common/access.js";
import { get, screenUrl } from "./common/api.js";
import { fill, html, sleep } from "./common/dom.js";
import { guardDoubleClicks } from "./common/double_click.js";
import { errorMessage } from "./common/errors.js";
import { host } from "./common/host.js";
import { loadStudio } from "./common/studio_link.js";
import { banner } from "./common/widgets.js";
import { showEditor } from "./editor/editor.js";
import { showGallery } from "./gallery/gallery.js";
import { showSavedGames } from "./gallery/saved_games.js";
import { salvagePrompt } from "./table/error_card.js";
import { showTable } from "./table/table.js";

/** @type {ShowScreen} */
async function showHome(_root, _id, signal) {
  const home = host.findHome ? await host.findHome() : (await get("games")).home;
  if (!signal.aborted) location.replace(home ? screenUrl("table", home) : "#/games");
}

/** @type {Map<string | undefined, ShowScreen>} */
const SCREENS = new Map([
  ["games", showGallery],
  ["saved", showSavedGames],
  ["table", showTable],
  ["arrange", showArranger],
  ["edit", showEditor],
  [
    "join",
    async (root, _key, signal) => (access.table ? showTable(root, access.table, signal) : showHome(root, "", signal)),
  ],
  ["studio", async (...screen) => (await loadStudio()).showStudio(...screen)],
  ["link", async (...screen) => (await loadStudio()).showLink(...screen)],
]);

/** @param {string} text */
function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/**
 * The same error again is left as it is, in case its button is being pressed.
 * @param {HTMLElement} root
 * @param {string} id
 * @param {unknown} error
 */
function showErrorScreen(root, id, error) {
  const card = html(
    "main",
    { class: "error-screen card", role: "alert" },
    html("h2", {}, "This cannot be opened"),
    errorMessage(error),
    salvagePrompt(id, error),
    !access.guestKey && html("a", { href: "#/games" }, "Back to the games"),
  );
  if (!card.isEqualNode(root.querySelector(".error-screen"))) fill(root, banner(""), card);
}

let navigation = new AbortController();

// A screen that cannot open is tried again, since the server may be restarting or its files being mended.
async function route() {
  navigation.abort();
  navigation = new AbortController();
  const signal = navigation.signal;
  const [, name, id = ""] = location.hash.split("/");
  // The owner's key leaves the address at once, so that it is not passed on with a link to a table.
  if (name === "owner") return (keepOwnersKey(id), location.replace("#/"));
  access.guestKey = name === "join" ? id : null;
  const root = html("div", { id: "screen" });
  document.getElementById("screen")?.replaceWith(root);
  while (!signal.aborted) {
    try {
      Object.assign(access, await get("access"));
      if (signal.aborted) return;
      return await (SCREENS.get(name) ?? showHome)(root, decoded(id), signal);
    } catch (error) {
      showErrorScreen(root, decoded(id), error);
      await sleep(2000);
    }
  }
}

guardDoubleClicks();
addEventListener("hashchange", route);
route();
