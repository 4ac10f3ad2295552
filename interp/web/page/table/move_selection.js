// Narrows the server's legal moves down to one, as a person points at spots. It decides nothing about the rules.

/**
 * @typedef {object} Candidate a move, or several that take one piece a die each
 * @property {string[]} moves
 * @property {string[]} spots those to point at, in order
 * @property {number[]} dice
 * @property {Move | null} move null if there are several
 */

/**
 * @param {Move} move
 * @returns {Candidate}
 */
function candidateOf(move) {
  const spots = move.from && move.from !== move.stops[0] ? [move.from, ...move.stops] : move.stops;
  return { moves: [move.text], spots, dice: move.die ? [move.die] : [], move };
}

/** @param {Candidate} candidate */
function placedKind(candidate) {
  return candidate.move && !candidate.move.from && candidate.spots.length ? candidate.move.kind : null;
}

/**
 * A move's text with another spot in the place of one, and nothing after that.
 * @param {string} text
 * @param {string[]} spots up to and including the one to replace
 * @param {string} other
 */
function redirected(text, spots, other) {
  let start = 0;
  let end = 0;
  for (const spot of spots) {
    start = text.indexOf(spot, end);
    if (start < 0) return null;
    end = start + spot.length;
  }
  return text.slice(0, start) + other;
}

export class MoveSelection {
  /**
   * @param {Move[]} legal
   * @param {string | null} kind the piece from the hand to keep choosing, if it is still there
   * @param {boolean} choosesFirst whether a placing's choice is made before its spot
   */
  constructor(legal, kind, choosesFirst = false) {
    this.candidates = legal.map(candidateOf);
    /** @type {Candidate[]} */
    this.journeys = [];
    /** @type {Target[]} the pieces that the chosen one can point at without moving, or nearly can */
    this.targets = [];
    /** @type {string[]} */
    this.path = [];
    this.kinds = [...new Set(this.candidates.flatMap((candidate) => placedKind(candidate) ?? []))];
    this.kind = kind && this.kinds.includes(kind) ? kind : (this.kinds[0] ?? null);
    const placings = this.candidates.filter(placedKind).map(({ move }) => move?.choice ?? "");
    /** The ways of placing a piece, such as across and down, if one is to be picked beforehand. */
    this.choices = choosesFirst && placings.every(Boolean) ? [...new Set(placings)].sort() : [];
    /** @type {string | null} */
    this.choice = this.choices[0] ?? null;
    /** @type {number | null} the one die to use, if the person has picked it */
    this.die = null;
    /** @type {string | null} the kind that is being dragged from a shared spot */
    this.mover = null;
  }

  clear() {
    this.mover = null;
    this.path = [];
    this.journeys = [];
    this.targets = [];
  }

  /** @param {Journey[]} journeys of the chosen piece */
  addJourneys(journeys) {
    this.journeys = journeys.map(({ to, moves, dice }) => ({ moves, dice, spots: [this.path[0], to], move: null }));
  }

  /** @param {string[]} path */
  along(path) {
    return [...this.candidates, ...this.journeys].filter(
      (candidate) =>
        candidate.spots.length > 0 &&
        path.every((spot, index) => candidate.spots[index] === spot) &&
        (this.die === null || candidate.dice.includes(this.die)) &&
        (this.mover === null || !candidate.move || candidate.move.kind === this.mover) &&
        (this.choice === null || !placedKind(candidate) || candidate.move?.choice === this.choice) &&
        [null, this.kind].includes(placedKind(candidate)),
    );
  }

  /** The candidates that need no further spot. */
  finished(path = this.path) {
    return this.along(path).filter((candidate) => candidate.spots.length === path.length);
  }

  /**
   * What the chosen piece would do to the one at a spot, if that is the next to point at.
   * @param {string} spot
   */
  targetAt(spot) {
    return this.path.length === 1 ? this.targets.find(({ to }) => to === spot) : undefined;
  }

  /** The moves that involve no spot. */
  actions() {
    return this.candidates.filter((candidate) => candidate.spots.length === 0);
  }

  /** @param {string} spot */
  canStart(spot) {
    return this.candidates.some((candidate) => candidate.spots.length > 1 && candidate.spots[0] === spot);
  }

  /**
   * The kinds of piece that can move from a spot.
   * @param {string} spot
   */
  moversAt(spot) {
    return [...new Set(this.candidates.flatMap(({ move }) => (move?.from === spot && move.kind) || []))];
  }

  /**
   * Whether a move needs no spot but this one, as when a piece enters there.
   * @param {string} spot
   */
  isWholeMove(spot) {
    return this.finished([spot]).length > 0;
  }

  /** Each spot that can be pointed at next, with the candidates that go by it. */
  next() {
    /** @type {Map<string, Candidate[]>} */
    const next = new Map();
    for (const candidate of this.along(this.path)) {
      const spot = candidate.spots[this.path.length];
      if (spot) next.set(spot, [...(next.get(spot) ?? []), candidate]);
    }
    return next;
  }

  /**
   * The spot that pointing here means. A move written as a column's name is made from anywhere in that column.
   * @param {string} spot
   */
  meant(spot) {
    const column = spot.replace(/\d+$/, "");
    return (!this.path.length && this.along([]).find((candidate) => candidate.moves[0] === column)?.spots[0]) || spot;
  }

  /**
   * What to ask the server for when no legal move goes on to this spot, so that it can say why.
   * @param {string} spot
   */
  attempt(spot) {
    if (this.path.length === 1) return `${this.die ? `${this.die}:` : ""}${this.path[0]}-${spot}`;
    const model = this.along(this.path).find(
      (candidate) => candidate.spots.length > this.path.length && (this.path.length || placedKind(candidate)),
    );
    if (!model) return null;
    const text = redirected(model.moves[0], model.spots.slice(0, this.path.length + 1), spot);
    if (text && this.choice) return text + model.moves[0].slice(text.length - spot.length + model.spots[0].length);
    return text ?? (model.moves[0] === model.spots[0].replace(/\d+$/, "") ? spot.replace(/\d+$/, "") : spot);
  }
}
