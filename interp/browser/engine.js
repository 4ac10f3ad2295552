// Stands in for the server in an exported page. It keeps the files, and gives them to a Worker that answers requests
// and to one more for each command.

import { partUrl } from "./archive.js";

/** A command is asked for by writing this file, and stopped by removing it. See spawn.c. */
const COMMAND = /^(\/tmp\/[^/]+)\/command$/;
const MOST_OUTPUT = 8 * 1024 * 1024;
const FLUSH = 100; // milliseconds

/** @param {string} text */
const encode = (text) => new TextEncoder().encode(text);

export class Engine {
  /**
   * @param {Files} files
   * @param {(changes: FileChanges) => void} onChanges hears of those that the engine makes
   */
  constructor(files, onChanges) {
    this.files = files;
    this.onChanges = onChanges;
    this.script = /** @type {string} */ (partUrl(files, "worker.js", "text/javascript"));
    /** @type {((news: WorkerNews) => void)[]} for the requests that have not been answered, oldest first */
    this.waiting = [];
    /** @type {Map<string, Worker>} by its folder */
    this.commands = new Map();
    /** @type {Worker | null} */
    this.worker = this.startWorker((news) => this.onNews(news));
  }

  /** @param {(news: WorkerNews) => void} onNews */
  startWorker(onNews) {
    const worker = new Worker(this.script);
    worker.onmessage = ({ data }) => onNews(data);
    worker.onerror = ({ message }) => onNews({ crash: message ?? "its Worker will not start" });
    worker.postMessage({ changes: [...this.files] });
    return worker;
  }

  /** @param {WorkerNews} news */
  onNews(news) {
    if (news.line) console.log(news.line[1]);
    if (news.changes) this.record(news.changes);
    if (news.reply) this.waiting.shift()?.(news);
    if (news.crash === undefined) return;
    // Every game is saved after each move, so the next request can start afresh from the files.
    this.worker?.terminate();
    this.worker = null;
    for (const answer of this.waiting.splice(0)) answer(news);
  }

  /** @param {FileChanges} changes */
  store(changes) {
    for (const [path, bytes] of changes)
      if (bytes) this.files.set(path, bytes);
      else this.files.delete(path);
  }

  /**
   * Takes in the changes of a Worker.
   * @param {FileChanges} changes
   */
  record(changes) {
    this.store(changes);
    this.onChanges(changes);
    for (const [path, bytes] of changes) {
      const folder = COMMAND.exec(path)?.[1];
      if (folder) this.endCommand(folder);
      if (folder && bytes) this.runCommand(folder, JSON.parse(new TextDecoder().decode(bytes)));
    }
  }

  /**
   * Changes files from outside, as another program would.
   * @param {FileChanges} changes
   */
  change(changes) {
    this.store(changes);
    this.worker?.postMessage({ changes });
  }

  /** @param {string} folder */
  endCommand(folder) {
    this.commands.get(folder)?.terminate();
    this.commands.delete(folder);
  }

  /**
   * Its output and its exit status go to files in its folder.
   * @param {string} folder
   * @param {string[]} command
   */
  runCommand(folder, command) {
    const output = { out: "", err: "" };
    let timer = 0;
    const flush = () => {
      timer = 0;
      if (this.commands.has(folder))
        this.change(Object.entries(output).map(([name, text]) => [`${folder}/${name}`, encode(text)]));
    };
    const worker = this.startWorker(({ line, exit, changes = [], crash }) => {
      if (line && output[line[0]].length < MOST_OUTPUT) output[line[0]] += `${line[1]}\n`;
      if (line) return void (timer ||= window.setTimeout(flush, FLUSH));
      if (crash) output.err += `error: the engine has stopped: ${crash}\n`;
      flush();
      this.endCommand(folder);
      this.change([...changes, [`${folder}/status`, encode(String(exit ?? 1))]]);
      this.onChanges(changes);
    });
    this.commands.set(folder, worker);
    worker.postMessage({ command });
  }

  /**
   * Like `fetch`, for a path below /api/.
   * @param {string} url
   * @param {RequestInit} options
   */
  async send(url, { method = "GET", headers, body }) {
    const [path, query] = url.split("?");
    const request = {
      method,
      path: `/api/${decodeURIComponent(path)}`,
      type: new Headers(headers).get("Content-Type") ?? "",
      query: Object.fromEntries(new URLSearchParams(query)),
    };
    const bytes = body ? new Uint8Array(await new Response(body).arrayBuffer()) : undefined;
    /** @type {WorkerNews} */
    const { reply, crash } = await new Promise((answer) => {
      this.waiting.push(answer);
      (this.worker ??= this.startWorker((news) => this.onNews(news))).postMessage({ request, body: bytes });
    });
    if (!reply) return Response.json({ error: `the engine has stopped (${crash}), and starts again` }, { status: 500 });
    const [, status, type, text] = /** @type {string[]} */ (/^(\d+) ([^\n]*)\n(.*)$/s.exec(reply));
    return new Response(text, { status: Number(status), headers: { "Content-Type": type } });
  }
}
