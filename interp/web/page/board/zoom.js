// A viewport that zooms a picture, and scrolls once the picture is larger than it.

import { button, fill, html } from "../common/dom.js";

const STEP = 1.4;
const LARGEST_FIT = 3;
const LARGEST_ZOOM = 12;

export class Zoom {
  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.viewport = html("div", { class: "viewport" });
    this.smaller = button("−", () => this.zoomBy(1 / STEP), { "aria-label": "Zoom out" });
    const larger = button("+", () => this.zoomBy(STEP), { "aria-label": "Zoom in" });
    this.element = html(
      "div",
      { class: "board-view" },
      this.viewport,
      html("div", { class: "zoom" }, this.smaller, larger),
    );
    /** @type {SVGSVGElement | null} */
    this.picture = null;
    this.factor = 1;
    this.largestFit = LARGEST_FIT;
    /** The least scale at which it opens, so that a finger can hit a spot. */
    this.leastScale = 0;
    const observer = new ResizeObserver(() => this.fit());
    observer.observe(this.element);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  /** @param {SVGSVGElement} picture */
  show(picture) {
    const { scrollLeft, scrollTop } = this.viewport;
    this.picture = picture;
    fill(this.viewport, picture);
    this.fit();
    this.viewport.scrollTo(scrollLeft, scrollTop);
  }

  fit() {
    const box = this.picture?.viewBox.baseVal;
    if (!this.picture || !box) return;
    this.element.style.setProperty("--shape", `${box.width} / ${box.height}`);
    this.element.style.setProperty("--height", String(box.height));
    const room = this.viewport.getBoundingClientRect();
    if (!room.width) return;
    const margin = room.width < 600 ? 4 : 20;
    const whole = Math.min((room.width - margin) / box.width, (room.height - margin) / box.height, this.largestFit);
    if (this.leastScale > whole) this.factor = this.leastScale / whole;
    this.leastScale = 0;
    this.picture.style.width = `${Math.floor(box.width * whole * this.factor)}px`;
    this.picture.style.height = `${Math.floor(box.height * whole * this.factor)}px`;
    this.smaller.disabled = this.factor <= 1;
  }

  /** @param {number} by */
  zoomBy(by) {
    const { scrollLeft, scrollTop, clientWidth, clientHeight, scrollWidth, scrollHeight } = this.viewport;
    this.factor = Math.max(1, Math.min(LARGEST_ZOOM, this.factor * by));
    this.fit();
    const across = (scrollLeft + clientWidth / 2) / scrollWidth;
    const down = (scrollTop + clientHeight / 2) / scrollHeight;
    this.viewport.scrollTo(
      across * this.viewport.scrollWidth - clientWidth / 2,
      down * this.viewport.scrollHeight - clientHeight / 2,
    );
  }

  /**
   * Scrolls the first of some places to the middle, unless one of them is well in view.
   * @param {Point[]} places
   */
  reveal(places) {
    if (this.factor === 1) return;
    const points = places.map((place) => this.toScreen(place));
    const room = this.viewport.getBoundingClientRect();
    const edge = 30;
    const shows = (/** @type {DOMPoint} */ { x, y }) =>
      x > room.left + edge && x < room.right - edge && y > room.top + edge && y < room.bottom - edge;
    if (points.length && !points.some(shows))
      this.viewport.scrollBy(points[0].x - (room.left + room.right) / 2, points[0].y - (room.top + room.bottom) / 2);
  }

  /**
   * Scrolls just far enough to show all of some places, if there is room for them.
   * @param {Point[]} places
   */
  revealAll(places) {
    if (this.factor === 1 || !places.length) return;
    const points = places.map((place) => this.toScreen(place));
    const room = this.viewport.getBoundingClientRect();
    const edge = 30;

    /**
     * @param {number[]} along
     * @param {number} start
     * @param {number} end
     */
    function shift(along, start, end) {
      const [least, most] = [Math.max(...along) + edge - end, Math.min(...along) - edge - start];
      return least > most ? 0 : Math.max(least, Math.min(0, most));
    }

    this.viewport.scrollBy(
      shift(
        points.map(({ x }) => x),
        room.left,
        room.right,
      ),
      shift(
        points.map(({ y }) => y),
        room.top,
        room.bottom,
      ),
    );
  }

  /** @param {Point} place */
  toScreen([x, y]) {
    return new DOMPoint(x, y).matrixTransform(this.picture?.getScreenCTM() ?? undefined);
  }

  /**
   * @param {{clientX: number, clientY: number}} pointer
   * @returns {Point}
   */
  toPicture(pointer) {
    const { x, y } = new DOMPoint(pointer.clientX, pointer.clientY).matrixTransform(
      this.picture?.getScreenCTM()?.inverse(),
    );
    return [x, y];
  }
}
