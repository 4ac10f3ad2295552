// Who is at a shared table, their clocks, and what one of them asks of the others.

import { button, endRow, field, fill, html, row, select } from "../common/dom.js";
import { redraw } from "../common/redraw.js";
import { listed } from "../common/text.js";
import { formatCode, openDialog } from "../common/widgets.js";
import { clockInWords, newsInWords, personName, requestInWords, timeLeft } from "./words.js";

const TICK = 200; // milliseconds
const HURRY = 20 * 1000;

/** Seconds for the game, and for each turn. */
const CLOCKS = [
  [0, 0],
  [180, 2],
  [600, 5],
  [1800, 20],
  [5400, 30],
  [259200, 86400],
];

/** @param {Seat} seat */
function presence({ holder, yours, here }) {
  if (yours) return "you";
  return holder === "invited" ? "not here yet" : holder === "vacant" ? "empty" : here ? "here" : "away";
}

/** @param {Proposal} proposal */
function ruleChanges({ changes, halts }) {
  if (halts) return html("p", {}, "The game's files have changed. Play waits until all agree, or they are put back.");
  if (!changes?.length)
    return html("p", {}, "No rule is worded differently, but the rules or the board are not the same.");
  const item = (/** @type {string} */ label, /** @type {string | null} */ words) =>
    words !== null && html("p", {}, html("b", {}, `${label}: `), ...formatCode(words));
  const items = changes.map(({ before, after }) =>
    html("li", {}, item(after === null ? "Removed" : "Was", before), item(before === null ? "New" : "Now", after)),
  );
  return html("ul", { class: "changes" }, ...items);
}

export class RoomPanel {
  /** @param {import("../table/table.js").TableScreen} table */
  constructor(table) {
    this.table = table;
    this.people = html("ul", { class: "people", "aria-label": "Who is here" });
    this.request = html("div", { class: "request", role: "status" });
    /** @type {HTMLElement[]} by seat */
    this.clocks = [];
    this.shown = "";
    const timer = setInterval(() => this.tick(), TICK);
    table.client.signal.addEventListener("abort", () => clearInterval(timer));
  }

  tick() {
    const { room, roomTime } = this.table.client;
    const isLost = this.table.connectionError !== null;
    this.people.classList.toggle("lost", isLost);
    if (isLost) return;
    room?.seats.forEach(({ time, running }, seat) => {
      const clock = this.clocks[seat];
      if (typeof time !== "number" || !clock) return;
      const left = time - (running ? performance.now() - roomTime : 0);
      if (clock.textContent !== timeLeft(left)) clock.textContent = timeLeft(left);
      clock.className = `clock${running ? " running" : ""}${left < HURRY ? " hurry" : ""}`;
    });
  }

  update() {
    const { room, setting, view } = this.table.client;
    const turn = setting.game.sides.find(({ id }) => id === view.turn)?.seat;
    const shown = JSON.stringify([room, turn], (key, value) => (key === "time" ? value !== null : value));
    if (shown !== this.shown) {
      this.shown = shown;
      this.clocks = room?.seats.map(() => html("span", { role: "timer" })) ?? [];
      fill(this.people, ...(room ? this.peopleOf(room, turn) : []));
      redraw(this.request, ...(room ? this.requestOf(room) : []));
    }
    this.tick();
  }

  /**
   * @param {Room} room
   * @param {number | undefined} turn
   */
  peopleOf(room, turn) {
    const { game } = this.table.client.setting;
    const people = room.seats.map(
      (seat, index) =>
        seat.holder !== "computer" &&
        html(
          "li",
          { "aria-current": index === turn && "true", class: seat.yours || seat.here ? "here" : "away" },
          html("span", { class: "name" }, personName(game, room, index)),
          html("small", {}, presence(seat)),
          this.clocks[index],
        ),
    );
    const watching = room.role === "watcher" ? "You are watching." : room.watched && "Someone is watching.";
    return [...people, watching && html("li", { class: "watchers" }, html("small", {}, watching))];
  }

  /** @param {Room} room */
  requestOf(room) {
    const { client } = this.table;
    const { game } = client.setting;
    const { proposal } = room;
    const news = newsInWords(game, room);
    if (!proposal) return [news && html("p", {}, news)];
    const answer = (/** @type {string} */ label, /** @type {boolean} */ agree) =>
      button(label, () => this.table.attempt(() => client.act("answer", { proposal: proposal.number, agree })), {
        class: agree && "main",
        "data-key": label,
        "data-once": true,
      });
    const asker = proposal.yours ? "You ask" : `${personName(game, room, proposal.by)} asks`;
    const waiting = listed(proposal.waiting.map((seat) => personName(game, room, seat)));
    const canCancel = proposal.yours && client.people.length > 0 && !proposal.halts;
    return [
      html("p", {}, html("b", {}, `${asker} ${requestInWords(proposal)}.`)),
      proposal.kind === "rules" && ruleChanges(proposal),
      proposal.kind === "undo" && client.view.secrets && html("p", {}, "Nobody can forget what they have seen since."),
      news && html("p", {}, news),
      proposal.asks_you
        ? row(answer("Agree", true), answer("Decline", false))
        : row(html("small", {}, `Waiting for ${waiting}.`), canCancel && answer("Never mind", false)),
    ];
  }

  askForClocks() {
    const { client, root } = this.table;
    const times = CLOCKS.map(([seconds, increment]) => ({ seconds, increment }));
    const choices = times.map((clock, index) => [String(index), clockInWords(clock.seconds ? clock : null)]);
    const chooser = select(choices, "2", () => {}, { name: "clock", "aria-label": "Time" });
    openDialog(root, { class: "card", "aria-label": "Clocks" }, (close) => {
      const onsubmit = (/** @type {SubmitEvent} */ event) => {
        event.preventDefault();
        close();
        this.table.attempt(() => client.act("clock", times[Number(chooser.value)]));
      };
      const words = "The others must agree. The clocks start after the next move, and whoever runs out of time loses.";
      const buttons = endRow(button("Cancel", close), html("button", { class: "main" }, "Offer"));
      return [html("form", { onsubmit }, html("h2", {}, "Clocks"), html("p", {}, words), chooser, buttons)];
    });
  }

  /** The field for the name that the others see. */
  nameField() {
    const { client } = this.table;
    const value = client.room?.seats.find(({ yours }) => yours)?.name ?? "";
    const box = html("input", { name: "your-name", value, maxlength: 20, autocomplete: "nickname" });
    box.onchange = () => this.table.attempt(() => client.act("introduce", { name: box.value }));
    return field("Your name", box);
  }
}
