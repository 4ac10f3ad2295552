// How the people at a shared table, and what they ask of each other, are told.

import { seatName } from "../common/sides.js";
import { counted } from "../common/text.js";

/**
 * "Ann (Red)", or "Red" for someone who has given no name.
 * @param {Game} game
 * @param {Room} room
 * @param {number | null} seat null for an owner who has none
 */
export function personName(game, room, seat) {
  if (seat === null) return "The owner";
  const { name } = room.seats[seat];
  return name ? `${name} (${seatName(game.sides, seat)})` : seatName(game.sides, seat);
}

/** @param {number} seconds */
function span(seconds) {
  /** @type {[number, string][]} */
  const units = [
    [86400, "day"],
    [3600, "hour"],
    [60, "minute"],
  ];
  const [size, unit] = units.find(([length]) => seconds >= length && seconds % length === 0) ?? [1, "second"];
  return counted(seconds / size, unit);
}

/** @param {ClockTimes | null} clock */
export function clockInWords(clock) {
  if (!clock) return "no clocks";
  return `${span(clock.seconds)} each${clock.increment ? `, and ${span(clock.increment)} more for each turn` : ""}`;
}

/** @param {number} milliseconds */
export function timeLeft(milliseconds) {
  const seconds = Math.ceil(Math.max(0, milliseconds) / 1000);
  const [days, hours, minutes] = [seconds / 86400, (seconds / 3600) % 24, (seconds / 60) % 60].map(Math.floor);
  const two = (/** @type {number} */ number) => String(number).padStart(2, "0");
  if (days) return `${days} d ${hours} h`;
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

/**
 * What follows "asks".
 * @param {Proposal} proposal
 */
export function requestInWords({ kind, clock, cuts, by, yours }) {
  if (kind === "undo")
    return `to take back ${by === null ? "the" : yours ? "your" : "their"} last move, and all that has followed it`;
  if (kind === "rematch") return "for a rematch, with the seats changed round";
  if (kind === "clock") return `to play with ${clockInWords(clock)}`;
  return `to change the rules${cuts ? ", and to go back to before the first move that they refuse" : ""}`;
}

/**
 * @param {Game} game
 * @param {Room} room
 */
export function newsInWords(game, room) {
  if (!room.news) return null;
  const { what, kind, seat } = room.news;
  if (what === "flagged") return `${personName(game, room, seat)} has run out of time.`;
  const own = room.seats.findIndex(({ yours }) => yours);
  if (what === "agreed" && kind === "rematch" && own >= 0)
    return `All have agreed to the rematch, in which you play ${seatName(game.sides, own)}.`;
  const subject = { undo: "the undo", rematch: "the rematch", clock: "the clocks", rules: "the new rules" }[kind];
  return what === "agreed"
    ? `All have agreed to ${subject}.`
    : `${personName(game, room, seat)} has said no to ${subject}.`;
}
