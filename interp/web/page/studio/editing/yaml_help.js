// Completion and help for YAML, from the JSON Schemas. It goes by indentation and brackets, since a file that is being
// typed seldom parses.

import { own } from "../../common/dom.js";
import { reference } from "../libraries.js";

/** @typedef {import("./code_editor.js").Helper} Helper */
/** @typedef {{schema: any, file: string}} Located a schema, and the file that its references start from */

const ITEM = "-";

/**
 * A schema, and all that it refers to or offers as alternatives.
 * @param {Located} located
 * @returns {Located[]}
 */
function expanded({ schema, file }) {
  if (!(schema instanceof Object)) return [];
  const [other, pointer] = schema.$ref?.split("#/definitions/") ?? [];
  const target = pointer
    ? [{ file: other || file, schema: reference.schemas[other || file].definitions[pointer] }]
    : [];
  const parts = [schema.allOf, schema.anyOf, schema.oneOf].flat().map((part) => ({ schema: part, file }));
  return [{ schema, file }, ...[...target, ...parts].flatMap(expanded)];
}

/**
 * @param {string} root the name of a schema's file
 * @param {string[]} path
 */
function schemasAt(root, path) {
  return path.reduce(
    (found, step) =>
      found.flatMap(({ schema, file }) =>
        expanded({
          file,
          schema: step === ITEM ? schema.items : (own(schema.properties ?? {}, step) ?? schema.additionalProperties),
        }),
      ),
    expanded({ schema: reference.schemas[root], file: root }),
  );
}

/**
 * The keys and items that lead to the end of a text, and whether a key is to come there.
 * @param {string} text
 */
function placeOfEnd(text) {
  /** @type {{step: string, indent: number}[]} */
  let blocks = [];
  /** @type {string[]} the open brackets, each as the key that it is at; "" for none yet */
  const flows = [];
  let isKey = true;
  const lines = text.split("\n").map((line) => line.replace(/"[^"]*"|'[^']*'/g, "q").replace(/(^|\s)#.*/, ""));
  lines.forEach((line, index) => {
    if (!line.trim() && index < lines.length - 1) return;
    let rest = line;
    if (!flows.length) {
      const [head, spaces, dash = "", key] = /** @type {string[]} */ (
        /^( *)(- +)?(?:([^\s:[{][^:]*):(?: |$))?/.exec(line)
      );
      const indent = spaces.length + (dash ? 0.5 : 0);
      blocks = blocks.filter((block) => block.indent < indent);
      if (dash) blocks.push({ step: ITEM, indent });
      if (key) blocks.push({ step: key, indent: spaces.length + dash.length });
      [rest, isKey] = [line.slice(head.length), !key];
    }
    for (const [token, key] of rest.matchAll(/([\w.-]+): |[[\]{},]/g)) {
      if (token === "{" || token === "[") flows.push(token === "[" ? ITEM : "");
      else if (token === "}" || token === "]") flows.pop();
      else if (flows.length && flows.at(-1) !== ITEM) flows[flows.length - 1] = key ?? "";
    }
  });
  return {
    path: [...blocks.map(({ step }) => step), ...flows.filter(Boolean)],
    isKey: flows.length ? flows.at(-1) === "" : isKey,
  };
}

/**
 * @param {string} root the name of the file's schema
 * @param {() => {game: Game | null}} ruleset
 * @returns {Helper}
 */
export function yamlHelper(root, ruleset) {
  return (text) => {
    const line = text.slice(text.lastIndexOf("\n") + 1);
    if (/(^|\s)#/.test(line)) return null;
    const from = text.length - (/\w*$/.exec(line)?.[0].length ?? 0);
    const { path, isKey } = placeOfEnd(text.slice(0, from));
    const options = ruleset().game?.options ?? [];
    if (isKey && path.at(-1) === "options")
      return {
        from,
        words: options.map(({ name, about, allowed }) => ({
          label: name,
          about,
          detail: allowed,
          type: "property",
          apply: `${name}: `,
        })),
      };
    const schemas = schemasAt(root, path);
    if (isKey) {
      const keys = schemas.flatMap(({ schema, file }) =>
        Object.entries(schema.properties ?? {}).map(([label, property]) => ({
          label,
          type: "property",
          apply: `${label}: `,
          about: expanded({ schema: property, file }).find((part) => part.schema.description)?.schema.description,
        })),
      );
      return { from, words: [...new Map(keys.map((key) => [key.label, key])).values()] };
    }
    const option = path.at(-2) === "options" ? options.find(({ name }) => name === path.at(-1)) : undefined;
    const values = option
      ? [...option.choices, ...(option.type === "boolean" ? ["true", "false"] : [])]
      : schemas.flatMap(({ schema }) => schema.enum ?? (schema.type === "boolean" ? ["true", "false"] : []));
    return { from, words: [...new Set(values)].map((value) => ({ label: String(value), type: "text" })) };
  };
}
