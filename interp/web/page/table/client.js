// The client of one table on the server. It polls for changes, and asks for the moves that no person makes.
//
// All of a browser's windows share six connections to a server, so no request here holds one for long.

import { ApiError, get, post, tablePath } from "../common/api.js";
import { sleep } from "../common/dom.js";

const POLL = 250; // milliseconds between polls
const RETRY = 1000; // the same after a failure
const WAIT = 200; // the longest that a request waits for the computer's search
const REST = 50; // before it asks again
const LONG_POLL = 2000; // at a shared table, where a move must not wait for the next poll
const HIDDEN_POLL = 3000; // the same for a tab that is out of sight, whose title tells of a turn
const LOST = 15000; // after which a connection has been dropped without a word
const SAME_RUN = 1e6; // versions further apart than this come from different runs of the server

/**
 * @typedef {object} TableListener
 * @property {(before: View | null) => Promise<void>} onView settles when the next view may be shown
 * @property {() => void} onRoom
 * @property {(failure: ApiError | null) => void} onConnection
 */

/** @param {number | null} most milliseconds */
function untilShown(most) {
  return new Promise((resolve) => {
    const waiting = new AbortController();
    const end = () => resolve(waiting.abort());
    document.addEventListener("visibilitychange", end, { signal: waiting.signal });
    if (most !== null) setTimeout(end, most);
  });
}

export class TableClient {
  /**
   * @param {string} id
   * @param {AbortSignal} signal
   */
  static async open(id, signal) {
    const [view, setting] = await Promise.all([get(tablePath(id)), get(`${tablePath(id)}/setting`)]);
    return new TableClient(view, setting, signal);
  }

  /**
   * @param {View} view
   * @param {Setting} setting
   * @param {AbortSignal} signal
   */
  constructor(view, setting, signal) {
    /** The view that is on screen. */
    this.view = view;
    /** The version of the newest view, which may still be queued. */
    this.version = view.version;
    this.setting = setting;
    this.signal = signal;
    this.path = tablePath(view.id);
    /** @type {PastMove[]} */
    this.moves = [];
    /** @type {TableListener | null} */
    this.listener = null;
    this.queue = Promise.resolve();
    /** Settles once the newest view is on show, though it may still be moving. */
    this.shown = Promise.resolve();
    /** @type {(() => void)[]} what to call when the next view is on show */
    this.awaitingView = [];
    this.steppedAt = -1;
    /** While actOnLatest is at work, the computer is not asked to move, since it could outrun the action. */
    this.urgentActions = 0;
    /** @type {string | null} whose view of a game with secrets has been chosen, while any may be */
    this.viewer = null;
    /** @type {Room | undefined} it changes between views too */
    this.room = view.room;
    /** When its clocks were read. */
    this.roomTime = performance.now();
  }

  /** @param {Room | undefined} room */
  acceptRoom(room) {
    this.room = room;
    this.roomTime = performance.now();
    this.listener?.onRoom();
  }

  /**
   * One of the table's paths, for the chosen viewer.
   * @param {string} route
   */
  url(route) {
    const query = this.viewer === null ? "" : `${route.includes("?") ? "&" : "?"}as=${encodeURIComponent(this.viewer)}`;
    return this.path + route + query;
  }

  /** @param {string} viewer */
  async viewAs(viewer) {
    this.viewer = viewer;
    await this.accept(await get(this.url("")), true);
  }

  /** Whether several people share the screen, with secrets to keep from each other. */
  get isPassedRound() {
    return Boolean(this.view.secrets?.kept) && new Set(this.people.map(({ seat }) => seat)).size > 1;
  }

  /** The sides that people hold at this screen and that are still playing. */
  get people() {
    return this.playing.filter(({ seat }) =>
      this.room ? this.room.seats[seat]?.yours : this.view.players[seat] === "human",
    );
  }

  /** The sides that have not resigned, finished or dropped out. */
  get playing() {
    return this.setting.game.sides.filter(({ id }) => !this.view.frame?.out?.includes(id));
  }

  /** @param {TableListener} listener */
  async begin(listener) {
    this.listener = listener;
    await this.present(this.view, null, () => {});
    this.poll();
  }

  /**
   * @param {View} view
   * @param {View | null} before
   * @param {() => void} shown
   */
  async present(view, before, shown) {
    if (view.edition !== this.setting.edition) this.setting = await get(`${this.path}/setting`);
    const { first, moves } = view.history;
    const continues = view.line === before?.line && first <= this.moves.length;
    const earlier = continues || !first ? this.moves : (await get(this.url("/history"))).moves;
    this.moves = [...earlier.slice(0, first), ...moves];
    // In a game of pure luck, a person's only move is stepped through like a throw.
    if (view.pure_luck && view.legal.length === 1 && !view.paused) view.awaits = "automatic";
    this.view = view;
    if (this.signal.aborted) return;
    const settled = this.listener?.onView(before);
    shown();
    for (const resolve of this.awaitingView.splice(0)) resolve();
    this.step();
    await settled;
  }

  /** @returns {Promise<void>} settles once another view is on show, whatever brings it */
  nextView() {
    return new Promise((resolve) => this.awaitingView.push(resolve));
  }

  /**
   * A view comes both as an action's answer and by polling, in either order, so an old one is dropped.
   * @param {View} view
   * @param {boolean} isOtherViewer if so, it is news even at the same version
   */
  accept(view, isOtherViewer = false) {
    const age = this.version - view.version;
    if (age <= 0 || age >= SAME_RUN) this.acceptRoom(view.room);
    if (age >= (isOtherViewer ? 1 : 0) && age < SAME_RUN) return this.shown;
    if (!view.secrets || view.secrets.kept) this.viewer = null;
    if (this.viewer !== null && view.secrets?.viewer !== this.viewer) return this.shown;
    this.version = view.version;
    this.shown = new Promise((/** @type {(nothing?: undefined) => void} */ shown) => {
      this.queue = this.queue
        .then(() => this.present(view, this.view, shown))
        .catch((error) => {
          shown();
          if (!(error instanceof ApiError)) return reportError(error);
          this.version = 0;
        });
    });
    return this.shown;
  }

  async poll() {
    while (!this.signal.aborted) {
      if (document.hidden) await untilShown(this.room ? HIDDEN_POLL : null);
      try {
        const { version } = this;
        const wait = this.room && !document.hidden ? LONG_POLL : 0;
        const signal = this.room ? AbortSignal.timeout(LOST) : this.signal;
        const answer = await get(this.url(`?after=${version}&wait=${wait}`), signal);
        if (this.signal.aborted) return;
        if (!answer.pending) this.accept(answer);
        else if (answer.room && version === this.version) this.acceptRoom(answer.room);
        this.listener?.onConnection(null);
        this.step();
        await sleep(wait ? REST : POLL);
      } catch (error) {
        if (this.signal.aborted) return;
        // The game may have been taken up again elsewhere, so that the chosen view is no longer to be had.
        if (this.viewer !== null) {
          this.viewer = null;
          this.version = 0;
          continue;
        }
        this.listener?.onConnection(/** @type {ApiError} */ (error));
        this.version = 0;
        await sleep(RETRY);
      }
    }
  }

  /**
   * Acts on the view that is on show. Returns the server's answer, or null if the table is left before it comes.
   * @param {string} action
   * @param {object} details
   */
  async ask(action, details = {}) {
    const body = { version: this.view.version, ...details };
    try {
      for (; !this.signal.aborted; await sleep(REST)) {
        const answer = await post(this.url(`/${action}?wait=${WAIT}`), body);
        if (!answer.pending) return answer;
      }
      return null;
    } catch (error) {
      if (error instanceof ApiError && error.body.view) this.accept(error.body.view);
      throw error;
    }
  }

  /**
   * The review of the finished game, or null if it is no longer wanted when it comes.
   * @param {AbortSignal} signal
   * @returns {Promise<Review | null>}
   */
  async review(signal) {
    for (; !signal.aborted && !this.signal.aborted; await sleep(REST)) {
      const answer = await get(`${this.path}/review?wait=${WAIT}`);
      if (!answer.pending && !signal.aborted) return answer;
    }
    return null;
  }

  /**
   * Like `ask`, for an action that changes the game. Settles once the change is on show.
   * @param {string} action
   * @param {object} details
   */
  async act(action, details = {}) {
    const view = await this.ask(action, details);
    if (view) await this.accept(view);
  }

  /**
   * Retries on a newer version, for an action such as undo that is meant whatever the computer has just done.
   * @param {string} action
   * @param {object} details
   */
  async actOnLatest(action, details = {}) {
    for (let tries = 8; ; tries--) {
      this.urgentActions++;
      try {
        return await this.act(action, { ...details, version: this.version });
      } catch (error) {
        if (!tries || !(error instanceof ApiError && error.body.view)) throw error;
      } finally {
        this.urgentActions--;
        setTimeout(() => this.step());
      }
    }
  }

  async step() {
    const { version, awaits, paused } = this.view;
    const isDue = (awaits === "computer" || awaits === "automatic") && !paused && version === this.version;
    if (
      !isDue ||
      this.room?.role === "watcher" ||
      this.urgentActions ||
      this.signal.aborted ||
      version === this.steppedAt
    )
      return;
    this.steppedAt = version;
    try {
      await this.act("step");
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.steppedAt = -1;
    }
  }
}
