// The part of a log's check that only a guarded game has.

import { fromHex } from "./crypto.js";
import { isKey } from "./ed25519.js";
import { SeatCheck } from "./seat-check.js";
import { ensure, isHex } from "./strict-json.js";
import { WitnessCheck } from "./witness-check.js";

/** @import { Findings } from "./findings.js" */
/** @import { SignatureCheck } from "./signatures.js" */

/**
 * @typedef {[role: string, key: string]} KnownKey The role is a seat, or "witness".
 *
 * @typedef {object} Context
 * @property {Findings} findings
 * @property {any[]} entries The log so far.
 * @property {KnownKey[]} keys
 * @property {SignatureCheck} checkSignature
 *
 * @typedef {object} Place An event, and where it stands.
 * @property {number} seq
 * @property {any} entry
 * @property {any} event
 * @property {any} before The event before it in the entry, if any.
 * @property {any} after
 *
 * @typedef {object} GuardReport
 * @property {{ key: string, seats: string[], commands: number }[]} signers
 * @property {{ key: string, seats: string[], answers: number, released: number | null }[]} witnesses
 * @property {string[]} awaited The keys of witnesses.
 */

const GUARD_EVENTS = ["game.keys_registered", "game.witness_released", "dice.requested", "dice.witnessed"];
const SEATINGS = ["game.opened", "game.joined"];

export class GuardCheck {
  isGuarded = false;
  hasBranched = false;
  /** @type {Set<unknown>} */
  #ids = new Set();
  #findings;

  /** @param {Context} context */
  constructor(context) {
    this.#findings = context.findings;
    this.keys = context.keys;
    this.seats = new SeatCheck(context);
    this.witnesses = new WitnessCheck(context, this.seats);
  }

  /** @type {(seq: number, entry: any) => void} */
  read(seq, entry) {
    /** @type {{ command: any, events: any[] }} */
    const { command, events } = entry;
    this.witnesses.linksToMix = new Map();
    this.isGuarded ||= seq === 1 && command.guarded === true;
    this.hasBranched ||= command.type === "game.branch";
    if (this.isGuarded && (seq === 1 || command.type === "game.branch")) {
      ensure(!this.#ids.has(command.id), "It is a branch with the id of a game before it.");
      this.#ids.add(command.id);
    }
    if (this.hasBranched || !this.isGuarded) {
      if (this.isGuarded && this.keys.length) this.#findings.skip("Entries of a branch, which nobody signs");
      const isOrdinary = command.type !== "dice.witness" && !events.some(({ type }) => GUARD_EVENTS.includes(type));
      return ensure(isOrdinary, "It holds what only a guarded game may.");
    }
    this.seats.readCommand(seq, entry);
    this.witnesses.readCommand(seq, entry);
    events.forEach((event, at) => {
      const place = { seq, entry, event, before: events[at - 1], after: events[at + 1] };
      const isRegistered = !SEATINGS.includes(event.type) || place.after?.type === "game.keys_registered";
      ensure(isRegistered, "It takes a seat, but registers no keys.");
      if (event.type === "game.keys_registered") this.#register(place);
      this.seats.readEvent(place);
      this.witnesses.readEvent(place);
    });
  }

  /** @param {Place} place */
  #register({ event, before }) {
    ensure(SEATINGS.includes(before?.type), "It registers keys, but takes no seat.");
    const mine = () => Object.keys(before.seats).filter((seat) => before.seats[seat] === "me");
    const seats = before.type === "game.opened" ? mine() : [before.seat];
    const areThose = JSON.stringify(event.seats.toSorted()) === JSON.stringify(seats.toSorted());
    ensure(areThose, "It registers keys for other seats than it takes.");
    this.seats.register(this.#newKey(event.signing), seats);
    if ("witness" in event) this.witnesses.register(this.#newKey(event.witness.key), event.witness.anchor, seats);
  }

  /** @param {string} key */
  #newKey(key) {
    ensure(isHex(key) && isKey(fromHex(key)), "It registers a key that is malformed or weak.");
    ensure(!this.seats.signers.has(key) && !this.witnesses.all.has(key), "It registers a key for the second time.");
    return key;
  }

  checkKnownKeysTookPart() {
    for (const [role, key] of this.keys) {
      if (role === "witness") ensure(this.witnesses.all.has(key), `The witness ${key} is never registered.`);
      else ensure(this.seats.signers.get(key)?.seats.includes(role), `The key ${key} never holds "${role}".`);
    }
  }

  /** @returns {GuardReport} */
  report() {
    const witnesses = [...this.witnesses.all];
    return {
      signers: [...this.seats.signers].map(([key, signer]) => ({ key, ...signer })),
      witnesses: witnesses.map(([key, { seats, answers, released }]) => ({ key, seats, answers, released })),
      awaited: this.hasBranched ? [] : this.witnesses.awaited,
    };
  }
}
