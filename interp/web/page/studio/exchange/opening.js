// Takes in a ruleset from a link or a zip file. It is a stranger's, so it never replaces anything.

import { ApiError, get, post, upload } from "../../common/api.js";
import { button, fill, html, linkButton, row } from "../../common/dom.js";
import { errorMessage } from "../../common/errors.js";
import { host } from "../../common/host.js";
import { studioUrl } from "../../common/studio_link.js";
import { askForText, banner } from "../../common/widgets.js";
import { takenIds, unusedId } from "../new_work.js";
import { readLink, readZip, refusal } from "./package.js";
import { workPath } from "../work.js";

/** @typedef {import("./package.js").Package} Package */

/**
 * @param {string} id
 * @param {Record<string, string>} files
 */
async function isHereAlready(id, files) {
  /** @type {WorkState | null} */
  const work = await get(workPath(id)).catch(() => null);
  return Object.entries(files).every(([name, text]) =>
    work?.files.some((file) => file.name === name && file.text === text),
  );
}

/**
 * One folder's files, with the rulesets in it and beside it called by their new names.
 * @param {Package["files"]} all
 * @param {string} folder
 * @param {Map<string, string>} names
 */
function filesUnder(all, folder, names) {
  const own = names.get(folder);
  const entries = Object.entries(all).flatMap(([path, text]) => {
    if (!path.startsWith(`${folder}/`)) return [];
    const name = path.slice(folder.length + 1);
    if (name.endsWith(".lua")) return [[name, text]];
    let renamed = text.replaceAll(`../${folder}.yaml`, `../${own}.yaml`);
    for (const [old, fresh] of names)
      renamed = renamed.replaceAll(`../${old}/${old}.yaml`, `../${fresh}/${fresh}.yaml`);
    return [
      [
        name.replace(/^(tests\/)?(.*)\.yaml$/, (whole, tests = "", stem) =>
          stem === folder ? `${tests}${own}.yaml` : whole,
        ),
        renamed,
      ],
    ];
  });
  return Object.fromEntries(entries);
}

/**
 * Each folder becomes a ruleset of the studio's, under another name if its own is taken. Returns the main one's.
 * @param {Package} contents
 */
async function takeIn({ main, files }) {
  const taken = await takenIds();
  const folders = [...new Set([main, ...Object.keys(files)].map((path) => path.split("/")[0]))];
  const odd = folders.find((folder) => !Object.hasOwn(files, `${folder}/${folder}.yaml`));
  if (odd !== undefined)
    throw refusal(`\`${odd}\` is not a ruleset's own folder, so these files need the command line`);
  /** @type {Map<string, string>} */
  const names = new Map();
  // Parents come later in a package, and must have their names first.
  for (const folder of folders.reverse()) {
    const filesAs = (/** @type {string} */ id) => filesUnder(files, folder, names.set(folder, id));
    const passed = [];
    let id = folder;
    while (taken.includes(id) && !(await isHereAlready(id, filesAs(id)))) {
      passed.push(id);
      id = unusedId(folder, passed);
    }
    if (!taken.includes(id)) await post("studio/import", { name: id, files: filesAs(id) });
    taken.push(id);
  }
  return /** @type {string} */ (names.get(main.split("/")[0]));
}

/** @param {File} file */
export async function openZip(file) {
  location.hash = studioUrl(await takeIn(await readZip(file)));
}

/** @param {HTMLElement} root */
export async function askForLink(root) {
  const link = await askForText(
    root,
    "Paste the link",
    html("input", { name: "link", "aria-label": "Link", required: true }),
    "Open",
  );
  if (link !== null) location.hash = `#/link/${link.split("#/link/").at(-1)?.replace(/\s/g, "")}`;
}

/**
 * Another site can lead here, so a server writes no file until it is asked to.
 * @type {ShowScreen}
 */
export async function showLink(root, code) {
  const card = html("main", { class: "error-screen card", role: "status" });
  const back = linkButton("#/games", "Back to the games");
  const fail = (/** @type {unknown} */ error) =>
    fill(card, html("h2", {}, "This link cannot be opened"), errorMessage(error), row(back));

  /** @param {Package} contents */
  async function open(contents) {
    fill(card, "Opening the link…");
    const id = await takeIn(contents);
    const record = contents.record?.replace(/^game:.*$/m, () => `game: ${JSON.stringify(id)}`);
    try {
      location.replace(studioUrl(id, record && (await upload("records", record)).id));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      fill(
        card,
        html("h2", {}, "The link's game cannot be played"),
        errorMessage(error, "the game"),
        row(linkButton(studioUrl(id), "Open its rules")),
      );
    }
  }

  fill(root, banner(""), card);
  try {
    const contents = readLink(code);
    if (!host.isServer) return await open(contents);
    const files = Object.keys(contents.files).map((path) => html("li", {}, html("code", {}, path)));
    const agree = button("Add them and open it", () => open(contents).catch(fail), {
      class: "main",
      "data-once": true,
    });
    fill(
      card,
      html("h2", {}, "This link holds a ruleset"),
      html("p", {}, "These files will be added to your own rulesets:"),
      html("ul", {}, ...files),
      row(agree, back),
    );
  } catch (error) {
    fail(error);
  }
}
