// The gallery's section for the rulesets that the studio edits.

import { button, fileButton, fill, html, row } from "../common/dom.js";
import { errorMessage } from "../common/errors.js";
import { loadStudio, studioUrl } from "../common/studio_link.js";

/**
 * @param {HTMLElement} root
 * @param {string[]} works
 * @param {GameInfo[]} games
 */
export function houseRules(root, works, games) {
  const alert = html("div", { class: "card alert", role: "alert" });

  /** @param {(studio: Awaited<ReturnType<typeof loadStudio>>) => unknown} task */
  const withStudio = (task) =>
    loadStudio()
      .then((studio) => (fill(alert), task(studio)))
      .catch((error) => fill(alert, errorMessage(error)));

  const items = works.map((id) => {
    const game = games.find((other) => other.id === id);
    const parent = games.find((other) => other.id === game?.extends[0])?.name;
    const about = !game ? "It has a mistake to mend." : parent ? `A house rule for ${parent}` : game.summary;
    const link = html(
      "a",
      { href: studioUrl(id) },
      html("strong", {}, game?.name ?? id),
      html("span", {}, about),
      html("small", {}, id),
    );
    return html("li", { class: "card" }, link);
  });
  return html(
    "section",
    { class: "house-rules" },
    html("h2", {}, "Your house rules"),
    items.length > 0 && html("ul", { class: "saved" }, ...items),
    row(
      button("Make a house rule", () => withStudio((studio) => studio.makeHouseRule(root, games)), { class: "main" }),
      fileButton("Open a zip file", ".zip", (file) => withStudio((studio) => studio.openZip(file))),
      button("Open a link", () => withStudio((studio) => studio.askForLink(root))),
    ),
    alert,
  );
}
