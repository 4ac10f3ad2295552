// A ruleset's files as they are being edited. Each change is saved a moment later, and never over an outside edit.
// Until then the browser keeps a draft, so that nothing typed is lost with the tab or the server.

import { ApiError, get, post } from "../common/api.js";
import { sleep } from "../common/dom.js";
import { mergeEdits } from "./editing/text_edits.js";

const PAUSE = 350; // milliseconds without typing before a save
const POLL = 1000;
const DRAFT = "parlor unsaved ";

/** @param {string} id */
export function workPath(id) {
  return `works/${encodeURIComponent(id)}`;
}

/** One file. Its texts have neither a byte order mark nor carriage returns, which saving puts back. */
export class SourceFile {
  /** @param {WorkFile} file */
  constructor(file) {
    this.name = file.name;
    this.file = file;
    this.saved = this.text = SourceFile.plain(file);
    /** @type {string | null} the text of a save that may have been written though its answer has not come */
    this.unanswered = null;
    /** @type {WorkFile | null} what an outside edit has made of it, if that cannot be merged */
    this.rival = null;
    /** @type {string | null} why it cannot be saved */
    this.failure = null;
  }

  /** @param {WorkFile} file */
  static plain({ text = "" }) {
    return text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  }

  get isEditable() {
    return this.file.own && this.file.base64 === undefined;
  }

  get isUnsaved() {
    return this.text !== this.saved || this.rival !== null;
  }

  /** What is to be written. */
  get asSaved() {
    const { text = "" } = this.file;
    const ending = /\r\n?|\n/.exec(text)?.[0] ?? "\n";
    return (text.startsWith("\uFEFF") ? "\uFEFF" : "") + this.text.replaceAll("\n", ending);
  }

  /** @param {WorkFile} file as it now is outside */
  catchUp(file) {
    if (file.stamp === this.file.stamp) return void ((this.file = file), (this.rival = null));
    const theirs = SourceFile.plain(file);
    if (theirs === this.unanswered) this.saved = theirs;
    this.unanswered = null;
    const isLost = file.text === undefined && this.text !== this.saved;
    const merged = isLost ? null : mergeEdits(this.saved, this.text, theirs);
    this.rival = merged === null ? file : null;
    if (merged !== null) [this.file, this.saved, this.text] = [file, theirs, merged];
  }

  /** @param {boolean} keepsMine */
  resolve(keepsMine) {
    if (!this.rival) return;
    this.saved = SourceFile.plain(this.rival);
    if (!keepsMine) this.text = this.saved;
    [this.file, this.rival] = [this.rival, null];
  }
}

export class Work {
  /** @param {string} id */
  static async open(id) {
    return new Work(await get(workPath(id)));
  }

  /** @param {WorkState} state */
  constructor(state) {
    this.id = state.id;
    this.state = state;
    this.files = state.files.map((file) => new SourceFile(file));
    /** @type {() => void} */
    this.onChange = () => {};
    /** @type {ApiError | null} */
    this.connectionError = null;
    this.keepsDrafts = true;
    this.queue = Promise.resolve();
    this.timer = 0;
  }

  get ruleset() {
    return this.files[0];
  }

  get isUnsaved() {
    return this.files.some((source) => source.isUnsaved);
  }

  /** @param {string} name */
  find(name) {
    return this.files.find((source) => source.name === name);
  }

  /** @param {SourceFile} source */
  keepDraft({ file, saved, text, unanswered }) {
    try {
      const key = DRAFT + file.path;
      if (text !== saved) localStorage.setItem(key, JSON.stringify({ saved, text, unanswered }));
      else localStorage.removeItem(key);
      this.keepsDrafts = true;
    } catch {
      this.keepsDrafts = false;
    }
  }

  /** A draft is an edit of the file as it then was, so it is merged like any other. */
  restoreDrafts() {
    for (const source of this.files.filter(({ isEditable }) => isEditable)) {
      const { file } = source;
      try {
        const { saved, text, unanswered = null } = JSON.parse(localStorage.getItem(DRAFT + file.path) ?? "");
        Object.assign(source, { saved, text, unanswered, file: { ...file, stamp: "" } });
        source.catchUp(file);
      } catch {
        // There is none.
      }
    }
  }

  /**
   * @param {SourceFile} source
   * @param {string} text
   */
  edit(source, text) {
    source.text = text;
    this.keepDraft(source);
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.sync(), PAUSE);
    this.onChange();
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  async create(name, text) {
    await post(`${workPath(this.id)}/save`, { name, text, base: null });
  }

  /** @param {SourceFile} source */
  async save(source) {
    const { name, text, asSaved, file } = source;
    source.unanswered ??= text;
    try {
      const { stamp } = await post(`${workPath(this.id)}/save`, { name, text: asSaved, base: file.stamp });
      Object.assign(source, { saved: text, file: { ...file, text: asSaved, stamp }, failure: null, unanswered: null });
    } catch (error) {
      if (!(error instanceof ApiError) || !error.status) throw error;
      if (!error.body.file) return void Object.assign(source, { failure: error.message, unanswered: null });
      source.catchUp(error.body.file);
      if (!source.rival && source.isUnsaved) await this.save(source);
    }
    this.keepDraft(source);
  }

  /** A file that the ruleset no longer names stays while it has unsaved text. */
  async refresh() {
    /** @type {WorkState & {pending?: boolean}} */
    const state = await get(`${workPath(this.id)}?after=${this.state.stamp}`);
    if (state.pending) return;
    const listed = state.files.map((file) => {
      const source = this.find(file.name) ?? new SourceFile(file);
      source.catchUp(file);
      return source;
    });
    this.files = [...listed, ...this.files.filter((source) => source.isUnsaved && !listed.includes(source))];
    this.state = state;
  }

  /** Saves what has been typed, and then reads the files. One goes at a time, so that no answer is out of date. */
  sync() {
    clearTimeout(this.timer);
    return (this.queue = this.queue.then(async () => {
      try {
        for (const source of this.files) if (source.isUnsaved && !source.rival) await this.save(source);
        await this.refresh();
        this.connectionError = null;
      } catch (error) {
        if (!(error instanceof ApiError)) return reportError(error);
        this.connectionError = error;
      }
      this.onChange();
    }));
  }

  /** Like `sync`, for what must not go on with other text than is on show. */
  async flush() {
    await this.sync();
    const unsaved = this.files.find((source) => source.isUnsaved);
    if (this.connectionError) throw this.connectionError;
    if (unsaved)
      throw new ApiError(409, {
        error: `\`${unsaved.name}\` is not saved: ${unsaved.failure ?? "it has been changed elsewhere"}`,
      });
  }

  /** @param {AbortSignal} signal */
  async watch(signal) {
    addEventListener("beforeunload", (event) => this.isUnsaved && !this.keepsDrafts && event.preventDefault(), {
      signal,
    });
    for (; !signal.aborted; await sleep(POLL)) if (!document.hidden || this.isUnsaved) await this.sync();
  }
}
