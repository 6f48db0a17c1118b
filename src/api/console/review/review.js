// Where a game was won and lost, and the ways to try it otherwise.

/** @import { Review, TurningPoint } from "../service/types.js" */
/** @import { Game } from "../table/game.js" */
import { awaited, button } from "../widgets/controls.js";
import { fill, h, note } from "../widgets/dom.js";
import { percent, signed } from "../widgets/words.js";
import { branchDialog, relatedLines } from "./branching.js";
import { changeRollDialog } from "./change-roll.js";
import { weighDialog } from "./odds.js";

/** @param {Game} game */
export function reviewPanel(game) {
  const [asking, findings, moment] = [h("div"), h("div"), h("div")];

  function ask() {
    const reviewing = async () => {
      game.update({ review: await game.call("/review") });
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
    () => fill(findings, game.review && turningPoints(game, game.review)),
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
 */
function turningPoints(game, { turning_points: points, luck }) {
  const [seat, swing] = Object.entries(luck).sort(([, one], [, other]) => other - one)[0] ?? ["", 0];
  const gain = Math.round(100 * swing);
  const ordered = points.toSorted((one, other) => one.seq - other.seq);
  return [
    points.length
      ? h(
          "ol",
          { class: "turning-points" },
          ordered.map((point, index) => turningPoint(game, point, index + 1)),
        )
      : h("p", {}, "No single move or roll changed the chances much."),
    note(
      gain > 0
        ? `In all, the dice gave ${game.seatName(seat)} ${gain} points of winning chances.`
        : "The dice favoured neither side.",
    ),
  ];
}

/**
 * @param {Game} game
 * @param {TurningPoint} point
 * @param {number} number
 */
function turningPoint(game, { seq, seat, cause, swing, text, better }, number) {
  const targets = game.linesOf(seq).flatMap((line) => line.targets);
  const name = [
    h("span", { class: `pin ${cause}` }, String(number)),
    h("strong", {}, cause === "dice" ? "Luck" : swing < -0.15 ? "Blunder" : "Mistake"),
    ` ${game.seatName(seat)} ${signed(Math.round(100 * swing))}`,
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
      button("Weigh moves", () => weighDialog(game, seq - 1, better && [better]), key("weigh")),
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
