// Beside the board: the move in the making, the stack that is open, the hand, the battle and the list of moves.

/** @import { Sheet } from "../service/types.js" */
/** @import { Play } from "./play.js" */
import { sheetView } from "../sheets/sheet.js";
import { invitations } from "../table/sharing.js";
import { battleBox } from "../umpire/battle-sheet.js";
import { deskView } from "../umpire/desk.js";
import { fold } from "../widgets/controls.js";
import { fill, h, note } from "../widgets/dom.js";
import { handView } from "./cards.js";
import { draftFields, tickablePieces } from "./draft-view.js";
import { moveList } from "./move-list.js";
import { stackView } from "./stack.js";

/** @param {Play} play */
export function playPanel(play) {
  const { game } = play;
  const [invited, desk, advice, stack, battles, hands, moves, orders] = Array.from({ length: 8 }, () => h("div"));
  const draft = draftFields(play);
  const memory = new Map();

  /** @param {Sheet["kind"]} wanted */
  const sheets = (wanted) => game.shown.sheets.filter(({ kind }) => kind === wanted);
  /** @param {Sheet} sheet */
  const isAwaited = ({ seat }) => Number(game.awaited.some((awaited) => awaited.seat === seat));

  function drawSheets() {
    const held = sheets("hand").filter(({ seat }) => seat && game.offers.seats.includes(seat));
    fill(
      hands,
      held.sort((one, other) => isAwaited(other) - isAwaited(one)).map((sheet) => handView(play, sheet)),
    );
    fill(
      battles,
      sheets("battle").map((sheet) => battleBox(play, sheet)),
    );
    const written = sheets("orders").filter(({ rows }) => rows.length);
    fill(
      orders,
      written.map((sheet) =>
        fold({ title: sheet.title, key: sheet.id, open: sheet.rows.length < 3, memory }, () =>
          sheetView(game, sheet, { isNarrow: true }),
        ),
      ),
    );
  }

  function drawAdvice() {
    const { draft, look } = play;
    const isOnBoard = play.ways.some(({ list, actions }) => list === "actions" && actions[0].targets?.length);
    if (draft && !draft.isAimed)
      fill(advice, h("p", { class: "advice" }, "Click or drag to where it goes. Nothing is sent until you confirm."));
    else
      fill(
        advice,
        !draft &&
          !look &&
          isOnBoard &&
          note("Click anything on the board to open it. Whatever is ringed in gold can act."),
      );
  }

  game.watch(
    () => fill(invited, invitations(game)),
    () => [game.summary, game.holding?.invitations && JSON.stringify(game.holding.invitations)],
  );
  game.watch(drawSheets, () => [game.shown]);
  play.watch(drawSheets, () => [play.ways, play.draft?.way, play.draft?.now.command.card]);
  play.watch(drawAdvice, () => [play.ways, play.draft, play.look]);
  play.watch(
    () => fill(stack, stackView(play, tickablePieces(play))),
    () => [play.look, play.draft, play.ways],
  );
  play.watch(
    () => (fill(moves, moveList(play, memory)), fill(desk, game.isUmpire && deskView(play, memory))),
    () => [play.ways],
  );

  const element = h("div", { class: "play" }, invited, advice, draft, stack, desk, battles, hands, moves, orders);
  play.watch(
    () => {
      if (!play.look && draft.hidden) return;
      // A man who is clicked while a sheet is being written is found on it.
      const name = game.shown.picture.pieces.get(play.look?.pieces[0] ?? "")?.name;
      const line = [...draft.querySelectorAll("fieldset.switches")].find(
        ({ textContent }) => name && textContent?.startsWith(name),
      );
      draft.querySelector(".found")?.classList.remove("found");
      line?.classList.add("found");
      const wanted = line ?? (play.look && !play.drafts.length && stack.firstChild ? stack : element);
      const panel = element.closest("[role=tabpanel]");
      panel?.scrollBy(0, wanted.getBoundingClientRect().top - panel.getBoundingClientRect().top - 12);
    },
    () => [play.look, play.draft?.way.key],
  );
  return element;
}
