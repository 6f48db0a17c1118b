// Checks a whole export: its hashes, seals, dice and signatures, as docs/record.md describes them.
// It runs no game's rules, and needs neither the page nor the server.

import { LogCheck, OPENINGS } from "./log-check.js";
import { digestOf, isClosed } from "./seals.js";
import { FORMAT, GUARDED_FORMAT, checkAtOnce, isReceipt } from "./signatures.js";
import { ensure, isHex, isListOf, isObject, isText, parseStrictly } from "./strict-json.js";

/** @import { GuardReport, KnownKey } from "./guard-check.js" */

/**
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
 * @property {GuardReport | null} guard Null if the game is not guarded.
 *
 * @typedef {object} Trusted
 * @property {string} [publicKey] The server's, which must have signed it.
 * @property {any[]} [receipts] Those that were kept.
 * @property {KnownKey[]} [keys] Those of a guarded game's players and witnesses.
 */

const MOST_PROBLEMS = 10;

/**
 * It throws if the bytes are no export at all.
 * @param {Uint8Array} bytes
 * @param {Trusted} [trusted]
 * @returns {Report}
 */
export function verify(bytes, { publicKey, receipts = [], keys } = {}) {
  const record = readExport(bytes);
  ensure(receipts.every(isReceipt), "A kept receipt has a field missing or of the wrong type.");
  const log = new LogCheck(checkAtOnce, { secrets: record.secrets, keys });
  const { findings, dice, guard } = log;
  readEntries(log, record.entries);
  findings.attempt(1, () => checkBeginning(log, record));
  checkEnding(log, record);
  const isExpected = publicKey === undefined ? null : publicKey === record.public_key;
  findings.attempt(record.entries.length, () => ensure(isExpected ?? true, "It is not signed with the expected key."));
  const kept = receipts.map((one) => ({ seq: one.seq, ok: log.checkReceipt(one, publicKey ?? record.public_key) }));
  dice.checkHidden();
  if (!findings.problems.length) findings.attempt(1, () => guard.checkKnownKeysTookPart());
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
    guard: guard.isGuarded ? guard.report() : null,
  };
}

/** @param {Uint8Array} bytes */
function readExport(bytes) {
  const record = parseStrictly(bytes);
  const isKnown = isObject(record) && [FORMAT, GUARDED_FORMAT].includes(record.format);
  ensure(isKnown, `It is not an export in the format ${FORMAT} or ${GUARDED_FORMAT}.`);
  const { game, public_key, components, entries, receipt, secrets = [] } = record;
  const isSigned = isText(game) && isHex(public_key) && isReceipt(receipt);
  const hasContents = components !== undefined && Array.isArray(entries) && isListOf(secrets, isHex);
  ensure(isSigned && hasContents, "The export has a field missing or of the wrong type.");
  return record;
}

/**
 * It also finds a seal that has outlived its game, and so could hide anything for ever.
 * @type {(log: LogCheck, entries: any[]) => void}
 */
function readEntries(log, entries) {
  /** @type {number | undefined} The latest game's first entry with a closed part. */
  let firstClosed;
  for (const entry of entries) {
    if (!log.read(entry)) continue;
    if (OPENINGS.includes(entry.command.type)) firstClosed = undefined;
    const closed = [entry.command, ...entry.events].filter(isClosed);
    closed.forEach(() => log.findings.skip("Parts that are still sealed"));
    if (closed.length) firstClosed ??= log.entries.length;
    if (!firstClosed || !log.dice.hasEnded) continue;
    log.findings.problems.push({ seq: firstClosed, detail: "A seal is still closed, though its game has ended." });
    firstClosed = undefined;
  }
}

/** @type {(log: LogCheck, record: any) => void} */
function checkBeginning({ guard }, { format, components, entries }) {
  if (!entries.length) return;
  ensure(digestOf(components) === entries[0].command.components_hash, "The components are not those that it names.");
  const due = guard.isGuarded ? GUARDED_FORMAT : FORMAT;
  ensure(format === due, `The format of this game is ${due}.`);
  ensure(guard.isGuarded || !guard.keys.length, "You expect keys, but it is not guarded.");
}

/**
 * The export's own receipt must be for its last entry.
 * @type {(log: LogCheck, record: any) => void}
 */
function checkEnding(log, { receipt, game, entries, public_key }) {
  const { findings } = log;
  findings.attempt(Math.min(receipt.seq, entries.length) + 1, () => {
    ensure(receipt.seq && receipt.seq === entries.length, "It is missing, or the receipt does not cover it.");
    log.checkReceipt(receipt, public_key);
  });
  if (findings.problems.length) return;
  findings.attempt(entries.length, () => ensure(log.writers.at(-1) === game, "The export names another game."));
}
