// Finds the battle reports that are in dispute. Every game that has reports answers them in the same three words.

/** @import { Action, Entry } from "../service/types.js" */

const ENTRIES_READ = 60;

/** @param {Action} action */
export const isRuling = ({ command }) => /\.rule_/.test(command.change?.type ?? "");

/**
 * @param {(route: string, options: { query: Record<string, number> }) => Promise<any>} ask
 * @param {number} seq The game's last entry.
 * @returns {Promise<Entry[]>} The objections that nothing has answered.
 */
export async function openDisputes(ask, seq) {
  /** @type {{ entries: Entry[] }} */
  const { entries } = await ask("/log", { query: { after: Math.max(seq - ENTRIES_READ, 0), limit: ENTRIES_READ } });
  /** @type {Map<unknown, Entry>} The last word on each battle. A game that fights one at a time does not number them. */
  const latest = new Map();
  for (const entry of entries) {
    const { type, battle } = entry.command.change ?? entry.command;
    if (/\.(report|confirm|dispute)|_battle$/.test(type)) latest.set(battle, entry);
  }
  return [...latest.values()].filter(({ command }) => command.type.includes(".dispute"));
}
