// Checks Ed25519 signatures (RFC 8032), with the SHA-512 (FIPS 180-4) that they need. It handles nothing secret.
// `crypto.subtle` is missing over plain HTTP, and browsers differ on the weak keys that it lets through.

import { PRIMES, fromHex, toHex } from "./crypto.js";

/** @typedef {[x: bigint, y: bigint, z: bigint, t: bigint]} Point In extended coordinates. */

const P = 2n ** 255n - 19n;
const ORDER = 2n ** 252n + 27742317777372353535851937790883648493n;
/** @param {bigint} number */
const reduce = (number) => ((number % P) + P) % P;
/** @type {(base: bigint, exponent: bigint) => bigint} */
const power = (base, exponent) =>
  exponent ? reduce(power(reduce(base * base), exponent >> 1n) * (exponent & 1n ? base : 1n)) : 1n;
/** @type {(top: bigint, bottom: bigint) => bigint} */
const divide = (top, bottom) => reduce(top * power(bottom, P - 2n));
const D = divide(-121665n, 121666n);
/** @type {Point} */
const NEUTRAL = [0n, 1n, 1n, 0n];
const ROOT_OF_MINUS_ONE = power(2n, (P - 1n) / 4n);
const BASE = /** @type {Point} */ (decode(divide(4n, 5n)));
const Y_OF_ORDER_8 = 0x05fc536d880238b13933c6d305acdfd5f098eff289f4c345b027b2c28f95e826n;
const MOST_TABLES = 16;
/** @type {Point[][] | undefined} */
let baseTable;
/** @type {Map<string, Point[][]>} A guarded record has thousands of signatures from a few keys. */
const negatedKeyTables = new Map();

/**
 * It refuses a key or a commitment of small order, with which one signature would fit any message.
 * @param {Uint8Array} key
 * @param {Uint8Array} message
 * @param {Uint8Array} signature
 */
export function isSignedBy(key, message, signature) {
  const [commitment, response] = [signature.slice(0, 32), littleEndian(signature.slice(32))];
  const table = negatedTableOf(key);
  if (!table || hasSmallOrder(commitment) || response >= ORDER) return false;
  const challenge = littleEndian(sha512(Uint8Array.from([...commitment, ...key, ...message]))) % ORDER;
  const due = add(multiply((baseTable ??= tableOf(BASE)), response), multiply(table, challenge));
  return encode(due) === littleEndian(commitment);
}

/** @param {Uint8Array} point */
export function hasSmallOrder(point) {
  const y = BigInt.asUintN(255, littleEndian(point)) % P;
  return [0n, 1n, Y_OF_ORDER_8].some((small) => y === small || y === P - small);
}

/**
 * The one encoding of a point on the curve, which is not of small order.
 * @param {Uint8Array} key
 */
export const isKey = (key) => !hasSmallOrder(key) && decode(littleEndian(key)) !== undefined;

/** @param {Uint8Array} key */
function negatedTableOf(key) {
  const name = toHex(key);
  if (!negatedKeyTables.has(name) && isKey(key)) {
    if (negatedKeyTables.size === MOST_TABLES) negatedKeyTables.clear();
    negatedKeyTables.set(name, tableOf(/** @type {Point} */ (decode(littleEndian(key) ^ (1n << 255n)))));
  }
  return negatedKeyTables.get(name);
}

/** @param {Uint8Array} bytes */
const littleEndian = (bytes) => BigInt(`0x${toHex(bytes.toReversed())}`);

/**
 * @param {bigint} encoded `y`, with the parity of `x` in its top bit.
 * @returns {Point | undefined}
 */
function decode(encoded) {
  const y = BigInt.asUintN(255, encoded);
  const square = divide(y * y - 1n, D * y * y + 1n);
  const guess = power(square, (P + 3n) / 8n);
  const root = [guess, reduce(guess * ROOT_OF_MINUS_ONE)].find((x) => reduce(x * x) === square);
  if (root === undefined || y >= P) return undefined;
  const x = (root & 1n) === encoded >> 255n ? root : reduce(-root);
  return [x, y, 1n, reduce(x * y)];
}

/** @type {(one: Point, other: Point) => Point} */
function add([x1, y1, z1, t1], [x2, y2, z2, t2]) {
  const [a, b, c, d] = [(y1 - x1) * (y2 - x2), (y1 + x1) * (y2 + x2), 2n * D * t1 * t2, 2n * z1 * z2];
  const [e, f, g, h] = [b - a, d - c, d + c, b + a];
  return [reduce(e * f), reduce(g * h), reduce(f * g), reduce(e * h)];
}

/** @param {Point} point */
function encode([x, y, z]) {
  const inverse = divide(1n, z);
  return reduce(y * inverse) | ((reduce(x * inverse) & 1n) << 255n);
}

/**
 * The point's multiples by each value of each hex digit of a scalar, so that multiplying takes 64 additions.
 * @param {Point} point
 */
function tableOf(point) {
  return Array.from({ length: 64 }, () => {
    const row = [NEUTRAL];
    while (row.length < 16) row.push(add(row[row.length - 1], point));
    point = add(row[15], point);
    return row;
  });
}

/** @type {(table: Point[][], times: bigint) => Point} */
const multiply = (table, times) =>
  table.reduce((sum, row, place) => add(sum, row[Number((times >> BigInt(4 * place)) & 15n)]), NEUTRAL);

/** @param {bigint} number */
const toWord = (number) => BigInt.asUintN(64, number);
/** @type {(word: bigint, bits: bigint) => bigint} */
const rotateRight = (word, bits) => toWord((word >> bits) | (word << (64n - bits)));

/**
 * The first 64 bits of the fraction in a prime's root.
 * @param {number} prime
 * @param {bigint} degree
 */
function fractionBits(prime, degree) {
  let root = 0n;
  for (let bit = 1n << 68n; bit; bit >>= 1n) if ((root | bit) ** degree <= BigInt(prime) << (64n * degree)) root |= bit;
  return toWord(root);
}

const INITIAL_HASH = PRIMES.slice(0, 8).map((prime) => fractionBits(prime, 2n));
const ROUND_CONSTANTS = PRIMES.map((prime) => fractionBits(prime, 3n));

/** @param {Uint8Array} message */
function sha512(message) {
  const padded = new Uint8Array(128 * Math.ceil((message.length + 17) / 128));
  padded.set([...message, 0x80]);
  const view = new DataView(padded.buffer);
  view.setBigUint64(padded.length - 8, BigInt(8 * message.length));

  let hash = INITIAL_HASH;
  for (let block = 0; block < padded.length; block += 128) {
    const schedule = Array.from({ length: 16 }, (_, index) => view.getBigUint64(block + 8 * index));
    for (let round = 16; round < 80; round++) {
      const [early, late] = [schedule[round - 15], schedule[round - 2]];
      const sigma0 = rotateRight(early, 1n) ^ rotateRight(early, 8n) ^ (early >> 7n);
      const sigma1 = rotateRight(late, 19n) ^ rotateRight(late, 61n) ^ (late >> 6n);
      schedule.push(toWord(schedule[round - 16] + sigma0 + schedule[round - 7] + sigma1));
    }
    let [a, b, c, d, e, f, g, h] = hash;
    for (let round = 0; round < 80; round++) {
      const sum0 = rotateRight(a, 28n) ^ rotateRight(a, 34n) ^ rotateRight(a, 39n);
      const sum1 = rotateRight(e, 14n) ^ rotateRight(e, 18n) ^ rotateRight(e, 41n);
      const first = h + sum1 + ((e & f) ^ (~e & g)) + ROUND_CONSTANTS[round] + schedule[round];
      const second = sum0 + ((a & b) ^ (a & c) ^ (b & c));
      [a, b, c, d, e, f, g, h] = [toWord(first + second), a, b, c, toWord(d + first), e, f, g];
    }
    hash = [a, b, c, d, e, f, g, h].map((word, index) => toWord(word + hash[index]));
  }
  return fromHex(hash.map((word) => word.toString(16).padStart(16, "0")).join(""));
}
