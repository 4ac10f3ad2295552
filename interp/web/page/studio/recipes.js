// The dialog of house rules to add with one click: the cookbook's, and some that suit any game.

import { button, endRow, html } from "../common/dom.js";
import { formatCode, openDialog } from "../common/widgets.js";
import { addRecipe } from "./additions.js";
import { reference } from "./libraries.js";
import { luaString } from "./rule_changes.js";

/**
 * Each is a title, the name of its rule, what it does, and its Lua.
 * @param {string} spot one that a piece can soon reach
 */
function generalRecipes(spot) {
  const set = `spots "«${spot}»"`;
  return [
    [
      "A closed spot",
      "closed_spot",
      "No move may end on a spot that you choose.",
      `game:forbid "closed_spot" {\n  text = ${luaString(`No move may end on ${spot}.`)},\n  onto = ${set},\n  reason = "{to} is closed",\n}`,
    ],
    [
      "King of the hill",
      "king_of_the_hill",
      "Whoever first gets to a spot wins.",
      `game:ending "king_of_the_hill" {\n  text = ${luaString(`The first side to get to ${spot} wins.`)},\n  when = mine & ${set},\n  result = "win",\n}`,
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
  const moves = client?.view.legal.filter(({ stops }) => stops.length) ?? [];
  const spots = client?.setting.equipment.board.spots ?? [];
  const spot = moves[moves.length >> 1]?.stops.at(-1) ?? spots[spots.length >> 1]?.name ?? "a1";
  const fitting = reference.recipes.filter(({ parent }) => game?.extends.includes(parent));
  const others = reference.recipes.filter((recipe) => !fitting.includes(recipe));

  /** @param {Recipe} recipe */
  const add = async (recipe) => {
    const source = work.find(await addRecipe(work, recipe));
    if (source) studio.goTo(source, 0);
  };
  const general = generalRecipes(spot).filter(([, rule]) => !game?.rules.some(({ name }) => name === rule));
  openDialog(studio.root, { class: "card wide", "aria-label": "Recipes" }, (close) => [
    html(
      "form",
      {},
      html("h2", {}, "Recipes"),
      html("p", {}, "Each adds a working rule to your files, to play as it is or to change."),
      fitting.length > 0 && html("h3", {}, "From the cookbook"),
      fitting.length > 0 &&
        studio.choices(
          fitting.map((recipe) => [recipe.title, recipe.summary, () => add(recipe)]),
          close,
        ),
      general.length > 0 && html("h3", {}, "For any game"),
      studio.choices(
        general.map(([title, , about, lua]) => [title, about, () => studio.addLua(lua)]),
        close,
      ),
      html("h3", {}, "To read, from other games"),
      html("div", { class: "recipes" }, ...others.map(listing)),
      endRow(button("Close", close)),
    ),
  ]);
}
