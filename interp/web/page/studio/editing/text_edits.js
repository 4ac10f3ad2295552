// Differences between texts.

import { diff3Merge } from "../libraries.js";

/**
 * The one stretch in which two texts differ.
 * @param {string} before
 * @param {string} after
 */
export function difference(before, after) {
  const most = Math.min(before.length, after.length);
  let [from, tail] = [0, 0];
  while (from < most && before[from] === after[from]) from++;
  while (tail < most - from && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from, to: before.length - tail, insert: after.slice(from, after.length - tail) };
}

/**
 * Both edits of a text, or null if they differ on the same or neighbouring lines.
 * @param {string} base
 * @param {string} mine
 * @param {string} theirs
 */
export function mergeEdits(base, mine, theirs) {
  if (mine === base || mine === theirs) return theirs;
  if (theirs === base) return mine;
  const regions = diff3Merge(mine.split("\n"), base.split("\n"), theirs.split("\n"));
  return regions.some(({ conflict }) => conflict) ? null : regions.flatMap(({ ok }) => ok ?? []).join("\n");
}

/**
 * The text with a paragraph added at its end.
 * @param {string} text
 * @param {string} paragraph
 */
export function withParagraph(text, paragraph) {
  return `${text}${text.trim() ? "\n".repeat(2 - (/\n{0,2}$/.exec(text)?.[0].length ?? 0)) : ""}${paragraph}\n`;
}
