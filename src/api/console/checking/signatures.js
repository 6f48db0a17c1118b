// The texts that a server, a player and a witness sign.

import { fromHex, utf8 } from "./crypto.js";
import { isSignedBy } from "./ed25519.js";
import { digestOf } from "./seals.js";
import { ensure, isHex, isObject, isText, isWhole } from "./strict-json.js";

/**
 * @typedef {{ game: string, seq: number, hash: string, signature: string }} Receipt
 * @typedef {{ seq: number, key: string, text: string, signature: any }} Signed `seq` is the entry to blame.
 * @typedef {(signed: Signed, otherwise: string) => void} SignatureCheck It throws, or else blames the entry later.
 */

export const FORMAT = "orderly/1";
export const GUARDED_FORMAT = "orderly/2";

/** @param {any} receipt */
export const isReceipt = (receipt) =>
  isObject(receipt) && isText(receipt.game) && isWhole(receipt.seq) && isHex(receipt.hash) && isText(receipt.signature);

/** @param {Receipt} receipt */
export const receiptText = ({ game, seq, hash }) => `${FORMAT} ${game} ${seq} ${hash}`;

/** @type {(game: string, seq: number, requestHash: string) => string} */
export const witnessText = (game, seq, requestHash) => `${GUARDED_FORMAT} witness ${game} ${seq} ${requestHash}`;

/** @type {(game: string, seat: string, afterHash: string, command: object) => string} */
export function commandText(game, seat, afterHash, command) {
  const asSent = Object.fromEntries(Object.entries(command).filter(([name]) => name !== "signed" && name !== "seal"));
  return `${GUARDED_FORMAT} command ${game} ${seat} ${afterHash} ${digestOf(asSent)}`;
}

/** @type {SignatureCheck} */
export function checkAtOnce({ key, text, signature }, otherwise) {
  ensure(isHex(signature, 64) && isSignedBy(fromHex(key), utf8(text), fromHex(signature)), otherwise);
}
