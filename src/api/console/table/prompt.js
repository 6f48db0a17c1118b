// The bar that says what is awaited, with the buttons that move the game on.

/** @import { Play } from "../play/play.js" */
/** @import { Way } from "../play/ways.js" */
/** @import { Children } from "../widgets/dom.js" */
/** @import { Game } from "./game.js" */
import { gistOf } from "../play/past-moves.js";
import { undoButton } from "../play/undo.js";
import { playsFromHand } from "../play/ways.js";
import { linkTo } from "../service/addresses.js";
import { holderName } from "../service/catalogue.js";
import { bookDialog } from "../sheets/book.js";
import { button, decisiveButton } from "../widgets/controls.js";
import { fill, h, said } from "../widgets/dom.js";
import { due, listed } from "../widgets/words.js";

const MOST_BUTTONS = 2;
const CLOCK_MILLISECONDS = 2000;

/**
 * @param {Play} play
 * @param {AbortSignal} leaving
 */
export function promptBar(play, leaving) {
  const { game } = play;
  const [text, clock, buttons] = [h("span"), h("strong", { class: "clock" }), h("div", { class: "buttons" })];
  const message = h("p", { role: "status" }, text, " ", clock);
  const element = h(
    "section",
    { class: "prompt", "aria-label": "What is awaited" },
    message,
    buttons,
    undoButton(play, leaving),
  );

  let passed = "";

  function draw() {
    const [mood, words] = situation(game);
    element.dataset.mood = mood;
    fill(text, words);
    const back = button("Back to the present", () => game.lookAt(null), { class: "primary" });
    fill(buttons, game.at !== null ? back : game.summary.result ? afterwards(game) : offers(play));
    drawClock();
  }

  function drawClock() {
    const [deadline] = (game.awaited.length ? game.awaited : game.summary.waiting)
      .flatMap(({ deadline }) => deadline ?? [])
      .sort();
    clock.textContent = deadline && game.at === null ? `${due(deadline)}.` : "";
    // A claim is offered once the time has run out, though no entry marks that.
    const isClaimable = deadline && !game.awaited.length && Date.parse(deadline) + CLOCK_MILLISECONDS < Date.now();
    if (!isClaimable || !game.token || deadline === passed) return;
    passed = deadline;
    game.refresh({ isForced: true }).catch(() => (passed = ""));
  }

  game.watch(draw, () => [game.summary, game.offers, game.at, game.shown]);
  play.watch(draw, () => [play.ways, play.hinting]);
  const ticking = setInterval(drawClock, CLOCK_MILLISECONDS);
  leaving.addEventListener("abort", () => clearInterval(ticking));
  return element;
}

/** @param {import("../service/types.js").Action} action */
const isClaim = ({ command }) => command.type === "game.claim_time";

/**
 * The side that this browser plays, if it plays just one.
 * @param {Game} game
 */
function sideOf({ ruleset, offers }) {
  const sides = ruleset.seats.filter((seat) => offers.seats.includes(seat));
  return sides.length === 1 ? sides[0] : undefined;
}

/**
 * @param {Game} game
 * @returns {[mood: string, words: Children]}
 */
function situation(game) {
  const { result, status, waiting, proposal, request, seats } = game.summary;
  /** @param {string} text */
  const lead = (text) => h("strong", {}, `${text} `);
  if (game.at !== null) return ["past", [lead(`Looking back at entry ${game.at}.`), gistOf(game, game.at)]];
  if (result) {
    const outcome = result.winner ? `Victory: ${game.seatName(result.winner)}.` : "A draw.";
    const side = sideOf(game);
    if (!side || !result.winner) return ["over", [lead(outcome), said(result.reason)]];
    const mood = side === result.winner ? "won" : "lost";
    return [mood, [lead(`You ${mood}.`), `${outcome} `, said(result.reason)]];
  }
  if (status === "waiting") {
    const vacant = seats.filter(({ kind }) => kind === "invited").map(({ seat }) => game.seatName(seat));
    return ["idle", [lead("Not yet begun."), `Waiting for someone to play ${listed(vacant)}.`]];
  }
  if (proposal) {
    const what =
      { draw: "a draw", take_back: `to go back to entry ${proposal.to}` }[proposal.type] ?? "to release a witness";
    const detail = proposal.to ? `That takes back: ${gistOf(game, proposal.to + 1)} ` : "";
    const isMine = proposal.awaited.some((seat) => game.offers.seats.includes(seat));
    return [
      isMine ? "mine" : "idle",
      [
        lead(`${game.seatName(proposal.seat)} proposes ${what}.`),
        detail,
        proposal.reason && said(`“${proposal.reason}”`),
      ],
    ];
  }
  if (request) {
    const silent = (game.summary.keys ?? []).filter(({ witness }) => witness && request.awaited.includes(witness.key));
    const players = listed(silent.flatMap(({ seats }) => seats).map(game.seatName));
    return [
      "idle",
      [lead("Waiting for the dice."), `They fall once Orderly is open for ${players || "every witness"}.`],
    ];
  }
  const [mine] = game.awaited;
  if (mine) return ["mine", [lead(`Your move, ${game.seatName(mine.seat)}.`), mine.prompt]];
  const others = waiting.map(({ seat }, index) => {
    const held = seats.find((held) => held.seat === seat);
    const name = held && holderName(held);
    return h("span", {}, index > 0 && " and ", game.seatName(seat), name && [" (", said(name), ")"]);
  });
  return ["idle", [lead("Waiting for"), others, "."]];
}

/** @param {Game} game */
function afterwards(game) {
  const { ruleset, scenario, seats } = game.summary;
  const seat = sideOf(game);
  const other = seats.find((held) => held.seat !== seat && game.ruleset.seats.includes(held.seat));
  const against = seat && other && (other.kind.endsWith("bot") ? other.kind : "invite");
  const again = linkTo({ start: ruleset, scenario, seat, against });
  return [
    game.shown.sheets.some(({ kind }) => kind === "score") && button("See the score", () => bookDialog(game, "Score")),
    game.token && h("a", { class: "button", href: again }, "Play again"),
  ];
}

/**
 * A choice between two plain moves is shown whole. Otherwise only what moves the game on is shown: a move that concerns
 * nothing on the board, such as ending the turn, or the one that halts a force.
 * @param {Game} game
 * @param {Way[]} main
 */
function onwardWays({ shown }, main) {
  const plain = main.filter(
    ({ actions: [action, ...more] }) => !more.length && !action.composable && !playsFromHand(action, shown.sheets),
  );
  if (plain.length === main.length && main.length <= MOST_BUTTONS) return plain;
  const onward = plain.filter((way) => {
    const [target] = way.actions[0].targets ?? [];
    return !target || (way === main.at(-1) && shown.picture.pieces.has(target));
  });
  return onward.slice(-MOST_BUTTONS);
}

/**
 * Each opens its preview, to be confirmed.
 * @param {Play} play
 */
function offers(play) {
  const { game, ways } = play;
  const main = ways.filter(({ list, seat }) => list === "actions" && seat === game.awaited[0]?.seat);
  const urgent = ways.filter(
    ({ actions: [action] }) => ["game.accept", "game.decline"].includes(action.command.type) || isClaim(action),
  );
  const isAgainstBots = game.summary.seats.every(
    ({ seat, kind }) => kind.endsWith("bot") || game.offers.seats.includes(seat),
  );

  const hint = button(play.hinting ? "Thinking…" : "Hint", () => play.hinting || play.hint(), {
    title: "What the strong bot would do",
    "data-key": "hint",
  });

  return [
    urgent.map((way) =>
      button(way.actions.length > 1 ? way.name : way.actions[0].label, () => play.open(way), { class: "primary" }),
    ),
    onwardWays(game, main).map((way) =>
      decisiveButton(way.actions[0].label.split(/[,:]|\.$/)[0], () => play.open(way), {
        title: way.actions[0].label,
        class: "onward",
      }),
    ),
    isAgainstBots && main.length > 0 && hint,
  ];
}
