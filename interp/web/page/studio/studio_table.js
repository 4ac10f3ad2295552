// The studio's table, which plays the ruleset that is being edited.

import { ApiError, get, post } from "../common/api.js";
import { fill, html, parseSvg } from "../common/dom.js";
import { errorMessage } from "../common/errors.js";
import { usualPlayers } from "../common/sides.js";
import { studioUrl } from "../common/studio_link.js";
import { TableClient } from "../table/client.js";
import { isForcedSkip } from "../table/recent_moves.js";
import { TableScreen } from "../table/table.js";

const WIDE = 1.3; // a board of this shape has the rest of the table below it
const LAST_TABLE = "parlor studio table ";

export class StudioTable {
  /**
   * @param {import("./work.js").Work} work
   * @param {PickRule} pickRule
   * @param {AbortSignal} signal
   */
  constructor(work, pickRule, signal) {
    this.work = work;
    this.pickRule = pickRule;
    this.signal = signal;
    this.element = html("div", { class: "live" });
    /** @type {TableClient | null} */
    this.client = null;
    this.visit = new AbortController();
    /** Of the files when it was last tried, so that a failure is not repeated until they change. */
    this.tried = "";
    this.isOpening = false;
    /** The version of the view that it last cut short unasked. */
    this.cutAt = -1;
    this.wanted = decodeURIComponent(location.hash.split("/")[3] ?? "") || this.remember();
    signal.addEventListener("abort", () => this.visit.abort());
  }

  /**
   * Returns the table that it last had.
   * @param {string} [id] the one that it has now
   */
  remember(id) {
    try {
      if (id) localStorage.setItem(LAST_TABLE + this.work.ruleset.file.path, id);
      return localStorage.getItem(LAST_TABLE + this.work.ruleset.file.path);
    } catch {
      return null;
    }
  }

  /** @param {string} id */
  async open(id) {
    const visit = new AbortController();
    const client = await TableClient.open(id, visit.signal);
    if (this.signal.aborted) return;
    this.visit.abort();
    [this.visit, this.client] = [visit, client];
    this.remember(id);
    history.replaceState(null, "", studioUrl(this.work.id, id));
    const root = html("div");
    const focused = document.activeElement;
    fill(this.element, root);
    const { width, height } = parseSvg(client.setting.svg).viewBox.baseVal;
    this.element.classList.toggle("wide", width > WIDE * height);
    await client.begin(new TableScreen(root, client, this.pickRule));
    if (focused instanceof HTMLElement && focused.isContentEditable) focused.focus();
  }

  /** A half-written rule can make the table skip and move by itself, and that should not hold up the finished one. */
  cutIfUnplayed() {
    const { client } = this;
    if (!client || client.room || this.cutAt === client.view.version) return;
    const people = client.setting.game.sides.filter(({ seat }) => client.view.players[seat] === "human");
    const isChosen = (/** @type {PastMove} */ move) => people.some(({ id }) => id === move.side) && !isForcedSkip(move);
    if (!people.length || client.moves.some(isChosen)) return;
    this.cutAt = client.view.version;
    client.actOnLatest("cut").catch(() => {}); // the button for it is still there
  }

  /** Goes on with the last game if that can be opened, and otherwise starts one, as soon as the rules load. */
  async update() {
    const { game, stamp } = this.work.state;
    const { client } = this;
    if (this.tried === stamp) return;
    this.tried = stamp;
    // Its next poll would be late for a click that follows at once. That poll reports any failure.
    if (client)
      return get(client.url("")).then(
        (view) => client.accept(view),
        () => {},
      );
    if (this.isOpening) return;
    this.isOpening = true;
    const say = (/** @type {Child} */ words) => fill(this.element, html("div", { class: "error-screen card" }, words));
    try {
      if (!game) return void say("The table opens once the rules have no error.");
      if (this.wanted)
        await this.open(this.wanted).catch((error) => error instanceof ApiError || Promise.reject(error));
      if (!this.client) await this.open((await post("tables", { game: this.work.id, players: usualPlayers(game) })).id);
    } catch (error) {
      say(errorMessage(error));
    } finally {
      this.isOpening = false;
    }
  }
}
