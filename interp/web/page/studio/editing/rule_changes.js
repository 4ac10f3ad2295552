// The dialog that starts a change to a rule or a condition. What it writes loads as it is, and marks with « and » the
// part to type over.

import { button, endRow, html } from "../../common/dom.js";
import { openDialog } from "../../common/widgets.js";
import { blanked } from "./lua_help.js";

/** @typedef {import("../work.js").SourceFile} SourceFile */

/** @param {string} text */
function luaString(text) {
  return `"${text.replace(/[\\"]/g, "\\$&").replace(/[\s«»]+/g, " ")}"`;
}

/**
 * Where a rule is declared, if that is written out.
 * @param {SourceFile[]} files
 * @param {string} name
 */
function findDeclaration(files, name) {
  for (const source of files.filter((other) => /\.lua$/i.test(other.name))) {
    const code = blanked(source.text);
    for (const { index: from, 0: head } of code.matchAll(
      /game:(?!change|extend|remove|variable|phase)\w+[ (]*["'] *["'][ )]*\{/g,
    )) {
      if (source.text.slice(from, from + head.length).split(/["']/)[1] !== name) continue;
      let to = from + head.length;
      for (let depth = 1; depth && to < code.length; to++) depth += Number(code[to] === "{") - Number(code[to] === "}");
      return { source, from, to };
    }
  }
  return null;
}

/**
 * The field that says how a rule moves, if it is written with nothing of its own file's, so that it can be copied.
 * @param {string} declaration
 */
function movementOf(declaration) {
  const code = blanked(declaration);
  const found = /[{,]\s*(step|slide|route|leap|hop|along)\s*=\s*/.exec(code);
  const from = found ? found.index + found[0].length : code.length;
  let to = from;
  for (let depth = 0; to < code.length && (depth || !",}".includes(code[to])); to++)
    depth += Number("{(".includes(code[to])) - Number("})".includes(code[to]));
  const names = code.slice(from, to).match(/\b[a-z_]\w*\b(?!\s*=)/gi) ?? [];
  const isPlain = names.every((name) => name === "true" || name === "false");
  return found && isPlain ? { field: found[1], value: declaration.slice(from, to).trim() } : null;
}

/**
 * @param {Rule} rule
 * @param {string} declaration empty if it has not been found
 * @param {string} lua all that the ruleset has, so that what is new gets a name of its own
 * @returns {[string, string, string][]} each way's label, what it is for, and its Lua
 */
function waysToChangeRule({ name, type, text }, declaration, lua) {
  const target = luaString(name);
  /** @param {string} stem */
  const unused = (stem) => {
    let fresh = stem;
    for (let number = 2; lua.includes(`"${fresh}"`); number++) fresh = `${stem}_${number}`;
    return luaString(fresh);
  };
  /** @param {string} field */
  const limit = (field) =>
    `game:extend ${target} {\n  note = "A house rule limits this.", -- say here how\n` +
    `  ${field} = need(${unused("house_rule")}, «anywhere», "a house rule does not allow that"),\n}`;
  /** @param {string} line */
  const change = (line) =>
    `game:change ${target} {\n  -- Reword this to suit.\n  text = ${luaString(text || name)},\n  ${line}\n}`;
  const movement = type === "move" && movementOf(declaration);
  const isPlacing = /\b(place|enter)\s*=/.test(blanked(declaration));
  /** @type {([string, string, string] | false | null)[]} */
  const ways = [
    movement && [
      "Change how it moves",
      "Starts from its present movement.",
      change(`${movement.field} = «${movement.value}»,`),
    ],
    movement && [
      "Add another way to move",
      'The same pieces may then also make one step. Try `"forward"` or `"diagonal"` in place of `true`.',
      `game:move ${unused(`${name}_step`)} {\n  like = ${target},\n  text = "It may also move one step.", -- reword this to suit\n  step = «true»,\n}`,
    ],
    type === "move" && ["Limit where it may land", 'Type a set, such as `empty` or `~spots "a1"`.', limit("onto")],
    type === "move" && !isPlacing && ["Limit where it may start", 'Type a set, such as `kind "K"`.', limit("from")],
    !["start", "shared", "note"].includes(type) && [
      "Limit when it applies",
      "Type a test, such as `at_least(3, mine)`.",
      limit("when"),
    ],
    ["Change something else", "Choose from a list of all that a rule can say.", change("«»")],
    ["Remove it", "", `game:remove ${target}«»`],
  ];
  return ways.filter((way) => way !== false && way !== null);
}

/**
 * @param {string} name as RULE.CONDITION
 * @returns {[string, string, string][]}
 */
function waysToChangeCondition(name) {
  const target = luaString(name);
  return [
    [
      "Change its test",
      "`old` is the test that it has. `old | empty` allows more, and `old & empty` allows less.",
      `game:change ${target} {\n  note = "A house rule changes this.", -- say here how\n  test = wrap(function(old) return «old» end),\n}`,
    ],
    ["Reword its refusal", "", `game:change ${target} {\n  reason = "«the house does not allow that»",\n}`],
    ["Remove it", "Moves no longer have to meet it.", `game:remove ${target}«»`],
  ];
}

/**
 * @param {import("../studio.js").Studio} studio
 * @param {Rule} rule
 * @param {string | null} condition
 */
export function startChange(studio, rule, condition) {
  const { files } = studio.work;
  const found = findDeclaration(files, rule.name);
  if (found?.source.isEditable) return studio.goTo(found.source, found.from);
  const declaration = found ? found.source.text.slice(found.from, found.to) : "";
  const name = condition ? `${rule.name}.${condition}` : rule.name;
  const ways = condition
    ? waysToChangeCondition(name)
    : waysToChangeRule(rule, declaration, files.map(({ text }) => text).join());
  openDialog(studio.root, { class: "card wide", "aria-label": `Change ${name}` }, (close) => [
    html(
      "form",
      {},
      html("h2", {}, "Change ", html("code", {}, name)),
      html("p", {}, rule.text),
      found && html("pre", { class: "declaration", tabindex: 0 }, declaration),
      studio.choices(
        ways.map(([label, about, lua]) => [label, about, () => studio.addLua(lua)]),
        close,
      ),
      endRow(button("Cancel", close)),
    ),
  ]);
}
