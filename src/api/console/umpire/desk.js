// The umpire's desk: what awaits him, whom the game awaits, and his corrections.

/** @import { Play } from "../play/play.js" */
/** @import { Game } from "../table/game.js" */
import { wayButtons } from "../play/move-list.js";
import { awaited, button, fold } from "../widgets/controls.js";
import { h, note } from "../widgets/dom.js";
import { due } from "../widgets/words.js";
import { isRuling, openDisputes } from "./disputes.js";

/**
 * @param {Play} play
 * @param {Map<string, boolean>} memory
 */
export function deskView(play, memory) {
  const { game } = play;
  if (game.actingFor) {
    const back = button("Back to the desk", () => actFor(game, null));
    return h(
      "section",
      { class: "slip" },
      h("p", {}, `You are acting for ${game.seatName(game.actingFor)}, and the record will say so.`),
      back,
    );
  }
  if (game.at !== null || game.summary.status === "finished") return null;
  const absent = game.summary.waiting.filter(({ seat }) => !game.offers.seats.includes(seat));
  const rows = absent.map(({ seat, prompt, deadline }) =>
    h(
      "li",
      {},
      h(
        "span",
        {},
        h("strong", {}, game.seatName(seat)),
        " ",
        prompt,
        deadline && h("small", {}, ` ${due(deadline)}.`),
      ),
      button("Act for him", () => actFor(game, seat), { "aria-label": `Act for ${game.seatName(seat)}` }),
    ),
  );
  const overrides = play.ways.filter(({ list }) => list === "umpire");
  return h(
    "section",
    { class: "desk" },
    h("h2", {}, "What awaits you"),
    awaited("Looking for disputes", () => disputes(play)),
    rows.length > 0 && [h("h2", {}, "The game awaits"), h("ul", { class: "rows" }, rows)],
    fold({ title: "Corrections", key: "corrections", memory }, () => [
      note("Or click a unit or a place on the board."),
      ...wayButtons(play, overrides),
    ]),
  );
}

/**
 * @param {Game} game
 * @param {string | null} seat
 */
function actFor(game, seat) {
  game.actingFor = seat;
  return game.refresh({ isForced: true });
}

/** @param {Play} play */
async function disputes(play) {
  const { game } = play;
  const rulings = play.ways.filter(({ actions }) => isRuling(actions[0]));
  const objections = rulings.length ? await openDisputes(game.call, game.summary.seq) : [];
  const slips = objections.map(({ seq, command }) => {
    const [way] = rulings;
    const ruling = way.actions.find(({ command: { change } }) => change.battle === command.battle);
    // Only the first battle's ruling may be listed. Any other is reached from it.
    async function rule() {
      await play.open(way, ruling ?? way.actions[0]);
      if (!ruling) await play.change({ pointer: "/change/battle", value: command.battle });
    }
    const told = game.linesOf(seq).map(({ text }) => h("p", {}, text));
    return h("div", { class: "slip" }, told, button("Rule on it", rule, { class: "primary" }));
  });
  return slips.length ? slips : note("No report is in dispute.");
}
