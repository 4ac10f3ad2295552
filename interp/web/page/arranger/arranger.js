// Arranges a position by hand, to play from or to keep as a rule test. The server draws it and says what is wrong.

import { Autosave } from "../authoring/autosave.js";
import { backButton, draftNote, unsavedNote } from "../authoring/draft_widgets.js";
import { readFiles, watchFiles } from "../authoring/game_files.js";
import { BoardView } from "../board/board_view.js";
import { get, post, tablePath } from "../common/api.js";
import { button, download, fill, html, row } from "../common/dom.js";
import { isSecondClick } from "../common/double_click.js";
import { errorMessage, errorText } from "../common/errors.js";
import { redraw } from "../common/redraw.js";
import { loadStudio, wayBack, workOfTable } from "../common/studio_link.js";
import { counted, formatTime } from "../common/text.js";
import { banner } from "../common/widgets.js";
import { Arrangement, asArranged } from "./arrangement.js";
import { arrangerForm } from "./arranger_form.js";

/** @typedef {import("./arrangement.js").Arranged} Arranged */
/** @typedef {import("./arrangement.js").Token} Token */
/** @typedef {{arranged: Arranged, from: string}} Kept `from` tells which of the table's positions it began as */

const MOST_KEPT = 50;

export class Arranger {
  /**
   * @param {HTMLElement} root
   * @param {string} id of the table
   * @param {Position} present the table's
   * @param {GameFiles} files
   * @param {string | null} work the ruleset that the studio edits, if this is one
   * @param {AbortSignal} signal
   */
  constructor(root, id, present, files, work, signal) {
    this.root = root;
    this.id = id;
    this.work = work;
    this.isFromView = present.fog !== undefined;
    this.signal = signal;
    this.original = asArranged(present, files);
    this.from = JSON.stringify([this.original.pieces, this.original.turn]);
    /** @type {Autosave<Kept>} */
    this.autosave = new Autosave("position", id);
    for (const old of this.autosave.others().slice(MOST_KEPT)) this.autosave.discard(old.id);
    // Whoever comes anew from a game that has moved on wants its new position; a reload or Back does not.
    if (this.autosave.current?.state.from !== this.from && !history.state?.arranging) this.autosave.archive();
    /** @type {import("../authoring/autosave.js").Saved<Kept> | null} */
    this.resumed = this.autosave.current;
    this.position = new Arrangement(this.resumed?.state.arranged ?? this.original, files);
    /** @type {Token | "move" | "remove"} */
    this.tool = "move";
    this.stacking = false;
    /** @type {string | null} */
    this.spot = null;
    /** @type {Token | string | null} a new piece, or the spot of one, that is being dragged */
    this.dragged = null;
    this.asked = 0;
    this.isLeaving = false;
    this.boardView = new BoardView(this, signal);
    this.form = html("div", { class: "form card" });
    this.notes = html("div", { class: "validation" });
    this.validation = html("div", { class: "validation", role: "status" });
    fill(
      root,
      banner(files.game.name, backButton(id, work)),
      html("main", { class: "table" }, this.head(), this.boardView.element, html("div", { class: "aside" }, this.form)),
    );
    this.boardView.loadBoard(files);
  }

  head() {
    return html(
      "section",
      { class: "turn card toolbox" },
      html("h2", {}, "Arrange a position"),
      row(
        this.work && button("Add to the rule tests", () => this.save(), { class: "main", "data-once": true }),
        button("Download as a rule test", () => this.download(), { class: !this.work && "main", "data-once": true }),
        button("Play from here", () => this.play()),
      ),
      this.validation,
      html(
        "p",
        { class: "guide" },
        "The test expects this position's legal moves. To test what a move does, play from here and then download it.",
      ),
      this.isFromView && html("p", { class: "guide" }, "Whatever is hidden from you at the table is left out."),
      this.notes,
    );
  }

  /** @param {GameFiles} files */
  onFilesChange(files) {
    const isSame = JSON.stringify(files) === JSON.stringify(this.position.files);
    if (!isSame) {
      this.position.files = files;
      this.tool = "move";
      this.spot = null;
      this.boardView.loadBoard(files);
      this.drawForm();
    }
    this.preview();
  }

  /**
   * Returns the server's answer, or null after showing why there is none.
   * @param {string} action
   * @param {object} more
   */
  async send(action, more = {}) {
    const { asked } = this;
    try {
      return await post(`${tablePath(this.id)}/${action}`, { start: this.position.start(), ...more });
    } catch (error) {
      if (asked === this.asked) fill(this.validation, errorMessage(error));
      return null;
    }
  }

  async preview() {
    const asked = ++this.asked;
    const answer = await this.send("preview");
    if (!answer || asked !== this.asked) return;
    this.boardView.show(answer.frame, null);
    this.boardView.setHighlights(new Map(this.spot ? [[this.spot, { type: "chosen" }]] : []));
    const validation = `${answer.frame.position.headline}: ${counted(answer.move_count, "legal move")}.`;
    fill(this.validation, html("p", {}, validation));
  }

  /**
   * Like `send`, but it reads the files again first, since its result is kept.
   * @param {string} action
   * @param {object} [more]
   */
  async finish(action, more) {
    try {
      this.onFilesChange(await readFiles(this.id));
    } catch (error) {
      fill(this.validation, errorMessage(error));
      return null;
    }
    return this.send(action, more);
  }

  async download() {
    const answer = await this.finish("preview");
    if (answer) download(`${this.position.files.game.id}-test.yaml`, answer.test);
  }

  async save() {
    const answer = await this.finish("preview");
    try {
      const file = answer && this.work && (await (await loadStudio()).saveTest(this.root, this.work, answer.test));
      if (file) fill(this.validation, html("p", {}, `The test is in ${file}.`));
    } catch (error) {
      fill(this.validation, errorMessage(error));
    }
  }

  async play() {
    if (this.isLeaving) return;
    this.isLeaving = true;
    const view = await this.finish("start-from", { players: ["human"] });
    if (view && !this.signal.aborted) location.hash = wayBack(view.id, this.work).url;
    else this.isLeaving = false;
  }

  changed() {
    const arranged = this.position.state;
    if (JSON.stringify(arranged) === JSON.stringify(this.original)) {
      this.autosave.clear();
      this.resumed = null;
    } else {
      this.autosave.write({ arranged, from: this.from });
      if (!history.state?.arranging) history.replaceState({ arranging: true }, "");
    }
    this.drawForm();
    return this.preview();
  }

  /** @param {() => unknown} edit */
  edit(edit) {
    this.position.change(edit);
    return this.changed();
  }

  undo() {
    this.position.undo();
    this.changed();
  }

  /**
   * What was on show is kept among the earlier positions.
   * @param {import("../authoring/autosave.js").Saved<Kept> | null} saved null for the table's position
   */
  open(saved) {
    this.autosave.archive();
    if (saved) this.autosave.adopt(saved);
    this.resumed = saved;
    this.position.replace(saved?.state.arranged ?? this.original, saved !== null);
    this.changed();
  }

  /** @param {Token | "move" | "remove"} tool */
  use(tool) {
    this.tool = tool;
    this.drawForm();
  }

  /** @param {string} spot */
  canPickUp(spot) {
    return Boolean(this.position.top(spot));
  }

  /** @param {string} spot */
  pickUp(spot) {
    this.dragged = spot;
  }

  /** @param {string} spot */
  drop(spot) {
    const { dragged, position } = this;
    this.spot = spot;
    return this.edit(() => {
      const piece = typeof dragged === "string" ? position.take(dragged) : dragged;
      if (piece) position.put(spot, piece, this.stacking);
    });
  }

  /** @param {string} spot */
  click(spot) {
    const { tool, spot: chosen } = this;
    // Quick clicks build a stack or take one down, but must not unchoose what the first has chosen.
    if (tool === "move" && isSecondClick()) return;
    const movesChosen = tool === "move" && chosen && this.canPickUp(chosen) && !this.canPickUp(spot);
    if (movesChosen || typeof tool === "object") {
      this.dragged = movesChosen ? chosen : tool;
      this.drop(spot);
      return;
    }
    this.spot = chosen === spot ? null : spot;
    this.edit(() => tool === "remove" && this.position.take(spot));
  }

  cancel() {
    this.spot = null;
    this.changed();
  }

  drawForm() {
    const { position, resumed } = this;
    const lost = position.state.pieces.length - position.pieces.length;
    const earlier = !resumed && this.autosave.others().find((saved) => saved.subject === this.id);
    redraw(
      this.notes,
      lost > 0 && errorText(`The rules now have no place for ${counted(lost, "piece")} of these.`),
      resumed &&
        draftNote(
          `This is the position that you arranged on ${formatTime(resumed.time)}.`,
          button("Start from the game's position", () => this.open(null), { "data-key": "open" }),
        ),
      earlier &&
        draftNote(
          `You arranged a position here on ${formatTime(earlier.time)}.`,
          button("Continue it", () => this.open(earlier), { "data-key": "open" }),
        ),
      unsavedNote(this.autosave),
    );
    redraw(this.form, ...arrangerForm(this));
  }
}

/** @type {ShowScreen} */
export async function showArranger(root, id, signal) {
  /** @type {[View, GameFiles, {work: string | null}]} */
  const [view, files, { work }] = await Promise.all([get(tablePath(id)), readFiles(id), workOfTable(id)]);
  if (signal.aborted) return;
  const arranger = new Arranger(root, id, view.frame?.position ?? files.opening, files, work, signal);
  await arranger.changed();
  watchFiles(id, signal, (latest) => arranger.onFilesChange(latest));
}
