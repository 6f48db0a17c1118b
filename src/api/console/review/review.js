// Where a game was won and lost, and the ways to try it otherwise.

/** @import { Review, TurningPoint } from "../service/types.js" */
/** @import { Game } from "../table/game.js" */
import { entryAt } from "../play/past-moves.js";
import { awaited, button } from "../widgets/controls.js";
import { fill, h, note } from "../widgets/dom.js";
import { counted, percent } from "../widgets/words.js";
import { branchDialog, relatedLines } from "./branching.js";
import { changeRollDialog } from "./change-roll.js";
import { weighDialog } from "./odds.js";

/** @param {Game} game */
export function reviewPanel(game) {
  /** @type {Set<number>} The turning points at which the move was ours, so that there are moves to weigh. */
  const ours = new Set();
  const [asking, findings, moment] = [h("div"), h("div"), h("div")];

  function ask() {
    const reviewing = async () => {
      /** @type {Review} */
      const review = await game.call("/review");
      const entries = await Promise.all(review.turning_points.map(({ seq }) => entryAt(game, seq)));
      for (const entry of entries) if (entry?.seat && game.offers.seats.includes(entry.seat)) ours.add(entry.seq);
      game.update({ review });
      return (
        game.summary.status !== "finished" && [
          note("The game goes on, so this guesses what you cannot see."),
          button("Review it again", ask),
        ]
      );
    };
    fill(asking, awaited("The strong bot is going through the game", reviewing));
  }

  game.watch(
    () => {
      if (game.summary.status === "finished") return ask();
      fill(
        asking,
        note("The strong bot can go through the game so far. Against a person, agree first whether that is allowed."),
        button("Review the game so far", ask),
      );
    },
    () => [game.summary.status === "finished"],
  );
  game.watch(
    () => fill(findings, game.review && turningPoints(game, game.review, ours)),
    () => [game.review, game.shown.seq],
  );
  game.watch(
    () => fill(moment, fromHere(game)),
    () => [game.shown.seq, game.summary],
  );
  return [
    h("h2", {}, "Turning points"),
    findings,
    asking,
    moment,
    awaited("Finding your branches", () => relatedLines(game)),
  ];
}

/**
 * @param {Game} game
 * @param {Review} review
 * @param {Set<number>} ours
 */
function turningPoints(game, { turning_points: points, luck }, ours) {
  const [seat, swing] = Object.entries(luck).sort(([, one], [, other]) => other - one)[0] ?? ["", 0];
  const gain = Math.round(100 * swing);
  const ordered = points.toSorted((one, other) => one.seq - other.seq);
  return [
    points.length
      ? h(
          "ol",
          { class: "turning-points" },
          ordered.map((point, index) => turningPoint(game, point, index + 1, ours.has(point.seq))),
        )
      : h("p", {}, "No single move or roll changed the chances much."),
    points.length > 0 &&
      points.every(({ cause }) => cause === "dice") &&
      note("No move by either side stood out as a mistake."),
    note(
      gain > 0
        ? `Over the whole game, good and bad luck net out at ${counted(gain, "percentage point")} for ${game.seatName(seat)}.`
        : "The dice favoured neither side.",
    ),
  ];
}

/**
 * @param {Game} game
 * @param {TurningPoint} point
 * @param {number} number
 * @param {boolean} isOurs
 */
function turningPoint(game, { seq, seat, cause, swing, text, better }, number, isOurs) {
  const targets = game.linesOf(seq).flatMap((line) => line.targets);
  const name = [
    h("span", { class: `pin ${cause}` }, String(number)),
    h("strong", {}, cause === "dice" ? "Luck" : swing < -0.15 ? "Blunder" : "Mistake"),
    ` ${cause !== "dice" ? "by" : swing < 0 ? "against" : "for"} ${game.seatName(seat)}`,
  ];
  const tryBetter = () =>
    better &&
    branchDialog(game, {
      heading: "Try the better move",
      at: seq - 1,
      title: `What if: ${better.label}`,
      fields: h("p", {}, better.label),
      move: better,
    });
  const weigh = () => game.lookAt(seq - 1, targets).then(() => weighDialog(game, seq - 1, better && [better]));
  const key = (/** @type {string} */ what) => ({ "data-key": `${what} ${number}` });
  return h(
    "li",
    { class: game.shown.seq === seq && "current" },
    button(name, () => game.lookAt(seq, targets), { class: "quiet", ...key("show") }),
    h("p", {}, text),
    h(
      "div",
      { class: "buttons" },
      better && button("Try the better move", tryBetter, key("try")),
      cause === "dice" && button("Change the roll", () => changeRollDialog(game, seq), key("roll")),
      (isOurs || better) && button("Weigh moves", weigh, key("weigh")),
    ),
  );
}

/** @param {Game} game */
function fromHere(game) {
  const at = game.shown.seq;
  const isOver = game.summary.status === "finished" && at === game.summary.seq;
  const chances = game.review?.curve.findLast(({ seq }) => seq <= at)?.wins;
  const branch = () =>
    branchDialog(game, { heading: `Play on from entry ${at}`, at, title: `What if, from entry ${at}` });
  return [
    h("h2", {}, "What if?"),
    isOver
      ? note("Go back on the timeline, and play on from any moment.")
      : [
          chances &&
            note(
              Object.entries(chances)
                .map(([seat, share]) => `${game.seatName(seat)} ${percent(share)}`)
                .join(", "),
            ),
          h(
            "div",
            { class: "buttons" },
            button("Play on from here", branch),
            button("Weigh moves here", () => weighDialog(game, at)),
          ),
        ],
  ];
}
