// How a position, or each of some moves in it, fares when the bots play on.

/** @import { Action, Odds, Offers, Spread } from "../service/types.js" */
/** @import { Game } from "../table/game.js" */
/** @import { Children } from "../widgets/dom.js" */
import { verdict } from "../disputes/roll-parts.js";
import { movePlayed } from "../play/past-moves.js";
import { awaited, button, labelled } from "../widgets/controls.js";
import { openDialog } from "../widgets/dialogs.js";
import { fill, grouped, h, note } from "../widgets/dom.js";
import { percent } from "../widgets/words.js";

/** The server's time is shared among the moves, so more would leave each with few playouts. */
const MOST_MOVES = 6;
const FIRST_TICKED = 3;
const MOST_LISTED = 60;

/** @type {WeakMap<Game, Map<number, HTMLElement>>} Earlier answers by entry, so that asking again erases nothing. */
const answered = new WeakMap();

/**
 * A command in the log may be spelt otherwise than in the list, so moves are told apart by their labels.
 * @param {Action[]} moves
 */
const distinct = (moves) => [...grouped(moves, ({ label }) => label).values()].map(([move]) => move);

/**
 * @param {Game} game
 * @param {number} at
 * @param {Action[]} [first] Moves to tick at first.
 */
export async function weighDialog(game, at, first = []) {
  /** @type {Offers} */
  const { actions } = await game.call("/actions", { query: { at } });
  const played = await movePlayed(game, at + 1);
  const seat = first[0]?.seat ?? actions[0]?.seat;
  const leading = distinct([...first, ...(played && played.seat === seat ? [played] : [])]);
  const listed = actions.filter((action) => action.seat === seat && !action.command.type.endsWith(".pick"));
  const others = distinct([...leading, ...listed]).slice(leading.length);
  // A move is weighed against something: one of each other kind, or else the next that are listed.
  const kinds = [...grouped([...leading, ...others], ({ command }) => command.type).values()].map(([move]) => move);
  const chosen = new Set(
    [...new Set([...leading, ...kinds, ...others])].slice(0, leading.length > 1 ? 2 : FIRST_TICKED),
  );
  const moves = [...new Set([...chosen, ...others])];
  if (played) played.label = `As played: ${played.label}`;

  const answers = answered.get(game) ?? new Map();
  const results = answers.get(at) ?? h("div", { class: "weighings" });
  answered.set(game, answers.set(at, results));
  const filter = h("input", { type: "search", oninput: () => offer() });
  const list = h("div", { class: "ticks" });

  function offer() {
    const wanted = filter.value.toLowerCase().split(" ");
    const fitting = moves.filter(
      (move) => chosen.has(move) || wanted.every((word) => move.label.toLowerCase().includes(word)),
    );
    const tick = (/** @type {Action} */ move) =>
      labelled(
        move.label,
        h("input", {
          type: "checkbox",
          checked: chosen.has(move),
          onchange: () => chosen.delete(move) || chosen.add(move),
        }),
      );
    fill(
      list,
      fitting.slice(0, MOST_LISTED).map(tick),
      fitting.length > MOST_LISTED && note("Search to find the rest."),
    );
  }

  function weigh() {
    if (chosen.size > MOST_MOVES) throw new Error(`Tick up to ${MOST_MOVES} moves.`);
    const asked = [...chosen];
    const body = { at, candidates: asked.map(({ seat, command }) => ({ seat, command })) };
    results.prepend(
      awaited("The bots are playing it out", async () => comparison(game, await game.call("/odds", { body }), asked)),
    );
  }

  if (!moves.length) {
    if (!results.firstChild) weigh();
    const why = note("It was not your move, so this is how the position stood.");
    return openDialog({ title: `The chances after entry ${at}` }, why, results);
  }
  offer();
  return openDialog(
    { title: `Weigh the moves after entry ${at}` },
    labelled("Search the moves", filter),
    list,
    button("Weigh them", weigh, { class: "primary" }),
    results,
  );
}

/**
 * @param {Game} game
 * @param {Odds} odds
 * @param {Action[]} asked
 */
function comparison(game, { candidates, best, playouts }, asked) {
  const labels = candidates.map(({ label }, index) => asked[index]?.label ?? label ?? "As it stood");
  return [
    candidates.length > 1 &&
      (best == null ? verdict("unsure", "Too close to call.") : verdict("good", `Best: ${labels[best]}`)),
    candidates.map((spread, index) => oddsTable(game, spread, labels[index])),
    note(`From ${playouts} games between quick bots for each. The ranges are 95% intervals.`),
  ];
}

/**
 * @param {Game} game
 * @param {Spread} spread
 * @param {Children} title
 */
export function oddsTable(game, { wins, draws }, title) {
  const shares = Object.entries(wins).map(([seat, share]) => ({ name: game.seatName(seat), ...share }));
  const rows = [...shares, ...(draws.rate > 0 ? [{ name: "A draw", ...draws }] : [])].map(({ name, rate, low, high }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      h("td", {}, h("progress", { value: rate, "aria-label": name })),
      h("td", {}, percent(rate), h("small", {}, ` ${Math.round(100 * low)} to ${Math.round(100 * high)}`)),
    ),
  );
  return h("table", { class: "shares" }, h("caption", {}, title), rows);
}
