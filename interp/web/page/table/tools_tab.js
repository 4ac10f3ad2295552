// The tab that has the game's downloads, and tools for authors.

import { overlayKey } from "../board/overlay.js";
import { access } from "../common/access.js";
import { getFile } from "../common/api.js";
import { button, checkbox, download, field, fill, html, linkButton, row } from "../common/dom.js";
import { host } from "../common/host.js";
import { loadStudio, studioUrl, toolUrl, workOfTable } from "../common/studio_link.js";

/** @typedef {import("./table.js").TableScreen} TableScreen */

/** @param {TableScreen} table */
export async function studioButtons(table) {
  const { view, setting } = table.client;
  const { game, work } = await workOfTable(view.id);
  const make = async () => (await loadStudio()).makeHouseRule(table.root, [{ ...setting.game, id: game ?? "" }]);
  return [
    work && linkButton(studioUrl(work, view.id), "Open in the studio"),
    game && button("Make a house rule", () => table.attempt(make)),
  ];
}

/** @param {TableScreen} table */
export function toolsTab(table) {
  const { client, boardView, nameBox } = table;
  const { view, setting } = client;
  const isOwner = !access.guestKey;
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
    button(label, () => table.attempt(async () => download(name, await getFile(client.url(`/${file}`)))), {
      "data-once": true,
    });

  /** @param {boolean} shown */
  function overlay(shown) {
    boardView.showOverlay(shown);
    fill(key, shown && overlayKey(board));
  }

  overlay(boardView.overlay.hasChildNodes());
  return html(
    "div",
    { class: "tools" },
    isOwner && field("Name this game", nameBox),
    client.room?.seats.some(({ yours }) => yours) && table.roomPanel.nameField(),
    html("h3", {}, "Download"),
    row(
      !isSecret && link("Record", "record.yaml", `${view.id}.yaml`),
      !isSecret && isOwner && link("Rule test", "test.yaml", `${game.id}-test.yaml`),
      link("Picture", "picture.svg", `${view.id}.svg`),
      link("Board to print", "print.svg", `${game.id}.svg`),
      host.downloadRules && button("Rule files", () => host.downloadRules?.(game.id), { "data-once": true }),
    ),
    isSecret && html("p", {}, "The record and the rule test hold every secret, so they wait until the game is over."),
    html("h3", {}, isOwner ? "For authors" : "The board"),
    table.studioTools,
    isOwner &&
      host.isServer &&
      html("p", {}, "Save a change to this game's files, and the table replays the game under the new rules."),
    field("Spot names and zones", checkbox(boardView.overlay.hasChildNodes(), overlay, { name: "overlay" })),
    key,
    isOwner &&
      row(
        linkButton(toolUrl("arrange", view.id), "Arrange a position"),
        board.shape === "graph" && linkButton(toolUrl("edit", view.id), "Edit the board"),
      ),
  );
}
