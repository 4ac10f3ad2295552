// The saved games: the latest on the gallery, and a screen on which any can be found, named or removed.

import { get, post, savedPath, screenUrl } from "../common/api.js";
import { button, field, fill, html, linkButton, row, select } from "../common/dom.js";
import { errorMessage } from "../common/errors.js";
import { keepFocus } from "../common/focus.js";
import { redraw } from "../common/redraw.js";
import { counted, formatTime } from "../common/text.js";
import { askForText, banner, confirmDialog, formatCode, nameBox } from "../common/widgets.js";

const LATEST = 6;
const PAGE = 60;

const STATUSES = [
  ["", "All"],
  ["unfinished", "Unfinished"],
  ["finished", "Finished"],
  ["unbegun", "Not begun"],
  ["broken", "Cannot be opened"],
];

/**
 * Shows the games again and again as the server reads them, newest first.
 * @param {(games: SavedGame[], unread: number) => void} show
 * @param {AbortSignal} signal
 */
async function readSaved(show, signal) {
  for (let unread = 1; unread && !signal.aborted; ) {
    const answer = await get("saved?all=true&wait=250");
    show(answer.games, (unread = answer.unread));
  }
}

/** @param {SavedGame} game */
function titleOf(game) {
  return game.title ?? game.name;
}

/** @param {SavedGame} game */
function summaryOf({ status, headline, ply, counts_turns }) {
  const length = counted(ply, counts_turns ? "turn" : "move");
  return status === "broken" ? `Cannot be opened: ${headline}` : `${headline}, after ${length}`;
}

/**
 * @param {SavedGame} game
 * @param {Child[]} tools
 */
function savedItem(game, ...tools) {
  const link = html(
    "a",
    { href: screenUrl("table", game.id), "data-key": `open ${game.id}` },
    html("strong", {}, titleOf(game)),
    html("span", {}, ...formatCode(summaryOf(game))),
    html("small", {}, game.title ? `${game.name}, ${formatTime(game.saved * 1000)}` : formatTime(game.saved * 1000)),
  );
  return html("li", { class: "card" }, link, tools.length > 0 && row(...tools));
}

/**
 * Fills the gallery's section with the latest unfinished games.
 * @param {HTMLElement} section
 * @param {AbortSignal} signal
 */
export function showLatest(section, signal) {
  /** @type {(games: SavedGame[], unread: number) => void} */
  const show = (games, unread) => {
    const latest = games.filter((game) => game.status === "unfinished").slice(0, LATEST);
    const all = `All saved games (${games.length + unread})`;
    section.hidden = games.length + unread === 0;
    redraw(
      section,
      html("h2", {}, "Go on with a game"),
      html("ul", { class: "saved" }, ...latest.map((game) => savedItem(game))),
      html("a", { class: "more", href: "#/saved", "data-key": "all" }, all),
    );
  };
  return readSaved(show, signal);
}

/** @type {ShowScreen} */
export async function showSavedGames(root, _id, signal) {
  /** @type {SavedGame[]} */
  let games = [];
  let [unread, shown, status] = [0, PAGE, ""];
  const search = html("input", { type: "search", name: "find", oninput: () => list() });
  const alert = html("div", { class: "card alert", role: "alert" });
  const count = html("p", { class: "count", role: "status" });
  const results = html("div");

  const read = () =>
    readSaved((...latest) => {
      [games, unread] = latest;
      list();
    }, signal);

  /**
   * @param {SavedGame} game
   * @param {string} action
   * @param {object} details
   */
  async function change(game, action, details) {
    fill(alert);
    try {
      await post(`${savedPath(game.id)}/${action}`, details).finally(read);
    } catch (error) {
      fill(alert, errorMessage(error)).scrollIntoView({ block: "nearest" });
    }
  }

  /** @param {SavedGame} game */
  function item(game) {
    const rename = async () => {
      const title = await askForText(root, "Name the game", nameBox(game.title, game.name), "Save");
      if (title !== null) await change(game, "name", { title });
    };
    const remove = async () => {
      const words = `It was last saved on ${formatTime(game.saved * 1000)}. Its file is deleted, and this cannot be undone.`;
      if (await confirmDialog(root, `Remove ${titleOf(game)}?`, words, [["remove", "Remove the game"]]))
        await change(game, "remove", {});
    };
    return savedItem(
      game,
      game.status !== "broken" && button("Name", rename, { "data-key": `name ${game.id}` }),
      button("Remove", remove, { "data-key": `remove ${game.id}` }),
    );
  }

  /** @param {SavedGame} game */
  function isWanted(game) {
    const text = [game.title, game.name, game.id, game.headline, formatTime(game.saved * 1000)].join(" ").toLowerCase();
    const words = search.value.toLowerCase().split(/\s+/);
    return (!status || game.status === status) && words.every((word) => text.includes(word));
  }

  function list() {
    const found = games.filter(isWanted);
    const more = () => {
      shown += PAGE;
      list();
    };
    count.textContent = `${found.length} of ${counted(games.length, "saved game")}${unread ? `; reading ${unread} more…` : ""}`;
    redraw(
      results,
      html("ul", { class: "saved" }, ...found.slice(0, shown).map(item)),
      found.length > shown && button("Show more", more, { class: "more", "data-key": "more" }),
    );
  }

  const statuses = select(STATUSES, status, (chosen) => {
    status = chosen;
    list();
  });
  const finder = html("div", { class: "card filters" }, field("Find", search), field("Show", statuses), count);
  fill(
    root,
    banner("Saved games", linkButton("#/games", "New game")),
    html("main", { class: "gallery" }, finder, alert, results),
  );
  keepFocus(root, () => search.focus({ preventScroll: true }), signal);
  await read();
}
