// Differences between texts.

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
 * Both edits of a text, or null unless a line's end lies between them.
 * @param {string} base
 * @param {string} mine
 * @param {string} theirs
 */
export function mergeEdits(base, mine, theirs) {
  if (mine === base || mine === theirs) return theirs;
  if (theirs === base) return mine;
  const [first, second] = [difference(base, mine), difference(base, theirs)].sort((a, b) => a.from - b.from);
  const between = base.slice(first.to, second.from);
  if (!between.includes("\n")) return null;
  return base.slice(0, first.from) + first.insert + between + second.insert + base.slice(second.to);
}

/**
 * The text with a paragraph added at its end.
 * @param {string} text
 * @param {string} paragraph
 */
export function withParagraph(text, paragraph) {
  return `${text}${text.trim() ? "\n".repeat(2 - (/\n{0,2}$/.exec(text)?.[0].length ?? 0)) : ""}${paragraph}\n`;
}
