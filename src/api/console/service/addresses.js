// The console's addresses. They are all fragment, so they reach no server's log.

/**
 * @typedef {object} Address
 * @property {string} [start] The ruleset of a game to set up.
 * @property {string} [scenario] Its scenario.
 * @property {string} [against] Who takes its other side.
 * @property {string} [game]
 * @property {string} [as] Which of this browser's seats in it.
 * @property {string | number} [at] An entry to look back at.
 * @property {string | number} [roll]
 * @property {string} [seat] The seat that an invitation is for, or that the player takes in a game to set up.
 * @property {string} [invitation]
 * @property {string} [token] A seat on its way to another device.
 */

/** @param {Address} address */
export function linkTo(address) {
  const parts = Object.entries(address).filter(([, value]) => value);
  return `#${new URLSearchParams(parts.map(([name, value]) => [name, String(value)]))}`;
}

/**
 * A link pasted from a sentence often brings its full stop or bracket along. No value of ours ends in one.
 * @returns {Address}
 */
export function currentAddress() {
  const parts = [...new URLSearchParams(location.hash.slice(1))];
  return Object.fromEntries(parts.map(([name, value]) => [name, value.replace(/[^\w-]+$/, "")]));
}
