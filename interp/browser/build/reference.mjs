// What the studio knows of the manual: the Lua stubs as an index, the JSON Schemas, and the cookbook's recipes.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";

/** The globals that stand for a class's one value. */
const INSTANCES = { game: "Game", board: "Board", pos: "Position" };

/**
 * A LuaLS type may hold spaces within brackets, or after a function's colon.
 * @param {string} text a type, and then words about it
 */
function splitType(text) {
  let at = 0;
  for (let depth = 0; at < text.length && (depth || text[at] !== " " || text[at - 1] === ":"); at++)
    depth += Number("({<[".includes(text[at])) - Number(")}>]".includes(text[at]));
  return { type: text.slice(0, at), about: text.slice(at + 1) };
}

/**
 * @param {string} text all of the stubs
 * @returns {LuaIndex}
 */
function indexStubs(text) {
  /** @type {LuaIndex} */
  const index = { globals: [], classes: {}, aliases: {} };
  /** @type {LuaClass | undefined} */
  let current;
  /** @type {{about: string[], type: string, parameters: string[]}} */
  let pending = { about: [], type: "", parameters: [] };
  for (const line of text.split("\n")) {
    const [, tag, name = "", rest = ""] = /^---@(\w+) ?(\S+)? ?(.*)/.exec(line) ?? [];
    const [, owner, called, list] = /^function (?:(\w+):)?(\w+)\((.*)\)/.exec(line) ?? [];
    const value = /^(\w+) = /.exec(line)?.[1];
    const about = pending.about.join(" ");
    if (tag === "class") {
      current = index.classes[name.replace(":", "")] = { parents: rest.split(", ").filter(Boolean), members: [] };
    } else if (tag === "field") {
      if (!name.startsWith("[")) current?.members.push({ name: name.replace("?", ""), ...splitType(rest) });
    } else if (tag === "alias") {
      index.aliases[name] = rest;
    } else if (tag === "type" || tag === "return") {
      pending.type ||= splitType(`${name} ${rest}`.trim()).type;
    } else if (tag === "param") {
      pending.parameters.push(`${name}: ${splitType(rest).type}`);
    } else if (!tag && line.startsWith("---")) {
      pending.about.push(line.slice(3));
    } else if (called) {
      const parameters = pending.parameters.join(", ") || list;
      const members = owner ? index.classes[INSTANCES[/** @type {"pos"} */ (owner)]].members : index.globals;
      members.push({ name: called, parameters, type: pending.type, about });
    } else if (value) {
      index.globals.push({ name: value, type: INSTANCES[/** @type {"pos"} */ (value)] ?? pending.type, about });
    }
    if (!line.startsWith("---") || tag === "alias") pending = { about: [], type: "", parameters: [] };
  }
  return index;
}

/**
 * Each row of the cookbook's table names a variant, and the section that explains it.
 * @param {string} root
 * @returns {Recipe[]}
 */
function readRecipes(root) {
  const read = (/** @type {string} */ name) => readFileSync(join(root, "rulesets/house-rules", name), "utf8");
  const cookbook = readFileSync(join(root, "docs/cookbook.md"), "utf8");
  return [...cookbook.matchAll(/^\| `(.+?)` \| \[(.+?)\]\(#.+?\) \| (.+?) \|$/gm)].map(([, id, title, shows]) => {
    const yaml = read(`${id}.yaml`);
    const { summary, rules, extends: parent } = parse(yaml);
    const options = [...(yaml.split(/^options:\n/m)[1] ?? "").matchAll(/^ {2}(\w+): (.+)$/gm)];
    return {
      title,
      summary,
      shows,
      parent,
      files: Object.fromEntries([rules].flat().map((name) => [name, read(name)])),
      options: Object.fromEntries(options.map(([, name, declaration]) => [name, declaration])),
    };
  });
}

/**
 * @param {string} root
 * @returns {Reference}
 */
export function readReference(root) {
  const folder = (/** @type {string} */ path) =>
    readdirSync(join(root, path)).map((name) => [name, readFileSync(join(root, path, name), "utf8")]);
  return {
    lua: indexStubs(
      folder("docs/stubs")
        .map(([, text]) => text)
        .join("\n"),
    ),
    schemas: Object.fromEntries(folder("docs/schemas").map(([name, text]) => [name, JSON.parse(text)])),
    recipes: readRecipes(root),
  };
}
