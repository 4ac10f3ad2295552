// The games to choose from, and those that are under way.

import { access } from "../common/access.js";
import { get, openTable, upload } from "../common/api.js";
import { button, fileButton, fill, html, linkButton, sleep } from "../common/dom.js";
import { errorMessage } from "../common/errors.js";
import { host } from "../common/host.js";
import { counted } from "../common/text.js";
import { banner } from "../common/widgets.js";
import { houseRules } from "./house_rules.js";
import { showNewGameDialog } from "./new_game.js";
import { lazyPictures } from "./pictures.js";
import { showLatest } from "./saved_games.js";

/**
 * @param {GameInfo} game
 * @param {GameInfo[]} variants
 * @param {HTMLElement} root
 * @param {HTMLElement} picture
 */
function gameCard(game, variants, root, picture) {
  const words = [
    html("strong", {}, game.name),
    html("small", {}, counted(game.seat_count, "player")),
    html("span", {}, game.summary),
  ];
  const cover = button([picture, ...words], () => showNewGameDialog(root, game), {
    class: "cover",
    "data-game": game.id,
  });
  const others = variants.map((variant) =>
    button(variant.name, () => showNewGameDialog(root, variant), { "data-game": variant.id, title: variant.summary }),
  );
  const variantRow = others.length > 0 && html("div", { class: "variants" }, html("h3", {}, "Variants"), ...others);
  return html("li", { class: variants.length > 2 ? "card large" : "card" }, cover, variantRow);
}

/**
 * One family's games. Each variant goes with its oldest ancestor among them, and those with most variants come first.
 * @param {string} heading
 * @param {GameInfo[]} games
 * @param {HTMLElement} root
 * @param {(game: string) => HTMLElement} pictureOf
 */
function familySection(heading, games, root, pictureOf) {
  /** @param {GameInfo} game */
  const head = (game) => game.extends.flatMap((id) => games.filter((other) => other.id === id)).at(-1) ?? game;
  const cards = games
    .filter((game) => head(game) === game)
    .map((game) => ({ game, variants: games.filter((other) => other !== game && head(other) === game) }))
    .sort((a, b) => b.variants.length - a.variants.length)
    .map(({ game, variants }) => gameCard(game, variants, root, pictureOf(game.id)));
  return cards.length > 0 && html("section", {}, html("h2", {}, heading), html("ul", { class: "games" }, ...cards));
}

function licences() {
  const summary = html("summary", {}, "The licences of parlor and its libraries");
  return host.licences && html("details", { class: "licences card" }, summary, html("pre", {}, host.licences));
}

/** @type {ShowScreen} */
export async function showGallery(root, _id, signal) {
  /** @type {[Catalog, {works: string[]}]} */
  const [{ games, families }, { works }] = await Promise.all([
    get("games"),
    access.studio ? get("studio") : { works: [] },
  ]);
  const pictureOf = lazyPictures(signal);
  const alert = html("div", { class: "card alert", role: "alert" });
  const opener = fileButton("Open a record", ".yaml,.yml", async (file) => {
    try {
      openTable(await upload("records", file));
    } catch (error) {
      fill(alert, html("h2", {}, `${file.name} cannot be opened`), errorMessage(error, file.name));
    }
  });
  const latest = html("section", { hidden: true });
  const reading = showLatest(latest, signal).catch((error) => fill(alert, errorMessage(error)));
  // The saved games stand first, so those that come quickly are awaited rather than let them push the others down.
  await Promise.race([reading, sleep(400)]);
  const catalog = [
    familySection(
      "Your game",
      games.filter((game) => game.own),
      root,
      pictureOf,
    ),
    ...families.map((family) =>
      familySection(
        family || "Other games",
        games.filter((game) => game.family === family && !game.own),
        root,
        pictureOf,
      ),
    ),
  ];
  fill(
    root,
    banner("", opener, linkButton("#/edit", "Draw a map")),
    html(
      "main",
      { class: "gallery" },
      alert,
      latest,
      access.studio && houseRules(root, works, games),
      ...catalog,
      licences(),
    ),
  );
}
