// The computer's best few moves, each of which can be shown on the board and played.

import { ApiError } from "../common/api.js";
import { button, html } from "../common/dom.js";
import { percent, possessive } from "../common/text.js";

/** @typedef {import("./table.js").TableScreen} TableScreen */

/**
 * @param {TableScreen} table
 * @param {Advice[]} moves
 * @param {number} chosen
 */
function showAdvice(table, moves, chosen) {
  const { client, moveInput, notice } = table;
  const { move, story } = moves[chosen];
  const mover = client.setting.game.sides.find(({ id }) => id === client.view.turn)?.name ?? "";

  /** @param {number} index */
  function choose(index) {
    moveInput.showHint(moves[index].move);
    showAdvice(table, moves, index);
    /** @type {HTMLElement} */ (notice.element.querySelector('[aria-pressed="true"]')).focus({ preventScroll: true });
  }

  const choices = moves.map(({ move: { text }, chance }, index) =>
    button([html("code", {}, text), " ", html("b", {}, percent(chance ?? 0))], () => choose(index), {
      "aria-pressed": String(index === chosen),
    }),
  );
  const label = `${possessive(mover)} chance after the best ${moves.length > 1 ? "moves" : "move"}`;
  notice.say(
    "info",
    moves[0].chance !== null &&
      html("div", { class: "advice row", role: "group", "aria-label": label }, html("small", {}, label), ...choices),
    html("span", {}, chosen ? "Or try " : "Try ", html("code", {}, move.text), story && `: ${story}`),
    button("Play it", () => moveInput.play([move.text]), { "data-once": true }),
  );
}

/**
 * The advice is dropped if the board has gone on to another position by the time that it comes.
 * @param {TableScreen} table
 */
export async function askForHint(table) {
  const { client, moveInput, notice } = table;
  const { version } = client.view;
  const isWanted = () => client.version === version && table.browsing === null;
  notice.say("info", "Thinking…");
  const hint = await client.ask("hint").catch((error) => {
    if (!(error instanceof ApiError && error.status === 409)) throw error;
  });
  if (!hint || !isWanted() || moveInput.busy) return;
  if (!moveInput.selection.path.length) moveInput.showHint(hint.move);
  showAdvice(table, hint.moves, 0);
}
