// Starts an exported page: the page of `parlor serve`, with the engine in a Worker for its server.

import { zipSync } from "fflate";
import { get, post } from "../web/page/common/api.js";
import { download, fill, html } from "../web/page/common/dom.js";
import { host } from "../web/page/common/host.js";
import { usualPlayers } from "../web/page/common/sides.js";
import { Engine } from "./engine.js";
import { FileStorage } from "./storage.js";

// For the tests and the benchmark, which ask the engine as the page does.
export { host };

const OWN_FOLDER = "/home/rulesets/";

const TROUBLES = {
  full: "This browser's storage is full, so your latest changes are only in this tab. Remove some saved games, or download what you want to keep before you close it.",
  refused:
    "This browser does not let the page store anything, so your games and rules are only in this tab. Download what you want to keep before you close it.",
};

/**
 * The table for a page that has one game: the latest that is not over, or else a new one.
 * @param {PageSettings} settings
 */
async function homeTable({ players, settings }) {
  /** @type {{games: SavedGame[]}} */
  const saved = await get("saved?all=true");
  const open = saved.games.find(({ status }) => status === "unfinished" || status === "unbegun");
  const options = Object.fromEntries(settings.map((setting) => setting.split(/=(.*)/s, 2)));
  if (open) return open.id;
  const [game] = (await get("games")).games;
  const rules = await post(`games/${encodeURIComponent(game.id)}/rules`, { options });
  return (await post("tables", { game: game.id, options, players: players.length ? players : usualPlayers(rules) })).id;
}

/**
 * @param {Files} files
 * @param {string} name
 */
function downloadOwnFiles(files, name) {
  const own = [...files].filter(([path]) => path.startsWith(OWN_FOLDER));
  const zip = zipSync(Object.fromEntries(own.map(([path, bytes]) => [path.slice(OWN_FOLDER.length), bytes])));
  download(`${name}.zip`, new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (zip)], { type: "application/zip" }));
}

/** @param {Files} files */
export async function start(files) {
  /** @type {PageSettings} */
  const settings = JSON.parse(new TextDecoder().decode(files.get("/parlor/page.json")));
  const ids = Object.keys(settings.games);
  const own = Object.values(settings.games).some((path) => path.startsWith(OWN_FOLDER));
  const note = html("p", { class: "storage-note card", role: "alert" });
  const storage = new FileStorage(files, own || ids.length === 1 ? ids.join("/") : "bundled", (trouble) =>
    fill(note, trouble && TROUBLES[trouble]),
  );
  document.body.prepend(note);
  for (const [path, bytes] of storage.read()) if (bytes) files.set(path, bytes);
  const engine = new Engine(files, (changes) => storage.write(changes));
  storage.listen((changes) => engine.change(changes));
  addEventListener("beforeunload", (event) => storage.unsaved.size > 0 && event.preventDefault());

  host.isServer = false;
  host.send = (path, options) => engine.send(path, options);
  host.licences = document.getElementById("licences")?.textContent ?? null;
  if (own) host.downloadRules = (name) => downloadOwnFiles(files, name);
  host.findHome = async () => (ids.length === 1 && !settings.studio ? homeTable(settings) : null);
  await import("../web/page/main.js");
}
