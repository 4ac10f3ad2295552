// The way into the studio from other screens. It is loaded only when it is wanted, since its libraries are large and
// may not have been built.

import { access } from "./access.js";
import { ApiError, get, screenUrl, tablePath } from "./api.js";

export async function loadStudio() {
  if (!access.studio)
    throw new ApiError(403, { error: "this page has no studio; `parlor export --studio` makes one that has" });
  try {
    return await import("../studio/index.js");
  } catch {
    const error =
      "the studio's editor cannot be loaded; in parlor's source, run `scripts/browser studio` (and `meson install` again, " +
      "if parlor is installed), and then reload this page";
    throw new ApiError(404, { error });
  }
}

/**
 * The ids of a table's game as a variant extends it, and as the studio edits it. Either may be null.
 * @param {string} table
 * @returns {Promise<{game: string | null, work: string | null}>}
 */
export async function workOfTable(table) {
  const none = { game: null, work: null };
  return access.studio && table ? get(`${tablePath(table)}/work`).catch(() => none) : none;
}

/**
 * @param {string} work
 * @param {string} [table]
 */
export function studioUrl(work, table) {
  return `#/studio/${[work, table].flatMap((part) => (part ? encodeURIComponent(part) : [])).join("/")}`;
}

/**
 * A tool's address says whether it was opened from the studio, so that it leads back there even after a reload.
 * @param {"arrange" | "edit"} tool
 * @param {string} table
 */
export function toolUrl(tool, table) {
  return screenUrl(tool, table) + (location.hash.startsWith("#/studio/") ? "/studio" : "");
}

/**
 * Where a tool leads when it is left: to the kind of screen that it was opened from.
 * @param {string} table
 * @param {string | null} work
 */
export function wayBack(table, work) {
  return work && location.hash.split("/")[3] === "studio"
    ? { url: studioUrl(work, table), label: "Back to the studio" }
    : { url: screenUrl("table", table), label: "Back to the game" };
}
