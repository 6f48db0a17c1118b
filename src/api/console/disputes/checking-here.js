// This browser's own check of a game's record. The server's verdict plays no part in it.

/** @import { Report } from "../checking/verifier.js" */
/** @import { Entry, Roll } from "../service/types.js" */
/** @import { Game } from "../table/game.js" */
import { canonical } from "../checking/strict-json.js";
import { verify } from "../checking/verifier.js";

/**
 * @param {Game} game
 * @returns {Promise<{ report: Report, entries: Entry[] }>}
 */
export async function checkRecord(game) {
  // Taken first, since a receipt that is newer than the export would show it as cut off.
  const receipts = game.holding?.receipt ? [game.holding.receipt] : [];
  const bytes = await game.call("/export", { asBytes: true });
  // An imported game keeps the signature of the server where it was played.
  const publicKey = game.summary.imported ? undefined : game.catalogue.publicKey;
  return {
    report: verify(bytes, { publicKey, receipts }),
    entries: JSON.parse(new TextDecoder().decode(bytes)).entries,
  };
}

/**
 * A roll stands if the whole record is sound, and holds that roll just as it is shown.
 * @param {Game} game
 * @param {Roll} roll
 * @param {number} seq
 */
export async function checkRoll(game, roll, seq) {
  const { report, entries } = await checkRecord(game);
  const entry = entries[seq - 1];
  const logged = entry?.events.find((event) => event.type === roll.type && event.roll === roll.roll);
  /** @param {Record<string, any>} told */
  const gist = ({ faces, sides, modifiers, total, outcome, purpose, source }) =>
    canonical({ faces, sides, modifiers, total, outcome, purpose, source });
  const faults = report.problems.map(({ seq, detail }) => `Entry ${seq}: ${detail}`);
  if (!logged || gist(logged) !== gist(roll)) faults.unshift(`Entry ${seq} does not hold the roll that is shown here.`);
  const commitments = entries
    .slice(0, seq)
    .flatMap(({ seq, events }) =>
      events.filter(({ type }) => type === "dice.committed").map((event) => ({ seq, event })),
    );
  return { faults, entry, commitment: commitments.at(-1) };
}
