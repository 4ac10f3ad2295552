// A graph of each team's chances over a game. It is also a slider, which chooses the position on the board.

import { fill, html, setAttributes, svg } from "../common/dom.js";
import { percent } from "../common/text.js";

const WIDTH = 320;
const HEIGHT = 128;
const LEFT = 32; // room for the scale
const EDGE = 7;
const FOOT = 18;
const BADGE = 6.5; // the radius of a mistake's number

/** Lines differ in pattern as well as in colour. */
const DASHES = ["none", "7 3", "2 3", "9 3 2 3", "13 4", "4 5", "9 3 2 3 2 3", "1 6"];

/**
 * A line with a dark edge, so that white and yellow show on paper.
 * @param {string} d
 * @param {string} color
 * @param {number} team
 */
function line(d, color, team) {
  return svg(
    "g",
    { class: "line", "stroke-dasharray": DASHES[team] },
    svg("path", { class: "edge", d }),
    svg("path", { d, stroke: color }),
  );
}

export class ChancesGraph {
  /**
   * @param {Review} review
   * @param {Setting} setting
   * @param {(ply: number) => unknown} go shows the position after so many moves
   */
  constructor(review, setting, go) {
    this.review = review;
    this.go = go;
    this.ply = review.ply;
    const colors = review.teams.map(({ sides }) => setting.equipment.colors[sides[0]]);
    this.cursor = svg("path", { class: "present", d: `M0 ${this.y(1) - 4}V${this.y(0) + 4}` });
    this.picture = svg(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": "true" },
      ...this.scales(),
      this.cursor,
      ...review.teams.map(({ chances }, team) => line(this.path(chances), colors[team], team)),
      ...this.marks(),
    );
    this.slider = html(
      "div",
      {
        class: "chances",
        role: "slider",
        tabindex: 0,
        "aria-label": "The chances of winning, by move",
        "aria-valuemin": 0,
        "aria-valuemax": review.ply,
        onclick: (event) => this.click(event),
        onkeydown: (event) => this.press(event),
      },
      this.picture,
    );
    this.readings = review.teams.map(() => html("b"));
    const key = review.teams.map(({ name }, team) => {
      const sample = svg("svg", { viewBox: "0 0 26 8", "aria-hidden": "true" }, line("M1 4H25", colors[team], team));
      return html("li", {}, sample, html("span", {}, name, " ", this.readings[team]));
    });
    this.element = html("div", {}, this.slider, html("ul", { class: "legend" }, ...key));
  }

  /** @param {number} ply */
  x(ply) {
    return LEFT + ((WIDTH - LEFT - EDGE) * ply) / Math.max(this.review.ply, 1);
  }

  /** @param {number} chance */
  y(chance) {
    return EDGE + (HEIGHT - EDGE - FOOT) * (1 - chance);
  }

  /**
   * A long game has more positions than there is room for, so some are passed over, but never the last.
   * @param {number[]} chances
   */
  path(chances) {
    const step = Math.ceil(chances.length / WIDTH);
    const isMarked = (/** @type {number} */ ply) => this.review.mistakes.some((mistake) => mistake.ply === ply);
    const points = chances.flatMap((chance, ply) =>
      (this.review.ply - ply) % step === 0 || ply === 0 || isMarked(ply)
        ? [`${this.x(ply).toFixed(1)} ${this.y(chance).toFixed(1)}`]
        : [],
    );
    return `M${points.join("L")}`;
  }

  scales() {
    const end = this.review.ply;
    return [
      ...[0, 0.5, 1].flatMap((chance) => [
        svg("path", { class: "rule", d: `M${LEFT} ${this.y(chance)}H${this.x(end)}` }),
        svg("text", { x: LEFT - 4, y: this.y(chance) + 3.5, "text-anchor": "end" }, percent(chance)),
      ]),
      svg("text", { x: LEFT, y: HEIGHT - 2 }, "start"),
      svg("text", { x: this.x(end), y: HEIGHT - 2, "text-anchor": "end" }, `move ${end}`),
    ];
  }

  /** A notch where the lead changes hands, and each mistake's number in the list. */
  marks() {
    const { leads, mistakes, teams } = this.review;
    /** @type {Point[]} */
    const places = [];
    for (const { ply, team } of mistakes) {
      const x = this.x(ply);
      let y = this.y(teams[team].chances[ply]);
      // One that would hide another steps towards the middle.
      const step = y > this.y(0.5) ? -2 * BADGE : 2 * BADGE;
      while (places.some((other) => Math.hypot(other[0] - x, other[1] - y) < 2 * BADGE)) y += step;
      places.push([x, y]);
    }
    return [
      ...leads.slice(1).map(({ ply }) => svg("path", { class: "lead", d: `M${this.x(ply)} ${this.y(0)}l3 6h-6z` })),
      ...places.map(([x, y], index) =>
        svg(
          "g",
          { class: "mistake", transform: `translate(${x} ${y})` },
          svg("circle", { r: BADGE }),
          svg("text", { y: 3.5, "text-anchor": "middle" }, String(index + 1)),
        ),
      ),
    ];
  }

  /** @param {number} ply */
  choose(ply) {
    const within = Math.max(0, Math.min(this.review.ply, Math.round(ply)));
    if (within !== this.ply) this.go(within);
  }

  /** @param {MouseEvent} event */
  click({ clientX }) {
    const { left, width } = this.picture.getBoundingClientRect();
    this.choose((((clientX - left) * WIDTH) / width - LEFT) / (this.x(1) - LEFT));
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const stride = Math.ceil(this.review.ply / 10);
    const steps = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1, PageDown: -stride, PageUp: stride };
    const step = new Map(Object.entries({ ...steps, Home: -Infinity, End: Infinity })).get(event.key);
    if (step === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.choose(this.ply + step);
  }

  /** @param {number} ply the position on the board */
  show(ply) {
    const { teams } = this.review;
    this.ply = ply;
    this.cursor.setAttribute("transform", `translate(${this.x(ply)})`);
    teams.forEach(({ chances }, team) => fill(this.readings[team], percent(chances[ply])));
    const spoken = teams.map(({ name, chances }) => `${name} ${percent(chances[ply])}`).join(", ");
    setAttributes(this.slider, {
      "aria-valuenow": ply,
      "aria-valuetext": `${ply ? `After move ${ply}` : "At the start"}: ${spoken}`,
    });
  }
}
