// The dialog that starts a change to a rule or a condition. What it writes loads as it is, and marks with « and » the
// part to type over.

import { button, endRow, html } from "../common/dom.js";
import { openDialog } from "../common/widgets.js";
import { blanked } from "./lua_help.js";

/** @typedef {import("./work.js").SourceFile} SourceFile */

/** @param {string} text */
export function luaString(text) {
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
 * @param {Rule} rule
 * @param {string} lua all that the ruleset has, so that a new condition gets a name of its own
 * @returns {[string, string, string][]} each way's label, what it is for, and its Lua
 */
function waysToChangeRule({ name, type, text }, lua) {
  const target = luaString(name);
  let condition = "house_rule";
  for (let number = 2; lua.includes(`"${condition}"`); number++) condition = `house_rule_${number}`;
  const need = `need("${condition}", «anywhere», "a house rule does not allow that")`;
  /** @type {[string, string, string][]} */
  const ways = [];
  if (type === "move")
    ways.push(
      [
        "Limit where it may land",
        'Type a set, such as `empty` or `~spots "a1"`.',
        `game:extend ${target} {\n  onto = ${need},\n}`,
      ],
      ["Limit where it may start", 'Type a set, such as `kind "K"`.', `game:extend ${target} {\n  from = ${need},\n}`],
    );
  if (!["start", "shared", "note"].includes(type))
    ways.push([
      "Limit when it applies",
      'Type a test, such as `has "flag"`.',
      `game:extend ${target} {\n  when = ${need},\n}`,
    ]);
  return [
    ...ways,
    [
      "Give it new fields",
      "Its other fields stay as they are.",
      `game:change ${target} {\n  text = ${luaString(text || name)},\n  «»\n}`,
    ],
    ["Remove it", "", `game:remove ${target}«»`],
  ];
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
      "`old` is the test that it has; try `old | empty`.",
      `game:change ${target} {\n  test = wrap(function(old) return «old» end),\n}`,
    ],
    ["Reword its refusal", "", `game:change ${target} {\n  reason = "«the house does not allow that»",\n}`],
    ["Remove it", "Moves no longer have to meet it.", `game:remove ${target}«»`],
  ];
}

/**
 * @param {import("./studio.js").Studio} studio
 * @param {Rule} rule
 * @param {string | null} condition
 */
export function startChange(studio, rule, condition) {
  const { files } = studio.work;
  const found = findDeclaration(files, rule.name);
  if (found?.source.isEditable) return studio.goTo(found.source, found.from);
  const name = condition ? `${rule.name}.${condition}` : rule.name;
  const ways = condition ? waysToChangeCondition(name) : waysToChangeRule(rule, files.map(({ text }) => text).join());
  openDialog(studio.root, { class: "card wide", "aria-label": `Change ${name}` }, (close) => [
    html(
      "form",
      {},
      html("h2", {}, "Change ", html("code", {}, name)),
      html("p", {}, rule.text),
      found && html("pre", { class: "declaration", tabindex: 0 }, found.source.text.slice(found.from, found.to)),
      studio.choices(
        ways.map(([label, about, lua]) => [label, about, () => studio.addLua(lua)]),
        close,
      ),
      endRow(button("Cancel", close)),
    ),
  ]);
}
