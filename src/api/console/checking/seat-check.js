// Follows who holds each seat of a guarded game, and checks that he sent its commands.

import { isClosed } from "./seals.js";
import { commandText } from "./signatures.js";
import { ensure, isObject, isWhole } from "./strict-json.js";

/** @import { Context, Place } from "./guard-check.js" */

const BOT = "a bot";
const NOBODY = "nobody";
const SEATINGS = new Map([
  ["game.create", "game.opened"],
  ["game.join", "game.joined"],
]);
const UNASKED = "A seat changes hands with no signed command for it.";

export class SeatCheck {
  /** @type {Map<string, { seats: string[], commands: number }>} By key, with all the seats that it has held. */
  signers = new Map();
  /** @type {{ seq: number, seat: string, key: string }[]} The commands whose signature is inside a closed seal. */
  closed = [];
  /** @type {Map<string, string>} A key, `BOT` or `NOBODY`. */
  #holders = new Map();
  /** Whether the signature of the entry in hand was checked. */
  #isSigned = false;
  #context;

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
  }

  /** @param {string} seat */
  keyOf(seat) {
    const holder = this.#holders.get(seat);
    return holder === BOT || holder === NOBODY ? undefined : holder;
  }

  get seatedKeys() {
    return [...this.#holders.keys()].flatMap((seat) => this.keyOf(seat) ?? []);
  }

  /** @type {(key: string, seats: string[]) => void} */
  register(key, seats) {
    this.signers.set(key, { seats: [], commands: 0 });
    for (const seat of seats) this.#give(seat, key);
  }

  /** @type {(seat: string, key: string) => void} */
  #give(seat, key) {
    this.#holders.set(seat, key);
    this.signers.get(key)?.seats.push(seat);
    const known = this.#context.keys.filter(([role]) => role === seat);
    const isExpected = !known.length || known.some(([, its]) => its === key);
    ensure(isExpected, `It gives the seat "${seat}" to a key that you did not expect, ${key}.`);
  }

  /** @type {(seq: number, entry: any) => void} */
  readCommand(seq, entry) {
    this.#isSigned = false;
    const seating = SEATINGS.get(entry.command.type);
    if (seating) {
      const seatings = entry.events.filter((/** @type {any} */ event) => event.type === seating);
      ensure(seatings.length === 1, "It does not seat its one new player.");
    } else if (entry.command.type !== "dice.witness") this.#checkSender(seq, entry);
  }

  /** @type {(seq: number, entry: any) => void} */
  #checkSender(seq, entry) {
    const [{ command }, { findings, keys }] = [entry, this.#context];
    const sender = "acted_by" in entry ? "umpire" : entry.seat;
    const isBare = !("signed" in command) && !("acted_by" in entry);
    if (this.#holders.get(sender) === BOT) return ensure(isBare, "A bot's move is neither signed nor the umpire's.");
    const key = this.keyOf(sender);
    ensure(key, "Nobody holds the seat that sent it.");
    if (entry.standing_order === true) {
      ensure(isBare && !/^(game|dice)\./.test(command.type), "No standing order can send it.");
      findings.skip("Moves sent by standing orders, which only the rules can judge");
    } else if (isClosed(command)) {
      this.closed.push({ seq, seat: sender, key });
      findings.skip("Signatures inside seals that are still closed");
    } else this.#checkSignature(seq, entry, key);
    const roles = keys.map(([role]) => role).filter((role) => role !== "witness");
    const isAStranger = sender === "umpire" && roles.length && !roles.includes("umpire");
    if (isAStranger) findings.skip("Commands of an umpire whose key you did not give");
  }

  /** @type {(seq: number, entry: any, key: string) => void} */
  #checkSignature(seq, { seat, command }, key) {
    const { entries, checkSignature } = this.#context;
    ensure("signed" in command, "Its sender did not sign it.");
    const { after, signature } = command.signed;
    ensure(isWhole(after, 1, seq), "It is not signed to follow an earlier entry.");
    for (const between of entries.slice(after, seq - 1)) {
      const isWhollySealed = [between.command, ...between.events].every((part) => "seal" in part);
      ensure(isWhollySealed && between.seat !== seat, `It was signed to follow entry ${after}.`);
    }
    const text = commandText(entries[0].command.id, seat, entries[after - 1].hash, command);
    checkSignature({ seq, key, text, signature }, `It was not signed with its seat's key, ${key}.`);
    this.#isSigned = true;
    const signer = this.signers.get(key);
    if (signer) signer.commands++;
  }

  /** @param {Place} place */
  readEvent({ entry: { command, seat: sender }, event }) {
    /** @type {(type: string, from: string) => boolean} */
    const isAskedFor = (type, from) =>
      this.#isSigned && command.type === type && sender === from && this.#holders.has(event.seat);
    switch (event.type) {
      case "game.opened":
        ensure(command.type === "game.create" && isObject(event.seats), "It opens a game that is already open.");
        this.#holders.clear();
        for (const [seat, to] of Object.entries(event.seats)) this.#vacate(seat, to === "me" ? "invite" : to);
        break;
      case "game.joined": {
        const isItsOwn = command.type === "game.join" && event.seat === sender;
        ensure(isItsOwn && this.#holders.get(sender) === NOBODY, "It joins a seat that is taken, or is not its own.");
        break;
      }
      case "game.left":
        ensure(isAskedFor("game.leave", event.seat), UNASKED);
        this.#vacate(event.seat, event.to);
        break;
      case "game.handed_over":
        ensure(isAskedFor("game.hand_over", "umpire") && command.seat === event.seat, UNASKED);
        this.#vacate(event.seat, event.to);
        break;
      case "game.taken_over": {
        ensure(isAskedFor("game.take_over", event.by), UNASKED);
        const key = this.keyOf(sender);
        ensure(key && !this.keyOf(event.seat), "It takes a person's seat.");
        this.#give(event.seat, key);
        break;
      }
      case "game.time_claimed":
        throw new Error("A guarded game has no clock.");
    }
  }

  /** @type {(seat: string, to: unknown) => void} */
  #vacate(seat, to) {
    this.#holders.set(seat, to === "invite" ? NOBODY : BOT);
  }
}
