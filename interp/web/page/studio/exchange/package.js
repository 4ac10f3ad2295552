// A ruleset as it travels, in a zip file or a link: its files, and those of any parent that is not bundled.

import { ApiError } from "../../common/api.js";
import { Inflate, deflateSync, unzipSync, zipSync } from "../libraries.js";

const MOST_BYTES = 4 * 1024 * 1024;
const MOST_FILES = 200;

/**
 * @typedef {object} Package
 * @property {string} main the path of the ruleset, as FOLDER/NAME.yaml
 * @property {Record<string, string>} files texts by their paths
 * @property {string} [record] the game so far
 */

/** @param {string} error */
export function refusal(error) {
  return new ApiError(422, { error });
}

/** @param {string} base64 in either alphabet */
function bytesOf(base64) {
  return Uint8Array.from(atob(base64.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
}

/**
 * Each file's bytes, by its path from the folder that holds them all. Text is as it has been typed, saved or not.
 * @param {import("../work.js").Work} work
 * @returns {[string, Uint8Array][]}
 */
function filesOf(work) {
  const sources = work.files.filter(({ file }) => !file.bundled);
  const paths = sources.map(({ file }) => file.path.split("/"));
  let shared = 0;
  while (paths.every((parts) => shared < parts.length - 1 && parts[shared] === paths[0][shared])) shared++;
  const top = paths.some((parts) => parts.length === shared + 1) ? [work.ruleset.name.replace(/\.ya?ml$/i, "")] : [];
  return sources.map(({ file, asSaved }, index) => [
    [...top, ...paths[index].slice(shared)].join("/"),
    file.base64 === undefined ? new TextEncoder().encode(asSaved) : bytesOf(file.base64),
  ]);
}

/** @param {import("../work.js").Work} work */
export function asZip(work) {
  const zip = /** @type {Uint8Array<ArrayBuffer>} */ (zipSync(Object.fromEntries(filesOf(work))));
  return new Blob([zip], { type: "application/zip" });
}

/**
 * @param {string} path
 * @param {Uint8Array} bytes
 */
function textOf(path, bytes) {
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw refusal(`\`${path}\` is not UTF-8 text, which is all that the studio can take in`);
  }
}

/**
 * What follows `#/link/`.
 * @param {import("../work.js").Work} work
 * @param {string} [record]
 */
export function asLink(work, record) {
  const files = filesOf(work).map(([path, bytes]) => [path, textOf(path, bytes)]);
  const json = JSON.stringify({ format: 1, main: files[0][0], files: Object.fromEntries(files), record });
  const packed = deflateSync(new TextEncoder().encode(json), { level: 9 });
  const letters = Array.from(packed, (byte) => String.fromCharCode(byte)).join("");
  return btoa(letters).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * A little at a time, so that it stops soon after the limit.
 * @param {Uint8Array} packed
 */
function inflated(packed) {
  const STEP = 1024;
  const decoder = new TextDecoder();
  let text = "";
  const inflater = new Inflate((bytes) => (text += decoder.decode(bytes, { stream: true })));
  for (let at = 0; at < packed.length; at += STEP) {
    inflater.push(packed.subarray(at, at + STEP), at + STEP >= packed.length);
    if (text.length > MOST_BYTES) throw refusal("a link's files are limited to 4 MB");
  }
  return text;
}

/**
 * @param {string} code what follows `#/link/`
 * @returns {Package}
 */
export function readLink(code) {
  let read;
  try {
    read = JSON.parse(inflated(bytesOf(code.replace(/\s/g, ""))));
  } catch (error) {
    if (error instanceof ApiError) throw error;
  }
  const { format, main, files, record = "" } = read ?? {};
  if (format > 1) throw refusal("this link was made by a later version of parlor");
  const texts = files instanceof Object ? [main, record, files[main], ...Object.values(files)] : [null];
  if (texts.some((text) => typeof text !== "string"))
    throw refusal("this link is damaged; it may have been cut short on its way");
  if (texts.length > MOST_FILES) throw refusal(`a link is limited to ${MOST_FILES} files`);
  return { main, files, record };
}

/**
 * The ruleset is the first that is named after its folder. What a desktop adds to a zip file is left out.
 * @param {File} file
 * @returns {Promise<Package>}
 */
export async function readZip(file) {
  let [bytes, count] = [0, 0];
  /** @param {import("fflate").UnzipFileInfo} entry */
  const filter = ({ name, originalSize }) => {
    if (!/\.(ya?ml|lua)$/i.test(name) || /(^|[/\\])(\.|__MACOSX)/.test(name)) return false;
    if ((bytes += originalSize) > MOST_BYTES || ++count > MOST_FILES)
      throw refusal(`a zip file is limited to ${MOST_FILES} rule files, and 4 MB of them`);
    return true;
  };
  if (file.size > 16 * MOST_BYTES) throw refusal("a zip file is limited to 64 MB");
  let entries;
  try {
    entries = Object.entries(unzipSync(new Uint8Array(await file.arrayBuffer()), { filter }));
  } catch (error) {
    throw error instanceof ApiError ? error : refusal(`\`${file.name}\` is not a zip file, or is damaged`);
  }
  const texts = entries.map(([path, content]) => [path.replaceAll("\\", "/"), textOf(path, content)]);
  // Without a folder of its own, a ruleset is known by its keys.
  const loose = texts.find(([path, text]) => /^[^/]+\.yaml$/.test(path) && /^(extends|rules) *:/m.test(text));
  const folder = loose ? `${loose[0].replace(".yaml", "")}/` : "";
  const files = Object.fromEntries(texts.map(([path, text]) => [folder + path, text]));
  const main = Object.keys(files).find((path) => /^([^/]+)\/\1\.yaml$/.test(path));
  if (!main) throw refusal(`\`${file.name}\` holds no ruleset; it needs a folder NAME with NAME.yaml in it`);
  return { main, files };
}
