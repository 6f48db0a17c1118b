// Checks a log one entry at a time, so that whoever follows a game need never go over an entry twice.

import { DiceCheck, ZEROS } from "./dice-check.js";
import { Findings } from "./findings.js";
import { GuardCheck } from "./guard-check.js";
import { close, closedForm, digestOf, isClosed, matchesItsSeal } from "./seals.js";
import { receiptText } from "./signatures.js";
import { canonical, ensure, isHex, isListOf, isObject, isText, isWhole } from "./strict-json.js";

/** @import { KnownKey } from "./guard-check.js" */
/** @import { Receipt, SignatureCheck } from "./signatures.js" */

export const OPENINGS = ["game.create", "game.branch"];

export class LogCheck {
  findings = new Findings();
  /** @type {any[]} */
  entries = [];
  /** @type {(string | undefined)[]} What each entry really hashes to. */
  hashes = [];
  /** @type {unknown[]} The id of the game that wrote each. A branch's log begins with its ancestors' entries. */
  writers = [];
  #checkSignature;

  /**
   * @param {SignatureCheck} checkSignature
   * @param {{ secrets?: string[], keys?: KnownKey[] }} [known] Secrets that it does not reveal, and keys to expect.
   */
  constructor(checkSignature, { secrets = [], keys = [] } = {}) {
    this.#checkSignature = checkSignature;
    this.dice = new DiceCheck(this.findings, secrets);
    this.guard = new GuardCheck({ findings: this.findings, entries: this.entries, keys, checkSignature });
  }

  /**
   * Says whether the entry had the shape to be checked at all.
   * @param {any} entry
   */
  read(entry) {
    const seq = this.entries.push(entry);
    this.hashes.push(undefined);
    this.writers.push(this.writers.at(-1));
    /** @param {() => void} check */
    const attempt = (check) => this.findings.attempt(seq, check);
    if (!attempt(() => ensure(isObject(entry?.command) && Array.isArray(entry.events), "It is damaged."))) return false;
    const { command, events, link } = entry;
    const opensAGame = OPENINGS.includes(command.type);
    if (opensAGame) this.writers[seq - 1] = command.id;
    attempt(() => this.#checkHash(seq, entry));
    attempt(() => this.#checkPlace(seq, entry));
    attempt(() => checkForm(entry));
    attempt(() => this.guard.read(seq, entry));
    attempt(() => this.dice.read({ seq, link, opensAGame, linksToMix: this.guard.witnesses.linksToMix }, events));
    return true;
  }

  /** @type {(receipt: Receipt, key: string) => boolean} */
  checkReceipt(receipt, key) {
    const [{ game, seq, hash, signature }, last] = [receipt, this.entries.length];
    const signed = { seq, key, text: receiptText(receipt), signature };
    /** @type {[number, () => void][]} */
    const demands = [
      [seq, () => this.#checkSignature(signed, `Its receipt was not signed with the key ${key}.`)],
      [seq, () => ensure(this.writers[Math.min(seq, last) - 1] === game, "Its receipt is for another game.")],
      [last + 1, () => ensure(seq <= last, `It is missing, though there is a receipt for entry ${seq}.`)],
      [seq, () => ensure(this.hashes[seq - 1] === hash, "It differs from its receipt: the history was rewritten.")],
    ];
    return demands.every(([blamed, check]) => this.findings.attempt(blamed, check));
  }

  /** @type {(seq: number, entry: any) => void} */
  #checkHash(seq, { hash, ...fields }) {
    const closed = { ...fields, command: close(fields.command), events: fields.events.map(close) };
    this.hashes[seq - 1] = digestOf(closed);
    ensure([fields.command, ...fields.events].every(matchesItsSeal), "A sealed part does not match its digest.");
    ensure(this.hashes[seq - 1] === hash, "Its hash is not of its contents.");
  }

  /** @type {(seq: number, entry: any) => void} */
  #checkPlace(seq, { seq: claimed, prev, revision, command }) {
    const { entries } = this;
    ensure(claimed === seq, "It is missing or out of place.");
    ensure(prev === (seq > 1 ? entries[seq - 2].hash : ZEROS), "It does not follow the entry before.");
    ensure(isWhole(revision, 1) && revision === entries[0].revision, "Its revision of the rules is not its game's.");
    ensure((command.type === "game.create") === (seq === 1), "A game is created in its first entry, and only there.");
    if (command.type !== "game.branch") return;
    ensure(command.parent.seq === seq - 1, "It does not branch from the entry before.");
  }
}

/** @param {any} entry */
function checkForm({ time, seat, acted_by, waiting, command, events }) {
  const isTime = /^\d{4}-/.test(time) && Date.parse(time) >= 0 && new Date(time).toISOString() === time;
  ensure(isTime, "Its time is not of the form 2025-05-07T10:00:00.000Z.");
  const hasNoSender = OPENINGS.includes(command.type) || command.type === "dice.witness";
  ensure(hasNoSender ? seat === null : isText(seat), "Its seat is not its sender.");
  ensure(acted_by === undefined || acted_by === "umpire", "Someone other than the umpire acts for its seat.");
  ensure(isListOf(waiting, isText), "It does not list the seats that are awaited.");
  for (const part of [command, ...events]) {
    ensure(isText(part.type), "A command or event has no type.");
    const isOnlyADigest = () => isHex(part.seal.digest) && canonical(part) === canonical(closedForm(part));
    ensure(!isClosed(part) || isOnlyADigest(), "A closed part is not only a digest.");
  }
}
