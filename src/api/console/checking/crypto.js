// SHA-256 (FIPS 180-4), HMAC (RFC 2104) and ChaCha20 (RFC 8439), for checking records and walking chains of hashes.
// Browsers have no ChaCha20, and offer `crypto.subtle` only over HTTPS, which a club's server may lack.

/** The first 80, from whose roots the constants of SHA-2 come. */
export const PRIMES = Array.from({ length: 408 }, (_, index) => index + 2).filter((number, index, all) =>
  all.slice(0, index).every((divisor) => number % divisor),
);
/** @param {number} root */
const fractionBits = (root) => ((root % 1) * 2 ** 32) >>> 0;
const INITIAL_HASH = Int32Array.from(PRIMES.slice(0, 8), (prime) => fractionBits(Math.sqrt(prime)));
const ROUND_CONSTANTS = Int32Array.from(PRIMES.slice(0, 64), (prime) => fractionBits(Math.cbrt(prime)));
const PADDING_OF_32_BYTES = Int32Array.of(1 << 31, 0, 0, 0, 0, 0, 0, 256);
const schedule = new Int32Array(64);

/** @type {(word: number, bits: number) => number} */
const rotateRight = (word, bits) => (word >>> bits) | (word << (32 - bits));

/**
 * @param {...Uint8Array} parts Hashed as one message.
 * @returns {Uint8Array}
 */
export function sha256(...parts) {
  const padded = new Uint8Array(64 * Math.ceil((parts.reduce((sum, part) => sum + part.length, 0) + 9) / 64));
  const length = parts.reduce((offset, part) => (padded.set(part, offset), offset + part.length), 0);
  padded[length] = 0x80;
  const view = new DataView(padded.buffer);
  view.setBigUint64(padded.length - 8, BigInt(8 * length));

  const hash = INITIAL_HASH.slice();
  for (let block = 0; block < padded.length; block += 64) {
    for (let round = 0; round < 16; round++) schedule[round] = view.getInt32(block + 4 * round);
    compress(hash);
  }
  return bytesOf(hash);
}

/** @param {Int32Array} hash */
const bytesOf = (hash) => new Uint8Array(32).map((_, index) => hash[index >> 2] >>> (24 - 8 * (index % 4)));

/**
 * Stirs the block in `schedule` into the hash. A long record has a million rounds, so they make no lists.
 * @param {Int32Array} hash
 */
function compress(hash) {
  for (let round = 16; round < 64; round++) {
    const early = schedule[round - 15];
    const late = schedule[round - 2];
    const sigma0 = rotateRight(early, 7) ^ rotateRight(early, 18) ^ (early >>> 3);
    const sigma1 = rotateRight(late, 17) ^ rotateRight(late, 19) ^ (late >>> 10);
    schedule[round] = schedule[round - 16] + sigma0 + schedule[round - 7] + sigma1;
  }
  let [a, b, c, d, e, f, g, h] = hash;
  for (let round = 0; round < 64; round++) {
    const sum0 = rotateRight(a, 2) ^ rotateRight(a, 13) ^ rotateRight(a, 22);
    const sum1 = rotateRight(e, 6) ^ rotateRight(e, 11) ^ rotateRight(e, 25);
    const first = h + sum1 + ((e & f) ^ (~e & g)) + ROUND_CONSTANTS[round] + schedule[round];
    const second = sum0 + ((a & b) ^ (a & c) ^ (b & c));
    h = g;
    g = f;
    f = e;
    e = (d + first) | 0;
    d = c;
    c = b;
    b = a;
    a = (first + second) | 0;
  }
  [a, b, c, d, e, f, g, h].forEach((word, index) => (hash[index] += word));
}

/**
 * @param {Uint8Array} key Of 64 bytes at most.
 * @param {Uint8Array} message
 */
export function hmacSha256(key, message) {
  /** @param {number} pad */
  const padded = (pad) => Uint8Array.from({ length: 64 }, (_, index) => (key[index] ?? 0) ^ pad);
  return sha256(padded(0x5c), sha256(padded(0x36), message));
}

/**
 * Follows a chain of hashes towards its anchor. A chain is long, so this stays in words and allocates nothing.
 * @param {string} link Of 32 bytes.
 * @param {number} steps
 */
export function hashedOver(link, steps) {
  const hash = Int32Array.from(link.match(/.{8}/g) ?? [], (digits) => parseInt(digits, 16));
  schedule.set(PADDING_OF_32_BYTES, 8);
  for (; steps > 0; steps--) {
    schedule.set(hash);
    hash.set(INITIAL_HASH);
    compress(hash);
  }
  return toHex(bytesOf(hash));
}

const QUARTER_ROUNDS = [
  [0, 4, 8, 12],
  [1, 5, 9, 13],
  [2, 6, 10, 14],
  [3, 7, 11, 15],
  [0, 5, 10, 15],
  [1, 6, 11, 12],
  [2, 7, 8, 13],
  [3, 4, 9, 14],
];

/**
 * The key stream with a zero nonce, as little-endian words.
 * @param {Uint8Array} key
 * @returns {Generator<number>}
 */
export function* chacha20Words(key) {
  const view = new DataView(Uint8Array.of(...utf8("expand 32-byte k"), ...key).buffer);
  const start = Uint32Array.from({ length: 16 }, (_, index) => (index < 12 ? view.getUint32(4 * index, true) : 0));
  for (; ; start[12]++) {
    const state = start.slice();
    /** @type {(sum: number, addend: number, mixed: number, bits: number) => void} */
    const stir = (sum, addend, mixed, bits) => {
      state[sum] += state[addend];
      state[mixed] = rotateRight(state[mixed] ^ state[sum], 32 - bits);
    };
    for (let round = 0; round < 10; round++) {
      for (const [a, b, c, d] of QUARTER_ROUNDS) {
        stir(a, b, d, 16);
        stir(c, d, b, 12);
        stir(a, b, d, 8);
        stir(c, d, b, 7);
      }
    }
    yield* state.map((word, index) => word + start[index]);
  }
}

/** @param {string} text */
export const utf8 = (text) => new TextEncoder().encode(text);
/** @param {Uint8Array} bytes */
export const toHex = (bytes) => [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
/** @type {(hex: string) => Uint8Array} */
export const fromHex = (hex) => Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));
