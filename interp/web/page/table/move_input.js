// Turns a person's clicks and drags into a move, or shows why there is none.

import { BoardView } from "../board/board_view.js";
import { ApiError, get } from "../common/api.js";
import { button, html, own } from "../common/dom.js";
import { tokenId } from "../common/sides.js";
import { capitalised, spellOut } from "../common/text.js";
import { MoveSelection } from "./move_selection.js";

/** @typedef {import("./move_selection.js").Candidate} Candidate */

/**
 * @typedef {object} MoveListener
 * @property {() => void} onSelectionChange
 * @property {(refusal: Refusal) => void} onRefusal
 * @property {(task: () => Promise<unknown>) => Promise<void>} attempt runs it, and shows any failure
 */

/** @param {number[]} dice */
function sum(dice) {
  return dice.reduce((total, die) => total + die, 0);
}

export class MoveInput {
  /**
   * @param {import("./client.js").TableClient} client
   * @param {MoveListener} listener
   */
  constructor(client, listener) {
    this.client = client;
    this.listener = listener;
    this.boardView = new BoardView(this, client.signal);
    this.selection = new MoveSelection([], null);
    this.active = false;
    this.busy = false;
    /** @type {string[]} the spots of the move that is advised */
    this.hint = [];
    /** @type {HTMLElement | null} */
    this.menu = null;
    /** Settles when the chosen piece's far landings and targets are known. */
    this.looking = Promise.resolve();
  }

  /** Leaves no trace of what the last person was doing. */
  forget() {
    this.selection = new MoveSelection([], null);
    this.boardView.loadBoard(this.client.setting);
    this.boardView.zoom.viewport.scrollTo(0, 0);
  }

  /** @param {boolean} active whether a person may move on the board as it is shown */
  reset(active) {
    this.active = active;
    this.hint = [];
    const { legal, secrets } = this.client.view;
    const { kind, choice } = this.selection;
    this.selection = new MoveSelection(active ? legal : [], kind, Boolean(secrets));
    if (choice && this.selection.choices.includes(choice)) this.selection.choice = choice;
    this.changed();
    const next = [...this.selection.next().keys()];
    this.boardView.reveal(next);
    if (secrets) this.boardView.zoom.revealAll(next.map((spot) => this.boardView.place(spot)));
  }

  changed() {
    this.menu?.remove();
    const { path } = this.selection;
    const next = this.selection.next();
    const position = this.boardView.frame?.position;
    const emptyCount = this.boardView.spots.size - Object.keys(position?.pieces ?? {}).length;
    // Dots all over the fog would only hide the marks that have been made there.
    const unmarkedFog = position?.fog?.filter((spot) => !own(position.marks, spot)) ?? [];
    const isAnywhere =
      next.size === emptyCount || (next.size === unmarkedFog.length && unmarkedFog.every((spot) => next.has(spot)));
    /** @type {Map<string, import("../board/highlights.js").Highlight>} */
    const highlights = new Map();
    for (const [spot, candidates] of next) {
      const totals = [...new Set(candidates.map((candidate) => sum(candidate.dice)))].filter(Boolean);
      const text = totals.length > 1 ? "?" : totals.join("");
      if (!path.length && this.selection.canStart(spot)) highlights.set(spot, { type: "movable" });
      else if (!path.length && isAnywhere && !this.boardView.stackAt(spot).length)
        highlights.set(spot, { type: "quiet" });
      else highlights.set(spot, { type: candidates.some((candidate) => candidate.move) ? "target" : "far", text });
    }
    for (const spot of path) if (!highlights.has(spot)) highlights.set(spot, { type: "chosen" });
    for (const { to, rule, refusal } of this.selection.targets) {
      const highlight = (path.length === 1 || path[1] === to) && highlights.get(to);
      if (highlight && !refusal) highlight.label = spellOut(rule);
    }
    for (const spot of this.hint) highlights.set(spot, { type: "hint" });
    this.boardView.setHighlights(highlights);
    this.listener.onSelectionChange();
  }

  cancel() {
    this.selection.clear();
    this.hint = [];
    this.changed();
  }

  /** @param {string} spot */
  canPickUp(spot) {
    return this.active && !this.busy && (this.selection.path.at(-1) === spot || this.selection.canStart(spot));
  }

  /**
   * The tokens that can be dragged from a shared spot, each with its kind.
   * @param {string} spot
   */
  tokensAt(spot) {
    const { setting, view } = this.client;
    const kinds = setting.shared?.includes(spot) ? this.selection.moversAt(spot) : [];
    return new Map(kinds.map((kind) => [`#${tokenId(setting, view.turn ?? "", kind)}`, kind]));
  }

  /**
   * @param {string} spot
   * @param {string} token
   */
  pickUp(spot, token) {
    if (this.selection.path.at(-1) !== spot) this.choose(spot);
    if (this.selection.path.length > 1) return;
    this.selection.mover = this.tokensAt(spot).get(token) ?? null;
    if (this.selection.mover) this.changed();
  }

  /** @param {string} kind */
  takeFromHand(kind) {
    this.selection.kind = kind;
    this.cancel();
  }

  /** @param {string} choice */
  takeChoice(choice) {
    this.selection.choice = choice;
    this.cancel();
  }

  /** @param {string} token */
  takeWaiting(token) {
    const { setting, view } = this.client;
    const kind = this.selection.kinds.find((each) => token === `#${tokenId(setting, view.turn ?? "", each)}`);
    if (kind) this.takeFromHand(kind);
    return kind !== undefined;
  }

  /** @param {Move} move */
  showHint(move) {
    this.selection.clear();
    this.selection.die = null;
    if (!move.from && move.kind) this.selection.kind = move.kind;
    if (move.choice && this.selection.choices.includes(move.choice)) this.selection.choice = move.choice;
    this.pointOut([move.from ?? [], move.stops].flat());
  }

  /** @param {string[]} spots */
  pointOut(spots) {
    this.hint = spots;
    this.changed();
    this.boardView.reveal(spots);
  }

  /** @param {number} die */
  toggleDie(die) {
    this.selection.die = this.selection.die === die ? null : die;
    this.changed();
  }

  /**
   * Takes up the piece at a spot, or learns why it cannot move.
   * @param {string} spot
   */
  choose(spot) {
    const { selection, client } = this;
    selection.clear();
    if (selection.canStart(spot)) selection.path = [spot];
    this.hint = [];
    this.changed();
    this.looking = this.listener.attempt(async () => {
      const { version, journeys, targets, refusal } = await get(`${client.path}/journeys/${spot}`);
      if (selection !== this.selection || version !== client.view.version) return;
      if (refusal) return this.listener.onRefusal(refusal);
      if (selection.path.join() !== spot || !(journeys.length || targets.length)) return;
      selection.targets = targets;
      selection.addJourneys(journeys);
      if (!this.menu?.isConnected) this.changed();
    });
  }

  /**
   * Waits for the chosen piece's highlights, then runs a task unless the person may not move or the game has moved on.
   * Nothing comes between the check and the task, since the next click in line must wait for any piece that it chooses.
   * @param {() => Promise<void>} task
   */
  async whenReady(task) {
    const { selection } = this;
    for (let awaited; awaited !== this.looking; ) await (awaited = this.looking);
    if (this.active && !this.busy && selection === this.selection) await task();
  }

  /** @param {string} spot */
  click(spot) {
    return this.whenReady(() => this.actOnClick(spot));
  }

  /** @param {string} spot */
  drop(spot) {
    return this.whenReady(() => this.actOnDrop(spot));
  }

  /** @param {string} spot */
  async actOnClick(spot) {
    const { path } = this.selection;
    const meant = this.selection.meant(spot);
    const starts = this.selection.canStart(spot);
    const occupied = this.boardView.stackAt(spot).length > 0;
    const isNext = this.selection.next().has(meant);
    const target = this.selection.targetAt(spot);
    if (path.length === 0 && starts && this.selection.isWholeMove(spot)) this.askWhichPiece(spot);
    else if (path.length === 0 && starts) this.choose(spot);
    else if (target && (target.refusal ? !isNext : isNext && starts)) this.confirmTarget(target);
    else if (isNext) await this.advance(meant);
    else if (path.at(-1) === spot) await (this.selection.finished().length ? this.finish() : this.cancel());
    else if (starts || (!path.length && !this.selection.kind && occupied)) this.choose(spot);
    else await this.explain(spot);
  }

  /** @param {string} spot */
  async actOnDrop(spot) {
    const meant = this.selection.meant(spot);
    const target = this.selection.targetAt(spot);
    if (!this.selection.path.length && this.selection.isWholeMove(meant)) await this.playOneOf([meant]);
    else if (this.selection.next().has(meant)) await this.advance(meant);
    else if (target?.refusal) this.confirmTarget(target);
    else await this.explain(spot);
  }

  /**
   * Says why a spot is not marked. It plays nothing, even where the same move would be played if it were typed.
   * @param {string} spot
   */
  async explain(spot) {
    const { selection, client } = this;
    const text = selection.attempt(spot);
    if (!text) return;
    await this.listener.attempt(async () => {
      const { version, refusal } = await get(`${client.path}/refusal/${encodeURIComponent(text)}`);
      if (selection !== this.selection || version !== client.view.version || selection.attempt(spot) !== text) return;
      const reason = `To reach ${spot}, go by the marked spots, one at a time.`;
      this.changed();
      this.listener.onRefusal(refusal ?? { message: reason, reason, rule: null });
    });
  }

  /**
   * A click on a target could also mean taking that piece up, so the person says which.
   * @param {Target} target
   */
  confirmTarget({ to, rule, refusal }) {
    const name = spellOut(rule);
    this.openMenu(
      to,
      refusal && html("p", { role: "alert" }, `No ${name} to ${to}: ${refusal.message}.`),
      !refusal && this.menuItem(`${capitalised(name)} to ${to}`, to, () => this.advance(to)),
      this.selection.canStart(to) && this.menuItem(`Choose the piece at ${to} instead`, to, () => this.choose(to)),
    );
  }

  /**
   * A piece may enter on a spot where another stands ready to move.
   * @param {string} spot
   */
  askWhichPiece(spot) {
    const kind = this.kindName(this.selection.kind);
    this.openMenu(
      spot,
      this.menuItem(kind ? `Bring a new ${kind} to ${spot}` : `Play ${spot}`, spot, () => this.playOneOf([spot])),
      this.menuItem(`Move the piece at ${spot}`, spot, () => this.choose(spot)),
    );
  }

  /** @param {string} spot */
  async advance(spot) {
    this.selection.path.push(spot);
    this.hint = [];
    if (this.selection.next().size) this.changed();
    else await this.finish();
  }

  /** Plays the move that ends where the person has got to. */
  finish() {
    const path = [...this.selection.path];
    if (!this.selection.next().size) this.selection.path.pop();
    return this.playOneOf(path);
  }

  /**
   * Plays the move that goes by just these spots, asking which if there are several.
   * @param {string[]} path
   */
  async playOneOf(path) {
    const spot = path[path.length - 1];
    const candidates = this.selection.finished(path);
    if (candidates.length === 1) return this.play(candidates[0].moves);
    const kindsDiffer = new Set(candidates.flatMap(({ move }) => move?.kind ?? [])).size > 1;
    const labels = candidates.map((candidate) => this.labelOf(candidate, kindsDiffer));
    const items = candidates.map((candidate, index) => {
      const isClear = labels.indexOf(labels[index]) === labels.lastIndexOf(labels[index]);
      return this.menuItem(isClear ? labels[index] : candidate.moves.join(", then "), spot, () =>
        this.play(candidate.moves),
      );
    });
    this.openMenu(spot, ...items);
  }

  /**
   * @param {string} label
   * @param {string} spot gets the focus back
   * @param {() => unknown} task
   */
  menuItem(label, spot, task) {
    return button(label, () => {
      this.menu?.remove();
      this.boardView.focus(spot);
      task();
    });
  }

  /**
   * @param {string} spot
   * @param {Child[]} items
   */
  openMenu(spot, ...items) {
    this.changed();
    const cancel = this.menuItem("Cancel", spot, () => this.changed());
    cancel.classList.add("quiet");
    const onkeydown = (/** @type {KeyboardEvent} */ event) => event.key === "Escape" && cancel.click();
    this.menu = html(
      "div",
      { class: "menu card", role: "group", "aria-label": "Which way?", onkeydown },
      ...items,
      cancel,
    );
    this.boardView.putNear(spot, this.menu);
    this.menu.querySelector("button")?.focus({ preventScroll: true });
    this.listener.onSelectionChange();
  }

  /** @param {string | null | undefined} id */
  kindName(id) {
    return this.client.setting.equipment.kinds.find((kind) => kind.id === id)?.name;
  }

  /** @param {Candidate} candidate */
  labelOf({ move, dice, moves }, namesKind = false) {
    const choice = this.kindName(move?.choice) ?? move?.choice;
    const words = [namesKind && this.kindName(move?.kind), choice, dice.length > 0 && `use ${dice.join(" + ")}`]
      .filter(Boolean)
      .join(", ");
    return capitalised(words || spellOut(move?.stops.length ? (move.rule ?? "") : moves[0]));
  }

  /**
   * Returns whether they were played. A piece that can use another die stays chosen, except among shared spots, where a
   * click on another piece would then send the first one there.
   * @param {string[]} moves
   */
  async play(moves) {
    const { ply, turn, secrets } = this.client.view;
    this.busy = true;
    const answered = this.listener.attempt(async () => {
      try {
        await this.client.act("play", { moves });
      } catch (error) {
        if (!(error instanceof ApiError && error.body.refusal)) throw error;
        this.changed();
        this.listener.onRefusal(error.body.refusal);
      }
    });
    // The poll may show the move before its answer comes, and the person then expects to play on.
    await Promise.race([answered, this.client.nextView()]);
    this.busy = false;
    const { view } = this.client;
    const landing = this.client.moves.at(-1)?.trail.at(-1);
    const goesOn =
      view.ply > ply && view.turn === turn && landing && view.legal.some((move) => move.from === landing && move.die);
    if (goesOn && this.active && !this.client.setting.shared?.includes(landing)) this.choose(landing);
    return view.ply > ply || view.secrets?.viewer !== secrets?.viewer;
  }
}
