// The board view shows the server's pictures, and turns pointers and keys into spots. It knows no rules.

import { fill, own, parseSvg, setAttributes, svg } from "../common/dom.js";
import { animate } from "./animation.js";
import { ARROWS, spotToward } from "./arrow_keys.js";
import { cursor, drawHighlight, spokenWords } from "./highlights.js";
import { renumber } from "./identity.js";
import { overlayOf } from "./overlay.js";
import { trackPointer } from "./pointer.js";
import { Zoom } from "./zoom.js";

/**
 * @typedef {object} BoardHandlers how a screen responds to clicks and drags
 * @property {(spot: string) => boolean} canPickUp
 * @property {(spot: string) => Map<string, unknown>} [tokensAt] those that can be picked up, if not just the top one
 * @property {(spot: string, token: string) => void} pickUp
 * @property {(token: string) => boolean} [takeWaiting] chooses a piece of a hand that the board shows, if it can
 * @property {(spot: string) => Promise<void>} drop
 * @property {(spot: string) => unknown} click
 * @property {() => void} cancel
 */

/** @typedef {import("./highlights.js").Highlight} Highlight */

const REACH = 28;
const TOUCH_SCALE = 0.55;

/** @param {string[]} pieces top first */
function stacked(pieces) {
  return pieces.length > 2 ? `${pieces[0]}, on top of ${pieces.length - 1} more` : pieces.join(", on top of ");
}

/** @param {string[]} pieces */
function sideBySide(pieces) {
  return [...new Set(pieces)]
    .map((piece) => {
      const count = pieces.filter((other) => other === piece).length;
      return count > 1 ? `${piece} × ${count}` : piece;
    })
    .join(" and ");
}

export class BoardView {
  /**
   * @param {BoardHandlers} handlers
   * @param {AbortSignal} signal
   */
  constructor(handlers, signal) {
    this.handlers = handlers;
    this.zoom = new Zoom(signal);
    if (matchMedia("(max-width: 820px)").matches) this.zoom.leastScale = TOUCH_SCALE;
    this.element = this.zoom.element;
    /** @type {Map<string, {at: Point, size?: number[], cell: SVGElement, title: string}>} */
    this.spots = new Map();
    /** @type {Board | null} */
    this.board = null;
    /** @type {Set<string>} */
    this.shared = new Set();
    /** @type {Frame | null} */
    this.frame = null;
    /** @type {Map<string, Highlight>} */
    this.highlights = new Map();
    /** @type {Element} */
    this.pieces = svg("g");
    this.trail = svg("g");
    this.rings = svg("g", { class: "highlights", "aria-hidden": "true" });
    this.captions = svg("g", { class: "highlights", "aria-hidden": "true" });
    this.overlay = svg("g", { class: "overlay", "aria-hidden": "true" });
    this.cursor = cursor();
    this.element.addEventListener("focusin", (event) => this.moveCursor(event));
    this.ghost = svg("use", { class: "ghost" });
    /** @type {string | null} where a piece was let go, which then needs no animation */
    this.dropped = null;
  }

  /** @param {Setting} setting */
  loadBoard(setting) {
    const picture = parseSvg(setting.svg);
    const board = setting.equipment.board;
    const cells = /** @type {SVGGElement} */ (picture.querySelector(".spots"));
    picture.querySelector("title")?.remove();
    picture.querySelector(".board")?.setAttribute("aria-hidden", "true");
    const labels = new Map(board.spots.map((spot) => [spot.name, spot.label]));
    this.spots = new Map(
      [...cells.querySelectorAll("use")].map((cell, index) => {
        const name = cell.dataset.spot ?? "";
        const label = labels.get(name);
        setAttributes(cell, { role: "button", tabindex: index ? -1 : 0 });
        const title = label && label.toLowerCase() !== name.toLowerCase() ? `${label} (${name})` : label || name;
        const size = cell.dataset.size?.split(" ").map(Number);
        return [name, { at: [cell.x.baseVal.value, cell.y.baseVal.value], size, cell, title }];
      }),
    );
    this.frame = null;
    this.pieces = svg("g");
    this.board = board;
    this.shared = new Set(setting.shared);
    cells.before(fill(this.trail), this.rings, this.pieces, this.captions, this.overlay);
    cells.after(this.cursor);
    picture.append(this.ghost);
    setAttributes(picture, {
      role: "group",
      "aria-label": `${board.name}. Arrow keys go from spot to spot, and Enter chooses one.`,
      onpointerdown: (event) => this.press(event),
      onkeydown: (event) => this.key(event),
      onclick: (event) => this.assistedClick(event),
    });
    // Only this stops a finger on a piece from scrolling the page.
    picture.addEventListener(
      "touchstart",
      (event) => {
        const spot = this.spotUnder(event.touches[0]);
        const isOnPiece = (spot && this.handlers.canPickUp(spot)) || this.waitingUnder(event.touches[0]);
        if (isOnPiece && event.touches.length === 1) event.preventDefault();
      },
      { passive: false },
    );
    this.zoom.show(picture);
    this.showOverlay(this.overlay.hasChildNodes());
  }

  /** @param {boolean} shown */
  showOverlay(shown) {
    fill(this.overlay, ...(shown && this.board ? overlayOf(this.board, (spot) => this.place(spot)) : []));
  }

  /**
   * @param {string} spot
   * @returns {Point}
   */
  place(spot) {
    return this.spots.get(spot)?.at ?? [0, 0];
  }

  /**
   * Returns how many milliseconds its animation takes.
   * @param {Frame} frame
   * @param {string[] | null} route the spots that the moves since the last frame went by; null for no animation
   */
  show(frame, route) {
    const before = this.pieces;
    const dropped = this.dropped;
    this.endDrag();
    this.pieces = setAttributes(parseSvg(frame.svg).querySelector(".pieces") ?? svg("g"), { "aria-hidden": "true" });
    before.replaceWith(this.pieces);
    const { fog } = frame.position;
    if (route && (fog || this.frame?.position.fog)) renumber(before, this.pieces, route, Boolean(fog?.length));
    this.frame = frame;
    this.nameSpots();
    if (route?.length) this.reveal(route.slice(-1));
    const duration = route ? animate(before, this.pieces, route, (spot) => this.place(spot), dropped) : 0;
    fill(this.trail, this.pieces.querySelector(".fog"), this.pieces.querySelector(".trail"));
    return duration;
  }

  /** @param {Map<string, Highlight>} highlights */
  setHighlights(highlights) {
    this.highlights = highlights;
    const drawn = [...highlights]
      .filter(([, highlight]) => highlight.type !== "quiet")
      .map(([spot, highlight]) =>
        drawHighlight(spot, highlight, this.place(spot), this.stackAt(spot).length > 0, this.spots.get(spot)?.size),
      );
    fill(this.rings, ...drawn.map(({ ring }) => ring));
    fill(this.captions, ...drawn.map(({ caption }) => caption));
    this.nameSpots();
  }

  /** @param {string} spot */
  stackAt(spot) {
    return (this.frame && own(this.frame.position.pieces, spot)) ?? [];
  }

  /**
   * What a screen reader says of a spot on which no piece shows.
   * @param {string} spot
   * @param {Set<string>} fog
   */
  nameOfNothing(spot, fog) {
    const last = own(this.frame?.position.last_seen ?? {}, spot);
    return last ? `out of sight, last seen with ${last.name}` : fog.has(spot) ? "out of sight" : "empty";
  }

  nameSpots() {
    const fog = new Set(this.frame?.position.fog);
    for (const [name, { cell, title }] of this.spots) {
      const stack = this.stackAt(name)
        .map((piece) => [piece.name, ...piece.marks].join(", "))
        .reverse();
      const pieces = (this.shared.has(name) ? sideBySide(stack) : stacked(stack)) || this.nameOfNothing(name, fog);
      const highlight = this.highlights.get(name);
      const marks = (this.frame && own(this.frame.position.marks, name)) ?? [];
      const label = [`${title}: ${pieces}`, ...marks, highlight && spokenWords(highlight)].filter(Boolean).join("; ");
      if (cell.getAttribute("aria-label") !== label)
        fill(setAttributes(cell, { "aria-label": label }), svg("title", {}, label));
      cell.classList.toggle("live", highlight !== undefined);
    }
  }

  /**
   * Below the spot, or else above it, so that its row stays in view and a double click does not land on the element.
   * @param {string} spot
   * @param {HTMLElement} element
   */
  putNear(spot, element) {
    this.element.append(element);
    const at = this.zoom.toScreen(this.place(spot));
    const room = this.element.getBoundingClientRect();
    const [x, y] = [at.x - room.left, at.y - room.top];
    const gap = 34 * (this.zoom.picture?.getScreenCTM()?.a ?? 1);
    const [above, below] = [y - gap, room.height - y - gap];
    const goesBelow = below >= Math.min(above, element.offsetHeight);
    element.style.maxHeight = `${goesBelow ? below : above}px`;
    element.style.top = `${goesBelow ? y + gap : above - element.offsetHeight}px`;
    element.style.left = `${Math.max(0, Math.min(x - element.offsetWidth / 2, room.width - element.offsetWidth))}px`;
  }

  /**
   * The spot whose own outline, such as a tray's, holds the pointer, or else the nearest that is within reach.
   * @param {{clientX: number, clientY: number}} pointer
   */
  spotUnder(pointer) {
    const [x, y] = this.zoom.toPicture(pointer);
    let nearest = null;
    let least = REACH;
    for (const [name, { at, size }] of this.spots) {
      const [across, down] = [Math.abs(at[0] - x), Math.abs(at[1] - y)];
      const distance = Math.hypot(across, down);
      const isInside = size && across <= size[0] / 2 && down <= size[1] / 2;
      // An outline beats any spot that is merely within reach, and of two outlines the nearer wins.
      const rank = isInside ? -1 / distance : distance;
      if (rank < least) [nearest, least] = [name, rank];
    }
    return nearest;
  }

  /**
   * The top piece, or on a shared spot the nearest that can move.
   * @param {PointerEvent} press
   * @param {string} spot
   */
  pieceUnder({ clientX, clientY }, spot) {
    const pieces = [...this.pieces.querySelectorAll(`.piece[data-spot="${spot}"] use`)];
    const tokens = this.handlers.tokensAt?.(spot);
    /** @param {Element} piece */
    const distance = (piece) => {
      const { x, y, width, height } = piece.getBoundingClientRect();
      return Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY);
    };
    const movable = pieces.filter((piece) => tokens?.has(piece.getAttribute("href") ?? ""));
    return movable.sort((a, b) => distance(a) - distance(b))[0] ?? pieces.at(-1);
  }

  /**
   * The token of a piece in hand, where the board has a tray for those.
   * @param {{clientX: number, clientY: number}} pointer
   */
  waitingUnder({ clientX, clientY }) {
    const piece = [...this.pieces.querySelectorAll(".waiting")].reverse().find((waiting) => {
      const { left, right, top, bottom } = waiting.getBoundingClientRect();
      return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
    });
    return piece?.getAttribute("href");
  }

  /** @param {PointerEvent} press */
  press(press) {
    const spot = this.spotUnder(press);
    const waiting = press.button === 0 && this.waitingUnder(press);
    if (waiting && this.handlers.takeWaiting?.(waiting))
      return this.drag(
        press,
        waiting,
        () => {},
        () => {},
      );
    if (press.button !== 0 || !spot) {
      if (press.pointerType === "mouse") this.handlers.cancel();
      return;
    }
    const piece = this.handlers.canPickUp(spot) ? this.pieceUnder(press, spot) : undefined;
    const token = piece?.getAttribute("href");
    if (token)
      this.drag(
        press,
        token,
        () => this.handlers.pickUp(spot, token),
        () => this.handlers.click(spot),
        spot,
      );
    else
      trackPointer(
        press,
        () => {},
        (event) => event && this.spotUnder(event) === spot && this.handlers.click(spot),
      );
  }

  /**
   * Drags a token, from a spot or from off the board.
   * @param {PointerEvent} press
   * @param {string} token its `href`
   * @param {() => void} lifted
   * @param {() => void} clicked if it is not dragged after all
   * @param {string} [from]
   */
  drag(press, token, lifted, clicked, from) {
    trackPointer(
      press,
      (event) => {
        if (!this.ghost.hasAttribute("href")) lifted();
        const [x, y] = this.zoom.toPicture(event);
        setAttributes(this.ghost, { href: token, x, y });
        const alike = this.pieces.querySelectorAll(`.piece[data-spot="${from}"] use[href="${token}"]`);
        [...alike].at(-1)?.closest(".piece")?.classList.add("lifted");
      },
      async (event, dragged) => {
        const spot = event && this.spotUnder(event);
        if (event && !dragged) return clicked();
        if (spot && spot !== from) {
          const [x, y] = this.place(spot);
          setAttributes(this.ghost, { x, y });
          this.dropped = spot;
          await this.handlers.drop(spot);
        }
        this.endDrag();
      },
    );
  }

  endDrag() {
    this.dropped = null;
    this.ghost.removeAttribute("href");
    this.pieces.querySelector(".lifted")?.classList.remove("lifted");
  }

  /**
   * A screen reader clicks without a pointer.
   * @param {MouseEvent} event
   */
  assistedClick(event) {
    const spot = event.detail === 0 && event.target instanceof SVGElement && event.target.dataset.spot;
    if (spot) this.handlers.click(spot);
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const spot = event.target instanceof SVGElement && event.target.dataset.spot;
    if (!spot || !this.board || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key in ARROWS)
      this.focus(spotToward(this.board, (name) => this.place(name), spot, event.key, event.shiftKey));
    else if (event.key.toLowerCase() === "n") this.focus(this.nextHighlighted(spot, event.shiftKey ? -1 : 1));
    else if (event.key === "Enter" || event.key === " ") this.handlers.click(spot);
    else if (event.key === "Escape") this.handlers.cancel();
    else return;
    event.preventDefault();
  }

  /** @param {FocusEvent} event */
  moveCursor({ target }) {
    const spot = target instanceof SVGElement && target.dataset.spot;
    if (spot) setAttributes(this.cursor, { transform: `translate(${this.place(spot).join(" ")})` });
  }

  /**
   * @param {string} from
   * @param {number} step
   */
  nextHighlighted(from, step) {
    const highlighted = [...this.spots.keys()].filter((spot) => spot === from || this.highlights.has(spot));
    return highlighted.at((highlighted.indexOf(from) + step) % highlighted.length) ?? from;
  }

  /** @param {string} spot */
  focus(spot) {
    for (const [name, { cell }] of this.spots) cell.setAttribute("tabindex", name === spot ? "0" : "-1");
    this.spots.get(spot)?.cell.focus({ preventScroll: true });
    this.reveal([spot]);
  }

  /** @param {string[]} spots */
  reveal(spots) {
    this.zoom.reveal(spots.map((spot) => this.place(spot)));
  }

  /**
   * Scrolls to these sides' pieces.
   * @param {string[]} sides
   */
  revealSides(sides) {
    const stacks = Object.entries(this.frame?.position.pieces ?? {});
    const spots = stacks.flatMap(([spot, stack]) => (stack.some(({ side }) => sides.includes(side ?? "")) ? spot : []));
    this.reveal(spots);
    this.zoom.revealAll(spots.map((spot) => this.place(spot)));
  }
}
