// How a position, or each move in it, fares when the bots play on.

/** @import { Odds, Share } from "./types.js" */
/** @import { Game } from "./game.js" */
import { fill, form, h } from "./dom.js";

/** The server's time for odds is shared among the moves, so more would leave each with few playouts. */
const MOST_MOVES = 8;

/** @param {Game} game */
export function oddsOfMoves(game) {
  const [scope, results] = [h("p", { class: "muted" }), h("div")];
  let weighedAt = 0;
  game.watch(() => {
    const { length } = game.narrow();
    const moves = length > MOST_MOVES ? `the first ${MOST_MOVES} of the ${length} actions` : "each action";
    scope.textContent = length
      ? `Bots play the game out after ${moves} listed under Play. Filter the list to choose which.`
      : "Bots play the game out from the moment on the timeline.";
    if (weighedAt !== game.shown.seq) fill(results);
  });

  async function weigh() {
    const [at, candidates] = [game.shown.seq, game.narrow().slice(0, MOST_MOVES)];
    const odds = await game.call("/odds", { body: { at, candidates } });
    weighedAt = at;
    fill(results, oddsView(game, odds, `After entry ${at}`));
  }

  return [h("h2", {}, "Odds"), scope, form(weigh, h("button", {}, "Work out the odds")), results];
}

/**
 * @param {Game} game
 * @param {Odds} odds
 * @param {string} title For the position as it stands.
 */
export function oddsView(game, { candidates, playouts }, title) {
  return candidates.map(({ label, wins, draws, scores }) =>
    h(
      "table",
      { class: "odds" },
      h("caption", {}, label ?? title, h("small", {}, `${playouts} playouts, with 95% intervals`)),
      Object.entries(wins).map(([seat, share]) => bar(game.seatName(seat), share, scores[seat]?.mean)),
      draws.rate > 0 && bar("Draw", draws),
    ),
  );
}

/**
 * @param {string} name
 * @param {Share} share
 * @param {number} [points] The mean final score, in a game that keeps one.
 */
function bar(name, { rate, low, high }, points) {
  /** @param {number} share */
  const percent = (share) => Math.round(100 * share);
  return h(
    "tr",
    {},
    h("th", {}, name, points !== undefined && h("small", {}, `${points.toFixed(1)} points on average`)),
    h("td", {}, h("progress", { value: rate, "aria-label": name })),
    h("td", {}, `${percent(rate)}% `, h("small", {}, `${percent(low)}–${percent(high)}`)),
  );
}
