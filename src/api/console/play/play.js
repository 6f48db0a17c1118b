// What the player has in hand: the thing that he is looking at, and the command that he is making.
// Nothing here changes the game but `commit`.

/** @import { Action } from "../service/types.js" */
/** @import { Game } from "../table/game.js" */
/** @import { Look } from "./drafting.js" */
/** @import { Change, Draft, Way } from "./ways.js" */
import { isRefusal } from "../service/api.js";
import { attempt } from "../widgets/notices.js";
import { Watched } from "../widgets/watched.js";
import { compose, draftOf, draftsFor, offersOtherForces } from "./drafting.js";
import { destinationField, goesSomewhere, needsAim, waysOf } from "./ways.js";

/** @param {Action} action */
const wayOf = (action) => waysOf({ seq: 0, seats: [], actions: [action], other: [], umpire: [] })[0];

export class Play extends Watched {
  /** @type {Way[]} In the past there are none. */
  ways = [];
  /** @type {Look | null} */
  look = null;
  /** @type {Draft[]} One for each thing that can be done with what was picked up. */
  drafts = [];
  /** @type {Draft | null} */
  draft = null;
  /** @type {string | null} The pointer of a field that the next click on the board sets. */
  armed = null;
  /** Steps that await the server. */
  pending = 0;
  /** @type {object | null} Stands for the hint that is on its way. Whatever else the player does drops it. */
  hinting = null;

  #queue = Promise.resolve();
  /** @type {Draft | null} It waits while the player looks back at the past. */
  #shelved = null;
  /** The key of the way of going somewhere that the player last chose for himself. */
  #habit = "";

  /** @param {Game} game */
  constructor(game) {
    super();
    this.game = game;
    game.watch(
      () => void attempt(() => this.#inTurn(() => this.#afterMove())),
      () => [game.offers, game.at === null && game.shown.seq === game.summary.seq],
    );
  }

  /**
   * Runs steps one at a time, so that each starts from the answer to the last.
   * @param {() => unknown} step
   */
  #inTurn(step) {
    this.update({ pending: this.pending + 1 });
    const done = this.#queue.then(step).finally(() => this.update({ pending: this.pending - 1 }));
    this.#queue = done.then(
      () => {},
      () => {},
    );
    return done;
  }

  /** @param {() => unknown} step */
  #byPlayer(step) {
    this.hinting = null;
    return this.#inTurn(step);
  }

  /**
   * Of two ways of going somewhere, the one that the player last chose is likelier than the usual one.
   * @template {Draft & { isLikely: boolean }} Offered
   * @param {Offered[]} drafts
   * @param {Offered | undefined} usual
   */
  #habitual(drafts, usual) {
    if (!usual || !goesSomewhere(usual, this.game.shown.picture)) return usual;
    return drafts.find(({ way, isLikely }) => isLikely && way.key === this.#habit) ?? usual;
  }

  /** @param {Draft} draft */
  #noteHabit(draft) {
    if (goesSomewhere(draft, this.game.shown.picture)) this.#habit = draft.way.key;
  }

  /** A draft that the player has worked on outlives another's move, but is not sent until he has seen that move. */
  async #afterMove() {
    const [{ game, look }, draft] = [this, this.draft ?? this.#shelved];
    const isLive = game.at === null && game.shown.seq === game.summary.seq;
    this.ways = isLive ? waysOf(game.offers) : [];
    const isWorthKeeping = draft && (draft.isEdited || (draft.isAimed && !draft.isAutomatic));
    this.#shelved = isWorthKeeping && !isLive ? draft : null;
    if (!isWorthKeeping || !this.ways.some(({ key }) => key === draft.way.key)) {
      await this.#startAfresh();
      // An open stack stays open through the other side's moves, but makes way for the player's own.
      if (!game.awaited.length) this.look ??= look;
      return;
    }
    const body = { seat: draft.now.seat, command: draft.now.command, expected_seq: draft.seq };
    const isStale = await game.call("/commands", { body, query: { dry_run: true } }).then(
      () => false,
      (error) => isRefusal(error, "stale"),
    );
    Object.assign(this, { draft: { ...draft, isStale }, drafts: [] });
  }

  /** Where there is only one thing to do, or one force to do it with, that is opened at once. */
  async #startAfresh() {
    Object.assign(this, { look: null, drafts: [], draft: null, armed: null });
    const { pieces } = this.game.shown.picture;
    const main = this.ways.filter(({ list }) => list === "actions");
    const ways = main.filter(({ seat }) => seat === main[0].seat);
    if (this.game.isUmpire && ways.length < main.length) return;
    if (ways.length === 1 && (ways[0].actions.length === 1 || ways[0].actions[0].composable)) {
      this.draft = { ...(await draftOf(this.game, ways[0], ways[0].actions[0])), isAutomatic: true };
      return;
    }
    const actors = ways.flatMap(({ actions }) => actions.flatMap(({ targets = [] }) => pieces.get(targets[0]) ?? []));
    const active = [...pieces.values()].find(({ marks, seat }) => marks.includes("active") && seat === ways[0]?.seat);
    const actor = active ?? (new Set(actors).size === 1 ? actors[0] : undefined);
    if (!actor) return;
    const look = { place: actor.place ?? null, pieces: actor.place ? [] : [actor.id], isAutomatic: true };
    const drafts = await draftsFor(this.game, ways, look);
    const { picture } = this.game.shown;
    const going = drafts.find(
      ({ isAimed, isLikely, now }) => isLikely && (!isAimed || (drafts.length === 1 && destinationField(now, picture))),
    );
    // The list is only a sample, so the one force in it need not be the only one that can act.
    if (!active && drafts.some(({ now }) => offersOtherForces(now, actor, picture))) return;
    const draft = this.#habitual(drafts, going);
    Object.assign(this, { look, drafts, draft: draft ? { ...draft, isAutomatic: true } : null });
  }

  /** @param {Look} look */
  select(look) {
    return this.#byPlayer(async () => {
      const drafts = await draftsFor(this.game, this.ways, look);
      const usual = drafts.find(({ isLikely }) => isLikely);
      const likeliest = this.#habitual(drafts, usual);
      // A place may have been meant as the destination of a move that takes none, such as an activation.
      const isStray = this.draft && !look.pieces.length && !goesSomewhere(this.draft, this.game.shown.picture);
      // Looking at something else does not throw away a form that is being filled in.
      const isForm = this.draft && !this.drafts.length && (this.draft.isEdited || this.draft.isAutomatic || !likeliest);
      if (isForm || (!drafts.length && (this.draft?.isAutomatic || isStray))) Object.assign(this, { look });
      else Object.assign(this, { look, drafts, draft: likeliest ?? null, armed: null });
    });
  }

  /**
   * @param {Way} way
   * @param {Action} [action] Given, it is taken as it stands. Otherwise the player says where it goes.
   */
  open(way, action) {
    return this.#byPlayer(async () => {
      const draft = await draftOf(this.game, way, action ?? way.actions[0]);
      const isAimed = draft.isAimed || action !== undefined || (way.actions.length === 1 && !way.actions[0].composable);
      if (!action) this.#noteHabit(draft);
      Object.assign(this, { draft: { ...draft, isAimed }, drafts: [], look: null, armed: null });
    });
  }

  /** @param {Action} action One that need not be listed. */
  propose(action) {
    return this.open(wayOf(action), action);
  }

  /** Opens the strong bot's move, unless the player has gone on without it while the bot thought. */
  async hint() {
    const [{ game }, hinting] = [this, {}];
    const isWanted = () => this.hinting === hinting;
    this.update({ hinting });
    try {
      await this.#queue;
      while (isWanted() && game.awaited.length) {
        const { seq } = game.offers;
        const action = await game.call("/hint", { query: { seat: game.awaited[0].seat } });
        await this.#inTurn(async () => {
          // If the other side has moved meanwhile, the bot is asked again.
          if (!isWanted() || seq !== game.offers.seq) return;
          const draft = { ...(await draftOf(game, wayOf(action), action)), isAimed: true, isHint: true };
          if (isWanted()) Object.assign(this, { draft, drafts: [], look: null, armed: null, hinting: null });
        });
      }
    } catch (error) {
      if (isWanted()) throw error;
    } finally {
      if (isWanted()) this.update({ hinting: null });
    }
  }

  /**
   * Turns to another thing to do with the same pieces, and keeps the destination if it can.
   * @param {Draft} other
   */
  switchTo(other) {
    const { picture } = this.game.shown;
    const [from, to] = [
      this.draft?.isAimed && destinationField(this.draft.now, picture),
      destinationField(other.now, picture),
    ];
    this.#noteHabit(other);
    const isShared = from && to?.options?.some(({ value }) => value === from.value);
    if (isShared && to) return this.change({ pointer: to.pointer, value: from.value }, other);
    return this.#byPlayer(() => Object.assign(this, { draft: other, armed: null }));
  }

  /**
   * @param {Change} change
   * @param {Draft} [of] The draft in hand by default.
   */
  change(change, of) {
    return this.#byPlayer(async () => {
      const [draft, { picture }] = [of ?? this.draft, this.game.shown];
      if (!draft) return;
      const now = await ("action" in change
        ? compose(this.game, change.action)
        : compose(this.game, draft.now, change));
      const isAim = "action" in change || change.pointer === destinationField(draft.now, picture)?.pointer;
      const isAimed = draft.isAimed || isAim || !needsAim({ ...draft, now }, picture);
      Object.assign(this, { draft: { ...draft, now, isAimed, isEdited: true, isHint: false }, armed: null });
    });
  }

  /** Takes a stale draft up again, from the game as it now stands. */
  renew() {
    return this.#inTurn(async () => {
      const [{ draft }, { seq }] = [this, this.game.offers];
      if (draft) this.draft = { ...draft, now: await compose(this.game, draft.now), seq, isStale: false };
    });
  }

  cancel() {
    return this.#byPlayer(() => this.#startAfresh());
  }

  get canCommit() {
    const { draft } = this;
    return draft !== null && draft.now.ok && draft.isAimed && !draft.isStale;
  }

  /**
   * Sends the draft in hand. A second press finds that draft gone, and does not send the one that has taken its place.
   * @param {number[]} [faces]
   */
  commit(faces) {
    const meant = this.draft;
    return this.#byPlayer(async () => {
      const { draft } = this;
      if (!draft || !this.canCommit || draft.seq !== meant?.seq || draft.way.key !== meant.way.key) return;
      await this.game.send(draft.now, draft.seq, faces);
      Object.assign(this, { look: null, drafts: [], draft: null });
    });
  }
}
