// The screen on which a game is played.

import { prefersReducedMotion } from "../board/animation.js";
import { access } from "../common/access.js";
import { get, post, savedPath } from "../common/api.js";
import { button, fill, html, linkButton, row, sleep } from "../common/dom.js";
import { errorMessage } from "../common/errors.js";
import { keepFocus } from "../common/focus.js";
import { redraw } from "../common/redraw.js";
import { banner, formatCode, nameBox, tabs } from "../common/widgets.js";
import { showInvitations } from "../share/invitations.js";
import { RoomPanel } from "../share/room_panel.js";
import { personName } from "../share/words.js";
import { TableClient } from "./client.js";
import { controls } from "./controls.js";
import { Curtain } from "./curtain.js";
import { showErrors } from "./error_card.js";
import { MoveInput } from "./move_input.js";
import { MoveList } from "./move_list.js";
import { Notice } from "./notice.js";
import { isForcedSkip, reasonForResult, recentMoves, recentNews } from "./recent_moves.js";
import { ReviewCard } from "./review_card.js";
import { rulesTab } from "./rules_tab.js";
import { confirmPlayers, outcomeNote, viewerChooser, viewerNote } from "./secrets.js";
import { dice, guidance, sideIcon, sideRow, timerNotes } from "./status_panel.js";
import { studioButtons, toolsTab } from "./tools_tab.js";

/** @typedef {import("../common/api.js").ApiError} ApiError */

/** Milliseconds for which a move, a throw or a forced skip stays on screen before the computer's next. */
const AFTER_MOVE = 180;
const AFTER_THROW = 650;
const AFTER_SKIP = 1100;

/** @param {PastMove | undefined} move */
function pauseAfter(move) {
  return move?.side === "chance" ? AFTER_THROW : move && isForcedSkip(move) ? AFTER_SKIP : AFTER_MOVE;
}

export class TableScreen {
  /**
   * @param {HTMLElement} root
   * @param {TableClient} client
   * @param {PickRule} [pickRule] given by the studio, which has a banner and a list of problems of its own
   */
  constructor(root, client, pickRule) {
    this.root = root;
    this.pickRule = pickRule;
    /** The ways from here to the studio. */
    this.studioTools = html("div", { class: "row" });
    this.client = client;
    this.moveInput = new MoveInput(client, this);
    this.boardView = this.moveInput.boardView;
    this.moveList = new MoveList((ply) => this.attempt(() => this.browse(ply)));
    this.review = new ReviewCard(client, (ply, marked) => this.attempt(() => this.browse(ply, marked)));
    /** @type {number | null} the earlier position that is being looked at */
    this.browsing = null;
    /** @type {Setting | null} */
    this.setting = null;
    /** @type {ApiError | null} */
    this.connectionError = null;
    this.thrown = false;
    this.header = html("div");
    this.turn = html("section", { class: "turn card" });
    this.sides = html("section", { class: "card" });
    /** @type {ReturnType<typeof sideRow>[]} */
    this.sideRows = [];
    this.notice = new Notice();
    this.recentMoves = html("section", { class: "recent-moves card", "aria-label": "Latest moves" });
    this.nameBox = nameBox(null, "No name");
    this.nameBox.onchange = () => this.attempt(() => this.rename(this.nameBox.value));
    this.errorCard = html("div", { class: "errors card", role: "alert" });
    this.spoken = html("p", { class: "visually-hidden", "aria-live": "polite" });
    this.rules = html("div");
    this.tools = html("div");
    this.curtain = new Curtain(this);
    this.roomPanel = new RoomPanel(this);
    this.viewerChooser = viewerChooser(this);
    this.typing = this.typingBox();
    const moves = html("div", {}, this.moveList.element, this.typing);
    const pages = tabs(
      [
        ["Moves", moves],
        ["Rules", this.rules],
        ["Files and tools", this.tools],
      ],
      () => this.listMoves(),
      pickRule ? 1 : 0,
    );
    this.boardView.element.append(this.errorCard);
    fill(
      root,
      this.header,
      html(
        "main",
        { class: "table playing" },
        this.turn,
        this.boardView.element,
        html(
          "div",
          { class: "aside" },
          this.viewerChooser.element,
          this.review.element,
          this.recentMoves,
          this.sides,
          this.notice.element,
          pages,
        ),
        this.spoken,
        this.curtain.element,
      ),
    );
    keepFocus(root, () => this.focusBoard(), client.signal);
  }

  focusBoard() {
    const stop = this.boardView.element.querySelector('.spots [tabindex="0"]');
    if (stop instanceof SVGElement) stop.focus({ preventScroll: true });
  }

  /**
   * @param {number} seat
   * @param {string} player
   */
  async setPlayer(seat, player) {
    const players = this.client.view.players.map((other, index) => (index === seat ? player : other));
    if (await confirmPlayers(this, players)) await this.client.actOnLatest("players", { players });
    else this.onSelectionChange();
  }

  /** @param {string} title */
  async rename(title) {
    await this.client.accept(await post(`${savedPath(this.client.view.id)}/name`, { title }));
  }

  typingBox() {
    const box = html("input", {
      name: "move",
      placeholder: "Or type a move",
      "aria-label": "Type a move",
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: "false",
    });
    const onsubmit = async (/** @type {SubmitEvent} */ event) => {
      event.preventDefault();
      if (!box.value.trim()) return;
      if (this.browsing !== null)
        this.notice.say(
          "refusal",
          `This is an earlier position. Go back to the game${this.client.view.secrets?.kept || this.client.room ? "" : ", or play on from here,"} first.`,
        );
      else if (await this.moveInput.play([box.value])) box.value = "";
    };
    return html("form", { class: "typing", onsubmit }, box);
  }

  /** @param {Setting} setting */
  loadBoard(setting) {
    const isReload = this.setting !== null && !this.connectionError;
    this.setting = setting;
    this.browsing = null;
    this.boardView.loadBoard(setting);
    this.sideRows = setting.game.sides.map((side) =>
      sideRow(side, this.moveInput, (player) => this.attempt(() => this.setPlayer(side.seat, player))),
    );
    fill(this.sides, html("ul", { class: "sides" }, ...this.sideRows.map(({ element }) => element)));
    const scrolled = this.rules.firstElementChild?.scrollTop ?? 0;
    fill(this.rules, rulesTab(setting, this.pickRule)).firstElementChild?.scrollTo(0, scrolled);
    fill(this.tools, toolsTab(this));
    return isReload;
  }

  /**
   * Returns the moves that are new to the screen, as far as two viewers' lists can be compared.
   * @param {Secrets | undefined} before
   */
  changeViewer(before) {
    const { view, moves } = this.client;
    fill(this.tools, toolsTab(this));
    if (view.secrets?.curtain) {
      this.moveInput.forget();
      this.typing.reset();
    }
    return before?.kept && !view.secrets?.curtain && !view.resigned ? moves.slice(-1) : [];
  }

  showTitle() {
    const { title } = this.client.view;
    const { name } = this.client.setting.game;
    const heading = title ? `${title} · ${name}` : name;
    if (document.activeElement !== this.nameBox) this.nameBox.value = title ?? "";
    if (this.pickRule) return;
    const invite = access.shares && button("Invite", () => showInvitations(this), { "data-key": "invite" });
    if (this.header.querySelector("h1")?.textContent !== heading)
      redraw(this.header, banner(heading, invite, !access.guestKey && linkButton("#/games", "New game")));
    const { room, view } = this.client;
    const call = room?.proposal?.asks_you ? "A question · " : room && view.awaits === "person" ? "Your turn · " : "";
    document.title = `${call}${heading} · parlor`;
  }

  onRoom() {
    this.roomPanel.update();
    if (this.client.room?.proposal) this.showTitle();
  }

  /** @param {View | null} before */
  async onView(before) {
    const { view, setting, moves } = this.client;
    this.root.classList.toggle("has-secrets", Boolean(view.secrets));
    const reloaded = setting !== this.setting && this.loadBoard(setting);
    const isSameViewer =
      view.secrets?.viewer === before?.secrets?.viewer && view.secrets?.kept === before?.secrets?.kept;
    const sameLine = before && before.line === view.line ? moves.slice(before.ply) : [];
    const newMoves = isSameViewer ? sameLine : this.changeViewer(before?.secrets);
    if (isSameViewer && before?.room?.role !== view.room?.role) fill(this.tools, toolsTab(this));
    if (before?.line !== view.line) this.browsing = null;
    this.thrown = newMoves.at(-1)?.side === "chance";
    const route = before && isSameViewer && view.ply - before.ply > 8 ? [] : newMoves.flatMap((move) => move.trail);
    const duration =
      this.browsing === null && view.frame
        ? this.boardView.show(view.frame, before && this.boardView.frame && route)
        : 0;
    if (!before) this.boardView.revealSides(this.client.people.map(({ id }) => id));
    this.moveInput.reset(this.browsing === null && view.awaits === "person");
    this.thrown = false;
    this.showTitle();
    this.listMoves();
    this.showErrors();
    const replayed = view.ply === 1 ? "1 move was" : `${view.ply} moves were`;
    if (reloaded && !this.pickRule) this.notice.say("info", `The rules were read again, and ${replayed} replayed.`);
    if (!before) this.focusBoard();
    this.roomPanel.update();
    this.viewerChooser.update();
    this.curtain.update();
    if (view.awaits === "curtain" && !view.secrets?.curtain && before?.awaits !== "curtain")
      /** @type {HTMLElement | null} */ (this.turn.querySelector(".hand-over"))?.focus({ preventScroll: true });
    const headline = view.awaits !== "automatic" ? view.frame?.position.headline : "";
    this.spoken.textContent = [...newMoves.slice(-4).map((move) => move.story), headline].join(" ").trim();
    this.root.dataset.ply = String(view.ply);
    this.root.dataset.awaits = view.awaits ?? "nothing";
    if (view.awaits === "curtain" || (view.setting_up && view.secrets?.kept)) return;
    if (
      view.awaits === "person" ||
      view.awaits === "other" ||
      !view.awaits ||
      view.paused ||
      (prefersReducedMotion() && !view.pure_luck)
    )
      return;
    await sleep(before?.setting_up ? Math.min(duration, AFTER_MOVE) : duration + pauseAfter(newMoves.at(-1)));
  }

  /** @param {ApiError | null} connectionError */
  onConnection(connectionError) {
    if (!connectionError) this.client.shown.then(() => this.curtain.onFresh());
    if (connectionError?.message === this.connectionError?.message) return;
    this.client.queue.then(() => {
      this.connectionError = connectionError;
      this.showErrors();
    });
  }

  showErrors() {
    const { view } = this.client;
    const shown = this.pickRule ? { ...view, file_problems: [], kept: null } : view;
    showErrors(this.errorCard, shown, this.connectionError, () => this.attempt(() => this.client.actOnLatest("cut")));
  }

  /** @param {Refusal} refusal */
  onRefusal(refusal) {
    const rule = this.client.setting.game.rules.find(({ name }) => name === refusal.rule);
    const wording = rule?.text && !refusal.message.includes(rule.text) && html("q", {}, rule.text);
    this.notice.say("refusal", html("b", {}, ...formatCode(refusal.message)), wording);
  }

  /** @param {() => Promise<unknown>} task */
  async attempt(task) {
    try {
      await task();
    } catch (error) {
      this.notice.say("refusal", errorMessage(error));
    }
  }

  listMoves() {
    const ply = this.browsing ?? this.client.view.ply;
    this.moveList.show(this.client.moves, ply);
    this.review.show(ply);
  }

  /**
   * @param {number} ply
   * @param {string[]} marked the spots of a move to point out there
   */
  async browse(ply, marked = []) {
    const { client } = this;
    const shown = this.boardView.frame?.ply ?? 0;
    this.browsing = ply < client.view.ply ? ply : null;
    this.moveInput.active = false;
    this.listMoves();
    const { line } = client.view;
    const frame = this.browsing === null ? client.view.frame : await get(client.url(`/positions/${ply}`));
    if (
      !frame ||
      (client.view.secrets && line !== client.view.line) ||
      frame.ply !== (this.browsing ?? client.view.ply)
    )
      return;
    const route =
      ply === shown + 1 ? client.moves[shown].trail : ply === shown - 1 ? [...client.moves[ply].trail].reverse() : [];
    this.boardView.show(frame, route);
    this.moveInput.reset(this.browsing === null && client.view.awaits === "person");
    if (marked.length) this.moveInput.pointOut(marked);
  }

  /** Why no person can move on the board as it is shown, if the headline does not say so. */
  whyWaiting() {
    const { view, people, setting } = this.client;
    if (this.browsing !== null) return `After move ${this.browsing} of ${view.ply}.`;
    if (view.awaits === "curtain") return "Hand over when you have seen enough.";
    if (view.awaits === "other" && view.room) {
      const seat = setting.game.sides.find(({ id }) => id === view.turn)?.seat;
      return seat === undefined
        ? "Waiting…"
        : `Waiting for ${personName(setting.game, this.client.room ?? view.room, seat)}…`;
    }
    if (view.room?.proposal?.halts) return "Play waits for the rules to be agreed.";
    if (view.stalled) return "No side gets a move to choose, so the game stops here.";
    if (view.paused && !view.result)
      return people.length && !view.pure_luck ? "Paused, as the game is being played elsewhere." : "Paused.";
    if (view.pure_luck && view.awaits && view.awaits !== "person") return "This game plays itself.";
    return view.awaits === "computer" ? "The computer is thinking…" : null;
  }

  onSelectionChange() {
    const { client, moveInput } = this;
    const { view, setting } = client;
    const { frame } = this.boardView;
    const position = frame?.position;
    this.notice.clear();
    const guide = guidance(moveInput);
    const isOver = this.browsing === null && view.result !== null;
    const featured = isOver ? (view.result?.winners ?? []) : position ? [position.side] : [];
    this.turn.classList.toggle("over", isOver);
    redraw(
      this.turn,
      html(
        "h2",
        {},
        ...featured.map((side) => position && sideIcon(setting, position, side)),
        html("span", {}, position?.headline ?? ""),
        viewerNote(client),
      ),
      this.browsing === null && outcomeNote(client),
      isOver && reasonForResult(view),
      position && !isOver && dice(position, moveInput, this.thrown),
      ...timerNotes(frame, null),
      position?.status && html("p", { class: "status" }, position.status),
      this.roomPanel.people,
      this.roomPanel.request,
      html("p", { class: "guide" }, this.whyWaiting() ?? guide.words),
      guide.buttons,
      row(...controls(this)),
    );
    const ply = Math.min(frame?.ply ?? 0, client.moves.length);
    const recent = view.secrets?.kept
      ? recentNews(client.moves, ply, view.secrets.viewer)
      : recentMoves(client.moves, ply, client.people);
    fill(this.recentMoves, ...(isOver ? [] : recent));
    this.sides.hidden = !position;
    if (frame) for (const { update } of this.sideRows) update(frame);
  }
}

/** @type {ShowScreen} */
export async function showTable(root, id, signal) {
  const client = await TableClient.open(id, signal);
  const screen = new TableScreen(root, client);
  await client.begin(screen);
  fill(screen.studioTools, ...(await studioButtons(screen)));
}
