// Changes to a YAML file that keep its comments, and wherever they can its very lines.

import { ApiError } from "../../common/api.js";
import { isMap, isScalar, isSeq, parseDocument } from "../libraries.js";

/** Every scalar stays text, so that a spot called `no` or `01` is written as it was. */
const READING = { schema: "failsafe" };
const WRITING = { lineWidth: 0, flowCollectionPadding: false };

/**
 * @param {string} text
 * @param {string} name of its file
 */
export function readYaml(text, name) {
  const document = parseDocument(text, READING);
  if (document.errors.length || !isMap(document.contents))
    throw new ApiError(422, { error: `\`${name}\` has a mistake, which must be mended first` });
  return /** @type {import("yaml").Document<import("yaml").YAMLMap<any, any>, true>} */ (
    /** @type {unknown} */ (document)
  );
}

/**
 * Where the line that holds a place ends.
 * @param {string} text
 * @param {number} at
 */
function lineEnd(text, at) {
  return `${text}\n`.indexOf("\n", at);
}

/**
 * The spaces before a node on its line, with a dash counted as none.
 * @param {string} text
 * @param {import("yaml").Node} node
 */
function indentOf(text, { range }) {
  return /^ */.exec(text.slice(text.lastIndexOf("\n", range?.[0]) + 1))?.[0] ?? "";
}

/**
 * Adds lines to a block at the top of a file, or the block itself. Null if it is written on one line.
 * @param {string} text
 * @param {ReturnType<typeof readYaml>} document
 * @param {string} key
 * @param {string} lines
 */
function withLines(text, document, key, lines) {
  const pair = document.contents?.items.find((item) => item.key.value === key);
  const block = isMap(pair?.value) || isSeq(pair?.value) ? pair.value : null;
  if (document.contents?.flow || block?.flow || (pair?.value?.value && !block)) return null;
  const indented = lines.trimEnd().replace(/^/gm, block ? indentOf(text, block) : "  ");
  if (!pair) return `${text.trimEnd()}\n${key}:\n${indented}\n`;
  const at = lineEnd(text, block ? text.slice(0, block.range?.[1]).trimEnd().length : pair.key.range[1]);
  return `${text.slice(0, at)}\n${isSeq(block) && lines.trimEnd().includes("\n") ? "\n" : ""}${indented}${text.slice(at)}`;
}

/**
 * Gives a key at the top a value that fits on a line.
 * @param {string} text
 * @param {string} name of its file
 * @param {string} key
 * @param {string} value as YAML
 */
export function withValue(text, name, key, value) {
  const document = readYaml(text, name);
  const node = document.get(key, true);
  const range = isScalar(node) && node.value ? node.range : null;
  if (range) return text.slice(0, range[0]) + value + text.slice(range[1]);
  if (!document.has(key) && !document.contents?.flow) return `${text.trimEnd()}\n${key}: ${value}\n`;
  document.set(key, parseDocument(value, READING).contents);
  return document.toString(WRITING);
}

/**
 * Adds to a list at the top, which so far may be missing or one value.
 * @param {string} text
 * @param {string} name of its file
 * @param {string} key
 * @param {string} item as YAML
 */
export function withItem(text, name, key, item) {
  const document = readYaml(text, name);
  const node = document.get(key, true);
  if (isScalar(node) && node.value && node.range)
    return withValue(text, name, key, `[${text.slice(node.range[0], node.range[1])}, ${item}]`);
  const lined = withLines(text, document, key, `- ${item.trimEnd().replaceAll("\n", "\n  ")}`);
  if (lined !== null) return lined;
  const end =
    isSeq(node) &&
    node.flow &&
    !item.includes("\n") &&
    node.items.length &&
    /** @type {any} */ (node.items.at(-1)).range[1];
  if (end) return `${text.slice(0, end)}, ${item}${text.slice(end)}`;
  if (!isSeq(node)) document.set(key, document.createNode([]));
  document.addIn([key], parseDocument(item, READING).contents);
  return document.toString(WRITING);
}

/**
 * Adds to a mapping at the top, unless it has that entry.
 * @param {string} text
 * @param {string} name of its file
 * @param {string} key
 * @param {[string, string]} entry a name, and its value as YAML
 */
export function withEntry(text, name, key, [entry, value]) {
  const document = readYaml(text, name);
  if (isMap(document.get(key, true)) && document.hasIn([key, entry])) return text;
  const lined = withLines(text, document, key, `${entry}: ${value}`);
  if (lined !== null) return lined;
  document.setIn([key, entry], parseDocument(value, READING).contents);
  return document.toString(WRITING);
}

/**
 * Takes out the item of a list at the top that begins on a line.
 * @param {string} text
 * @param {string} name of its file
 * @param {string} key
 * @param {number} line from 1
 */
export function withoutItem(text, name, key, line) {
  const list = readYaml(text, name).get(key, true);
  const items = isSeq(list) && !list.flow ? /** @type {import("yaml").ParsedNode[]} */ (list.items) : [];
  const item = items.find(({ range }) => text.slice(0, range[0]).split("\n").length === line);
  if (!item) throw new ApiError(422, { error: `that is not a line of its own in \`${name}\`, so take it out by hand` });
  const end = lineEnd(text, text.slice(0, item.range[1]).trimEnd().length);
  return text.slice(0, text.lastIndexOf("\n", item.range[0])) + text.slice(end);
}

/**
 * A mapping without some of its keys, as YAML.
 * @param {ReturnType<typeof readYaml>} document
 * @param {string[]} keys
 */
export function without(document, keys) {
  for (const key of keys) document.delete(key);
  document.commentBefore = null;
  return document.toString(WRITING);
}

/** @param {any} node */
const meaning = (node) =>
  JSON.stringify(node, (_, value) => (typeof value === "string" && /^-?[\d.]+$/.test(value) ? Number(value) : value));

/**
 * The new node, made of as many of the old one's parts as still hold, since the comments hang on those.
 * @param {any} old
 * @param {any} fresh
 * @returns {any}
 */
function updated(old, fresh) {
  if (meaning(old) === meaning(fresh)) return old;
  if (isMap(old) && isMap(fresh)) {
    /** @type {Map<string, any>} */
    const wanted = new Map(fresh.items.map((pair) => [String(pair.key), pair]));
    const known = new Set(old.items.map(({ key }) => String(key)));
    const kept = old.items.filter(({ key }) => wanted.has(String(key)));
    for (const pair of kept) pair.value = updated(pair.value, wanted.get(String(pair.key)).value);
    old.items = [...kept, ...fresh.items.filter(({ key }) => !known.has(String(key)))];
    return old;
  }
  if (isSeq(old) && isSeq(fresh) && !old.flow) {
    const same = new Map(old.items.map((item) => [meaning(item), item]));
    const wanted = new Set(fresh.items.map(meaning));
    const changed = old.items.filter((item) => !wanted.has(meaning(item)));
    old.items = fresh.items.map((item) => same.get(meaning(item)) ?? updated(changed.shift(), item));
    return old;
  }
  return Object.assign(fresh, {
    comment: old?.comment,
    commentBefore: old?.commentBefore,
    spaceBefore: old?.spaceBefore,
  });
}

/**
 * Replaces a board, but for what the board editor does not carry.
 * @param {string} text
 * @param {string} name of its file
 * @param {boolean} isInline the board is written in a ruleset
 * @param {string} board as YAML
 */
export function withBoard(text, name, isInline, board) {
  const document = readYaml(text, name);
  const old = /** @type {import("yaml").YAMLMap<any, any>} */ (
    isInline ? document.get("board", true) : document.contents
  );
  const fresh = readYaml(board, name);
  const replaced = ["grid", "tracks", "about", "spots", "roads", "zones", "links", "link_style", "scenery"];
  if (isInline) fresh.delete("format");
  for (const pair of old.items) if (!replaced.includes(String(pair.key)) && !fresh.has(pair.key.value)) fresh.add(pair);
  updated(old, fresh.contents);
  return document.toString(WRITING);
}
