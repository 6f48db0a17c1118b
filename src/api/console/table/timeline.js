// The slider through a game's entries. Once the game is reviewed, the curve of winning chances lies along it.

/** @import { Review } from "../service/types.js" */
/** @import { Game } from "./game.js" */
import { clamp } from "../board/camera.js";
import { linkTo } from "../service/addresses.js";
import { button } from "../widgets/controls.js";
import { openDialog } from "../widgets/dialogs.js";
import { fill, h, note, shape } from "../widgets/dom.js";
import { linkBox } from "../widgets/links.js";
import { attempt } from "../widgets/notices.js";

/** Both are in hundredths of the chart. */
const [PIN_ROWS, PIN_WIDTH] = [[16, 50, 84], 7];

/**
 * @param {Game} game
 * @param {HTMLElement} starter The button that steps through the news.
 */
export function timeline(game, starter) {
  const now = () => game.at ?? game.summary.seq;
  /** @param {number} seq */
  const visit = (seq) =>
    game.lookAt(
      seq,
      game.linesOf(seq).flatMap(({ targets }) => targets),
    );
  const slider = h("input", {
    type: "range",
    min: 1,
    "aria-label": "Timeline",
    oninput: () => attempt(() => visit(slider.valueAsNumber)),
  });
  const earlier = button("‹", () => visit(now() - 1), { "aria-label": "The entry before" });
  const later = button("›", () => visit(now() + 1), { "aria-label": "The entry after" });
  const count = button("", share, { class: "quiet count", title: "A link to this moment" });
  const [key, cursor] = [h("div", { class: "chart-key" }), h("div", { class: "cursor" })];
  const chart = h("div", { class: "chart", onclick: (/** @type {MouseEvent} */ click) => attempt(() => pick(click)) });

  /** @param {MouseEvent} click */
  function pick({ target, clientX }) {
    if (target instanceof HTMLButtonElement) return undefined;
    const { left, width } = chart.getBoundingClientRect();
    return visit(1 + Math.round(clamp((clientX - left) / width, 0, 1) * (game.summary.seq - 1)));
  }

  function share() {
    const link = linkBox("Link to this moment", linkTo({ game: game.id, at: now() }));
    openDialog({ title: `A link to entry ${now()}` }, link, note("It gives no seat. Others see what a spectator may."));
  }

  game.watch(() => {
    Object.assign(slider, { max: game.summary.seq, value: now() });
    cursor.style.left = `${(100 * (now() - 1)) / Math.max(game.summary.seq - 1, 1)}%`;
    count.textContent = `${now()} / ${game.summary.seq}`;
    [earlier.ariaDisabled, later.ariaDisabled] = [String(now() === 1), String(game.at === null)];
  });
  game.watch(
    () => {
      fill(chart, game.review && [cursor, ...curve(game, game.review, visit)]);
      fill(key, game.review && keyTo(game, game.review));
    },
    () => [game.review, game.summary],
  );
  return h(
    "div",
    { class: "timeline" },
    starter,
    earlier,
    h("div", { class: "rail" }, key, chart, slider),
    later,
    count,
  );
}

/**
 * @param {Game} game
 * @param {Review} review
 */
function keyTo(game, { curve }) {
  const sides = game.ruleset.seats.map((seat) => [game.seatName(seat), game.colourOf(seat)]);
  const mayDraw = curve.some(({ wins }) => Object.values(wins).reduce((sum, share) => sum + share, 0) < 0.97);
  const swatches = [...sides, ...(mayDraw ? [["A draw", "var(--rule)"]] : [])].map(([name, colour]) => {
    const swatch = h("span", {}, name);
    swatch.style.setProperty("--side", colour);
    return swatch;
  });
  return ["Chances:", ...swatches];
}

/**
 * The first side's share is filled from below and the second's from above. What lies between is the chance of a draw.
 * @param {Game} game
 * @param {Review} review
 * @param {(seq: number) => unknown} visit
 */
function curve(game, { curve: chances, turning_points }, visit) {
  const [lower, upper] = game.ruleset.seats;
  /** @param {number} seq */
  const across = (seq) => (100 * (seq - 1)) / Math.max(game.summary.seq - 1, 1);
  /** @type {(seat: string, edge: number) => SVGElement} */
  const area = (seat, edge) => {
    const line = chances.map(({ seq, wins }) => `${across(seq)},${Math.abs(edge - 100 * wins[seat])}`);
    const points = [`${across(chances[0].seq)},${edge}`, ...line, `${across(chances[chances.length - 1].seq)},${edge}`];
    return shape("polygon", { points: points.join(" "), fill: game.colourOf(seat) });
  };
  /** @type {Map<number, number>} How far across the last pin in each row is. */
  const rows = new Map(PIN_ROWS.map((top) => [top, -Infinity]));
  const pins = turning_points
    .toSorted((one, other) => one.seq - other.seq)
    .map(({ seq, cause, text }, index) => {
      const pin = button(String(index + 1), () => visit(seq), {
        class: `pin ${cause}`,
        title: text,
        "aria-label": `${index + 1}: ${text}`,
      });
      const share = chances.findLast((point) => point.seq <= seq)?.wins[lower] ?? 0.5;
      // It takes the row nearest to the curve in which it hides no neighbour.
      /** @param {[number, number]} row */
      const cost = ([top, last]) =>
        Math.abs(top - 100 * (1 - share)) + 100 * Math.max(PIN_WIDTH - (across(seq) - last), 0);
      const [[height]] = [...rows].sort((one, other) => cost(one) - cost(other));
      rows.set(height, across(seq));
      Object.assign(pin.style, { left: `${across(seq)}%`, top: `${height}%` });
      return pin;
    });
  const label = `Winning chances: ${game.seatName(lower)} below, ${game.seatName(upper)} above`;
  const drawing = shape(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none", role: "img", "aria-label": label },
    chances.length > 0 && [area(lower, 100), area(upper, 0)],
    shape("path", { d: "M0,50H100" }),
  );
  return [drawing, pins];
}
