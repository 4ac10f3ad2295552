// The dialog that starts a house rule.

import { get } from "../common/api.js";
import { button, endRow, field, fill, html, select } from "../common/dom.js";
import { errorMessage } from "../common/errors.js";
import { studioUrl } from "../common/studio_link.js";
import { openDialog } from "../common/widgets.js";
import { jobError, runJob } from "./jobs.js";
import { Work } from "./work.js";

const FIRST_WORDS = `-- Write here what differs from the game.
-- To begin, pick a rule in the table's Rules tab,
-- or a recipe.
-- Ctrl-Space suggests words, and pointing at one
-- explains it.

`;

/**
 * `parlor new` lists the parent's rules in comments, which here the Rules tab does.
 * @param {string} id
 */
async function shortenLua(id) {
  const work = await Work.open(id);
  const source = work.find(`${id}.lua`);
  if (source) work.edit(source, FIRST_WORDS);
  await work.flush();
}

/**
 * What someone has typed, as the name of a file.
 * @param {string} title
 */
function asId(title) {
  return title
    .toLowerCase()
    .replace(/[^\p{L}\p{N}_]+/gu, "-")
    .replace(/^[-_]+|-$/g, "");
}

/**
 * A name that is not among those taken.
 * @param {string} stem
 * @param {string[]} taken
 */
export function unusedId(stem, taken) {
  let id = stem;
  for (let number = 2; taken.includes(id); number++) id = `${stem}-${number}`;
  return id;
}

/** The ids of all games, with those that cannot be read. */
export async function takenIds() {
  /** @type {[Catalog, {works: string[]}]} */
  const [{ games }, { works }] = await Promise.all([get("games"), get("studio")]);
  return [...games.map(({ id }) => id), ...works];
}

/**
 * @param {HTMLElement} root
 * @param {GameInfo[]} games those to choose from
 */
export async function makeHouseRule(root, games) {
  const taken = await takenIds();
  const named = [...games].sort((a, b) => a.name.localeCompare(b.name)).map(({ id, name }) => [id, name]);
  const choices = games.length > 1 ? [...named, ["", "None: a game of my own"]] : named;
  const name = html("input", { name: "work", required: true, maxlength: 40, autocomplete: "off" });
  const suggest = () => (name.defaultValue = unusedId(`my-${asId(parent.value).slice(0, 30) || "game"}`, taken));
  const parent = select(choices, choices[0][0], suggest, { name: "parent" });
  const alert = html("div", { role: "alert" });
  const start = html("button", { class: "main", "data-once": true }, "Make it");
  suggest();

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    start.disabled = true;
    try {
      const id = asId(name.value);
      const job = await runJob("studio/new", { name: id, extends: parent.value || undefined });
      if (job?.status) throw jobError(job);
      if (parent.value) await shortenLua(id);
      location.hash = studioUrl(id);
    } catch (error) {
      start.disabled = false;
      fill(alert, errorMessage(error));
    }
  }

  openDialog(root, { class: "card", "aria-label": "Make a house rule" }, (close) => [
    html(
      "form",
      { onsubmit },
      html("h2", {}, "Make a house rule"),
      html("p", {}, "You write only what differs from the game, which itself stays as it is."),
      field("Game", parent),
      field("Name", name),
      alert,
      endRow(button("Cancel", close), start),
    ),
  ]);
}
