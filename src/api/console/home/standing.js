// How one of this browser's games stands for its player.

/** @import { Holding } from "../service/storage.js" */
/** @import { Offers, StoryLine, Summary } from "../service/types.js" */
import { call, gamePath, isRefusal } from "../service/api.js";
import { isRuling, openDisputes } from "../umpire/disputes.js";

/**
 * @typedef {object} Standing
 * @property {Holding} holding
 * @property {Summary} [summary] A game that is gone has none.
 * @property {string[]} seats
 * @property {StoryLine[]} lines The last few.
 * @property {boolean} [isDisputed] Whether a report awaits our ruling.
 */

const ENTRIES_READ = 12;

/**
 * @param {Holding} holding
 * @returns {Promise<Standing>}
 */
export async function standingOf(holding, token = holding.token) {
  const path = gamePath(holding.id);
  try {
    /** @type {Summary} */
    const summary = await call(path, { token });
    const query = { after: Math.max(summary.seq - ENTRIES_READ, 0) };
    /** @type {[{ lines: StoryLine[] }, Offers]} */
    const [{ lines }, { seats, umpire }] = await Promise.all([
      call(`${path}/story`, { token, query }),
      token ? call(`${path}/actions`, { token }) : { seats: [], umpire: [] },
    ]);
    const disputes = umpire.some(isRuling)
      ? await openDisputes((route, options) => call(path + route, { token, ...options }), summary.seq)
      : [];
    return { holding, summary, seats, lines, isDisputed: disputes.length > 0 };
  } catch (error) {
    if (token && isRefusal(error, "unauthorized")) return standingOf(holding, "");
    if (isRefusal(error, "unauthorized", "forbidden", "not_found", "unavailable"))
      return { holding, seats: [], lines: [] };
    throw error;
  }
}

/** @param {Standing} standing */
export const isLive = ({ summary }) => summary !== undefined && summary.status !== "finished";

/** @param {Standing} standing */
export const awaitsMe = ({ summary, seats, isDisputed }) =>
  isDisputed ||
  seats.some(
    (seat) => summary?.waiting.some((awaited) => awaited.seat === seat) || summary?.proposal?.awaited.includes(seat),
  );

/** @type {(one: Standing, other: Standing) => number} */
export const byUrgency = (one, other) =>
  Number(awaitsMe(other)) - Number(awaitsMe(one)) ||
  (other.summary?.updated ?? "").localeCompare(one.summary?.updated ?? "");

/** @type {(standing: Standing, summary: Summary) => string} */
export function stateOf(standing, { status, result, request }) {
  const { seats } = standing;
  if (status === "waiting") return "Not begun";
  if (result) {
    if (!result.winner) return "Drawn";
    return seats.length !== 1 || seats[0] === "umpire" ? "Finished" : seats[0] === result.winner ? "Won" : "Lost";
  }
  if (standing.isDisputed) return "A dispute";
  if (request) return "Awaits dice";
  if (awaitsMe(standing)) return "Your move";
  return seats.length ? "Their move" : "Watching";
}
