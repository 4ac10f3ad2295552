// Sides, their partners, and who may play them.

import { listed } from "./text.js";

export const PLAYERS = [
  ["human", "A person"],
  ["easy", "Computer: easy"],
  ["medium", "Computer: medium"],
  ["hard", "Computer: hard"],
];

/** The kind that a view gives to a piece whose real one is hidden. Its token follows those of the real kinds. */
export const UNKNOWN_KIND = "?";

/**
 * @param {Setting} setting
 * @param {string | null} side
 * @param {string} [kind] the first that a side can own, unless given
 */
export function tokenId(setting, side, kind) {
  const kinds = setting.equipment.kinds;
  const found = kinds.findIndex((each) => (kind ? each.id === kind : !each.neutral));
  const index = kind === UNKNOWN_KIND ? kinds.length : Math.max(0, found);
  return `token-${kinds[index]?.neutral ? 0 : setting.game.sides.findIndex((each) => each.id === side)}-${index}`;
}

/**
 * @param {Setting} setting
 * @param {string | null} id
 */
export function sideName(setting, id) {
  return setting.game.sides.find((side) => side.id === id)?.name ?? "";
}

/**
 * @param {Side[]} sides
 * @param {number} seat
 */
export function seatName(sides, seat) {
  return listed(sides.filter((side) => side.seat === seat).map((side) => side.name));
}

/**
 * The other sides that win when this one does.
 * @param {Side[]} sides
 * @param {Side} side
 */
export function partnersOf(sides, side) {
  return sides.filter((other) => other.team === side.team && other.id !== side.id);
}

/**
 * "Partner: Blue", or "" for none.
 * @param {Side[]} partners
 */
export function partnerNote(partners) {
  const names = listed(partners.map((side) => side.name));
  return names && `${partners.length > 1 ? "Partners" : "Partner"}: ${names}`;
}

/**
 * A person in the first seat, and the computer in the others.
 * @param {GameInfo} game
 */
export function usualPlayers({ seat_count }) {
  return Array.from({ length: seat_count }, (_, seat) => (seat ? "medium" : "human"));
}
