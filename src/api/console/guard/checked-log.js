// A game's log, fetched and checked as far as the server's latest receipt. Nothing is signed on any other evidence.

/** @import { Receipt, Signed } from "../checking/signatures.js" */
/** @import { KeySet, Proof } from "./key-store.js" */
import { LogCheck } from "../checking/log-check.js";
import { isReceipt, receiptText } from "../checking/signatures.js";
import { call, gamePath } from "../service/api.js";
import { keep } from "./key-store.js";
import { isGood } from "./web-crypto.js";

const PAGE = 500;
const MOST_KEPT = 8;

/** The server has shown something that an honest one never would. */
export class Distrust extends Error {
  /**
   * @param {string} message
   * @param {Proof} [proof]
   */
  constructor(message, proof) {
    super(message);
    this.proof = proof;
  }
}

class FollowedLog {
  /** @type {Promise<void>[]} */
  #signatureChecks = [];
  check = new LogCheck((signed, otherwise) => this.#signatureChecks.push(this.#blameIfBad(signed, otherwise)));

  /** @type {(signed: Signed, detail: string) => Promise<void>} */
  async #blameIfBad(signed, detail) {
    if (!(await isGood(signed))) this.check.findings.problems.push({ seq: signed.seq, detail });
  }

  /**
   * Resolves to the first problem, if there is one.
   * @param {KeySet} keySet
   * @param {Receipt} receipt
   * @param {string} [token]
   */
  async catchUp({ game, serverKey }, receipt, token) {
    const { entries, findings } = this.check;
    while (entries.length < receipt.seq && !findings.problems.length) {
      const query = { after: entries.length, limit: Math.min(PAGE, receipt.seq - entries.length) };
      const page = await call(`${gamePath(game)}/log`, { token, query });
      if (!page.entries.length) break;
      for (const entry of page.entries.slice(0, query.limit)) this.check.read(entry);
    }
    this.check.checkReceipt(receipt, serverKey);
    findings.attempt(receipt.seq + 1, () => {
      if (entries.length > receipt.seq) throw new Error("It was in the log, and is gone.");
    });
    await Promise.all(this.#signatureChecks.splice(0));
    return findings.problems.toSorted((one, other) => one.seq - other.seq).at(0);
  }
}

/** @type {Map<string, FollowedLog>} By game and token, the most recently used last. */
const followed = new Map();

/**
 * It throws `Distrust` unless the log is sound, registers these keys, and passes through what they last signed for.
 * Call it only within `withKeySetsOf`.
 * @param {KeySet} keySet
 * @param {string} [token] With none, the log is a spectator's.
 * @returns {Promise<{ log: LogCheck, receipt: Receipt }>}
 */
export async function checkedLog(keySet, token) {
  if (keySet.proof) throw rewritten(keySet.proof);
  const receipt = await receiptOf(keySet);
  const name = `${keySet.game} ${token}`;
  let log = followed.get(name);
  followed.delete(name);
  // A log that has changed since it was read is judged afresh: only what was signed for binds the server.
  if (!log || (await log.catchUp(keySet, receipt, token))) log = new FollowedLog();
  const problem = await log.catchUp(keySet, receipt, token);
  await checkHistory(keySet, log.check, receipt);
  if (problem) throw new Distrust(`The server's log is not sound. Entry ${problem.seq}: ${problem.detail}`);
  checkRegistration(keySet, log.check);
  followed.set(name, log);
  if (followed.size > MOST_KEPT) followed.delete([...followed.keys()][0]);
  return { log: log.check, receipt };
}

/**
 * @param {KeySet} keySet
 * @param {number} [at] The last entry by default.
 * @returns {Promise<Receipt>}
 */
async function receiptOf({ game, serverKey }, at) {
  const receipt = await call(`${gamePath(game)}/receipt`, { query: { at } });
  const isThatOne = isReceipt(receipt) && receipt.game === game && receipt.seq === (at ?? receipt.seq);
  if (isThatOne && (await isGood({ ...receipt, key: serverKey, text: receiptText(receipt) }))) return receipt;
  throw new Distrust("The server's receipt is not for this game, or is not signed with the key that it first gave.");
}

/** @type {(keySet: KeySet, log: LogCheck, latest: Receipt) => Promise<void>} */
async function checkHistory(keySet, log, latest) {
  const { vouchedFor: receipt, serverKey } = keySet;
  if (!receipt || log.hashes[receipt.seq - 1] === receipt.hash) return;
  const rival = latest.seq > receipt.seq && (await receiptOf(keySet, receipt.seq).catch(() => null));
  const other = rival && rival.hash !== receipt.hash ? rival : latest;
  // A log that is merely damaged proves nothing, and may yet be restored.
  if (log.findings.problems.length && (other.seq > receipt.seq || other.hash === receipt.hash)) return;
  keySet.proof = { receipt, other, public_key: serverKey };
  await keep(keySet);
  throw rewritten(keySet.proof);
}

/** @param {Proof} proof */
const rewritten = (proof) =>
  new Distrust(`The server has changed the game's history: entry ${proof.receipt.seq} is not what it signed.`, proof);

/** @type {(keySet: KeySet, log: LogCheck) => void} */
function checkRegistration({ signing, witness, marks }, { guard }) {
  if (!guard.isGuarded || guard.hasBranched) throw new Distrust("The server's log is not that of a guarded game.");
  // A witness's signature does not cover its link. With another anchor, the host could give the links himself.
  if (!guard.seats.signers.has(signing.key) || guard.witnesses.all.get(witness.key)?.anchor !== marks[0]) {
    throw new Distrust("The server's log does not hold the keys that this browser gave it.");
  }
}
