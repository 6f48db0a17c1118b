// Undo is always in sight. It names the move that it would take back, or says why there is none.

/** @import { Entry } from "../service/types.js" */
/** @import { Play } from "./play.js" */
import { button, decisiveButton } from "../widgets/controls.js";
import { fill, h } from "../widgets/dom.js";
import { announce, attempt, refusal } from "../widgets/notices.js";
import { compose } from "./drafting.js";
import { gistOf, movePlayed } from "./past-moves.js";

const ENTRIES_SEARCHED = 200;

/**
 * @param {Play} play
 * @param {AbortSignal} leaving
 */
export function undoButton(play, leaving) {
  const { game } = play;
  const offered = () => game.offers.other.find(({ command }) => command.type === "game.undo");
  const element = decisiveButton("Undo", undo, { class: "undo", "aria-keyshortcuts": "Control+Z" });
  let isBusy = false;

  async function undo() {
    const action = offered();
    if (isBusy) return;
    if (!action) return explain();
    isBusy = true;
    await play.cancel();
    await game.send(action, game.offers.seq).finally(() => (isBusy = false));
    if (game.at !== null) await game.lookAt(null);
  }

  async function explain() {
    const [seat] = game.offers.seats;
    const { refusal: problem } = await compose(game, { seat, command: { type: "game.undo" } });
    /** @type {{ entries: Entry[] }} */
    const { entries } = await game.call("/log", {
      query: { after: Math.max(game.summary.seq - ENTRIES_SEARCHED, 0), limit: ENTRIES_SEARCHED },
    });
    const mine = entries.findLast(
      (entry) => game.offers.seats.includes(entry.seat ?? "") && !entry.command.type.startsWith("game."),
    );
    const ask = () => {
      document.querySelector(".notice")?.remove();
      const command = { type: "game.propose", proposal: { type: "take_back", to: (mine?.seq ?? 0) - 1 } };
      return play.propose({ seat: mine?.seat ?? seat, command, label: "", composable: true });
    };
    announce([
      problem && refusal(problem),
      mine && game.summary.status === "active" && button("Ask to take back my last move", ask),
    ]);
  }

  /** @param {string} move */
  function name(move) {
    fill(element, "Undo", h("small", {}, ` ${move}`));
    element.title = move;
  }

  async function draw() {
    const action = offered();
    element.classList.toggle("idle", !action);
    element.hidden = game.offers.seats.every((seat) => seat === "umpire") || game.summary.status !== "active";
    // The action's label gives only the number of the entry.
    const seq = Number(action?.label.match(/entry (\d+)/)?.[1]);
    if (!seq) return name(action?.label ?? "Nothing to undo");
    name("…");
    const move = await movePlayed(game, seq).catch(() => undefined);
    if (action === offered()) name(move?.label ?? gistOf(game, seq));
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const isTyping =
      event.target instanceof HTMLInputElement && !["checkbox", "radio", "range"].includes(event.target.type);
    if (event.key !== "z" || !(event.ctrlKey || event.metaKey) || event.repeat || isTyping) return;
    if (!element.hidden && !document.querySelector("dialog[open]")) attempt(undo);
  }

  game.watch(draw, () => [game.offers]);
  addEventListener("keydown", onKey, { signal: leaving });
  return element;
}
