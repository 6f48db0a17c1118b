// The two forms of a sealed command or event, and the digests that bind them.

import { fromHex, sha256, toHex, utf8 } from "./crypto.js";
import { canonical, isHex } from "./strict-json.js";

/** @param {any} part */
export const isClosed = (part) => part?.type === "sealed";
/** @param {any} part */
const isOpened = (part) => part?.seal !== undefined && !isClosed(part);
/** @param {any} part */
export const closedForm = (part) => ({ type: "sealed", seal: { digest: part.seal?.digest ?? null } });
/** @param {any} part */
export const close = (part) => (isOpened(part) ? closedForm(part) : part);
/** @type {(value: unknown, salt?: string) => string} */
export const digestOf = (value, salt = "") => toHex(sha256(fromHex(salt), utf8(canonical(value))));

/** @param {any} part */
export function matchesItsSeal(part) {
  if (!isOpened(part)) return true;
  const { seal, ...contents } = part;
  return isHex(seal.salt) && canonical(seal) === canonical({ salt: seal.salt, digest: digestOf(contents, seal.salt) });
}
