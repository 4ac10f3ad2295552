// The studio: a ruleset's files on one side, and a table that plays them on the other.

import { getFile, post } from "../common/api.js";
import { button, fill, html, linkButton, row, select } from "../common/dom.js";
import { errorMessage } from "../common/errors.js";
import { redraw } from "../common/redraw.js";
import { toolUrl } from "../common/studio_link.js";
import { banner, confirmDialog, formatCode } from "../common/widgets.js";
import { showNewGameDialog } from "../gallery/new_game.js";
import { saveTest } from "./additions.js";
import { CodeEditor } from "./editing/code_editor.js";
import { fileNotes } from "./file_notes.js";
import { startCompletion } from "./libraries.js";
import { luaHelper } from "./editing/lua_help.js";
import { refusal } from "./exchange/package.js";
import { showRecipes } from "./recipes.js";
import { Results } from "./results.js";
import { startChange } from "./editing/rule_changes.js";
import { showSending } from "./exchange/sending.js";
import { StudioTable } from "./studio_table.js";
import { withParagraph } from "./editing/text_edits.js";
import { Work, workPath } from "./work.js";
import { withItem } from "./editing/yaml_edits.js";
import { yamlHelper } from "./editing/yaml_help.js";

/** @typedef {import("./work.js").SourceFile} SourceFile */

/** @param {SourceFile} source */
const isLua = ({ name }) => /\.lua$/i.test(name);

/** @param {SourceFile} source */
const shortName = ({ name, file }) => (file.own ? name : (/(boards\/)?[^/]*$/.exec(name)?.[0] ?? name));

export class Studio {
  /**
   * @param {HTMLElement} root
   * @param {Work} work
   * @param {AbortSignal} signal
   */
  constructor(root, work, signal) {
    this.root = root;
    this.work = work;
    this.signal = signal;
    /** The rules as they last loaded. */
    this.game = work.state.game;
    this.source = this.ownLua() ?? work.ruleset;
    this.editor = new CodeEditor(work, (source) => this.helperFor(source));
    this.results = new Results(this);
    this.table = new StudioTable(work, (rule, condition) => startChange(this, rule, condition), signal);
    this.header = html("div");
    this.editorLinks = html("span", { class: "editor-links" });
    this.tabs = html("div", { class: "files" });
    this.notes = html("div", { class: "notes", role: "alert" });
    this.status = html("div", { class: "status", role: "status" });
    /** @type {Problem[]} */
    this.problems = [];
    /** @type {Map<Element, string>} what each part was last drawn from */
    this.drawn = new Map();
    const desk = html(
      "section",
      { class: "desk", "aria-label": "The rules" },
      this.tools(),
      this.tabs,
      this.notes,
      this.editor.view.dom,
      this.status,
      this.results.element,
    );
    this.switcher = html("div", { class: "switcher" });
    this.main = html("main", { class: "studio" }, this.switcher, desk, this.table.element);
    fill(root, this.header, this.main);
    this.showPane("desk");
    signal.addEventListener("abort", () => {
      work.onChange = () => {};
      if (work.isUnsaved) work.sync();
      this.editor.view.destroy();
    });
  }

  get client() {
    return this.table.client;
  }

  ownLua() {
    const own = this.work.files.filter((source) => source.isEditable && isLua(source));
    return own.find(({ name }) => name === this.work.ruleset.name.replace(/\.ya?ml$/i, ".lua")) ?? own.at(-1);
  }

  /** @param {SourceFile} source */
  helperFor(source) {
    const ruleset = () => ({ game: this.game, equipment: this.client?.setting.equipment ?? null });
    const isBoard = /^(spots|grid|tracks) *:/m.test(source.text);
    const schema = /^game *:/m.test(source.text) ? "record" : isBoard ? "board" : "ruleset";
    return isLua(source) ? luaHelper(ruleset) : yamlHelper(`${schema}.json`, ruleset);
  }

  /** @param {() => unknown} task */
  async attempt(task) {
    try {
      await task();
    } catch (error) {
      this.results.show("That did not work", errorMessage(error));
    }
  }

  /**
   * @param {string} label
   * @param {() => unknown} task
   * @param {string} [title]
   */
  action(label, task, title) {
    return button(label, () => this.attempt(task), { title, "data-key": label, "data-once": true });
  }

  tools() {
    const { results } = this;
    return html(
      "div",
      { class: "row desk-tools" },
      this.action("Recipes", () => showRecipes(this), "Ready-made house rules"),
      this.action("Check", () => results.check(), "Plays trial games, and looks for mistakes"),
      this.action("Run tests", () => results.test(), "Runs the rule tests"),
      this.action("Add a test", () => this.keepTest(), "Keeps the table's position and its legal moves as a rule test"),
      this.action("Compare", () => results.compare(), "Shows what your rules change, over many games"),
      this.editorLinks,
      this.action("Remove", () => this.remove(), "Deletes this ruleset"),
    );
  }

  /**
   * On a narrow screen only one side is on show.
   * @param {"desk" | "live"} pane
   */
  showPane(pane) {
    this.main.dataset.pane = pane;
    /** @type {["desk" | "live", string][]} */
    const panes = [
      ["desk", "Files"],
      ["live", "Table"],
    ];
    redraw(
      this.switcher,
      ...panes.map(([name, label]) =>
        button(label, () => this.showPane(name), { "aria-pressed": String(name === pane), "data-key": name }),
      ),
    );
  }

  /**
   * A dialog's buttons, each of which closes it and does something.
   * @param {[string, string, () => unknown][]} ways each with its label and what it is for
   * @param {() => void} close
   */
  choices(ways, close) {
    const items = ways.map(([label, about, task]) =>
      html(
        "li",
        {},
        row(button(label, () => (close(), this.attempt(task)), { "data-once": true })),
        html("small", {}, ...formatCode(about)),
      ),
    );
    return html("ul", { class: "ways" }, ...items);
  }

  /**
   * @param {SourceFile} source
   * @param {number | (() => number)} from
   * @param {number} [to]
   */
  goTo(source, from, to) {
    this.source = source;
    this.showPane("desk");
    this.update();
    this.editor.select(typeof from === "number" ? from : from(), to);
  }

  /** @param {string} lua in which « and » mark what to select */
  async addLua(lua) {
    const { work } = this;
    if (!this.ownLua()) {
      const name = work.ruleset.name.replace(/\.ya?ml$/i, ".lua");
      const yaml = withItem(work.ruleset.text, work.ruleset.name, "rules", JSON.stringify(name));
      await work.create(name, "");
      work.edit(work.ruleset, yaml);
      await work.flush();
    }
    const source = this.ownLua();
    if (!source) throw refusal("the ruleset has no Lua file of its own to add that to");
    // What a file returns must come last in it.
    const at = /^return\b/m.exec(source.text)?.index ?? source.text.length;
    const before = withParagraph(source.text.slice(0, at), lua);
    const start = before.length - lua.length - 1;
    work.edit(
      source,
      before.slice(0, start) +
        before.slice(start).replace(/[«»]/g, "") +
        (at < source.text.length ? "\n" : "") +
        source.text.slice(at),
    );
    this.goTo(source, start + lua.indexOf("«"), start + lua.indexOf("»") - 1);
    if (lua.includes(" «»\n")) startCompletion(this.editor.view);
  }

  async keepTest() {
    await this.work.flush();
    if (!this.client) throw refusal("there is no game on the table");
    const record = await (await getFile(this.client.url("/test.yaml"))).text();
    if (await saveTest(this.root, this.work, record)) await this.results.test();
  }

  async newGame() {
    await this.work.flush();
    if (!this.game) throw refusal("a game can begin once the rules have no error");
    showNewGameDialog(this.root, { ...this.game, id: this.work.id }, async ({ id }) => {
      await this.table.open(id);
      this.showPane("live");
    });
  }

  async remove() {
    const words = "Its files are deleted, and its saved games will no longer open. This cannot be undone.";
    if (!(await confirmDialog(this.root, `Remove ${this.work.id}?`, words, [["remove", "Remove it"]]))) return;
    await post(`${workPath(this.work.id)}/remove`, {});
    location.hash = "#/games";
  }

  /** @param {Problem[]} problems each of which leads to its place */
  problemList(problems) {
    const items = problems.map(({ file, line, column, severity, message }) => {
      const source = this.work.files.find((other) => other.file.path === file);
      const go = () => source && this.goTo(source, () => this.editor.placeOf(line, column));
      const place = source && button(`${shortName(source)}:${line}`, go, { class: "quiet place" });
      return html("li", { class: severity }, place, html("b", {}, `${severity}: `), ...formatCode(message));
    });
    return html("ul", { class: "problems" }, ...items);
  }

  /**
   * Draws a part only if what it shows has changed, so that nothing moves under the pointer for no reason.
   * @param {Element} part
   * @param {unknown} facts
   * @param {() => Child[]} draw
   */
  draw(part, facts, draw) {
    if (this.drawn.get(part) === JSON.stringify(facts)) return;
    this.drawn.set(part, JSON.stringify(facts));
    redraw(part, ...draw());
  }

  /** @param {boolean} canCut whether the rules refuse a move of the game on the table */
  savingNote(canCut) {
    if (this.work.isUnsaved) return html("small", {}, "Not saved yet.");
    if (!canCut) return html("small", {}, "Saved. The table plays these rules.");
    return row(
      "Saved, but they refuse a move of this game, so the table keeps the old rules.",
      this.action("Go back to before it", () => this.client?.actOnLatest("cut")),
    );
  }

  linksToEditors() {
    const { client } = this;
    if (!client) return [];
    return [
      linkButton(toolUrl("arrange", client.view.id), "Arrange"),
      client.setting.equipment.board.shape === "graph" && linkButton(toolUrl("edit", client.view.id), "Board"),
    ];
  }

  /** Its own files are tabs, and the parents' are in a menu. */
  fileTabs() {
    const { files, state } = this.work;
    const sources = files.filter(({ name }) => /\.(lua|ya?ml)$/i.test(name));
    /** @param {SourceFile | undefined} source */
    const open = (source) => {
      this.source = source ?? this.source;
      this.update();
    };
    /** @param {SourceFile} source */
    const tab = (source) =>
      button(source.name, () => open(source), {
        "aria-pressed": String(source === this.source),
        "data-key": source.name,
        class:
          state.problems.some(({ file, severity }) => file === source.file.path && severity === "error") && "broken",
      });
    const inherited = sources.filter(({ file }) => !file.own).map((source) => [source.name, shortName(source)]);
    const menu = select(
      [["", "Parents' files"], ...inherited],
      this.source.name,
      (name) => open(this.work.find(name)),
      { name: "inherited", "aria-label": "Parents' files" },
    );
    return [...sources.filter(({ file }) => file.own).map(tab), inherited.length > 0 && menu];
  }

  update() {
    const { work } = this;
    const { state } = work;
    this.game = state.game ?? this.game;
    if (!work.files.includes(this.source)) this.source = work.ruleset;
    const { source } = this;
    this.results.update();
    const problems = [...state.problems, ...this.results.problems];
    if (JSON.stringify(problems) !== JSON.stringify(this.problems) || state.stamp !== this.drawn.get(this.main))
      this.problems = problems;
    this.drawn.set(this.main, state.stamp);
    this.editor.show(source);
    this.editor.mark(this.problems);
    const title = this.game?.name ?? work.id;
    this.draw(this.header, title, () => [
      banner(
        title,
        this.action("New game", () => this.newGame()),
        this.action("Download or send", () => showSending(this.root, work, this.client)),
        linkButton("#/games", "Games"),
      ),
    ]);
    this.draw(this.tabs, [work.files.map(({ name }) => name), source.name, state.problems], () => this.fileTabs());
    const troubles = work.files.map(({ rival, failure }) => [rival?.stamp, rival === null, failure]);
    this.draw(
      this.notes,
      [source.name, source.isEditable, troubles, work.connectionError?.message, work.keepsDrafts],
      () => fileNotes(this, source),
    );
    const canCut = Boolean(this.client?.view.can_cut);
    if (canCut) this.table.cutIfUnplayed();
    this.draw(this.status, [state.problems, state.problems.length || [work.isUnsaved, canCut]], () => [
      state.problems.length ? this.problemList(state.problems) : this.savingNote(canCut),
    ]);
    this.draw(this.editorLinks, [this.client?.view.id, this.client?.setting.equipment.board.shape], () =>
      this.linksToEditors(),
    );
    this.table.update();
  }
}

/** @type {ShowScreen} */
export async function showStudio(root, id, signal) {
  const work = await Work.open(id);
  if (signal.aborted) return;
  work.restoreDrafts();
  const studio = new Studio(root, work, signal);
  work.onChange = () => studio.update();
  studio.update();
  work.watch(signal);
}
