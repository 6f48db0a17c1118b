// Works a roll out again from the log. The server's own verdict plays no part.

/** @import { Entry, Roll } from "./types.js" */
import { chacha20Words, fromHex, hmacSha256, sha256, toHex, utf8 } from "./checking/crypto.js";

/** @typedef {{ claim: string, holds: boolean, working: string }} Step */

/**
 * @param {Roll} roll An open roll, or a hidden one.
 * @param {Entry[]} entries The log, from the entry that committed to the dice to the one that holds the roll.
 * @param {string | null} secret What a hidden roll needs. It is revealed when the game ends.
 * @returns {Step[]}
 */
export function checkRoll(roll, entries, secret) {
  const [opening, entry] = [entries[0], entries[entries.length - 1]];
  /** @type {(among: Entry[], type: string) => any[]} */
  const eventsOf = (among, type) => among.flatMap(({ events }) => events).filter((event) => event.type === type);
  const [commitment] = eventsOf([opening], "dice.committed");
  /** @type {Roll[]} */
  const rolls = eventsOf([entry], "dice.rolled");
  const logged = rolls.find((event) => event.roll === roll.roll && event.source === roll.source);
  if (!commitment || !logged || eventsOf(entries, "dice.committed").length > 1) {
    return [{ claim: "The log holds this roll, after one commitment to the dice.", holds: false, working: "" }];
  }

  const isOpen = roll.source === "open";
  const { key, step } = isOpen
    ? keyFromChain(entry.link ?? "", entries.filter(({ link }) => link).length, commitment.anchor, opening.seq)
    : keyFromSecret(secret ?? "", roll.roll, commitment.secret_hash, opening.seq);
  const entropy = eventsOf(entries, "dice.entropy_added");
  const mix = entropy.reduce((mixed, { text }) => sha256(mixed, utf8(text)), fromHex(commitment.mix));
  const kinds = entries.flatMap(({ events }) => events.map(({ type }) => type));

  // An entry's open rolls share one stream, in order.
  const stream = chacha20Words(sha256(key, mix));
  const earlier = rolls.filter((event) => isOpen && event.source === "open" && event.roll < roll.roll);
  earlier.forEach(({ faces, sides }) => faces.forEach(() => drawFace(stream, sides)));
  const due = roll.faces.map(() => drawFace(stream, roll.sides));
  const total = [...roll.faces, ...roll.modifiers.map(({ value }) => value)].reduce((sum, part) => sum + part, 0);

  return [
    step,
    {
      claim: `The players' entropy (${entropy.length} given) was all in the mix before the first roll.`,
      holds: kinds.lastIndexOf("dice.entropy_added") < kinds.indexOf("dice.rolled"),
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
 * @param {number} number How many links the log has published, this one included.
 * @param {string} anchor
 * @param {number} committedAt
 */
function keyFromChain(link, number, anchor, committedAt) {
  const key = fromHex(link);
  let hashed = key;
  for (let count = 0; count < number; count++) hashed = sha256(hashed);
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
export function drawFace(stream, sides) {
  let word;
  do word = stream.next().value;
  while (word >= 2 ** 32 - (2 ** 32 % sides));
  return (word % sides) + 1;
}
