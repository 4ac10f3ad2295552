// English wording.

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * "Red's", but "Swedes'".
 * @param {string} name
 */
export function possessive(name) {
  return /[^aiosu]s$/.test(name) ? `${name}'` : `${name}'s`;
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {number} share from 0 to 1 */
export function percent(share) {
  return `${Math.round(100 * share)}%`;
}

/**
 * "Red, Green and Blue".
 * @param {string[]} names
 */
export function listed(names) {
  return new Intl.ListFormat("en-GB").format(names);
}

/** @param {string} name of a rule, an option or the like */
export function spellOut(name) {
  return name.replaceAll("_", " ");
}

/** @param {number} time in milliseconds since 1970 */
export function formatTime(time) {
  return new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
}
