// What has just happened, in the rules' own words, since a throw soon takes the place of the move before it.

import { html } from "../common/dom.js";

const MOST_LINES = 4;

/** @param {PastMove} move */
export function isForcedSkip(move) {
  return move.automatic && move.side !== "chance";
}

/**
 * The last move that was chosen and all that followed, and any skip forced on a person since a person last chose.
 * @param {PastMove[]} moves
 * @param {number} ply
 * @param {Side[]} people
 */
export function recentMoves(moves, ply, people) {
  const lines = [];
  let hasChosen = false;
  for (let index = ply - 1; index >= 0 && lines.length < MOST_LINES; index--) {
    const move = moves[index];
    const isPersons = people.some((side) => side.id === move.side);
    if (!hasChosen || (isPersons && isForcedSkip(move)))
      lines.unshift(html("p", { class: isForcedSkip(move) && "skip" }, move.story));
    hasChosen ||= !move.automatic;
    if (hasChosen && (!people.length || (isPersons && !move.automatic))) break;
  }
  return lines;
}

/**
 * With secrets, what a side's own last move has brought to light matters as much as the reply, and so does what the
 * umpire said before its failed tries.
 * @param {PastMove[]} moves
 * @param {number} ply
 * @param {string | null} viewer
 */
export function recentNews(moves, ply, viewer) {
  const made = moves.slice(0, ply).filter((move) => !move.failed);
  const own = made.map((move) => move.side === viewer && !move.automatic).lastIndexOf(true);
  return made
    .slice(Math.max(0, own))
    .filter((move, index, since) => move.story !== since[index + 1]?.story)
    .slice(-MOST_LINES)
    .map((move) => html("p", { class: isForcedSkip(move) && "skip" }, move.story));
}

/**
 * Why the game has ended. The headline tells of a resignation.
 * @param {View} view
 */
export function reasonForResult({ resigned, history, ending }) {
  const last = history.moves.at(-1);
  return (
    !resigned &&
    html(
      "div",
      { class: "reason" },
      last && html("p", {}, last.story),
      ending?.text && html("p", {}, html("q", {}, ending.text), ending.source && ` (${ending.source})`),
    )
  );
}
