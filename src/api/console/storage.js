// What this browser remembers. Tokens live here and never in the page's address.

/**
 * @typedef {object} Holding A token, and what was learnt along with it.
 * @property {string} id The game.
 * @property {string} as The seat joined, or "" for the game's maker, so that one browser can hold both sides.
 * @property {string} token
 * @property {string} title
 * @property {number} since
 * @property {Record<string, string>} invitations Those to pass on, by seat.
 * @property {string} [invitation] The one that gave this token.
 * @property {object} [receipt] The latest.
 */

const HOLDING = "orderly.game.";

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
export function keep(holding) {
  localStorage.setItem(`${HOLDING}${holding.id}.${holding.as}`, JSON.stringify(holding));
}

/**
 * A link to a page of the console. It is all fragment, so it reaches no server's log.
 * @param {{ id: string, as?: string, invitation?: string }} page
 */
export function linkTo({ id, as, invitation }) {
  return `#${new URLSearchParams({ game: id, ...(as && { as }), ...(invitation && { invitation }) })}`;
}
