// A position that is being arranged, and its words as a record's start. It outlasts a change of the rules: what they
// no longer have is left out of the start, and comes back if they do.

import { Undoable } from "../authoring/undoable.js";
import { own } from "../common/dom.js";
import { UNKNOWN_KIND } from "../common/sides.js";

/** @typedef {Pick<Piece, "side" | "kind" | "variables">} Token */

/**
 * @typedef {object} Arranged
 * @property {(Token & {spot: string})[]} pieces each stack bottom first
 * @property {Position["hands"]} hands
 * @property {Position["variables"]} variables
 * @property {string[]} known the variables that the rules had then; a spot's that is not given has its initial value
 * @property {string} dice
 * @property {string} turn
 * @property {string} phase
 */

/**
 * @param {Position} position
 * @param {GameFiles} files
 * @returns {Arranged}
 */
export function asArranged({ pieces, hands, variables, dice, side: turn, phase }, files) {
  return {
    pieces: Object.entries(pieces).flatMap(([spot, stack]) =>
      stack
        .filter(({ kind }) => kind !== UNKNOWN_KIND)
        .map(({ side, kind, variables }) => ({ spot, side, kind, variables })),
    ),
    hands,
    variables,
    known: files.equipment.variables.map(({ name }) => name),
    dice: dice.flatMap((die) => (die.spent ? [] : [die.number])).join(" "),
    turn,
    phase,
  };
}

/**
 * @param {Token} piece
 * @param {Variable[]} declared
 */
function pieceInWords({ side, kind, variables }, declared) {
  const changed = declared.flatMap(({ name, per, initial }) => {
    const value = own(variables, name);
    if (per !== "piece" || value === undefined || value === initial) return [];
    return value === true ? name : `${name}=${value ?? "none"}`;
  });
  return [side ?? [], kind, changed].flat().join(" ");
}

/** @extends {Undoable<Arranged>} */
export class Arrangement extends Undoable {
  /**
   * @param {Arranged} state
   * @param {GameFiles} files
   */
  constructor(state, files) {
    super(state);
    this.files = files;
  }

  /** Those that the rules have a spot, a kind and a side for. */
  get pieces() {
    const { game, equipment } = this.files;
    const spots = new Set(equipment.board.spots.map(({ name }) => name));
    return this.state.pieces.filter(({ spot, side, kind }) => {
      const declared = equipment.kinds.find(({ id }) => id === kind);
      return spots.has(spot) && declared && (declared.neutral ? !side : game.sides.some(({ id }) => id === side));
    });
  }

  get turn() {
    const { game, opening } = this.files;
    return game.sides.some(({ id }) => id === this.state.turn) ? this.state.turn : opening.side;
  }

  get phase() {
    const { equipment, opening } = this.files;
    return equipment.phases.some(({ name }) => name === this.state.phase) ? this.state.phase : opening.phase;
  }

  /** @param {string | null} spot */
  top(spot) {
    return this.pieces.filter((piece) => piece.spot === spot).at(-1);
  }

  /** @param {string} spot */
  take(spot) {
    const top = this.top(spot);
    this.state.pieces = this.state.pieces.filter((piece) => piece !== top);
    return top;
  }

  /**
   * @param {string} spot
   * @param {Token} token
   * @param {boolean} stacking
   */
  put(spot, { side, kind, variables }, stacking) {
    if (!stacking) this.state.pieces = this.state.pieces.filter((piece) => piece.spot !== spot);
    this.state.pieces.push({ spot, side, kind, variables: { ...variables } });
  }

  clear() {
    this.state.pieces = [];
    this.state.hands = {};
  }

  /**
   * @param {string} side
   * @param {string} kind
   */
  inHand(side, kind) {
    if (own(own(this.files.opening.hands, side) ?? {}, kind) === "unlimited") return "unlimited";
    return Number(own(own(this.state.hands, side) ?? {}, kind)) || 0;
  }

  /**
   * @param {string} side
   * @param {string} kind
   * @param {number} count
   */
  setHand(side, kind, count) {
    const { hands } = this.state;
    this.state.hands = { ...hands, [side]: { ...own(hands, side), [kind]: count } };
  }

  /**
   * @param {Variable} variable of the game, of sides or of spots
   * @param {string} key with its holder, as in `e4.trap`
   */
  value(variable, key) {
    const { variables, known } = this.state;
    const values =
      Object.hasOwn(variables, key) || known.includes(variable.name) ? variables : this.files.opening.variables;
    return Object.hasOwn(values, key) ? values[key] : variable.initial;
  }

  /** What a start leaves out is as in the opening, so a spot's variable that the opening sets is always written. */
  variables() {
    const { game, equipment, opening } = this.files;
    const prefixes = {
      game: [""],
      side: game.sides.map(({ id }) => `${id}.`),
      spot: equipment.board.spots.map(({ name }) => `${name}.`),
      piece: [],
    };
    return equipment.variables.flatMap((variable) =>
      prefixes[variable.per].flatMap((prefix) => {
        const key = prefix + variable.name;
        const value = this.value(variable, key);
        return value !== variable.initial || Object.hasOwn(opening.variables, key) ? [[key, value ?? "none"]] : [];
      }),
    );
  }

  start() {
    const { game, equipment } = this.files;
    /** @type {Map<string, string[]>} */
    const stacks = new Map();
    for (const piece of this.pieces)
      stacks.set(piece.spot, [...(stacks.get(piece.spot) ?? []), pieceInWords(piece, equipment.variables)]);
    const hands = game.sides.map((side) => [
      side.id,
      equipment.kinds.flatMap((kind) => Array(Number(this.inHand(side.id, kind.id)) || 0).fill(kind.id)),
    ]);
    return {
      pieces: Object.fromEntries(stacks),
      hands: Object.fromEntries(hands),
      variables: Object.fromEntries(this.variables()),
      dice: this.state.dice.split(/[\s,]+/).filter(Boolean),
      turn: this.turn,
      phase: this.phase,
    };
  }
}
