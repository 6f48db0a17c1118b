// A witness's chain of hashes. It is kept as every 256th link, so that no answer has to walk all of it.

import { hashedOver, toHex } from "../checking/crypto.js";
import { WITNESS_LINKS } from "../checking/witness-check.js";

const STRIDE = 256;

/**
 * The first mark is the anchor, and the last is the seed.
 * @param {string} [seed]
 */
export function makeMarks(seed = toHex(crypto.getRandomValues(new Uint8Array(32)))) {
  const marks = [seed];
  while (marks.length <= WITNESS_LINKS / STRIDE) marks.unshift(hashedOver(marks[0], STRIDE));
  return marks;
}

/** @type {(marks: string[], number: number) => string} */
export function linkOf(marks, number) {
  const mark = Math.ceil(number / STRIDE);
  return hashedOver(marks[mark], mark * STRIDE - number);
}
