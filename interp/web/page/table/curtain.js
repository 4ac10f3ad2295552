// The curtain between people who share a screen. The server sends no side's view while it is down.

import { button, fill, html } from "../common/dom.js";
import { sideName, tokenId } from "../common/sides.js";
import { possessive } from "../common/text.js";
import { icon } from "../common/widgets.js";

export class Curtain {
  /** @param {import("./table.js").TableScreen} table */
  constructor(table) {
    this.table = table;
    this.element = html("section", { class: "curtain", "aria-label": "Curtain", hidden: true });
    /** @type {string | null} the side that it waits for */
    this.side = null;
    const { client, root } = table;
    // A tab that is out of sight does not poll, so it may hold the view of a side that has since left the screen.
    document.addEventListener(
      "visibilitychange",
      () => document.hidden && client.isPassedRound && root.classList.add("stale"),
      { signal: client.signal },
    );
  }

  /** Call it once the page has caught up with the server. */
  onFresh() {
    if (!document.hidden) this.table.root.classList.remove("stale");
  }

  update() {
    const { client } = this.table;
    const { view, setting } = client;
    const side = view.secrets?.curtain && view.awaits === "curtain" ? view.turn : null;
    if (side === this.side) return;
    this.side = side;
    this.element.hidden = side === null;
    for (const other of this.element.parentElement?.children ?? [])
      other.toggleAttribute("inert", side !== null && other !== this.element);
    if (side === null) {
      fill(this.element);
      return this.table.focusBoard();
    }
    const name = sideName(setting, side);
    const token = setting.equipment.kinds.some(({ neutral }) => !neutral) && icon(tokenId(setting, side));
    const heading = html("h2", { tabindex: -1 }, token, `Pass the device to ${name}`);
    const alert = html("p", { class: "error-text", role: "alert" });
    const lift = () => client.act("lift-curtain", { side }).catch((error) => fill(alert, error.message));
    fill(
      this.element,
      html(
        "div",
        { class: "card" },
        heading,
        html("p", {}, `What comes next is for ${possessive(name)} eyes only.`),
        button("Lift the curtain", lift, { class: "main", "data-once": true }),
        alert,
      ),
    );
    scrollTo(0, 0);
    // The button does not get the focus, or the key that lowered the curtain could lift it too.
    heading.focus({ preventScroll: true });
  }
}
