// What earlier answers gave, for later requests. It is kept in memory, so no token outlives the page.

/**
 * @typedef {object} Carried
 * @property {string} [createKey] The operator's key.
 * @property {string} [game]
 * @property {string} [token]
 * @property {unknown} [move] A seat and a command that is legal in the game now.
 * @property {string} [branch]
 * @property {string} [branchToken]
 * @property {string} [waitingGame] A game with a seat still to be taken.
 * @property {string} [waitingToken]
 * @property {string} [invitation]
 * @property {string} [spareGame] A game that may be deleted.
 * @property {string} [spareToken]
 * @property {unknown} [record] A finished game's export.
 * @property {string} [inbox]
 */

/** @typedef {keyof Carried} Name */

/**
 * What holds only for one game, and so goes when that game does.
 * @type {Partial<Record<Name, Name[]>>}
 */
const DEPENDANTS = {
  game: ["token", "move", "branch"],
  branch: ["branchToken"],
  waitingGame: ["waitingToken", "invitation"],
  spareGame: ["spareToken"],
};

/** @type {Readonly<Carried>} */
export let carried = {};

/** @param {Carried} values A game comes before its token. Undefined forgets a value. */
export function carry(values) {
  for (const [name, value] of /** @type {[Name, unknown][]} */ (Object.entries(values))) {
    if (carried[name] === value) continue;
    for (const dependant of DEPENDANTS[name] ?? []) carry({ [dependant]: undefined });
    carried = { ...carried, [name]: value };
  }
}

/** @param {Carried} earlier */
export function restore(earlier) {
  carried = earlier;
}
