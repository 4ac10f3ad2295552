// The dialog of house rules to add with one click: the cookbook's, and some that suit any game.

import { button, endRow, html } from "../common/dom.js";
import { formatCode, openDialog } from "../common/widgets.js";
import { addRecipe } from "./additions.js";
import { reference } from "./libraries.js";

/**
 * The empty spot nearest the middle of the board that cannot be reached at once.
 * @param {import("../table/client.js").TableClient} client
 */
function middleSpot({ setting, view }) {
  const { spots } = setting.equipment.board;
  const [x, y] = [0, 1].map((axis) => spots.reduce((sum, { at }) => sum + at[axis], 0) / spots.length);
  const taken = new Set([
    ...Object.keys(view.frame?.position.pieces ?? {}),
    ...view.legal.flatMap(({ stops }) => stops),
  ]);
  /** @param {BoardSpot} spot */
  const cost = ({ name, at }) => Math.hypot(at[0] - x, at[1] - y) + (taken.has(name) ? 1e9 : 0);
  return spots.reduce((best, spot) => (cost(spot) < cost(best) ? spot : best)).name;
}

/**
 * Each is a title, the name of its rule, what it does, and its Lua.
 * @param {string} spot
 */
function generalRecipes(spot) {
  return [
    [
      "A closed spot",
      "closed_spot",
      "No move may end on a spot that you choose.",
      `local closed = "«${spot}»"\ngame:forbid "closed_spot" {\n  text = "No move may end on " .. closed .. ".",\n` +
        `  onto = spots(closed),\n  reason = "{to} is closed",\n}`,
    ],
    [
      "King of the hill",
      "king_of_the_hill",
      "Whoever first gets to a spot wins.",
      `local hill = "«${spot}»"\ngame:ending "king_of_the_hill" {\n  text = "The first side to get to " .. hill .. " wins.",\n` +
        `  when = mine & spots(hill),\n  result = "win",\n}`,
    ],
    [
      "A limit on turns",
      "time_is_up",
      "The game is drawn after so many turns.",
      `local limit = «100»\ngame:variable "turns_taken" { initial = 0, clock = true }\n` +
        `game:trigger "count_turns" { on = "turn_end", effect = increase("turns_taken", 1) }\n` +
        `game:ending "time_is_up" {\n  text = "The game is drawn after " .. limit .. " turns.",\n  on = "turn_end",\n` +
        `  when = has("turns_taken", limit),\n  result = "draw",\n}`,
    ],
  ];
}

/** @param {Recipe} recipe */
function listing({ title, summary, shows, files }) {
  const about = html("p", {}, ...formatCode(`${summary} It shows ${shows}.`));
  return html(
    "details",
    {},
    html("summary", {}, title),
    about,
    ...Object.values(files).map((text) => html("pre", {}, text)),
  );
}

/** @param {import("./studio.js").Studio} studio */
export function showRecipes(studio) {
  const { work, game, client } = studio;
  const spot = client ? middleSpot(client) : "a1";
  const fitting = reference.recipes.filter(({ parent }) => game?.extends.includes(parent));
  const others = reference.recipes.filter((recipe) => !fitting.includes(recipe));

  /** @param {Recipe} recipe */
  const add = async (recipe) => {
    const source = work.find(await addRecipe(work, recipe));
    if (source) studio.goTo(source, 0);
  };
  // These know nothing of the game, which they may leave without an end.
  const addGeneral = async (/** @type {string} */ lua) => {
    await studio.addLua(lua);
    await studio.results.check();
  };
  const general = generalRecipes(spot).filter(([, rule]) => !game?.rules.some(({ name }) => name === rule));
  openDialog(studio.root, { class: "card wide", "aria-label": "Recipes" }, (close) => [
    html(
      "form",
      {},
      html("h2", {}, "Recipes"),
      html("p", {}, "Each adds a rule to your files, to play as it is or to change."),
      fitting.length > 0 && html("h3", {}, "From the cookbook"),
      fitting.length > 0 &&
        studio.choices(
          fitting.map((recipe) => [recipe.title, recipe.summary, () => add(recipe)]),
          close,
        ),
      general.length > 0 && html("h3", {}, "For any game"),
      studio.choices(
        general.map(([title, , about, lua]) => [title, about, () => addGeneral(lua)]),
        close,
      ),
      html("h3", {}, "To read, from other games"),
      html("div", { class: "recipes" }, ...others.map(listing)),
      endRow(button("Close", close)),
    ),
  ]);
}
