// What the studio says above a file: that it cannot be changed, is not saved, or has been changed elsewhere.

import { button, html, row } from "../common/dom.js";
import { errorText } from "../common/errors.js";
import { formatCode } from "../common/widgets.js";
import { SourceFile } from "./work.js";

/**
 * @param {import("./studio.js").Studio} studio
 * @param {SourceFile} source
 * @param {WorkFile} rival
 */
function conflictNote(studio, source, rival) {
  const { work, editor } = studio;
  /** @param {boolean} keepsMine */
  const choose = (keepsMine) => {
    const { text } = source;
    // The other text goes through the editor either way, so that an undo brings back whichever has lost.
    source.resolve(false);
    editor.show(source);
    work.edit(source, keepsMine ? text : source.text);
  };
  const theirs =
    rival.stamp !== null &&
    html("details", {}, html("summary", {}, "What it now says"), html("pre", {}, SourceFile.plain(rival)));
  return [
    errorText(
      `${source.name} has been ${rival.stamp === null ? "removed" : "changed"} elsewhere, so your edit is not saved.`,
    ),
    theirs,
    row(
      button("Take the other version", () => choose(false), { "data-once": true }),
      button("Keep mine", () => choose(true), { "data-once": true }),
      html("small", {}, "Ctrl-Z brings back the one that you do not choose."),
    ),
  ];
}

/**
 * @param {import("./studio.js").Studio} studio
 * @param {SourceFile} source
 * @returns {Child[]}
 */
export function fileNotes(studio, source) {
  const { connectionError, keepsDrafts, files } = studio.work;
  const safety = keepsDrafts
    ? "This browser keeps what you type until it is."
    : "This browser keeps no draft, so download the files before you leave.";
  const failure = connectionError?.message ?? source.failure;
  if (source.rival) return conflictNote(studio, source, source.rival);
  if (failure) return [errorText(...formatCode(`Not saved: ${failure.replace(/[.?]$/, "")}. ${safety}`))];
  const other = files.find(({ rival, failure }) => rival || failure);
  if (other) return [errorText(`${other.name} is not saved; open it to see why.`)];
  if (source.file.base64 !== undefined)
    return [errorText("This file is not UTF-8 text. Save it as UTF-8 in another editor to change it here.")];
  return [
    !source.isEditable &&
      html(
        "p",
        {},
        "This file is another ruleset's, so it is here to be read. Your own files change its rules by name.",
      ),
  ];
}
