// Entries of the log, as the moves that they were.

/** @import { Action, Command, Entry } from "../service/types.js" */
/** @import { Game } from "../table/game.js" */

/** @type {(game: Game, seq: number) => Promise<Entry | undefined>} */
export const entryAt = async (game, seq) =>
  (await game.call("/log", { query: { after: seq - 1, limit: 1 } })).entries[0];

/**
 * An entry's command as it could be sent again.
 * @type {(entry: Entry) => Command}
 */
export const commandOf = ({ command }) => ({ ...command, seal: undefined, signed: undefined });

/**
 * One of our own moves, with the label that it had before it was sent.
 * @param {Game} game
 * @param {number} seq
 * @returns {Promise<Action | undefined>}
 */
export async function movePlayed(game, seq) {
  const entry = await entryAt(game, seq);
  if (!entry?.seat || !game.offers.seats.includes(entry.seat)) return undefined;
  if (!entry.command.type.startsWith(`${game.ruleset.id}.`)) return undefined;
  const move = { seat: entry.seat, command: commandOf(entry) };
  const { label } = await game.call("/compose", { query: { at: seq - 1 }, body: move });
  return { ...move, label };
}

/**
 * An entry in one line of the story.
 * @param {Game} game
 * @param {number} seq
 */
export function gistOf(game, seq) {
  const lines = game.linesOf(seq);
  return (lines.find(({ importance }) => importance !== "detail") ?? lines[0])?.text ?? "";
}
