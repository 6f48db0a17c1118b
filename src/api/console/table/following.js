// Keeps a game's page up with the game.

/** @import { Game } from "./game.js" */
import { connection } from "../service/api.js";
import { inbox } from "../service/inbox.js";
import { amend } from "../service/storage.js";

const POLL_MILLISECONDS = 2000;

/**
 * A player's page hears of each entry from the inbox's stream. A spectator has no inbox, so his page asks now and then,
 * as anyone's does while that stream is down.
 * @param {Game} game
 * @param {AbortSignal} leaving
 */
export function follow(game, leaving) {
  if (leaving.aborted) return;
  const catchUp = () => void game.refresh().catch(() => {});
  const isCovered = () => inbox.isLive && inbox.rows.has(game.id) && connection.isUp;
  const isAhead = () => (inbox.rows.get(game.id)?.seq ?? Infinity) > game.summary.seq;

  if (game.holding && game.token) inbox.add(game.holding).catch(() => {});
  inbox.listen(({ id }) => id === game.id && isAhead() && catchUp(), leaving);
  inbox.addEventListener("stream", catchUp, { signal: leaving });
  const poll = setInterval(() => {
    const mayMove = game.summary.status !== "finished" || !connection.isUp;
    if (mayMove && !document.hidden && (!isCovered() || isAhead())) catchUp();
  }, POLL_MILLISECONDS);
  leaving.addEventListener("abort", () => clearInterval(poll));

  function markSeen() {
    if (game.holding && !document.hidden && !leaving.aborted) amend(game.holding, { seen: game.summary.seq });
  }
  game.watch(markSeen, () => [game.summary]);
  document.addEventListener("visibilitychange", () => (markSeen(), catchUp()), { signal: leaving });
}
