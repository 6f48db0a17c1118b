// What this browser remembers. Tokens live here, and not in the address of a game.

/**
 * @typedef {object} Holding A token, and what was learnt along with it.
 * @property {string} id The game.
 * @property {string} as The seat joined, or "" for the game's maker, so that one browser can hold both sides.
 * @property {string} [token] An imported game has none.
 * @property {string} title
 * @property {number} since
 * @property {Record<string, string>} invitations Those to pass on, by seat.
 * @property {string} [invitation] The one that gave this token.
 * @property {object} [receipt] The latest.
 * @property {number} [seen] The last entry that its player has had before him.
 */

const HOLDING = "orderly.game.";

/** @param {Holding} holding */
const keyOf = ({ id, as }) => `${HOLDING}${id}.${as}`;

/** @returns {Holding[]} The newest first. */
export function holdings() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(HOLDING));
  return keys.map((key) => JSON.parse(localStorage[key])).sort((one, other) => other.since - one.since);
}

/**
 * @param {string} id
 * @param {string} [as]
 */
export function holdingOf(id, as = "") {
  const held = holdings().filter((holding) => holding.id === id);
  return held.find((holding) => holding.as === as) ?? held.at(0);
}

/** @param {Holding} holding */
export const keep = (holding) => localStorage.setItem(keyOf(holding), JSON.stringify(holding));

/** @param {Holding} holding */
export const forget = (holding) => localStorage.removeItem(keyOf(holding));

/**
 * Changes a holding, without undoing what another tab has stored in it.
 * @param {Holding} holding
 * @param {Partial<Holding>} changes
 */
export function amend(holding, changes) {
  const stored = localStorage.getItem(keyOf(holding));
  Object.assign(holding, JSON.parse(stored ?? "{}"), changes);
  if (stored) keep(holding);
}

/** @param {string} name */
export const recall = (name) => JSON.parse(localStorage.getItem(`orderly.${name}`) ?? "null");

/**
 * @param {string} name
 * @param {unknown} value Null forgets it.
 */
export function remember(name, value) {
  if (value === null) localStorage.removeItem(`orderly.${name}`);
  else localStorage.setItem(`orderly.${name}`, JSON.stringify(value));
}
