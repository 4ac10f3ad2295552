// The card that shows errors in a table's files, its saving or its connection.

import { access } from "../common/access.js";
import { ApiError, openTable, post, savedPath, screenUrl } from "../common/api.js";
import { button, endRow, fill, html } from "../common/dom.js";
import { errorMessage, problemList } from "../common/errors.js";
import { host } from "../common/host.js";
import { capitalised } from "../common/text.js";
import { formatCode } from "../common/widgets.js";

const CUT = "Use the new rules, and stop before that move";

/**
 * For a saved game that cannot be opened because its rules now refuse a move.
 * @param {string} id
 * @param {unknown} error
 */
export function salvagePrompt(id, error) {
  if (!(error instanceof ApiError && error.body.can_cut)) return null;
  const alert = html("div");
  const salvage = () =>
    post(`${savedPath(id)}/salvage`, {}).then(openTable, (error) => fill(alert, errorMessage(error)));
  return html(
    "div",
    { class: "salvage" },
    html("p", {}, "Put the rules back as they were, or go on in a new game. This one stays saved as it is."),
    button(CUT, salvage, { "data-once": true }),
    alert,
  );
}

/**
 * Once hidden, it stays so until there is something else to say.
 * @param {HTMLElement} card
 * @param {View} view
 * @param {ApiError | null} error why the table cannot be reached
 * @param {() => unknown} cut takes the new rules, and the game as far as they allow
 */
export function showErrors(
  card,
  { id, file_problems: problems, faults, can_cut: canCut, unsaved, kept, secrets },
  error,
  cut,
) {
  const shown = JSON.stringify([error?.message, problems, faults, unsaved, kept]);
  if (card.dataset.shown === shown) return;
  card.dataset.shown = shown;
  fill(card);

  /**
   * @param {string} heading
   * @param {Child[]} content
   */
  const addSection = (heading, ...content) => card.append(html("section", {}, html("h2", {}, heading), ...content));

  if (error?.status === 0)
    addSection("Waiting for the server", errorMessage(error), html("p", {}, "The game goes on when it is back."));
  else if (error)
    addSection(
      "This game cannot be opened",
      errorMessage(error),
      salvagePrompt(id, error),
      !access.guestKey && html("a", { href: "#/games" }, "Back to the games"),
    );
  else {
    if (unsaved)
      addSection(
        "This game is not being saved",
        html(
          "p",
          {},
          ...formatCode(
            `${capitalised(unsaved)}. Download its record${secrets?.kept ? " at the end" : ""} to keep it.`,
          ),
        ),
      );
    if (faults.length)
      addSection(
        "The rules have failed",
        problemList(faults),
        html(
          "p",
          {},
          access.guestKey
            ? "An undo may let the game go on."
            : `Mend the file, or undo.${secrets?.kept && host.isServer ? " The details are on the server's standard error." : ""}`,
        ),
      );
    const broken = problems.some((problem) => problem.severity === "error");
    if (problems.length)
      addSection(
        broken ? "The table keeps the last good rules" : "About the files",
        problemList(problems),
        canCut && button(CUT, cut),
      );
    if (kept)
      addSection(
        "The old line is kept",
        html("p", {}, `${capitalised(kept.why)}, so the moves that were here are saved as a game of their own.`),
        html("a", { href: screenUrl("table", kept.id) }, "Open the old line"),
      );
  }
  if (card.hasChildNodes()) card.append(endRow(button("Hide", () => fill(card))));
}
