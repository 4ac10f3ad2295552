// The state of play beside the board: whose turn it is, the dice, and what each side holds.

import { button, fill, html, own, row, select, setAttributes, svg } from "../common/dom.js";
import { redraw } from "../common/redraw.js";
import { PLAYERS, UNKNOWN_KIND, partnerNote, partnersOf, tokenId } from "../common/sides.js";
import { capitalised, counted, possessive, spellOut } from "../common/text.js";
import { icon } from "../common/widgets.js";

/** @typedef {import("./move_input.js").MoveInput} MoveInput */

/** Of the nine places on a face, read row by row. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {number} number */
function dieFace(number) {
  const pips = PIPS[number - 1]?.map((pip) =>
    svg("circle", { cx: 10 + 10 * (pip % 3), cy: 10 + 10 * Math.floor(pip / 3), r: 3.6 }),
  );
  return svg(
    "svg",
    { viewBox: "0 0 40 40", "aria-hidden": "true" },
    ...(pips ?? [svg("text", { x: 20, y: 28 }, String(number))]),
  );
}

/**
 * @param {Position} position
 * @param {MoveInput} moveInput
 * @param {boolean} fresh whether they have just been thrown
 */
export function dice(position, moveInput, fresh) {
  const chosen = position.dice.findIndex((die) => !die.spent && die.number === moveInput.selection.die);
  const faces = position.dice.map(({ number, spent }, index) =>
    button([dieFace(number)], () => moveInput.toggleDie(number), {
      class: `die${spent ? " spent" : ""}${fresh ? " thrown" : ""}`,
      disabled: spent || !moveInput.active,
      title: "Show only the moves that use this die",
      "aria-label": `${number}${spent ? ", used" : ""}`,
      "aria-pressed": String(index === chosen),
      "data-key": `die ${index}`,
    }),
  );
  // A game that plays itself keeps the room for its dice, so that the Pause button stays still.
  return (
    (faces.length > 0 || moveInput.client.view.pure_luck) &&
    html("div", { class: "dice", role: "group", "aria-label": "Dice" }, ...faces)
  );
}

/**
 * @param {Setting} setting
 * @param {Position} position
 * @param {Side} side
 * @param {MoveInput} moveInput
 */
function hand(setting, position, side, moveInput) {
  const held = own(position.hands, side.id) ?? {};
  // Where no side is seen to hold anything, the game may have no use for hands.
  const usesHands = Object.values(position.hands).some((other) => Object.values(other).some(Number.isInteger));
  if (own(held, UNKNOWN_KIND) === "unknown") return usesHands ? [html("small", {}, "Its hand is hidden.")] : [];
  const unknown = { id: UNKNOWN_KIND, name: "hidden pieces" };
  const kinds = [...setting.equipment.kinds, unknown].filter((kind) => own(held, kind.id));
  if (kinds.length === 1 && held[kinds[0].id] === "unlimited") return [];
  return kinds.map((kind) => {
    const token = tokenId(setting, side.id, kind.id);
    const count = held[kind.id];
    const playable = side.id === position.side && moveInput.selection.kinds.includes(kind.id);
    const take = () => moveInput.takeFromHand(kind.id);
    return button([icon(token), count !== "unlimited" && `× ${count}`], take, {
      disabled: !playable,
      title: kind.name,
      "aria-label": `${possessive(side.name)} ${kind.name}, ${count} in hand`,
      "aria-pressed": String(playable && kind.id === moveInput.selection.kind),
      "data-key": `hand ${side.id} ${kind.id}`,
      onpointerdown: (event) => playable && moveInput.boardView.drag(event, `#${token}`, take, take),
    });
  });
}

/**
 * The token that stands for a side: one that it has, if it has any.
 * @param {Setting} setting
 * @param {Position} position
 * @param {string} side
 */
export function sideIcon(setting, position, side) {
  if (setting.equipment.kinds.every((kind) => kind.neutral)) return null;
  const kinds = new Set([
    ...Object.keys(own(position.hands, side) ?? {}),
    ...Object.values(position.pieces)
      .flat()
      .filter((piece) => piece.side === side)
      .map((piece) => piece.kind),
  ]);
  const hasBacks = kinds.has(UNKNOWN_KIND) && own(position.hands, side)?.[UNKNOWN_KIND] !== "unknown";
  if (hasBacks) return icon(tokenId(setting, side, UNKNOWN_KIND));
  return icon(tokenId(setting, side, setting.equipment.kinds.find((kind) => kinds.has(kind.id))?.id));
}

/**
 * @param {Frame | null} frame
 * @param {string | null} side null for the game's own timers
 */
export function timerNotes(frame, side) {
  return (frame?.timers ?? [])
    .filter((timer) => timer.side === side)
    .map(({ name, turns, misses_turns }) => {
      const left = counted(turns, "turn");
      return html(
        "small",
        { class: "timer" },
        misses_turns ? `Must miss ${left}` : `${capitalised(spellOut(name))}: ${left} to go`,
      );
    });
}

/**
 * How a side has come out, if it has. Between two teams, a place would only repeat the result.
 * @param {Side} side
 * @param {Frame} frame
 * @param {import("./client.js").TableClient} client
 */
function standingOf({ id }, frame, { view, setting }) {
  const place = own(frame.places ?? {}, id);
  const isOut = frame.out?.includes(id);
  const result = frame.ply === view.ply ? view.result : null;
  if (isOut && view.withdrawn.includes(id)) return "resigned";
  if (result?.winners.includes(id)) return "wins";
  if (place && setting.game.team_count > 2) return `is ${place}${["st", "nd", "rd"][place - 1] ?? "th"}`;
  return isOut && !result && "is done";
}

/**
 * A side's row in the list of players. It is updated in place, since replacing a chooser that is open would close it.
 * @param {Side} side
 * @param {MoveInput} moveInput
 * @param {(player: string) => unknown} setPlayer
 */
export function sideRow(side, moveInput, setPlayer) {
  const [token, name, held] = [html("span", { class: "row" }), html("b"), html("div", { class: "hand" })];
  const [score, timers] = [html("span", { class: "score" }), html("div", { class: "timers" })];
  const chooser = select(PLAYERS, "", setPlayer, { "aria-label": `Who plays ${side.name}`, name: `seat-${side.id}` });
  const partners = partnerNote(partnersOf(moveInput.client.setting.game.sides, side));
  const element = html(
    "li",
    {},
    token,
    html("span", { class: "who" }, name, score),
    chooser,
    partners && html("small", { class: "partners" }, partners),
    timers,
    held,
  );

  /** @param {Frame} frame */
  function update(frame) {
    const { position } = frame;
    const { setting, view } = moveInput.client;
    const player = view.players[side.seat] === "ai" ? "hard" : view.players[side.seat];
    if (![...chooser.options].some(({ value }) => value === player))
      chooser.add(new Option(`Computer: ${player}`, player));
    if (chooser.value !== player) chooser.value = player;
    const holder = view.room?.seats[side.seat].holder;
    chooser.hidden =
      holder !== undefined && holder !== "computer" && (holder !== "owner" || view.room?.role !== "owner");
    chooser.disabled = Boolean(view.room) && view.room?.role !== "owner";
    const isOut = !view.result && frame.out?.includes(side.id);
    const standing = standingOf(side, frame, moveInput.client);
    const points = own(frame.scores ?? {}, side.id);
    const isToMove = !view.result && side.id === position.side;
    setAttributes(element, { class: isOut && "withdrawn", "aria-current": isToMove && "true" });
    fill(token, sideIcon(setting, position, side.id));
    fill(name, side.name, standing && " ", standing && html("small", {}, standing));
    fill(
      score,
      typeof points === "number" && html("span", { class: "visually-hidden" }, "score "),
      points?.toLocaleString("en"),
    );
    fill(timers, ...timerNotes(frame, side.id));
    redraw(held, ...hand(setting, position, side, moveInput));
  }

  return { element, update };
}

/** @param {MoveInput} moveInput */
function nextStep({ selection, menu, client }) {
  const kind = client.setting.equipment.kinds.find(({ id }) => id === selection.kind)?.name;
  if (menu?.isConnected) return "Choose which way.";
  if (selection.path.length > 1) return `Now choose where it goes from ${selection.path.at(-1)}.`;
  const target = selection.targets.find(({ refusal }) => !refusal)?.rule;
  if (selection.path.length)
    return target ? `Choose where it goes, or a piece marked “${spellOut(target)}”.` : "Choose where it goes.";
  if (selection.kinds.length > 1) return `Choose a spot for the ${kind}, or another piece below.`;
  if (selection.choice) return `Choose which way the ${kind} goes, and then where it starts.`;
  const spots = [...selection.next().keys()];
  if (!spots.some((spot) => selection.canStart(spot))) return "Choose a spot.";
  return selection.kind ? `Click or drag a piece, or choose a spot for a new ${kind}.` : "Click or drag a piece.";
}

/**
 * Many short choices, such as bids, are easier to find in rows of ten.
 * @param {HTMLElement[]} buttons
 */
function laidOut(buttons) {
  if (buttons.length <= 12 || buttons.some(({ textContent }) => (textContent ?? "").length > 3)) return row(...buttons);
  return html("div", { class: "keypad", role: "group", "aria-label": "Choices" }, ...buttons);
}

/**
 * What to do next, in words, and the moves that are made by a button.
 * @param {MoveInput} moveInput
 */
export function guidance(moveInput) {
  const { selection } = moveInput;
  const actions = selection.actions();
  /** @param {import("./move_selection.js").Candidate} candidate */
  const ruleText = ({ move }) => moveInput.client.setting.game.rules.find(({ name }) => name === move?.rule)?.text;
  /** @type {HTMLElement[]} */
  const buttons = actions.map((candidate) =>
    button(moveInput.labelOf(candidate), () => moveInput.play(candidate.moves), {
      "data-key": candidate.moves[0],
      "data-once": true,
    }),
  );
  if (selection.finished().length)
    buttons.unshift(button("Stop here", () => moveInput.finish(), { "data-key": "stop" }));
  const ways = selection.choices.map((choice) =>
    button(capitalised(spellOut(choice)), () => moveInput.takeChoice(choice), {
      "aria-pressed": String(choice === selection.choice),
      "data-key": `choice ${choice}`,
    }),
  );
  buttons.unshift(...ways);
  const { secrets, setting_up } = moveInput.client.view;
  // A short cut through a set-up has only a word for its name.
  if (secrets && setting_up && actions.length === 1)
    buttons.push(html("small", { class: "about" }, ruleText(actions[0])));
  const words = nextStep(moveInput);
  return {
    words: selection.candidates.length > actions.length ? words : secrets && actions.length > 1 ? "Choose one." : "",
    buttons: buttons.length > 0 && laidOut(buttons),
  };
}
