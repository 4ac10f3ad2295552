// The buttons beside the board, and what they do.

import { ApiError, openTable, post } from "../common/api.js";
import { button, sleep } from "../common/dom.js";
import { partnersOf, sideName } from "../common/sides.js";
import { listed } from "../common/text.js";
import { confirmDialog } from "../common/widgets.js";
import { askForHint } from "./hint.js";
import { confirmUndo } from "./secrets.js";

/** @typedef {import("./table.js").TableScreen} TableScreen */
/** @typedef {import("./client.js").TableClient} TableClient */

/**
 * A set-up may take several turns, with other sides' in between.
 * @param {TableClient} client
 */
async function setUp(client) {
  const side = client.view.turn;
  while (
    !client.signal.aborted &&
    client.view.awaits &&
    client.view.awaits !== "curtain" &&
    (client.view.setting_up || client.view.awaits === "automatic")
  ) {
    if (client.view.awaits !== "person") await sleep(50);
    else if (client.view.turn === side) await client.act("set-up");
    else break;
  }
}

/** @param {TableScreen} table */
async function resign({ root, client }) {
  const { sides } = client.setting.game;
  const { people } = client;
  const partners = people.flatMap((side) => partnersOf(sides, side));
  const teams = new Set(client.playing.map(({ team }) => team));
  const loss =
    people.length > 1
      ? "Partners lose together."
      : `That is also a loss for ${listed(partners.map(({ name }) => name))}.`;
  const side = await confirmDialog(
    root,
    people.length > 1 ? "Which side resigns?" : `Resign for ${people[0].name}?`,
    [partners.length > 0 && loss, teams.size > 2 ? "The others play on." : "The game ends."].filter(Boolean).join(" "),
    people.map(({ id, name }) => [id, `Resign for ${name}`]),
  );
  if (side !== null) await client.actOnLatest("resign", { side });
}

/** @param {TableScreen} table */
export function controls(table) {
  const { client, moveInput, browsing } = table;
  const { view } = client;
  const hasPeople = client.people.length > 0;

  /**
   * @param {string} label
   * @param {boolean} enabled
   * @param {() => Promise<unknown>} task
   * @param {Attributes} attributes
   */
  const action = (label, enabled, task, attributes = {}) =>
    button(label, () => enabled && table.attempt(task), {
      "aria-disabled": String(!enabled),
      "data-key": label,
      ...attributes,
    });

  if (browsing !== null)
    return [
      action("Back to the game", true, () => table.browse(view.ply)),
      !view.secrets?.kept &&
        !client.room &&
        action("Play on from here", true, () => post(client.url("/branch"), { ply: browsing }).then(openTable), {
          title: "Goes on as a new game, and leaves this one as it is",
          "data-once": true,
        }),
    ];
  const pause = () => client.actOnLatest("pause", { paused: !view.paused });
  /** @param {"undo" | "redo"} way */
  async function go(way) {
    if (way === "undo" && !(await confirmUndo(table))) return;
    if (view.pure_luck) await client.actOnLatest("pause", { paused: true });
    // A quick click can come after the last step, before the button is disabled.
    await client.actOnLatest(way).catch((error) => {
      if (!(error instanceof ApiError && error.body.refusal)) throw error;
    });
  }
  const turnActions = [
    view.awaits === "curtain" &&
      action(`Hand over to ${sideName(client.setting, view.turn)}`, true, () => client.act("lower-curtain"), {
        class: "main hand-over",
        "data-once": true,
      }),
    moveInput.active &&
      view.setting_up &&
      action("Arrange for me", true, () => setUp(client), { class: "main", "data-once": true }),
  ];
  const { room } = client;
  const isSeated = room?.seats.some(({ yours }) => yours);
  if (room)
    return [
      ...turnActions,
      isSeated &&
        view.result &&
        action("Rematch", true, () => client.act("rematch"), { class: "main", "data-once": true }),
      isSeated && action("Ask to undo", view.can_undo, () => client.actOnLatest("undo"), { "data-once": true }),
      (isSeated || room.role === "owner") &&
        !view.pure_luck &&
        action("Clocks", !view.result, async () => table.roomPanel.askForClocks()),
      hasPeople && action("Resign", !view.result, () => resign(table)),
    ];
  return [
    ...turnActions,
    (!hasPeople || view.paused || view.pure_luck) &&
      action(view.paused ? "Go on" : "Pause", !view.result, pause, { "data-key": "Pause" }),
    action("Undo", view.can_undo, () => go("undo")),
    action("Redo", view.length > view.ply, () => go("redo")),
    hasPeople && !view.pure_luck && action("Hint", moveInput.active, () => askForHint(table)),
    hasPeople && action("Resign", !view.result, () => resign(table)),
  ];
}
