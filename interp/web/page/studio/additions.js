// Puts a rule test, a board or a recipe into a ruleset's files.

import { ApiError } from "../common/api.js";
import { askForText, nameBox } from "../common/widgets.js";
import { scalar } from "../editor/draft.js";
import { Work } from "./work.js";
import { readYaml, withBoard, withEntry, withItem, withValue, without } from "./editing/yaml_edits.js";

/**
 * A name that none of the ruleset's files has.
 * @param {Work} work
 * @param {string} stem
 * @param {string} ending
 */
function freeName(work, stem, ending) {
  let name = stem + ending;
  for (let number = 2; work.find(name); number++) name = `${stem}-${number}${ending}`;
  return name;
}

/**
 * @param {Work} work
 * @param {(text: string, name: string) => string} change
 */
function editRuleset(work, change) {
  const { ruleset } = work;
  if (!ruleset.isEditable)
    throw new ApiError(422, { error: `\`${ruleset.name}\` is not UTF-8, so it cannot be changed here` });
  work.edit(ruleset, change(ruleset.text, ruleset.name));
}

/**
 * Asks what the test shows. Returns the name of its file, or null if it is not wanted after all.
 * @param {HTMLElement} root
 * @param {Work | string} target
 * @param {string} record a rule test by itself
 */
export async function saveTest(root, target, record) {
  const title = await askForText(
    root,
    "What does this position show?",
    nameBox(null, "a position from the table"),
    "Add the test",
    "The test plays the moves that led here, and passes while they give this position and these legal moves.",
  );
  if (title === null) return null;
  const work = typeof target === "string" ? await Work.open(target) : target;
  await work.flush();
  const test = readYaml(record, "the test");
  test.set("name", test.createNode(title.trim() || "a position from the table"));
  const item = without(test, ["format", "game"]).replace(/^#.*\n/gm, "");
  const stem = `tests/${work.ruleset.name.replace(/\.ya?ml$/i, "")}`;
  const source = work.find(`tests/${work.ruleset.name}`);
  const keys = source?.isEditable && readYaml(source.text, source.name);
  // What stands at the top of a file holds for every test in it.
  if (source && keys && !["start", "options", "moves", "expect"].some((key) => keys.has(key))) {
    work.edit(source, withItem(source.text, source.name, "tests", item));
    await work.flush();
    return source.name;
  }
  const name = freeName(work, stem, ".yaml");
  await work.create(name, withItem(`format: 1\ngame: ${scalar(`../${work.ruleset.name}`)}\n`, name, "tests", item));
  await work.flush();
  return name;
}

/**
 * A board that is a parent's is left alone, and the ruleset gets one of its own. Returns the name of the file.
 * @param {string} id
 * @param {string} path of the file that has the board now
 * @param {string} board as YAML
 */
export async function saveBoard(id, path, board) {
  const work = await Work.open(id);
  const source = work.files.find(
    (other) =>
      other.file.own &&
      (other.file.path === path ||
        (path.endsWith(`/${other.name}`) && !work.files.some(({ file }) => file.path === path))),
  );
  const name = source?.isEditable
    ? source.name
    : freeName(work, work.ruleset.name.replace(/\.ya?ml$/i, "-board"), ".yaml");
  if (source?.isEditable) {
    work.edit(source, withBoard(source.text, name, source === work.ruleset, board));
  } else {
    readYaml(work.ruleset.text, work.ruleset.name);
    await work.create(name, board);
    editRuleset(work, (text, own) => withValue(text, own, "board", scalar(`./${name}`)));
  }
  await work.flush();
  return name;
}

/**
 * Copies a recipe's Lua files in, and names them and its options in the ruleset. Returns the name of its own file.
 * @param {Work} work
 * @param {Recipe} recipe
 */
export async function addRecipe(work, { files, options, parent }) {
  await work.flush();
  const listed = [readYaml(work.ruleset.text, work.ruleset.name).toJS().rules].flat();
  const names = [];
  for (const [original, text] of Object.entries(files)) {
    const name = original.replace(`${parent}-`, "");
    if (name !== original) names.push(name);
    // Some recipes share a file, and one that a parent has must not run twice.
    if (listed.includes(name) || work.files.some((source) => !source.file.own && source.text === text)) continue;
    if (!work.find(name)) await work.create(name, text);
    editRuleset(work, (yaml, own) => withItem(yaml, own, "rules", name));
  }
  for (const entry of Object.entries(options)) editRuleset(work, (yaml, own) => withEntry(yaml, own, "options", entry));
  await work.flush();
  return names[0];
}
