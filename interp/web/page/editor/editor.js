// Edits a graph board: its spots, roads and zones.

import { Autosave } from "../authoring/autosave.js";
import { backButton, undoButton } from "../authoring/draft_widgets.js";
import { readFiles, watchFiles } from "../authoring/game_files.js";
import { ARROWS } from "../board/arrow_keys.js";
import { trackPointer } from "../board/pointer.js";
import { upload } from "../common/api.js";
import { button, download, endRow, fill, html, linkButton, row, setAttributes } from "../common/dom.js";
import { isSecondClick } from "../common/double_click.js";
import { errorMessage, errorText, problemList } from "../common/errors.js";
import { redraw } from "../common/redraw.js";
import { loadStudio, workOfTable } from "../common/studio_link.js";
import { listed } from "../common/text.js";
import { banner, confirmDialog, openDialog } from "../common/widgets.js";
import { EditorCanvas } from "./canvas.js";
import { Draft, asYaml, emptyBoard } from "./draft.js";
import { adoptOldDrafts, draftNotes } from "./draft_list.js";
import { editorForm } from "./editor_form.js";
import { dropPicturesBut } from "./picture_store.js";
import { fileName, howToPlay, omissionNotes, validate } from "./validation.js";

/** @typedef {import("./draft.js").DraftState} DraftState */
/** @typedef {import("./draft_list.js").SavedDraft} SavedDraft */

const TOOLS = {
  Move: "Drag a spot to move it, or click it to name it.",
  Add: "Click where a spot goes. One on a road becomes part of it.",
  Road: "Click along a road: a spot or a road to join it, or anywhere to add a spot. Click the last spot again to end the road.",
  Zone: "Click spots to put them in the chosen zone, in order, or to take them out.",
  Erase: "Click a spot or a stretch of road.",
  Picture: "Drag the picture into place.",
};

export class Editor {
  /**
   * @param {HTMLElement} root
   * @param {string} id of the table whose board it is, or ""
   * @param {GameFiles | null} files
   * @param {string | null} work the ruleset that the studio edits, if this is one
   * @param {AbortSignal} signal
   */
  constructor(root, id, files, work, signal) {
    this.work = work;
    this.root = root;
    this.id = id;
    this.files = files;
    /** @type {Autosave<DraftState>} */
    this.autosave = new Autosave("board", files?.board_file ?? "");
    /** @type {SavedDraft | null} */
    this.resumed = this.autosave.current;
    this.draft = new Draft(this.resumed?.state ?? this.originalState());
    this.canvas = new EditorCanvas(signal);
    /** @type {keyof TOOLS} */
    this.tool = this.draft.board.spots.length ? "Move" : "Road";
    /** @type {string | null} */
    this.chosen = null;
    this.onRoad = false;
    this.zone = 0;
    this.head = html("section", { class: "turn card toolbox" });
    this.form = html("div", { class: "form card" });
    this.validation = html("div", { class: "validation", role: "status" });
    setAttributes(this.canvas.picture, {
      onpointerdown: (event) => this.press(event),
      onkeydown: (event) => this.key(event),
    });
    this.canvas.picture.addEventListener("touchstart", (event) => this.touch(event), { passive: false });
    const back = id ? backButton(id, work) : linkButton("#/games", "Back to the games");
    fill(
      root,
      banner("Edit a board", back),
      html("main", { class: "table" }, this.head, this.canvas.zoom.element, html("div", { class: "aside" }, this.form)),
    );
    this.changed("fit");
    dropPicturesBut([this.draft, ...this.autosave.others()].map(({ state }) => state.tracing?.picture));
  }

  /** The board as its file has it. */
  get original() {
    const board = this.files?.equipment.board;
    return board?.shape === "graph" ? board : emptyBoard();
  }

  /** @returns {DraftState} */
  originalState() {
    return { board: structuredClone(this.original), base: structuredClone(this.original), tracing: null };
  }

  /** @param {"fit" | "widen"} [view] what to do if the board may have outgrown it */
  changed(view) {
    const { draft, original } = this;
    draft.mergeFile(original);
    if (draft.differsFrom(original)) {
      this.autosave.write(draft.state);
    } else {
      this.autosave.clear();
      this.resumed = null;
    }
    if (view) this.canvas.frame(draft.state, view === "widen");
    if (this.tool === "Picture" && !draft.state.tracing) this.tool = "Move";
    fill(this.validation);
    this.show();
  }

  /**
   * @param {(board: Board) => unknown} change
   * @param {"fit" | "widen"} [view]
   */
  edit(change, view) {
    this.draft.change(() => change(this.draft.board));
    this.changed(view);
  }

  undo() {
    this.draft.undo();
    this.onRoad = false;
    this.changed("widen");
  }

  /**
   * What was on show stays among the other drafts.
   * @param {DraftState} state
   * @param {SavedDraft | null} resumed
   */
  replace(state, resumed = null) {
    this.autosave.archive();
    if (resumed?.subject === this.autosave.subject) this.autosave.adopt(resumed);
    this.resumed = resumed;
    this.chosen = null;
    this.draft.replace(state, resumed !== null);
    this.changed("fit");
  }

  /** @param {Board} board one that is not based on the game's file */
  begin(board) {
    this.replace({ board, base: null, tracing: this.draft.state.tracing });
  }

  openOwn() {
    this.replace(this.originalState());
  }

  /** @param {SavedDraft} saved */
  resume(saved) {
    this.replace(saved.subject === this.autosave.subject ? saved.state : { ...saved.state, base: null }, saved);
  }

  async confirmClear() {
    const kept = this.autosave.current ? "This draft stays under Other drafts." : "No file is changed.";
    const words = `Every spot, road and piece of scenery goes. ${kept}`;
    if (!(await confirmDialog(this.root, "Start afresh?", words, [["clear", "Clear the board"]]))) return;
    this.tool = "Road";
    this.begin({ ...emptyBoard(), zones: this.original.zones.map(({ name }) => ({ name, spots: [] })) });
  }

  /** @param {GameFiles} files */
  onFilesChange(files) {
    const before = this.files;
    this.files = files;
    if (files.board_file !== before?.board_file) {
      this.autosave.archive();
      this.autosave = new Autosave("board", files.board_file);
      this.openOwn();
      this.draft.earlier = [];
      this.showError("The game now has another board. Any draft of the last one is under Other drafts.");
    } else if (JSON.stringify(files) !== JSON.stringify(before)) {
      this.changed("widen");
    }
  }

  /** @param {string} text */
  showError(text) {
    fill(this.validation, errorText(text));
    this.show();
  }

  /**
   * Only this stops a finger on a spot from scrolling the page: browsers heed no `touch-action` inside an SVG.
   * @param {TouchEvent} event
   */
  touch(event) {
    if (event.touches.length === 1 && this.canvas.under(this.draft.board, event.touches[0], true).spot)
      event.preventDefault();
  }

  /** @param {PointerEvent} press */
  press(press) {
    if (press.button !== 0 || !press.isPrimary) return;
    const { draft, canvas } = this;
    const { at, spot, segment } = canvas.under(draft.board, press, press.pointerType === "touch");
    const area = this.tool === "Picture" ? draft.state.tracing?.area : null;
    const start = area ? [area.x, area.y] : spot?.at;
    let moved = false;
    trackPointer(
      press,
      (event) => {
        if (!start) return;
        if (!moved) draft.mark();
        moved = true;
        const now = canvas.zoom.toPicture(event);
        const [x, y] = canvas.rounded([start[0] + now[0] - at[0], start[1] + now[1] - at[1]]);
        if (area) Object.assign(area, { x, y });
        else if (spot) spot.at = [x, y];
        canvas.showTracing(draft.state.tracing);
        if (spot && !area) canvas.draw(draft.board, spot.name);
      },
      (event, dragged) => {
        if (event && !dragged) this.click(spot?.name ?? null, segment, at);
        if (moved) this.changed();
      },
    );
  }

  /**
   * @param {string | null} name
   * @param {import("./canvas.js").Segment | null} segment
   * @param {Point} at
   */
  click(name, segment, at) {
    const { draft, tool } = this;
    const zone = draft.board.zones[this.zone];
    // A double click does as much as one, except that it ends a road.
    if (isSecondClick()) return tool === "Road" && this.onRoad && this.choose(null);
    if (tool === "Road") return this.layRoad(name, segment, at);
    this.chosen = name;
    if (tool === "Add" && !name) this.edit(() => (this.chosen = this.addSpot(segment, at, null)));
    else if (tool === "Zone" && name && zone) this.edit(() => draft.toggle(zone, name));
    else if (tool === "Zone" && !zone) this.showError("Add a zone first.");
    else if (tool === "Erase" && name) this.edit(() => draft.remove(name));
    else if (tool === "Erase" && segment) this.edit(() => draft.cut(segment.road, segment.index));
    else this.show();
  }

  /**
   * @param {import("./canvas.js").Segment | null} segment
   * @param {Point} at
   * @param {string | null} after
   */
  addSpot(segment, at, after) {
    const name = this.draft.add(this.canvas.rounded(segment?.at ?? at), after);
    if (segment) this.draft.insert(segment.ends, name);
    return name;
  }

  /**
   * @param {string | null} name
   * @param {import("./canvas.js").Segment | null} segment
   * @param {Point} at
   */
  layRoad(name, segment, at) {
    const from = this.draft.spot(this.chosen)?.name ?? null;
    if (name && (!from || name === from)) return this.choose(from ? null : name);
    this.edit(() => {
      this.chosen = name ?? this.addSpot(segment, at, from);
      this.onRoad = from !== null && this.draft.join(from, this.chosen, this.onRoad);
    });
  }

  /** @param {string | null} name */
  choose(name) {
    this.chosen = name;
    this.onRoad = false;
    this.show();
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const spot = this.draft.spot(this.chosen);
    const nudge = ARROWS[event.key];
    const step = this.canvas.unit / 3;
    if (event.key === "z" && (event.ctrlKey || event.metaKey)) this.undo();
    else if (event.key === "Escape") this.choose(null);
    else if (spot && nudge) this.edit(() => (spot.at = [spot.at[0] + nudge[0] * step, spot.at[1] + nudge[1] * step]));
    else if (spot && (event.key === "Delete" || event.key === "Backspace"))
      this.edit(() => this.draft.remove(spot.name));
    else return;
    event.preventDefault();
  }

  /** Reads the files again, in case one was saved a moment ago. Without the server, the draft can still be downloaded. */
  async readLatest() {
    const files = this.id && (await readFiles(this.id).catch(() => null));
    if (files && files.board_file === this.files?.board_file) this.onFilesChange(files);
  }

  /**
   * Returns the server's picture of the board, or null if it cannot be read or has been edited meanwhile.
   * @param {Node[]} advice
   */
  async check(advice = []) {
    const checked = asYaml(this.draft.board);
    const { picture, messages } = await validate(this.draft.board, this.id, this.files);
    if (asYaml(this.draft.board) !== checked) return null;
    fill(this.validation, ...messages, ...advice);
    return picture;
  }

  async preview() {
    const picture = await this.check();
    if (!picture) return;
    openDialog(this.root, { class: "card preview", "aria-label": "Preview" }, (close) => [
      picture,
      this.validation.cloneNode(true),
      endRow(button("Close", close)),
    ]);
  }

  async download() {
    await this.readLatest();
    const name = fileName(this.draft.board, this.files);
    download(name, asYaml(this.draft.board));
    await this.check(howToPlay(name, this.files));
  }

  async save() {
    await this.readLatest();
    const { draft, files, work } = this;
    if (!files || !work || !(await this.check())) return;
    const conflicts = draft.conflicts(this.original);
    if (conflicts.length)
      return this.showError(
        `The file's ${listed(conflicts)} have changed too, so nothing is saved. Download the draft, or start from the file.`,
      );
    try {
      const name = await (await loadStudio()).saveBoard(work, files.board_file, asYaml(draft.board));
      this.files = await readFiles(this.id);
      if (!this.files.errors.length) {
        this.autosave.clear();
        this.autosave = new Autosave("board", this.files.board_file);
        draft.replace({ ...this.originalState(), tracing: draft.state.tracing }, false);
      }
      this.changed();
      fill(this.validation, html("p", {}, `The board is saved in ${name}.`));
    } catch (error) {
      fill(this.validation, errorMessage(error));
    }
  }

  /** @param {File} file */
  async open(file) {
    try {
      /** @type {{board: Board}} */
      const { board } = await upload("boards", file);
      if (board.name === "<board>") board.name = file.name.replace(/\.\w+$/, "");
      if (board.shape === "graph") this.begin(board);
      else this.showError(`${file.name} is a grid, which is easier to edit as text.`);
    } catch (error) {
      fill(this.validation, errorMessage(error, file.name));
    }
  }

  /** @param {File} file */
  async trace(file) {
    const tracing = await this.canvas.trace(file, this.draft.state.tracing).catch(() => null);
    if (tracing) this.edit(() => (this.draft.state.tracing = tracing));
    else this.showError(`${file.name} is not a picture that this browser can show.`);
  }

  show() {
    const { draft } = this;
    const { board } = draft;
    this.canvas.draw(board, this.chosen);
    this.canvas.showTracing(draft.state.tracing, () => this.show());
    this.canvas.picture.dataset.tool = this.tool;
    const tools = /** @type {(keyof TOOLS)[]} */ (Object.keys(TOOLS))
      .filter((tool) => tool !== "Picture" || draft.state.tracing)
      .map((tool) =>
        button(
          tool,
          () => {
            this.tool = tool;
            this.choose(null);
          },
          { "aria-pressed": String(tool === this.tool), "data-key": tool },
        ),
      );
    redraw(
      this.head,
      row(...tools),
      html("p", { class: "guide" }, TOOLS[this.tool]),
      row(
        this.work &&
          button("Save the board", () => this.save(), { class: "main", "data-key": "save", "data-once": true }),
        button("Download YAML", () => this.download(), {
          class: !this.work && "main",
          "data-key": "download",
          "data-once": true,
        }),
        button("Preview", () => this.preview(), { "data-key": "preview" }),
        undoButton(draft, () => this.undo()),
      ),
      ...draftNotes(this),
      ...omissionNotes(board),
      ...(this.files?.errors.length
        ? [
            errorText("The game's files cannot be read, so its last good board stands in."),
            problemList(this.files.errors),
          ]
        : []),
      this.validation,
    );
    redraw(this.form, ...editorForm(this));
  }
}

/** @type {ShowScreen} */
export async function showEditor(root, id, signal) {
  const files = id ? await readFiles(id) : null;
  const { work } = await workOfTable(id);
  if (signal.aborted) return;
  adoptOldDrafts();
  const editor = new Editor(root, id, files, work, signal);
  if (id) watchFiles(id, signal, (latest) => editor.onFilesChange(latest));
}
