// Works a roll out again from the log. The server's own verdict plays no part.

/** @import { Entry, Proof, Roll } from "./types.js" */
import { chacha20Words, fromHex, hmacSha256, sha256, toHex, utf8 } from "./crypto.js";

/** @typedef {{ claim: string, holds: boolean, working: string }} Step */

/** No game has a longer chain, and walking a forged one must stay quick. */
const MOST_LINKS = 2 ** 17;

/**
 * @param {Roll} roll An open roll, or a hidden one whose secret is revealed.
 * @param {Proof} proof
 * @param {Entry} opening The entry that committed to the dice.
 * @param {Entry} entry The entry that holds the roll.
 * @returns {Step[]}
 */
export function checkRoll(roll, proof, opening, entry) {
  const commitment = opening.events.find(({ type }) => type === "dice.committed");
  const rolls = /** @type {Roll[]} */ (entry.events.filter(({ type }) => type === "dice.rolled"));
  const logged = rolls.find((event) => event.roll === roll.roll);
  if (!commitment || !logged || opening.seq > entry.seq) {
    return [{ claim: "The log holds this roll, after a commitment to the dice.", holds: false, working: "" }];
  }

  const isOpen = roll.source === "open";
  const { key, step } = isOpen
    ? keyFromChain(entry.link ?? "", proof.link_number ?? 0, commitment.anchor, opening.seq)
    : keyFromSecret(proof.secret ?? "", roll.roll, commitment.secret_hash, opening.seq);
  const mix = proof.entropy.reduce((mixed, text) => sha256(mixed, utf8(text)), fromHex("00".repeat(32)));

  // An entry's open rolls share one stream, in order.
  const stream = chacha20Words(sha256(key, mix));
  const earlier = rolls.filter((event) => isOpen && event.source === "open" && event.roll < roll.roll);
  earlier.forEach(({ faces, sides }) => faces.forEach(() => drawFace(stream, sides)));
  const due = roll.faces.map(() => drawFace(stream, roll.sides));
  const total = [...roll.faces, ...roll.modifiers.map(({ value }) => value)].reduce((sum, part) => sum + part, 0);

  return [
    step,
    {
      claim: `The players' entropy (${proof.entropy.length} given) hashes to the mix.`,
      holds: toHex(mix) === proof.mix,
      working: `mix ${toHex(mix)}`,
    },
    {
      claim: "The ChaCha20 stream of the key and the mix gives the faces shown here and in the log.",
      holds: [roll, logged].every(({ faces, sides }) => sides === roll.sides && String(faces) === String(due)),
      working: `faces ${due.join(" ")}`,
    },
    {
      claim: "The faces and modifiers make the total.",
      holds: total === roll.total && total === logged.total,
      working: `total ${total}`,
    },
  ];
}

/**
 * @param {string} link
 * @param {number} number
 * @param {string} anchor
 * @param {number} committedAt
 */
function keyFromChain(link, number, anchor, committedAt) {
  const key = fromHex(link);
  let hashed = key;
  for (let count = 0; count < Math.min(number, MOST_LINKS); count++) hashed = sha256(hashed);
  const step = {
    claim: `The key, hashed ${number === 1 ? "once" : `${number} times`}, is the anchor fixed in entry ${committedAt}.`,
    holds: number > 0 && toHex(hashed) === anchor,
    working: `key ${link}\nanchor ${anchor}`,
  };
  return { key, step };
}

/**
 * @param {string} secret
 * @param {number} roll
 * @param {string} secretHash
 * @param {number} committedAt
 */
function keyFromSecret(secret, roll, secretHash, committedAt) {
  const key = hmacSha256(fromHex(secret), utf8(`hidden:${roll}`));
  const step = {
    claim: `The key is an HMAC of the revealed secret, whose hash was fixed in entry ${committedAt}.`,
    holds: toHex(sha256(fromHex(secret))) === secretHash,
    working: `secret ${secret}\nkey ${toHex(key)}`,
  };
  return { key, step };
}

/**
 * Discards the words that would favour the low faces.
 * @param {Iterator<number>} stream
 * @param {number} sides
 */
function drawFace(stream, sides) {
  let word;
  do word = stream.next().value;
  while (word >= 2 ** 32 - (2 ** 32 % sides));
  return (word % sides) + 1;
}
