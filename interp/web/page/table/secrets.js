// What the table adds beside the board for a game with secrets.

import { html, select } from "../common/dom.js";
import { sideName } from "../common/sides.js";
import { possessive } from "../common/text.js";
import { confirmDialog } from "../common/widgets.js";

/** @typedef {import("./table.js").TableScreen} TableScreen */
/** @typedef {import("./client.js").TableClient} TableClient */

/**
 * Says whose view is on the board, and offers the others once they are no secret. It is updated in place, since
 * replacing a chooser that is open would close it.
 * @param {TableScreen} table
 */
export function viewerChooser(table) {
  const { client } = table;
  const choices = [["umpire", "The umpire"], ...client.setting.game.sides.map(({ id, name }) => [id, name])];
  const chooser = select(choices, "", (viewer) => table.attempt(() => client.viewAs(viewer)), { name: "viewer" });
  const element = html("label", { class: "viewer card" }, html("span", {}, "See it as"), chooser);

  function update() {
    const { secrets } = client.view;
    element.hidden = !secrets || secrets.kept;
    if (secrets?.viewer && chooser.value !== secrets.viewer) chooser.value = secrets.viewer;
  }

  return { element, update };
}

/**
 * With several sides at one screen, it is not otherwise plain whose view this is.
 * @param {TableClient} client
 */
export function viewerNote({ view, setting, people }) {
  const name = view.secrets?.kept && people.length > 1 && sideName(setting, view.secrets.viewer);
  return name && html("small", { class: "whose" }, `${possessive(name)} view`);
}

/**
 * What the last move has come to, where the person must not miss it: after a failed try, or before the curtain.
 * @param {TableClient} client
 */
export function outcomeNote({ view }) {
  const last = view.history.moves.at(-1);
  if (!view.secrets?.kept || !last) return null;
  if (last.failed) return html("p", { class: "outcome failed" }, last.story);
  return view.awaits === "curtain" && last.side !== "chance" && html("p", { class: "outcome" }, last.story);
}

/**
 * Whether to go on with an undo.
 * @param {TableScreen} table
 */
export async function confirmUndo({ root, client }) {
  if (!client.view.secrets?.undo_reveals) return true;
  const words = "Something hidden may have come to light since that move, and an undo cannot make anyone forget it.";
  return (await confirmDialog(root, "Take the move back?", words, [["undo", "Undo anyway"]])) !== null;
}

/**
 * Whether to go on with a change of players.
 * @param {TableScreen} table
 * @param {string[]} players
 */
export async function confirmPlayers({ root, client }, players) {
  if (!client.view.secrets?.kept || players.includes("human")) return true;
  const words = "With no person playing, the table shows the umpire's view, which has every side's secrets.";
  return (await confirmDialog(root, "Show everything?", words, [["show", "Show everything"]])) !== null;
}
