// The licences of all that goes into an exported page, read from the packages themselves.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

/** @param {[string, string][]} texts each with the name of what it is for */
function asNotices(texts) {
  /** @type {Map<string, string[]>} */
  const holders = new Map();
  for (const [name, text] of texts) holders.set(text.trim(), [...(holders.get(text.trim()) ?? []), name]);
  return [...holders].map(([text, names]) => `==== ${names.join(", ")} ====\n\n${text}`).join("\n\n");
}

/**
 * Those of the npm packages that some files belong to.
 * @param {string} folder the one above node_modules
 * @param {Set<string>} files
 */
export function licences(folder, files) {
  const names = [...files].flatMap((file) => /node_modules\/((@[^/]+\/)?[^/]+)/.exec(file)?.[1] ?? []);
  return asNotices(
    [...new Set(names)].sort().map((name) => {
      const home = join(folder, "node_modules", name);
      const file = readdirSync(home).find((entry) => /^licen[cs]e/i.test(entry));
      if (!file) throw new Error(`${name} has no licence`);
      return [name, readFileSync(join(home, file), "utf8")];
    }),
  );
}

/**
 * Those of parlor, and of what its engine is linked with.
 * @param {string} root
 * @param {string} folder the one above `sources` and `libraries`
 */
export function nativeLicences(root, folder) {
  const read = (/** @type {string} */ path) => readFileSync(join(folder, path), "utf8");
  const header = read("sources/lua5.4/src/lua.h");
  const lua = header.slice(header.lastIndexOf("* Copyright"), header.lastIndexOf("\n****")).replace(/^\* ?/gm, "");
  return asNotices([
    ["parlor", readFileSync(join(root, "LICENSE"), "utf8")],
    ["Lua", lua],
    ["libyaml", read("sources/libyaml/License")],
    ["Jansson", read("sources/jansson/LICENSE")],
    ["Emscripten", read("libraries/emscripten.licence")],
    ["musl", read("libraries/musl.licence")],
  ]);
}
