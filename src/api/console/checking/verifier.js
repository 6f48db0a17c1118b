// Checks a whole export: its hashes, seals, dice and signatures, as docs/record.md describes them.
// It runs no game's rules, and needs neither the page nor the server.

import { fromHex, sha256, toHex, utf8 } from "./crypto.js";
import { DiceCheck, ZEROS } from "./dice-check.js";
import { isSignedBy } from "./ed25519.js";
import { canonical, ensure, isHex, isListOf, isObject, isText, isWhole, parseStrictly } from "./strict-json.js";

/**
 * @typedef {{ game: string, seq: number, hash: string, signature: string }} Receipt
 *
 * @typedef {object} Report
 * @property {boolean} ok Whether nothing failed of what was checked, which leaves out the rules.
 * @property {string} public_key
 * @property {boolean | null} key_is_expected Null if none was expected.
 * @property {number} entries
 * @property {number} rolls_verified
 * @property {{ seq: number, ok: boolean }[]} receipts Those that were given.
 * @property {{ seq: number, detail: string }[]} problems The first bad entry first.
 * @property {{ detail: string, count: number }[]} unchecked
 * @property {{ checked: false, ruleset: unknown, revision: unknown }} rules What the record claims to be played by.
 */

const FORMAT = "orderly/1";
const MOST_PROBLEMS = 10;
const OPENINGS = ["game.create", "game.branch"];

/**
 * It throws if the bytes are no export at all.
 * @param {Uint8Array} bytes
 * @param {{ publicKey?: string, receipts?: any[] }} [trusted] The key that must have signed it, and kept receipts.
 * @returns {Report}
 */
export function verify(bytes, { publicKey, receipts = [] } = {}) {
  const record = readExport(bytes);
  ensure(receipts.every(isReceipt), "A kept receipt has a field missing or of the wrong type.");
  const verifier = new Verifier(record);
  const { findings, dice } = verifier;
  record.entries.forEach((/** @type {any} */ entry) => verifier.read(entry));
  verifier.checkEnding();
  const isExpected = publicKey === undefined ? null : publicKey === record.public_key;
  findings.attempt(record.entries.length, () => ensure(isExpected ?? true, "It is not signed with the expected key."));
  const kept = receipts.map((receipt) => ({ seq: receipt.seq, ok: verifier.checkReceipt(receipt, publicKey) }));
  dice.checkHidden();
  const [first] = record.entries;
  return {
    ok: findings.problems.length === 0,
    public_key: record.public_key,
    key_is_expected: isExpected,
    entries: record.entries.length,
    rolls_verified: dice.rollsVerified,
    receipts: kept,
    problems: findings.problems.sort((one, other) => one.seq - other.seq).slice(0, MOST_PROBLEMS),
    unchecked: [...findings.unchecked].map(([detail, count]) => ({ detail, count })),
    rules: { checked: false, ruleset: first?.command?.ruleset ?? null, revision: first?.revision ?? null },
  };
}

/** @param {Uint8Array} bytes */
function readExport(bytes) {
  const record = parseStrictly(bytes);
  ensure(isObject(record) && record.format === FORMAT, `It is not an export in the format ${FORMAT}.`);
  const { game, public_key, components, entries, receipt, secrets = [] } = record;
  const isSigned = isText(game) && isHex(public_key) && isReceipt(receipt);
  const hasContents = components !== undefined && Array.isArray(entries) && isListOf(secrets, isHex);
  ensure(isSigned && hasContents, "The export has a field missing or of the wrong type.");
  return record;
}

/** @param {any} receipt */
const isReceipt = (receipt) =>
  isObject(receipt) && isText(receipt.game) && isWhole(receipt.seq) && isHex(receipt.hash) && isText(receipt.signature);

export class Findings {
  /** @type {Report["problems"]} */
  problems = [];
  /** @type {Map<string, number>} */
  unchecked = new Map();

  /**
   * Blames an entry for whatever a check throws, and says whether it passed.
   * @param {number} seq
   * @param {() => void} check
   */
  attempt(seq, check) {
    try {
      check();
      return true;
    } catch (error) {
      const isMisshapen = error instanceof TypeError || !(error instanceof Error);
      this.problems.push({ seq, detail: isMisshapen ? "A field is missing or of the wrong type." : error.message });
      return false;
    }
  }

  /** @param {string} what */
  skip(what) {
    this.unchecked.set(what, (this.unchecked.get(what) ?? 0) + 1);
  }
}

class Verifier {
  findings = new Findings();
  /** @type {(string | undefined)[]} What each entry so far really hashes to. */
  #hashes = [];
  /** @type {unknown[]} The id of the game that wrote each. A branch's export begins with its ancestors' entries. */
  #writers = [];
  /** @type {number | undefined} The latest game's first entry with a closed part. */
  #firstClosed;
  #record;

  /** @param {any} record */
  constructor(record) {
    this.#record = record;
    this.dice = new DiceCheck(this.findings, record.secrets ?? []);
  }

  /** @param {any} entry */
  read(entry) {
    const seq = this.#hashes.push(undefined);
    this.#writers.push(this.#writers.at(-1));
    /** @param {() => void} check */
    const attempt = (check) => this.findings.attempt(seq, check);
    if (!attempt(() => ensure(isObject(entry?.command) && Array.isArray(entry.events), "It is damaged."))) return;
    const { command, events, link } = entry;
    const opensAGame = OPENINGS.includes(command.type);
    if (opensAGame) [this.#writers[seq - 1], this.#firstClosed] = [command.id, undefined];
    attempt(() => this.#checkHash(seq, entry));
    attempt(() => this.#checkPlace(seq, entry));
    attempt(() => checkForm(entry));
    attempt(() => this.dice.read({ seq, link, opensAGame }, events));
    this.#checkClosedParts(seq, [command, ...events]);
  }

  /** @type {(seq: number, entry: any) => void} */
  #checkHash(seq, { hash, ...fields }) {
    const closed = { ...fields, command: close(fields.command), events: fields.events.map(close) };
    this.#hashes[seq - 1] = digestOf(closed);
    ensure([fields.command, ...fields.events].every(matchesItsSeal), "A sealed part does not match its digest.");
    ensure(this.#hashes[seq - 1] === hash, "Its hash is not of its contents.");
  }

  /** @type {(seq: number, entry: any) => void} */
  #checkPlace(seq, { seq: claimed, prev, revision, command }) {
    const { entries, components } = this.#record;
    ensure(claimed === seq, "It is missing or out of place.");
    ensure(prev === (seq > 1 ? entries[seq - 2].hash : ZEROS), "It does not follow the entry before.");
    ensure(isWhole(revision, 1) && revision === entries[0].revision, "Its revision of the rules is not its game's.");
    ensure((command.type === "game.create") === (seq === 1), "A game is created in its first entry, and only there.");
    ensure(seq > 1 || digestOf(components) === command.components_hash, "The components are not those that it names.");
    if (command.type !== "game.branch") return;
    ensure(command.parent.seq === seq - 1, "It does not branch from the entry before.");
  }

  /**
   * A seal that outlived its game could hide anything for ever.
   * @type {(seq: number, parts: any[]) => void}
   */
  #checkClosedParts(seq, parts) {
    const closed = parts.filter(isClosed);
    closed.forEach(() => this.findings.skip("Parts that are still sealed"));
    if (closed.length) this.#firstClosed ??= seq;
    if (!this.#firstClosed || !this.dice.hasEnded) return;
    const detail = "A seal is still closed, though its game has ended.";
    this.findings.problems.push({ seq: this.#firstClosed, detail });
    this.#firstClosed = undefined;
  }

  /** The export's own receipt must be for its last entry. */
  checkEnding() {
    const { receipt, game, entries } = this.#record;
    const { findings } = this;
    findings.attempt(Math.min(receipt.seq, entries.length) + 1, () => {
      ensure(receipt.seq && receipt.seq === entries.length, "It is missing, or the receipt does not cover it.");
      this.checkReceipt(receipt);
    });
    if (findings.problems.length) return;
    findings.attempt(entries.length, () => ensure(this.#writers.at(-1) === game, "The export names another game."));
  }

  /**
   * @param {Receipt} receipt
   * @param {string} key
   */
  checkReceipt({ game, seq, hash, signature }, key = this.#record.public_key) {
    const [last, text] = [this.#hashes.length, utf8(`${FORMAT} ${game} ${seq} ${hash}`)];
    const isSigned = isHex(signature, 64) && isSignedBy(fromHex(key), text, fromHex(signature));
    /** @type {[boolean, number, string][]} */
    const demands = [
      [isSigned, seq, `Its receipt was not signed with the key ${key}.`],
      [this.#writers[Math.min(seq, last) - 1] === game, seq, "Its receipt is for another game."],
      [seq <= last, last + 1, `It is missing, though there is a receipt for entry ${seq}.`],
      [this.#hashes[seq - 1] === hash, seq, "It differs from its receipt: the history was rewritten."],
    ];
    return demands.every(([holds, blamed, otherwise]) => this.findings.attempt(blamed, () => ensure(holds, otherwise)));
  }
}

/** @param {any} entry */
function checkForm({ time, seat, acted_by, waiting, command, events }) {
  const isTime = /^\d{4}-/.test(time) && Date.parse(time) >= 0 && new Date(time).toISOString() === time;
  ensure(isTime, "Its time is not of the form 2025-05-07T10:00:00.000Z.");
  ensure(OPENINGS.includes(command.type) ? seat === null : isText(seat), "Its seat is not its sender.");
  ensure(acted_by === undefined || acted_by === "umpire", "Someone other than the umpire acts for its seat.");
  ensure(isListOf(waiting, isText), "It does not list the seats that are awaited.");
  for (const part of [command, ...events]) {
    ensure(isText(part.type), "A command or event has no type.");
    const isOnlyADigest = () => isHex(part.seal.digest) && canonical(part) === canonical(closedForm(part));
    ensure(!isClosed(part) || isOnlyADigest(), "A closed part is not only a digest.");
  }
}

/** @param {any} part */
const isClosed = (part) => part?.type === "sealed";
/** @param {any} part */
const isOpened = (part) => part?.seal !== undefined && !isClosed(part);
/** @param {any} part */
const closedForm = (part) => ({ type: "sealed", seal: { digest: part.seal?.digest ?? null } });
/** @param {any} part */
const close = (part) => (isOpened(part) ? closedForm(part) : part);
/** @type {(value: unknown, salt?: string) => string} */
const digestOf = (value, salt = "") => toHex(sha256(fromHex(salt), utf8(canonical(value))));

/** @param {any} part */
function matchesItsSeal(part) {
  if (!isOpened(part)) return true;
  const { seal, ...contents } = part;
  return isHex(seal.salt) && canonical(seal) === canonical({ salt: seal.salt, digest: digestOf(contents, seal.salt) });
}
