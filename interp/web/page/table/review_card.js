// How a finished game went: the graph of its chances, and the moves that lost it.

import { ApiError } from "../common/api.js";
import { button, fill, html } from "../common/dom.js";
import { errorMessage } from "../common/errors.js";
import { formatCode } from "../common/widgets.js";
import { ChancesGraph } from "./chances_graph.js";

const TITLE = "How it went";

export class ReviewCard {
  /**
   * @param {import("./client.js").TableClient} client
   * @param {(ply: number, marked?: string[]) => unknown} go shows the position after so many moves, with some spots marked
   */
  constructor(client, go) {
    this.client = client;
    this.go = go;
    this.element = html("section", { class: "review card", "aria-label": TITLE });
    /** Says which finished game is on the table, and is empty if none is. */
    this.game = "";
    /** Aborts when the review that was asked for is no longer wanted. */
    this.request = new AbortController();
    /** @type {ChancesGraph | null} */
    this.graph = null;
    this.ply = 0;
  }

  /** @param {number} ply the position on the board */
  show(ply) {
    const { view } = this.client;
    // A side's own view counts the moves in another way.
    const isWhole = !view.secrets || view.secrets.viewer === "umpire";
    const game = view.result && view.ply > 0 && isWhole ? [view.line, view.ply, view.resigned].join() : "";
    this.ply = ply;
    if (game !== this.game) {
      this.game = game;
      this.load();
    }
    this.graph?.show(ply);
  }

  /** @param {Child[]} content */
  say(...content) {
    fill(this.element, html("h3", {}, TITLE), ...content);
  }

  async load() {
    this.request.abort();
    this.request = new AbortController();
    const { signal } = this.request;
    this.graph = null;
    fill(this.element);
    if (!this.game) return;
    this.say(html("p", { class: "guide" }, "Looking back over the game…"));
    try {
      const review = await this.client.review(signal);
      // One of another game means that the table has changed, and the view that says so is on its way.
      if (review?.line === this.client.view.line && review.ply === this.client.view.ply) this.present(review);
    } catch (error) {
      if (signal.aborted || (error instanceof ApiError && error.status === 409)) return;
      this.say(html("p", { class: "error-text" }, errorMessage(error)), this.againButton("Try again"));
    }
  }

  /** @param {string} label */
  againButton(label) {
    const again = async () => {
      await this.load();
      this.graph?.slider.focus({ preventScroll: true });
    };
    return button(label, again, { "data-once": true });
  }

  /**
   * @param {Swing} swing
   * @param {number} ply
   * @param {string} title
   */
  link({ text, better_spots }, ply, title) {
    return button([html("span", {}, ...formatCode(text))], () => this.go(ply, better_spots), { class: "quiet", title });
  }

  /** @param {Review} review */
  present(review) {
    const { mistakes, luck } = review;
    const items = mistakes.map((mistake) =>
      html("li", {}, this.link(mistake, mistake.ply - 1, "Show the better move on the board")),
    );
    this.graph = new ChancesGraph(review, this.client.setting, this.go);
    this.graph.show(this.ply);
    this.say(
      this.graph.element,
      html("p", {}, review.summary),
      items.length > 0 && html("ol", { class: "mistakes", "aria-label": "The costliest moves" }, ...items),
      luck && this.link(luck, luck.ply, "Show the position after this throw"),
      review.provisional &&
        html("p", { class: "guide" }, "The computer is still learning this game. ", this.againButton("Look again")),
    );
  }
}
