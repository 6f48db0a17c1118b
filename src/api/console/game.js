// One game as this browser knows it: what the server last said, and what the player is looking at.

/** @import { Action, Board, Offers, StoryLine, Summary } from "./types.js" */
/** @import { Catalogue } from "./lobby.js" */
/** @import { Holding } from "./storage.js" */
import { address, call, gamePath, randomText } from "./api.js";
import { attempt } from "./dom.js";
import { rulesetOf, seatName } from "./seating.js";
import { keep } from "./storage.js";

const RECONNECT_MILLISECONDS = 5000;

export class Game {
  summary = /** @type {Summary} */ ({ seq: 0 });
  /** @type {Offers} */
  offers = { seq: 0, seats: [], actions: [], other: [], umpire: [] };
  /** @type {StoryLine[]} */
  story = [];
  /** The position on show, after the entry `seq`. */
  shown = { seq: 0, picture: "", board: /** @type {Board} */ ({}), state: {} };
  /** @type {number | null} The entry chosen on the timeline, or null to keep up with the game. */
  at = null;
  /** @type {string[][]} The ids under each click on the board. An action must concern one id of every click. */
  picks = [];
  /** Words that an action's label must hold. */
  filter = "";
  /** @type {number[]} Dice to supply with the next command. */
  faces = [];

  /** @type {(() => void)[]} */
  #watchers = [];
  #loading = Promise.resolve();
  #isQueued = false;
  #isSending = false;

  /**
   * @param {Catalogue} catalogue
   * @param {string} id
   * @param {Holding} [holding] Without one, we are a spectator.
   */
  constructor(catalogue, id, holding) {
    this.catalogue = catalogue;
    this.id = id;
    this.holding = holding;
  }

  get ruleset() {
    return rulesetOf(this.catalogue, this.summary.ruleset);
  }

  get title() {
    return this.summary.title ?? this.ruleset.name;
  }

  /** @param {string} seat */
  seatName = (seat) => seatName(this.ruleset, seat);

  /**
   * @param {string} route
   * @param {import("./api.js").Call} [options]
   */
  call(route, options) {
    return call(gamePath(this.id) + route, { token: this.holding?.token, ...options });
  }

  /** @param {() => void} draw Called now, and after every change. */
  watch(draw) {
    this.#watchers.push(draw);
    draw();
  }

  /** @param {Partial<Pick<Game, "summary" | "offers" | "story" | "shown" | "at" | "picks" | "filter">>} changes */
  update(changes) {
    Object.assign(this, changes);
    this.#watchers.forEach((draw) => draw());
  }

  /** Catches up with the server. Calls that come while it is busy share one more round. */
  refresh() {
    if (this.#isQueued) return this.#loading;
    this.#isQueued = true;
    const load = () => {
      this.#isQueued = false;
      return this.#load();
    };
    return (this.#loading = this.#loading.then(load, load));
  }

  async #load() {
    /** @type {Summary} */
    const summary = await this.call("");
    const hasMoved = summary.seq !== this.summary.seq;
    const seq = this.at ?? summary.seq;
    if (!hasMoved && seq === this.shown.seq) return;
    // Seals open when a game ends, so its story is then told afresh.
    const told = summary.status === "finished" ? [] : this.story;
    const query = { at: seq };
    const [offers, story, picture, board, { state }] = await Promise.all([
      hasMoved ? this.call("/actions") : this.offers,
      hasMoved ? this.#storyAfter(told) : this.story,
      this.call("/board.svg", { query }),
      this.call("/board", { query }),
      this.call("/state", { query }),
    ]);
    this.update({ summary, offers, story, shown: { seq, picture, board, state } });
  }

  /** @param {StoryLine[]} told */
  async #storyAfter(told) {
    for (let after = told.at(-1)?.seq ?? 0; after !== null;) {
      const page = await this.call("/story", { query: { after } });
      [told, after] = [told.concat(page.lines), page.next];
    }
    return told;
  }

  /** @param {AbortSignal} leaving */
  follow(leaving) {
    if (leaving.aborted || this.summary.status === "finished") return;
    const query = { after: this.summary.seq, ...(this.holding && { access_token: this.holding.token }) };
    const stream = new EventSource(address(`${gamePath(this.id)}/stream`, query));
    leaving.addEventListener("abort", () => stream.close());
    stream.onmessage = ({ lastEventId }) => Number(lastEventId) > this.summary.seq && attempt(() => this.refresh());
    // The browser resumes a broken stream by itself, but gives up on one that is refused, as by a proxy in a restart.
    stream.onerror = () => {
      if (stream.readyState !== EventSource.CLOSED) return;
      attempt(() => this.refresh());
      setTimeout(() => this.follow(leaving), RECONNECT_MILLISECONDS);
    };
  }

  /** @param {number} seq */
  lookAt(seq) {
    this.update({ at: seq < this.summary.seq ? Math.max(seq, 1) : null, picks: [] });
    return this.refresh();
  }

  /** @param {Action} action */
  async send(action) {
    if (this.#isSending || !this.holding) return;
    this.#isSending = true;
    try {
      const headers = { "Idempotency-Key": randomText() };
      const { receipt, invitation } = await this.call("/commands", { body: this.#submission(action), headers });
      if (invitation) this.holding.invitations[action.command.seat] = invitation;
      keep(Object.assign(this.holding, { receipt }));
      Object.assign(this, { picks: [], filter: "", faces: [] });
    } finally {
      await this.refresh().finally(() => (this.#isSending = false));
    }
  }

  /** @param {Action} action */
  dryRun(action) {
    return this.call("/commands", { body: this.#submission(action), query: { dry_run: true } });
  }

  /** @param {Action} action */
  #submission({ seat, command }) {
    return { seat, command, expected_seq: this.offers.seq, faces: this.faces.length ? this.faces : undefined };
  }

  /**
   * Those of the actions that fit the picks and the filter. In the past there are none.
   * @param {Action[]} actions
   */
  narrow(actions = this.offers.actions) {
    const wanted = this.filter.toLowerCase().split(" ");
    return actions.filter(
      ({ label, targets = [] }) =>
        this.at === null &&
        this.picks.every((ids) => ids.some((id) => targets.includes(id))) &&
        wanted.every((word) => label.toLowerCase().includes(word)),
    );
  }
}
