// One game as this browser knows it: what the server last said, and which moment is on show.

/** @import { Address } from "../service/addresses.js" */
/** @import { Call } from "../service/api.js" */
/** @import { Catalogue } from "../service/catalogue.js" */
/** @import { Holding } from "../service/storage.js" */
/** @import { Command, Move, Offers, Review, Sheet, StoryLine, Summary } from "../service/types.js" */
import { Picture } from "../board/picture.js";
import { holdsKeys, sign } from "../guard/index.js";
import { linkTo } from "../service/addresses.js";
import { allPages, call, gamePath, isRefusal, randomText } from "../service/api.js";
import { rulesetOf, seatName } from "../service/catalogue.js";
import { amend } from "../service/storage.js";
import { Watched } from "../widgets/watched.js";

export class Game extends Watched {
  summary = /** @type {Summary} */ ({ seq: 0 });
  /** @type {Offers} */
  offers = { seq: 0, seats: [], actions: [], other: [], umpire: [] };
  /** @type {StoryLine[]} */
  story = [];
  /** The position on show, after the entry `seq`. */
  shown = { seq: 0, picture: /** @type {Picture} */ ({}), sheets: /** @type {Sheet[]} */ ([]) };
  /** @type {number | null} The entry chosen on the timeline, or null to keep up with the game. */
  at = null;
  /** What comes after this entry is news: it is the player's last command, or the last entry of his last visit. */
  known = 0;
  /** @type {string[]} The pieces and places that the board should point out. */
  spotlight = [];
  /** @type {Review | null} */
  review = null;
  /** @type {string | null} The absent seat that the umpire is acting for. */
  actingFor = null;
  hasLostSeat = false;

  #loading = Promise.resolve();
  #isQueued = false;
  /** Whether to read everything again, though the game may not have moved. */
  #isForced = false;

  /**
   * @param {Catalogue} catalogue
   * @param {string} id
   * @param {Holding} [holding] Without one, we are a spectator.
   */
  constructor(catalogue, id, holding) {
    super();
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

  get token() {
    return this.hasLostSeat ? undefined : this.holding?.token;
  }

  get isUmpire() {
    return this.actingFor !== null || this.offers.seats.includes("umpire");
  }

  /** Those of our seats that must act now. */
  get awaited() {
    return this.summary.waiting.filter(({ seat }) => this.offers.seats.includes(seat));
  }

  /** @param {string} seat */
  seatName = (seat) => seatName(this.ruleset, seat);

  /** @param {string} seat */
  colourOf = (seat) => this.shown.picture.colourOf(seat);

  /** @param {number} seq */
  linesOf = (seq) => this.story.filter((line) => line.seq === seq);

  /** @param {Address} [part] */
  link = (part) => linkTo({ game: this.id, as: this.holding?.as, ...part });

  /** @type {(route: string, options?: Call) => Promise<any>} */
  call = (route, options) => call(gamePath(this.id) + route, { token: this.token, ...options });

  /** Catches up with the server. Calls that come while it is busy share one more round. */
  refresh({ isForced = false } = {}) {
    this.#isForced ||= isForced;
    if (this.#isQueued) return this.#loading;
    this.#isQueued = true;
    const load = () => {
      this.#isQueued = false;
      return this.#load().catch((error) => this.#watchWithoutSeat(error));
    };
    return (this.#loading = this.#loading.then(load, load));
  }

  async #load() {
    /** @type {Summary} */
    const summary = await this.call("");
    const seat = this.actingFor;
    const hasChanged = summary.seq !== this.summary.seq || this.#isForced;
    this.#isForced = false;
    const seq = Math.min(this.at ?? summary.seq, summary.seq);
    if (!hasChanged && seq === this.shown.seq) return;
    // Seals open when a game ends, so its story is then told afresh.
    const told = summary.status === "finished" ? [] : this.story;
    const query = { at: seq, seat };
    const [offers, news, markup, board, { sheets }] = await Promise.all([
      hasChanged ? this.call("/actions", { query: { seat } }) : this.offers,
      hasChanged && allPages((after) => this.call("/story", { query: { after } }), "lines", told.at(-1)?.seq),
      this.call("/board.svg", { query }),
      this.call("/board", { query }),
      this.call("/sheets", { query }),
    ]);
    const moved = news && { summary, offers, story: told.concat(news), spotlight: [] };
    this.update({ ...moved, shown: { seq, picture: new Picture(markup, board), sheets } });
  }

  /**
   * A token that has been replaced, or has lost its seats, is refused everywhere. Its holder can still watch.
   * @param {unknown} error
   */
  #watchWithoutSeat(error) {
    if (!this.token || !isRefusal(error, "unauthorized")) throw error;
    Object.assign(this, { hasLostSeat: true, actingFor: null, story: [], summary: { ...this.summary, seq: 0 } });
    return this.#load();
  }

  /**
   * @param {number | null} seq
   * @param {string[]} [spotlight]
   * @param {boolean} [isNewAddress] False if the browser has been sent there already.
   */
  async lookAt(seq, spotlight = [], isNewAddress = true) {
    const at = seq !== null && seq < this.summary.seq ? Math.max(seq, 1) : null;
    const link = this.link({ at: at ?? undefined });
    // One step of the browser's history leads back to the present, however far the timeline is dragged.
    if (isNewAddress && link !== location.hash)
      history[this.at === null && at ? "pushState" : "replaceState"](null, "", link);
    this.update({ at });
    await this.refresh();
    if (this.at === at) this.update({ spotlight });
  }

  /**
   * @param {Move} move
   * @param {number} expectedSeq The last entry that its sender had seen when he decided on it.
   * @param {number[]} [faces]
   */
  async send({ seat, command }, expectedSeq, faces) {
    const { holding, token } = this;
    if (!holding || !token) throw new Error("You hold no seat in this game.");
    try {
      // A host could say that a guarded game is not, so the keys that this browser holds have the last word.
      const isGuarded = this.summary.guarded || (await holdsKeys(this.id));
      const signature = isGuarded ? await sign(this.id, token, seat, expectedSeq, command) : undefined;
      const body = { seat, command, expected_seq: expectedSeq, signature, faces };
      const { entry, receipt, invitation } = await this.call("/commands", {
        body,
        headers: { "Idempotency-Key": randomText() },
      });
      const invitations = { ...holding.invitations, ...(invitation && { [command.seat ?? seat]: invitation }) };
      amend(holding, { receipt, invitations });
      // A command that rolls may set off a battle or a whole turn, which is news to its sender too.
      const hasRolled = entry.events.some((/** @type {Command} */ { type }) => type === "dice.rolled");
      this.known = entry.seq - Number(hasRolled);
    } finally {
      await this.refresh().catch(() => {});
    }
  }
}
