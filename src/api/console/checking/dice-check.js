// Works out every face of a record again, from the published links and the revealed secrets.

import { chacha20Words, fromHex, hashedOver, hmacSha256, sha256, toHex, utf8 } from "./crypto.js";
import { ensure, isHex, isListOf, isText, isWhole } from "./strict-json.js";

/** @import { Findings } from "./findings.js" */

/**
 * @typedef {object} Dice Those of one game or branch, from its `dice.committed` on.
 * @property {number} seq
 * @property {Record<string, any>} commitment
 * @property {string} link The anchor, until a link is published.
 * @property {string} mix
 * @property {number} linksUsed
 * @property {boolean} hasDrawn
 * @property {boolean} hasEnded
 *
 * @typedef {object} Entry
 * @property {number} seq
 * @property {unknown} link
 * @property {boolean} opensAGame
 * @property {Map<string, string>} linksToMix The witnesses' links, by key, if it is the last answer to a request.
 * @property {Iterator<number>} [stream]
 *
 * @typedef {object} Roll
 * @property {number} roll
 * @property {string} source
 * @property {number} sides
 * @property {number[]} faces
 * @property {{ value: number }[]} modifiers
 * @property {number} total
 */

const MOST_LINKS = 2 ** 17;
const MOST_WALKED = 2 ** 26;
export const ZEROS = "0".repeat(64);

/** @param {string} hex */
const hashOf = (hex) => toHex(sha256(fromHex(hex)));
/** @param {unknown} value */
const isCount = (value) => isWhole(value, 0, 2 ** 32);
/** @param {unknown} value */
const isAmount = (value) => isWhole(value, -(2 ** 31), 2 ** 31);

/** @type {Map<string, (event: any) => boolean>} */
const FORMS = new Map([
  [
    "dice.committed",
    ({ mode, anchor, secret_hash, mix, links, supplied_dice }) =>
      ["sealed", "seeded"].includes(mode) &&
      isListOf([anchor, secret_hash, mix], isHex) &&
      isCount(links) &&
      typeof supplied_dice === "boolean",
  ],
  ["dice.entropy_added", ({ text }) => isText(text)],
  ["dice.revealed", ({ secret }) => isHex(secret)],
  ["dice.requested", ({ request }) => isWhole(request)],
  ["dice.witnessed", ({ request }) => isWhole(request)],
  [
    "dice.rolled",
    ({ roll, source, sides, faces, seat, rule, purpose, modifiers, total, outcome }) =>
      isWhole(roll) &&
      ["open", "hidden", "supplied"].includes(source) &&
      isCount(sides) &&
      isListOf(faces, isCount) &&
      isListOf([seat ?? "", rule, purpose, outcome], isText) &&
      isListOf(modifiers, (modifier) => isAmount(modifier?.value) && isText(modifier.reason)) &&
      isAmount(total),
  ],
]);

export class DiceCheck {
  rollsVerified = 0;
  /** @type {Dice | undefined} */
  #dice;
  #lastRoll = 0;
  /** Each may have used a roll's number. */
  #closedSinceRoll = 0;
  #walked = 0;
  /** @type {{ seq: number, roll: Roll, mix: string, secretHash: string }[]} */
  #hidden = [];
  #secrets;
  #findings;

  /**
   * @param {Findings} findings
   * @param {string[]} secrets Those that the log itself does not reveal.
   */
  constructor(findings, secrets) {
    this.#findings = findings;
    this.#secrets = new Map(secrets.map((secret) => [hashOf(secret), secret]));
  }

  get hasEnded() {
    return this.#dice?.hasEnded ?? false;
  }

  /**
   * @param {Entry} entry
   * @param {any[]} events
   */
  read(entry, events) {
    for (const event of events) this.#findings.attempt(entry.seq, () => this.#readEvent(entry, event));
    ensure(!entry.opensAGame || this.#dice?.seq === entry.seq, "It does not commit to its dice.");
    ensure(entry.link === undefined || entry.stream, "It uses up a link, but draws no open dice.");
  }

  /** Hidden rolls wait until every secret that the record gives is known. */
  checkHidden() {
    for (const { seq, roll, mix, secretHash } of this.#hidden) {
      const secret = this.#secrets.get(secretHash);
      const key = secret && hmacSha256(fromHex(secret), utf8(`hidden:${roll.roll}`));
      if (key) this.#findings.attempt(seq, () => this.#compare(roll, chacha20Words(sha256(key, fromHex(mix)))));
      else this.#findings.skip("Hidden rolls, whose secret is revealed when their game ends");
    }
  }

  /** @type {(entry: Entry, event: any) => void} */
  #readEvent(entry, event) {
    if (event?.type === "sealed") this.#closedSinceRoll++;
    if (!isText(event?.type) || !event.type.startsWith("dice.")) return;
    ensure(FORMS.get(event.type)?.(event), "A dice event is unknown, or has a field missing or of the wrong type.");
    const isHidden = event.type === "dice.rolled" && event.source === "hidden";
    ensure(!isHidden || "seal" in event, "A hidden roll is not sealed.");
    if (event.type === "dice.committed") return this.#commit(entry, event);
    const dice = this.#dice;
    const isInForce = dice && !dice.hasEnded && (!entry.opensAGame || dice.seq === entry.seq);
    ensure(isInForce, "It uses dice with no commitment in force.");
    if (event.type === "dice.rolled") return this.#roll(dice, entry, event);
    if (event.type === "dice.revealed") return this.#reveal(dice, event.secret);
    if (event.type === "dice.witnessed") dice.mix = witnessedMix(dice.mix, entry.linksToMix);
    if (event.type !== "dice.entropy_added") return;
    dice.mix = toHex(sha256(fromHex(dice.mix), utf8(event.text)));
    ensure(!dice.hasDrawn, "It adds entropy after dice were drawn.");
  }

  /** @type {(entry: Entry, commitment: Record<string, any>) => void} */
  #commit({ seq, opensAGame }, commitment) {
    const [before, { anchor, mix, links, mode }] = [this.#dice, commitment];
    this.#dice = { seq, commitment, link: anchor, mix, linksUsed: 0, hasDrawn: false, hasEnded: false };
    ensure(opensAGame && before?.seq !== seq, "It commits to new dice in the middle of a game.");
    ensure(links >= 1 && links <= MOST_LINKS, `A chain has from 1 to ${MOST_LINKS} links.`);
    const isReused = before !== undefined && before.commitment.secret_hash === commitment.secret_hash;
    ensure(!isReused || mode === "seeded", "Its dice are called sealed, but their secret is the parent's.");
    const carriesOn = isReused && anchor === before.link && mix === before.mix;
    ensure(carriesOn || mix === ZEROS, "Its dice do not start from an empty mix.");
  }

  /** @type {(dice: Dice, secret: string) => void} */
  #reveal(dice, secret) {
    const { secret_hash, links, anchor } = dice.commitment;
    dice.hasEnded = true;
    this.#walked += links;
    ensure(hashOf(secret) === secret_hash, "It reveals a secret that was not committed to.");
    if (this.#walked > MOST_WALKED) this.#findings.skip("Anchors, in a record with too many chains to walk");
    else {
      const last = toHex(hmacSha256(fromHex(secret), utf8("chain")));
      const first = hashedOver(last, Math.min(links, MOST_LINKS));
      ensure(first === anchor, "The secret that it reveals does not give the anchor.");
    }
    this.#secrets.set(secret_hash, secret);
  }

  /** @type {(dice: Dice, entry: Entry, roll: Roll) => void} */
  #roll(dice, entry, roll) {
    const { roll: number, faces, sides, source } = roll;
    const isInOrder = isWhole(number - this.#lastRoll - 1, 0, this.#closedSinceRoll + 1);
    [this.#lastRoll, this.#closedSinceRoll, dice.hasDrawn] = [number, 0, true];
    ensure(isInOrder, `Roll ${number} is out of sequence.`);
    ensure(faces.length && faces.every((face) => face >= 1 && face <= sides), `Roll ${number} has no such faces.`);
    const total = [...faces, ...roll.modifiers.map(({ value }) => value)].reduce((sum, part) => sum + part);
    ensure(roll.total === total, `Roll ${number} adds up to ${total}, not ${roll.total}.`);
    if (source === "open") this.#compare(roll, (entry.stream ??= follow(dice, entry.link)));
    else if (source === "hidden") {
      this.#hidden.push({ seq: entry.seq, roll, mix: dice.mix, secretHash: dice.commitment.secret_hash });
    } else {
      ensure(dice.commitment.supplied_dice, `Roll ${number} was supplied, which this game does not allow.`);
      this.#findings.skip("Supplied rolls, which nobody can check");
    }
  }

  /** @type {(roll: Roll, stream: Iterator<number>) => void} */
  #compare({ roll, faces, sides }, stream) {
    const due = faces.map(() => drawFace(stream, sides));
    ensure(String(due) === String(faces), `Roll ${roll} shows ${faces.join(" ")}, but its key gives ${due.join(" ")}.`);
    this.rollsVerified++;
  }
}

/**
 * Moves the dice on to an entry's link, and gives that link's stream.
 * @param {Dice} dice
 * @param {any} link
 */
function follow(dice, link) {
  ensure(isHex(link), "It draws open dice without a link.");
  const before = dice.link;
  dice.link = link;
  ensure(++dice.linksUsed <= dice.commitment.links, "It draws past the end of the chain.");
  ensure(hashOf(link) === before, "Its link does not hash to the one before.");
  return chacha20Words(sha256(fromHex(link), fromHex(dice.mix)));
}

/** @type {(mix: string, linksByKey: Map<string, string>) => string} */
export function witnessedMix(mix, linksByKey) {
  const links = [...linksByKey].sort(([one], [other]) => (one < other ? -1 : 1)).map(([, link]) => link);
  return toHex(sha256(...[mix, ...links].map(fromHex)));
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
