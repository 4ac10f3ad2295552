// Completion and help for Lua, from the stubs and from the names that the ruleset itself has.

import { own } from "../../common/dom.js";
import { reference } from "../libraries.js";

/** @typedef {import("./code_editor.js").Helper} Helper */
/** @typedef {import("./code_editor.js").Word} Word */

const { globals, classes, aliases } = reference.lua;

const KEYWORDS = "and else elseif end false for function if in ipairs local nil not or pairs return then true while";

/** The classes of values that usually have these names. */
const USUAL_NAMES = { game: "Game", board: "Board", pos: "Position", move: "Move", piece: "Piece", target: "Piece" };

const COMMENT_OR_STRING =
  /--\[(=*)\[[^]*?(?:\]\1\]|$)|--.*|\[(=*)\[[^]*?(?:\]\2\]|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/g;

/**
 * The code with its comments blanked, and its strings too but for their quotes.
 * @param {string} code
 */
export function blanked(code) {
  return code.replace(COMMENT_OR_STRING, (text) =>
    /^["']/.test(text) ? text.replace(/(?<=.).(?=.)|(?<=.)[^"']$/g, " ") : text.replace(/./g, " "),
  );
}

/**
 * @param {string | undefined} name
 * @returns {LuaName[]}
 */
function membersOf(name) {
  const { members = [], parents = [] } = own(classes, name ?? "") ?? {};
  const all = [...members, ...parents.flatMap(membersOf)];
  return all.filter((member, index) => all.findIndex((other) => other.name === member.name) === index);
}

/**
 * The names and the quoted words in a type, with its aliases spelt out.
 * @param {string} type
 * @returns {string[]}
 */
function partsOf(type) {
  const parts = type.replace(/fun\(.*?\)/g, "").match(/"\w+"|\w+/g) ?? [];
  return parts.flatMap((part) => (Object.hasOwn(aliases, part) ? [part, ...partsOf(aliases[part])] : part));
}

/**
 * The fields of the table that is open at the end of some code. Null if none is, or a call or function is within it.
 * @param {string} code blanked
 * @returns {LuaName[] | null}
 */
function openFields(code) {
  let at = code.length - 1;
  for (let depth = 0; at >= 0 && (depth += Number("})".includes(code[at])) - Number("{(".includes(code[at]))) >= 0; )
    at--;
  const inside = code.slice(at);
  const count = (/** @type {RegExp} */ pattern) => inside.match(pattern)?.length ?? 0;
  if (code[at] !== "{" || count(/\b(function|if|do)\b/g) > count(/\bend\b/g)) return null;
  const before = code.slice(0, at);
  const head = before.slice(-200);
  const method = /game:(\w+)\s*\(?\s*["'] *["']\s*\)?\s*\(?\s*$/.exec(head)?.[1];
  if (method)
    return membersOf(/fields: (\w+)/.exec(membersOf("Game").find(({ name }) => name === method)?.type ?? "")?.[1]);
  const [whole, key] = /(\w+)\s*=\s*$/.exec(head) ?? [];
  const type = whole && openFields(before.slice(0, -whole.length))?.find(({ name }) => name === key)?.type;
  return type ? partsOf(type).flatMap(membersOf) : [];
}

/**
 * @param {LuaName} entry
 * @param {string} kind
 * @param {string} [after] what is typed with it
 * @returns {Word}
 */
function asWord({ name, type, about, parameters }, kind, after = "") {
  const isCalled = parameters !== undefined;
  const detail = isCalled ? `(${parameters})` : type.replace("|Wrap", "");
  return { label: name, type: isCalled ? "function" : kind, detail, about, apply: name + after };
}

/**
 * What may stand in a string that begins at the end of some code.
 * @param {string} code blanked, up to the quote
 * @param {Game | null} game
 * @param {Equipment | null} equipment
 * @returns {Word[]}
 */
function stringsAfter(code, game, equipment) {
  const words = (/** @type {string[][] | undefined} */ pairs) =>
    (pairs ?? []).map(([label, about = ""]) => ({ label, about, type: "text" }));
  const rules = words(game?.rules.map(({ name, text }) => [name, text]));
  const conditions = words(
    game?.rules.flatMap((rule) => rule.conditions.map((name) => [`${rule.name}.${name}`, rule.text])),
  );
  const kinds = words(equipment?.kinds.map(({ id, name }) => [id, name]));
  const sides = words(game?.sides.map(({ id, name }) => [id, name]));
  const variables = words(equipment?.variables.map(({ name, per, type }) => [name, `A ${type} for each ${per}.`]));
  /** @type {Record<string, Word[]>} by the word that stands before the string */
  const known = {
    change: [...rules, ...conditions],
    remove: [...rules, ...conditions],
    zone: words(equipment?.board.zones.map(({ name }) => [name])),
    spots: words(equipment?.board.spots.map(({ name, label }) => [name, label ?? ""])),
    phase: words(equipment?.phases.map(({ name }) => [name])),
    ...Object.fromEntries(
      ["extend", "replace", "rules", "like", "before", "after", "continue"].map((key) => [key, rules]),
    ),
    ...Object.fromEntries(["has", "assign", "reset", "increase", "variable"].map((key) => [key, variables])),
  };
  const [whole, word = "", isField] = /(\w+)\s*(=)?\s*[({]*\s*(?:["'] *["']\s*,\s*)*$/.exec(code.slice(-200)) ?? [""];
  const field = isField && openFields(code.slice(0, -whole.length))?.find(({ name }) => name === word);
  const parts = partsOf((field ? field.type : globals.find(({ name }) => name === word)?.parameters) ?? "");
  return [
    ...(own(known, word) ?? []),
    ...(parts.includes("Kind") ? kinds : []),
    ...(parts.includes("Side") ? sides : []),
    ...words([...new Set(parts)].flatMap((part) => (part.startsWith('"') ? [[part.slice(1, -1)]] : []))),
  ];
}

/**
 * @param {() => {game: Game | null, equipment: Equipment | null}} ruleset
 * @returns {Helper}
 */
export function luaHelper(ruleset) {
  return (text) => {
    const { game, equipment } = ruleset();
    const code = blanked(text);
    const last = [...text.matchAll(COMMENT_OR_STRING)].at(-1);
    if (last && last.index + last[0].length === text.length && !/^(["']).*\1$/.test(last[0])) {
      const isString = /^["']/.test(last[0]);
      return isString
        ? { from: last.index + 1, words: stringsAfter(code.slice(0, last.index), game, equipment), isEager: true }
        : null;
    }
    const from = code.length - (/\w*$/.exec(code.slice(-100))?.[0].length ?? 0);
    const before = code.slice(0, from);
    const [, owner, mark] = /(\w+)([.:])$/.exec(before.slice(-100)) ?? [];
    if (owner === "options")
      return {
        from,
        isEager: true,
        words: (game?.options ?? []).map(({ name, about, allowed }) => ({
          label: name,
          about,
          detail: allowed,
          type: "property",
        })),
      };
    if (owner) {
      const members = membersOf(own(USUAL_NAMES, owner)).filter(
        ({ parameters }) => (parameters !== undefined) === (mark === ":"),
      );
      return { from, isEager: true, words: members.map((member) => asWord(member, "property")) };
    }
    const fields = /[{,]$/.test(before.trimEnd()) && openFields(before);
    if (fields && fields.length)
      return { from, words: fields.map((field, index) => ({ ...asWord(field, "property", " = "), boost: -index })) };
    const wanted = /\beffect\s*=[^=]*$/.test(before.slice(-200)) ? "Effect" : "Set";
    const locals = new Set([...before.matchAll(/\blocal\s+(?:function\s+)?(\w+)/g)].map(([, name]) => name));
    return {
      from,
      words: [
        ...globals.map((entry) => ({ ...asWord(entry, "variable"), boost: Number(entry.type === wanted) })),
        ...[...locals].map((label) => ({ label, type: "variable" })),
        ...KEYWORDS.split(" ").map((label) => ({ label, type: "keyword", boost: -1 })),
      ],
    };
  };
}
