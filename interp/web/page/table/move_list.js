// The moves so far in words, to step through.

import { button, html } from "../common/dom.js";
import { redraw } from "../common/redraw.js";

const PAGE = 200;

export class MoveList {
  /** @param {(ply: number) => unknown} go shows the position after so many moves */
  constructor(go) {
    this.go = go;
    this.list = html("ol", { class: "moves" });
    this.stepper = html("div", { class: "row stepper" });
    this.element = html("div", { class: "move-list" }, this.list, this.stepper);
    this.shown = PAGE;
  }

  /**
   * @param {PastMove[]} moves
   * @param {number} ply the position on the board
   */
  async show(moves, ply) {
    const first = Math.max(0, Math.min(moves.length - this.shown, ply - PAGE / 2));
    const end = Math.min(moves.length, Math.max(ply + PAGE, first + this.shown));
    const more = () => {
      this.shown += PAGE;
      this.show(moves, ply);
    };
    const items = moves.slice(first, end).map((move, index) => {
      const number = first + index + 1;
      const label = [html("small", {}, String(number)), html("span", {}, move.story), html("code", {}, move.text)];
      const link = button(label, () => this.go(number), { tabindex: -1, "aria-current": number === ply && "step" });
      return html(
        "li",
        { class: move.failed ? "failed" : move.unseen ? "unseen" : move.automatic && "automatic" },
        link,
      );
    });
    const drawn = redraw(
      this.list,
      first > 0 && html("li", {}, button("Earlier moves", more)),
      ...items,
      !moves.length && html("li", { class: "none" }, "No move has been made yet."),
    );
    /** @type {[string, string, number][]} */
    const steps = [
      ["«", "First position", 0],
      ["‹", "Previous move", ply - 1],
      ["›", "Next move", ply + 1],
      ["»", "Latest position", moves.length],
    ];
    redraw(
      this.stepper,
      ...steps.map(([sign, label, to]) => {
        const leadsNowhere = to === ply || to < 0 || to > moves.length;
        return button(sign, () => leadsNowhere || this.go(to), {
          "aria-label": label,
          title: label,
          "data-key": label,
          "aria-disabled": String(leadsNowhere),
        });
      }),
    );
    await drawn;
    const current = this.list.querySelector("[aria-current]")?.getBoundingClientRect();
    const room = this.list.getBoundingClientRect();
    if (current) this.list.scrollTop += current.top - room.top - room.height / 2;
  }
}
