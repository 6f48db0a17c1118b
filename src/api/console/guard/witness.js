// This browser as a witness: it gives a link of its chain for each request for dice, and never for two histories.

import { witnessText } from "../checking/signatures.js";
import { WITNESS_LINKS } from "../checking/witness-check.js";
import { call, gamePath, isRefusal } from "../service/api.js";
import { linkOf } from "./chain.js";
import { Distrust, checkedLog } from "./checked-log.js";
import { keep, withKeySetsOf } from "./key-store.js";
import { holdsKeys } from "./keys.js";
import { signText } from "./web-crypto.js";

/** @import { KeySet } from "./key-store.js" */

/**
 * It throws only if the server cannot be reached, or refuses a good answer. Calling it again is always safe.
 * @param {string} gameId
 * @returns {Promise<{ state: "idle" | "answered" | "stopped", message?: string, proof?: object }>}
 */
export async function answerRequests(gameId) {
  if (!(await holdsKeys(gameId))) return { state: "idle" };
  return withKeySetsOf(gameId, async (keySets) => {
    try {
      let hasAnswered = false;
      for (const keySet of keySets) hasAnswered = (await answer(keySet)) || hasAnswered;
      return { state: hasAnswered ? "answered" : "idle" };
    } catch (error) {
      if (!(error instanceof Distrust)) throw error;
      return { state: "stopped", message: error.message, ...(error.proof && { proof: error.proof }) };
    }
  });
}

/** @param {KeySet} keySet */
async function answer(keySet) {
  const { game, witness, marks } = keySet;
  const { log, receipt } = await checkedLog(keySet);
  const { request, awaited } = log.guard.witnesses;
  if (!request || !awaited.includes(witness.key)) return false;
  if (request.number > WITNESS_LINKS) throw new Distrust("This browser's witness has no links left.");
  await keep({ ...keySet, vouchedFor: receipt });
  const signature = await signText(witness, witnessText(game, request.seq, log.entries[request.seq - 1].hash));
  const body = { key: witness.key, request: request.number, link: linkOf(marks, request.number), signature };
  try {
    await call(`${gamePath(game)}/witness`, { body });
    return true;
  } catch (error) {
    // A resignation or a release has closed the request meanwhile.
    if (isRefusal(error, "rule_violation")) return false;
    throw error;
  }
}
