// CodeMirror, showing one of a ruleset's files at a time. Each keeps its own undo history.

import { html } from "../../common/dom.js";
import { formatCode } from "../../common/widgets.js";
import * as lib from "../libraries.js";
import { difference } from "./text_edits.js";

/** @typedef {import("../work.js").SourceFile} SourceFile */
/** @typedef {{label: string, type: string, detail?: string, about?: string, apply?: string, boost?: number}} Word */

/**
 * Given a file's text up to some place, it says what may be typed there, and from where. If it `isEager`, that is
 * offered before any letter has been typed.
 * @typedef {(text: string) => {from: number, words: Word[], isEager?: boolean} | null} Helper
 */

const { tags } = lib;

const COLORS = lib.HighlightStyle.define([
  { tag: tags.comment, color: "#6f6450", fontStyle: "italic" },
  { tag: tags.keyword, color: "#8f2f21" },
  { tag: tags.string, color: "#1f6b35" },
  { tag: [tags.number, tags.bool, tags.standard(tags.variableName)], color: "#1a55a8" },
  { tag: tags.propertyName, color: "#7a3f8f" },
]);

/** @param {Word} word */
function describe({ label, detail, about }) {
  return html(
    "div",
    { class: "help" },
    html("code", {}, html("b", {}, label), detail && ` ${detail}`),
    about && html("p", {}, ...formatCode(about)),
  );
}

/** @param {Helper} helper */
function helping(helper) {
  /** @type {import("@codemirror/autocomplete").CompletionSource} */
  const complete = ({ state, pos, explicit }) => {
    const offer = helper(state.sliceDoc(0, pos));
    if (!offer || (offer.from === pos && !offer.isEager && !explicit)) return null;
    const options = offer.words.map((word) => ({ ...word, info: word.about ? () => describe(word) : undefined }));
    return { from: offer.from, options, validFor: /^\w*$/ };
  };
  const hover = lib.hoverTooltip(({ state }, pos) => {
    const end = state.wordAt(pos)?.to;
    const offer = end !== undefined && helper(state.sliceDoc(0, end));
    const word = offer && offer.words.find(({ label }) => label === state.sliceDoc(offer.from, end));
    return offer && word && (word.about || word.detail)
      ? { pos: offer.from, end, create: () => ({ dom: describe(word) }) }
      : null;
  });
  return [lib.autocompletion({ override: [complete], icons: false }), hover];
}

export class CodeEditor {
  /**
   * @param {import("../work.js").Work} work
   * @param {(source: SourceFile) => Helper} helperFor
   */
  constructor(work, helperFor) {
    this.work = work;
    this.helperFor = helperFor;
    this.view = new lib.EditorView();
    /** @type {SourceFile | null} */
    this.source = null;
    /** @type {Map<SourceFile, import("@codemirror/state").EditorState>} of those that are not on show */
    this.states = new Map();
    /** @type {Problem[] | null} */
    this.marked = null;
  }

  /** @param {SourceFile} source */
  newState(source) {
    const save = { key: "Mod-s", run: () => (this.work.sync(), true) };
    const onUpdate = lib.EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged && state.sliceDoc() !== source.text) this.work.edit(source, state.sliceDoc());
    });
    return lib.EditorState.create({
      doc: source.text,
      extensions: [
        /\.lua$/i.test(source.name) ? lib.StreamLanguage.define(lib.luaMode) : lib.yamlLanguage(),
        lib.syntaxHighlighting(COLORS),
        [lib.lineNumbers(), lib.lintGutter(), lib.highlightActiveLine(), lib.EditorView.lineWrapping],
        [lib.history(), lib.indentOnInput(), lib.bracketMatching(), lib.closeBrackets()],
        helping(this.helperFor(source)),
        lib.keymap.of([
          save,
          ...lib.closeBracketsKeymap,
          ...lib.defaultKeymap,
          ...lib.historyKeymap,
          ...lib.searchKeymap,
          lib.indentWithTab,
        ]),
        lib.EditorState.readOnly.of(!source.isEditable),
        lib.EditorView.contentAttributes.of({ "aria-label": source.name }),
        onUpdate,
      ],
    });
  }

  /**
   * Also takes in any change that has been made to its text from elsewhere, which an undo then takes back.
   * @param {SourceFile} source
   */
  show(source) {
    const { view } = this;
    if (source !== this.source || view.state.readOnly === source.isEditable) {
      if (this.source) this.states.set(this.source, view.state);
      const kept = this.states.get(source);
      view.setState(kept && kept.readOnly !== source.isEditable ? kept : this.newState(source));
      view.dispatch({ scrollIntoView: true });
      [this.source, this.marked] = [source, null];
    }
    const shown = view.state.sliceDoc();
    if (shown !== source.text)
      view.dispatch({ changes: difference(shown, source.text), annotations: lib.isolateHistory.of("full") });
  }

  /**
   * Where a line and a column are. Both count from 1, and a column counts characters.
   * @param {number} line
   * @param {number} column
   */
  placeOf(line, column) {
    const { doc } = this.view.state;
    const { from, text } = doc.line(Math.min(Math.max(line, 1), doc.lines));
    return from + [...text].slice(0, Math.max(column - 1, 0)).join("").length;
  }

  /**
   * They are of the saved text, so while that is behind, the old marks stay and move with their words.
   * @param {Problem[]} problems of any file
   */
  mark(problems) {
    const { view, source } = this;
    if (!source || source.isUnsaved || problems === this.marked) return;
    this.marked = problems;
    const marks = problems
      .filter(({ file }) => file === source.file.path)
      .map(({ line, column, severity, message }) => {
        const from = this.placeOf(line, column);
        const to = Math.max(view.state.wordAt(from)?.to ?? 0, Math.min(from + 1, view.state.doc.lineAt(from).to));
        return { from, to, severity: severity === "note" ? /** @type {const} */ ("info") : severity, message };
      });
    view.dispatch(lib.setDiagnostics(view.state, marks));
  }

  /**
   * @param {number} anchor
   * @param {number} [head]
   */
  select(anchor, head = anchor) {
    this.view.dispatch({
      selection: { anchor, head },
      effects: lib.EditorView.scrollIntoView(anchor, { y: "center" }),
    });
    this.view.focus();
  }
}
