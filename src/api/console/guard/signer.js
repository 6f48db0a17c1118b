// Signs a player's commands.

import { commandText } from "../checking/signatures.js";
import { call, gamePath } from "../service/api.js";
import { Distrust, checkedLog } from "./checked-log.js";
import { keep, withKeySetsOf } from "./key-store.js";
import { holdsKeys } from "./keys.js";
import { signText } from "./web-crypto.js";

/** @import { LogCheck } from "../checking/log-check.js" */
/** @import { Receipt } from "../checking/signatures.js" */
/** @import { KeySet } from "./key-store.js" */

/**
 * It throws a sentence for the player if the log gives any reason not to sign.
 * @param {string} gameId
 * @param {string} token
 * @param {string} seat
 * @param {number} expectedSeq
 * @param {object} command
 * @returns {Promise<string>}
 */
export async function sign(gameId, token, seat, expectedSeq, command) {
  if (!(await holdsKeys(gameId))) throw new Error("Only the browser that took this seat has the key to play it.");
  return withKeySetsOf(gameId, async (keySets) => {
    /** @type {{ keySet: KeySet, log: LogCheck, receipt: Receipt }[]} */
    const views = [];
    for (const keySet of keySets) views.push({ keySet, ...(await checkedLog(keySet, token)) });
    /** @param {string} held */
    const holding = (held) => views.find(({ keySet, log }) => log.guard.seats.keyOf(held) === keySet.signing.key);
    // One browser can hold both the umpire's key and a player's. The token says which of them is sending.
    const isUmpire = holding("umpire") && (!holding(seat) || (await isUmpires(gameId, token)));
    const view = holding(isUmpire ? "umpire" : seat);
    if (!view) throw new Error("By the game's log, this browser's key does not hold that seat.");
    const { keySet, log, receipt } = view;
    checkNothingIsHidden(keySet, log);
    const afterHash = log.hashes[expectedSeq - 1];
    if (!afterHash) throw new Distrust(`The server's log has no entry ${expectedSeq} for this command to follow.`);
    await keep({ ...keySet, vouchedFor: receipt });
    // The server digests the command as it arrives, which is without any undefined field.
    return signText(keySet.signing, commandText(gameId, seat, afterHash, JSON.parse(JSON.stringify(command))));
  });
}

/** @type {(gameId: string, token: string) => Promise<boolean>} */
async function isUmpires(gameId, token) {
  const { seats } = await call(`${gamePath(gameId)}/actions`, { token });
  return seats.includes("umpire");
}

/**
 * A sealed command is open to its sender. One of ours that is closed to us may be a forgery.
 * @type {(keySet: KeySet, log: LogCheck) => void}
 */
function checkNothingIsHidden({ signing }, { guard: { seats } }) {
  const hidden = seats.closed.find(({ seat, key }) => key === signing.key && seats.keyOf(seat) === key);
  if (hidden) throw new Distrust(`Entry ${hidden.seq} is in your name, but the server does not show what it says.`);
}
