// The dialog that chooses a game's players and options.

import { access } from "../common/access.js";
import { openTable, post } from "../common/api.js";
import { button, checkbox, endRow, field, fill, html, input, select } from "../common/dom.js";
import { errorMessage } from "../common/errors.js";
import { redraw } from "../common/redraw.js";
import { PLAYERS, partnerNote, seatName, usualPlayers } from "../common/sides.js";
import { loadStudio } from "../common/studio_link.js";
import { openDialog, optionLabel } from "../common/widgets.js";

/**
 * @param {GameOption} option
 * @param {(value: string) => unknown} change
 */
function optionControl(option, change) {
  const { name, type, value, choices, min, max } = option;
  if (type === "boolean") return checkbox(value === "true", (on) => change(String(on)), { name });
  if (type === "list") return input(value.slice(1, -1), (text) => change(`[${text}]`), { name });
  if (choices.length) return select(choices, value, change, { name });
  return input(value, change, { name, type: "number", min, max, required: true });
}

/**
 * @param {Side[]} sides
 * @param {number} seat
 */
function partnersOfSeat(sides, seat) {
  return sides.filter(
    (other) => other.seat !== seat && sides.some((side) => side.seat === seat && side.team === other.team),
  );
}

/**
 * @param {HTMLElement} root
 * @param {GameInfo} info
 * @param {(view: View) => unknown} [onStart] in place of going to the new table
 */
export async function showNewGameDialog(root, info, onStart) {
  /** @type {Record<string, string>} */
  const options = {};
  /** @type {string[]} */
  let players = [];
  const seats = html("fieldset");
  const choices = html("details");
  const alert = html("div", { role: "alert" });

  // Options can change the seats, so the server is asked after each.
  async function describe() {
    /** @type {Game} */
    const game = await post(`games/${encodeURIComponent(info.id)}/rules`, { options });
    players = usualPlayers(game).map((usual, seat) => players[seat] ?? usual);
    redraw(
      seats,
      html("legend", {}, "Who plays"),
      ...players.map((player, seat) =>
        field(
          seatName(game.sides, seat),
          select(PLAYERS, player, (name) => (players[seat] = name), { name: `seat${seat}` }),
          partnerNote(partnersOfSeat(game.sides, seat)),
        ),
      ),
    );
    fill(alert);
    return game;
  }

  /** @param {() => Promise<unknown>} task */
  async function attempt(task) {
    try {
      await task();
    } catch (error) {
      fill(alert, errorMessage(error));
    }
  }

  let described = Promise.resolve();

  /** @param {SubmitEvent} event */
  function start(event) {
    event.preventDefault();
    attempt(async () => {
      await described;
      (onStart ?? openTable)(await post("tables", { game: info.id, options, players }));
      alert.closest("dialog")?.close();
    });
  }

  await attempt(async () => {
    const game = await describe();
    choices.hidden = game.options.length === 0;
    const fields = game.options.map((option) => {
      const control = optionControl(option, (value) => {
        options[option.name] = value;
        described = attempt(describe);
      });
      return field(optionLabel(option), control, option.about + (option.type === "list" ? ` (${option.allowed})` : ""));
    });
    fill(choices, html("summary", {}, "Options"), ...fields);
  });
  openDialog(root, { class: "card", "aria-label": info.name }, (close) => {
    const makeHouseRule = async () => {
      const studio = await loadStudio();
      close();
      studio.makeHouseRule(root, [info]);
    };
    const buttons = endRow(
      access.studio && !onStart && button("Make a house rule", () => attempt(makeHouseRule)),
      button("Cancel", close),
      html("button", { class: "main", autofocus: true, "data-once": true }, "Start"),
    );
    return [
      html(
        "form",
        { onsubmit: start },
        html("h2", {}, info.name),
        html("p", {}, info.about || info.summary),
        seats,
        choices,
        alert,
        buttons,
      ),
    ];
  });
}
