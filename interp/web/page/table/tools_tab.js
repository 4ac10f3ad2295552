// The tab that has the game's downloads, and tools for authors.

import { overlayKey } from "../board/overlay.js";
import { screenUrl } from "../common/api.js";
import { checkbox, field, fill, html, linkButton, row } from "../common/dom.js";

/**
 * @param {import("./client.js").TableClient} client
 * @param {import("../board/board_view.js").BoardView} boardView
 * @param {HTMLInputElement} nameBox
 */
export function toolsTab(client, boardView, nameBox) {
  const { view, setting } = client;
  const isSecret = view.secrets?.kept;
  const { game } = setting;
  const { board } = setting.equipment;
  const key = html("div");

  /**
   * @param {string} label
   * @param {string} file
   * @param {string} name
   */
  const link = (label, file, name) =>
    html("a", { class: "button", href: `api/${client.url(`/${file}`)}`, download: name }, label);

  /** @param {boolean} shown */
  function overlay(shown) {
    boardView.showOverlay(shown);
    fill(key, shown && overlayKey(board));
  }

  overlay(boardView.overlay.hasChildNodes());
  return html(
    "div",
    { class: "tools" },
    field("Name this game", nameBox),
    html("h3", {}, "Download"),
    row(
      !isSecret && link("Record", "record.yaml", `${view.id}.yaml`),
      !isSecret && link("Rule test", "test.yaml", `${game.id}-test.yaml`),
      link("Picture", "picture.svg", `${view.id}.svg`),
      link("Board to print", "print.svg", `${game.id}.svg`),
    ),
    isSecret && html("p", {}, "The record and the rule test hold every secret, so they wait until the game is over."),
    html("h3", {}, "For authors"),
    html("p", {}, "Save a change to this game's files, and the table replays the game under the new rules."),
    field("Spot names and zones", checkbox(boardView.overlay.hasChildNodes(), overlay, { name: "overlay" })),
    key,
    row(
      linkButton(screenUrl("arrange", view.id), "Arrange a position"),
      board.shape === "graph" && linkButton(screenUrl("edit", view.id), "Edit the board"),
    ),
  );
}
