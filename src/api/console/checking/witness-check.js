// Follows a guarded game's requests for dice, the witnesses' answers, and the consent to release a witness.

import { hashedOver } from "./crypto.js";
import { witnessText } from "./signatures.js";
import { ensure, isHex, isWhole } from "./strict-json.js";

/** @import { Context, Place } from "./guard-check.js" */
/** @import { SeatCheck } from "./seat-check.js" */

/**
 * @typedef {object} Witness
 * @property {string[]} seats
 * @property {string} anchor
 * @property {string} link The last that it gave, or its anchor.
 * @property {number} linkNumber
 * @property {number} answers
 * @property {number | null} released
 */

export const WITNESS_LINKS = 2 ** 16;
const MOST_WITNESSES = 32;

export class WitnessCheck {
  /** @type {Map<string, Witness>} */
  all = new Map();
  /** @type {{ number: number, seq: number, links: Map<string, string> } | undefined} The one that is open. */
  request;
  /** @type {Map<string, string>} By key, if the entry in hand is the last answer to a request. */
  linksToMix = new Map();
  /** @type {{ key: unknown, consents: Set<string | undefined> } | undefined} The proposal that is alive. */
  #release;
  #requests = 0;
  #lastWitnessed = 0;
  #context;
  #seats;

  /**
   * @param {Context} context
   * @param {SeatCheck} seats
   */
  constructor(context, seats) {
    this.#context = context;
    this.#seats = seats;
  }

  get #inForce() {
    return [...this.all].filter(([, { released }]) => !released).map(([key]) => key);
  }

  get awaited() {
    return this.#inForce.filter((key) => this.request?.links.has(key) === false);
  }

  /** @type {(key: string, anchor: string, seats: string[]) => void} */
  register(key, anchor, seats) {
    ensure(isHex(anchor), "Its witness has no anchor.");
    ensure(this.all.size < MOST_WITNESSES, `A game has at most ${MOST_WITNESSES} witnesses.`);
    this.all.set(key, { seats, anchor, link: anchor, linkNumber: 0, answers: 0, released: null });
  }

  /** @type {(seq: number, entry: any) => void} */
  readCommand(seq, entry) {
    const { type, proposal } = entry.command;
    if (type === "dice.witness") return this.#readAnswer(seq, entry);
    const proposesRelease = type === "game.propose" && proposal?.type === "release_witness";
    const replies = this.#release && ["game.accept", "game.decline"].includes(type);
    const mayCome = !this.request || ["game.resign", "game.end"].includes(type) || proposesRelease || replies;
    if (proposesRelease) this.#release = { key: proposal.key, consents: new Set() };
    else if (type !== "game.accept") this.#release = undefined;
    ensure(mayCome, "It comes while the witnesses are still asked for an earlier command's dice.");
    this.#release?.consents.add(this.#seats.keyOf(entry.seat));
  }

  /** @type {(seq: number, entry: any) => void} */
  #readAnswer(seq, entry) {
    const [{ request }, { key, link, signature, request: number }] = [this, entry.command];
    const { entries, findings, keys, checkSignature } = this.#context;
    ensure(request && number === request.number, "It answers a request that is not open.");
    const witness = this.all.get(key);
    ensure(witness && this.awaited.includes(key) && !("acted_by" in entry), "It is not from an awaited witness.");
    ensure(isHex(link) && number <= WITNESS_LINKS, "It gives no link, or one past the end of the witness's chain.");
    const isOfItsChain = hashedOver(link, number - witness.linkNumber) === witness.link;
    Object.assign(witness, { link, linkNumber: number, answers: witness.answers + 1 });
    request.links.set(key, link);
    const isLast = !this.awaited.length;
    if (isLast) [this.request, this.#release, this.linksToMix] = [undefined, undefined, request.links];
    ensure(isOfItsChain, "Its link is not of that witness's chain.");
    const text = witnessText(entries[0].command.id, request.seq, entries[request.seq - 1].hash);
    checkSignature({ seq, key, text, signature }, `Its witness did not sign for entry ${request.seq}.`);
    const drawsIfLast = isLast ? entry.events[0]?.type === "dice.witnessed" : !entry.events.length;
    ensure(drawsIfLast, "The last answer, and no other, draws the dice.");
    const known = keys.filter(([role]) => role === "witness");
    const isUnseen = isLast && known.length && !known.some(([, its]) => request.links.has(its));
    if (isUnseen) findings.skip("Requests that no witness of yours answered");
  }

  /** @param {Place} place */
  readEvent(place) {
    const { seq, event, before } = place;
    switch (event.type) {
      case "dice.committed":
        ensure(!before, "Its commitment is not its first event.");
        return ensure(event.mode === "sealed" && !event.supplied_dice, "Its dice are seeded or supplied.");
      case "dice.entropy_added":
        return ensure(!this.#requests, "It adds entropy after the witnesses were asked.");
      case "dice.requested":
        return this.#openRequest(place);
      case "dice.witnessed": {
        const isDue = this.linksToMix.size && !before && event.request === this.#requests;
        ensure(isDue, "It says that the witnesses have answered, out of place.");
        this.#lastWitnessed = seq;
        return;
      }
      case "dice.rolled":
        return ensure(this.linksToMix.size, "It draws dice that no witness answered for.");
      case "dice.revealed":
        this.request = undefined;
        return;
      case "game.undone":
        return this.#checkGoingBack(event.seq, this.#lastWitnessed + 1);
      case "game.taken_back":
        return this.#checkGoingBack(event.to, this.#lastWitnessed);
      case "game.witness_released":
        return this.#releaseWitness(place);
    }
  }

  /** @type {(named: unknown, earliest: number) => void} */
  #checkGoingBack(named, earliest) {
    ensure(!this.request && isWhole(named, earliest), "It goes back across a request for dice.");
  }

  /** @param {Place} place */
  #openRequest({ seq, entry, event, before, after }) {
    const mayFollow = this.request ? ["game.witness_released"] : [undefined, "game.started"];
    this.request = { number: ++this.#requests, seq, links: new Map() };
    ensure(event.request === this.#requests, "Its request is out of sequence.");
    ensure(mayFollow.includes(before?.type) && !after && !entry.waiting.length, "Its request is out of place.");
    ensure(!this.linksToMix.size, "An answer makes a request.");
    ensure(this.#inForce.length, "It asks for dice, but there is no witness.");
  }

  /** @param {Place} place */
  #releaseWitness({ seq, event: { key }, after }) {
    const [release, witness] = [this.#release, this.all.get(key)];
    this.#release = undefined;
    const isAgreed = release && release.key === key && this.#seats.seatedKeys.every((one) => release.consents.has(one));
    ensure(isAgreed, "It releases a witness without everyone's consent.");
    ensure(witness && !witness.released && this.#inForce.length > 1, "That witness is the last, or is not in force.");
    witness.released = seq;
    const isAskedAgain = !this.request || after?.type === "dice.requested";
    ensure(isAskedAgain, "It releases a witness, but does not ask the others again.");
  }
}
