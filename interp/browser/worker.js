// The Worker that runs the engine. It answers requests in order, or runs one command, and tells of each file that it
// changes.

import createEngine from "engine";
import { zlibSync } from "fflate";

/** @typedef {Awaited<ReturnType<typeof createEngine>>} Engine */

/** @type {Set<string>} */
const touched = new Set();

/** @param {WorkerNews} news */
function tell(news) {
  postMessage(news);
}

/**
 * parlor writes each file under another name first, so these two see every change.
 * @param {Engine} engine
 */
function watchFiles({ FS }) {
  for (const name of ["rename", "unlink"]) {
    const original = FS[name];
    FS[name] = (/** @type {string[]} */ ...paths) => {
      original(...paths);
      touched.add(/** @type {string} */ (paths.at(-1)));
    };
  }
}

/**
 * @param {Engine} engine
 * @returns {FileChanges}
 */
function takeChanges({ FS }) {
  const paths = [...touched];
  touched.clear();
  return paths.map((path) => [path, FS.analyzePath(path).exists ? FS.readFile(path) : null]);
}

/**
 * @param {Engine} engine
 * @param {FileChanges} changes
 */
function applyChanges({ FS }, changes) {
  for (const [path, bytes] of changes) {
    // A new file has a new inode, by which a table can tell that it has changed.
    if (FS.analyzePath(path).exists) FS.unlink(path);
    if (bytes) FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    if (bytes) FS.writeFile(path, bytes);
  }
  touched.clear();
}

/** @param {FileChanges} files */
async function start(files) {
  const engine = await createEngine({
    wasmBinary: files.find(([path]) => path === "/parlor/browser/engine.wasm")?.[1],
    print: (/** @type {string} */ text) => tell({ line: ["out", text] }),
    printErr: (/** @type {string} */ text) => tell({ line: ["err", text] }),
    compress: (/** @type {Uint8Array} */ bytes) => zlibSync(bytes, { level: 9 }),
  });
  watchFiles(engine);
  return engine;
}

/**
 * The text goes by the heap, since it may be too long for the stack.
 * @param {Engine} engine
 * @param {object} request
 * @param {Uint8Array} body
 */
function answer(engine, request, body) {
  const head = new TextEncoder().encode(`${JSON.stringify(request)}\0`);
  const address = engine._malloc(head.length + body.length);
  if (!address) throw new Error("out of memory");
  engine.HEAPU8.set(head, address);
  engine.HEAPU8.set(body, address + head.length);
  const reply = engine.ccall("page_request", "number", [], [address, address + head.length, body.length]);
  const text = engine.UTF8ToString(reply);
  engine._free(reply);
  engine._free(address);
  return text;
}

/** @type {Promise<Engine> | undefined} */
let starting;

onmessage = async (/** @type {MessageEvent<WorkerTask>} */ { data: { changes = [], request, body, command } }) => {
  try {
    const engine = await (starting ??= start(changes));
    applyChanges(engine, changes);
    if (request) tell({ reply: answer(engine, request, body ?? new Uint8Array()), changes: takeChanges(engine) });
    if (command) {
      const exit = engine.ccall("page_command", "number", ["string"], [JSON.stringify(command)]);
      tell({ exit, changes: takeChanges(engine) });
    }
  } catch (error) {
    tell({ crash: String(/** @type {Error} */ (error)?.message ?? error) });
  }
};
