// The notes and buttons about drafts that the editor and the arranger share.

import { button, html, linkButton, row } from "../common/dom.js";
import { errorText } from "../common/errors.js";
import { wayBack } from "../common/studio_link.js";

/**
 * @param {string} table
 * @param {string | null} work
 */
export function backButton(table, work) {
  const { url, label } = wayBack(table, work);
  return linkButton(url, label);
}

/**
 * Says which work is on show, or what other there is.
 * @param {string} text
 * @param {Child[]} buttons
 */
export function draftNote(text, ...buttons) {
  return html("div", { class: "draft-note" }, html("p", {}, text), row(...buttons));
}

/**
 * @param {import("./undoable.js").Undoable<unknown>} work
 * @param {() => unknown} undo
 */
export function undoButton(work, undo) {
  return button("Undo", undo, { "aria-disabled": String(!work.earlier.length), "data-key": "undo" });
}

/** @param {import("./autosave.js").Autosave<unknown>} autosave */
export function unsavedNote(autosave) {
  return !autosave.works && errorText("This browser keeps no draft, so download before you leave.");
}
