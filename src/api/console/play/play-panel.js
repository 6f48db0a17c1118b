// Beside the board: the move in the making, the stack that is open, the hand, the battle and the list of moves.

/** @import { Row, Sheet } from "../service/types.js" */
/** @import { Play } from "./play.js" */
import { sheetView } from "../sheets/sheet.js";
import { invitations } from "../table/sharing.js";
import { battleBox, lastWords } from "../umpire/battle-sheet.js";
import { deskView } from "../umpire/desk.js";
import { fold } from "../widgets/controls.js";
import { fill, h, note } from "../widgets/dom.js";
import { handView } from "./cards.js";
import { draftFields, tickablePieces } from "./draft-view.js";
import { moveList } from "./move-list.js";
import { placeView, stackView } from "./stack.js";
import { aimsOf, destinationField, playsCard, playsFromHand } from "./ways.js";

/** @param {Play} play */
export function playPanel(play) {
  const { game } = play;
  const slots = Array.from({ length: 12 }, () => h("div"));
  const [invited, place, advice, stack, desk, moves, playable, battles, force, hands, orders, rest] = slots;
  const draft = draftFields(play);
  const memory = new Map();

  /** @param {Sheet["kind"]} wanted */
  const sheets = (wanted) => game.shown.sheets.filter(({ kind }) => kind === wanted);
  /** @param {Sheet} sheet */
  const isAwaited = ({ seat }) => Number(game.awaited.some((awaited) => awaited.seat === seat));

  function drawSheets() {
    const held = sheets("hand").filter(({ seat }) => seat && game.offers.seats.includes(seat));
    held.sort((one, other) => isAwaited(other) - isAwaited(one));
    // The cards that can be played in a battle come before its box, or they would be missed beneath it.
    const isWanted = (/** @type {Row} */ { id }) =>
      sheets("battle").length > 0 && game.offers.actions.some((action) => id && playsCard(action, id));
    const wanted = held.map((sheet) => ({
      ...sheet,
      title: "You can play",
      text: null,
      rows: sheet.rows.filter(isWanted),
    }));
    fill(
      playable,
      wanted.map((sheet) => sheet.rows.length > 0 && handView(play, sheet)),
    );
    fill(
      hands,
      held.map((sheet) => handView(play, { ...sheet, rows: sheet.rows.filter((row) => !isWanted(row)) })),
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

  function drawMoves() {
    const lists = moveList(play, memory);
    fill(moves, lists.main);
    fill(rest, lists.rest);
  }

  function drawStack() {
    const above = placeView(play);
    const view = stackView(play, tickablePieces(play), above !== null);
    fill(place, above);
    fill(stack, !play.look?.isAutomatic && view);
    fill(force, play.look?.isAutomatic && view);
  }

  game.watch(
    () => fill(invited, invitations(game)),
    () => [game.summary, game.holding?.invitations && JSON.stringify(game.holding.invitations)],
  );
  game.watch(drawSheets, () => [game.shown]);
  play.watch(drawSheets, () => [play.ways, play.draft?.way, play.draft?.now.label]);
  play.watch(
    () => fill(advice, lastWords(play) || adviceFor(play)),
    () => [play.ways, play.draft, play.look],
  );
  play.watch(drawStack, () => [play.look, play.draft]);
  game.watch(drawStack, () => [game.shown]);
  play.watch(drawMoves, () => [play.ways, play.draft?.isAutomatic, play.look?.isAutomatic && !play.draft]);
  play.watch(
    () => fill(desk, game.isUmpire && deskView(play, memory)),
    () => [play.ways],
  );

  const element = h("div", { class: "play" }, invited, place, advice, draft, slots.slice(3));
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
      const isAim = play.draft && aimsOf(play.draft, game.shown.picture).has(play.look?.place ?? "");
      if (isAim && !play.drafts.length) return;
      const wanted = line ?? (play.look && !play.drafts.length && stack.firstChild ? stack : element);
      const panel = element.closest("[role=tabpanel]");
      panel?.scrollBy(0, wanted.getBoundingClientRect().top - panel.getBoundingClientRect().top - 12);
    },
    () => [play.look, play.draft?.way.key],
  );
  return element;
}

/**
 * What to do next with the board.
 * @param {Play} play
 */
function adviceFor({ draft, look, ways, game }) {
  const { picture } = game.shown;
  if (!draft) {
    const main = ways.flatMap(({ list, actions }) => (list === "actions" ? actions : []));
    const others = main.filter((action) => !playsFromHand(action, game.shown.sheets));
    if (main.length && !others.length) return h("p", { class: "advice" }, "First choose a card from your hand, below.");
    const isOnBoard = others.some(({ targets }) => targets?.length);
    return !look && isOnBoard && note("Click anything on the board to open it. Gold rings show where you might start.");
  }
  if (draft.isAimed) return null;
  const isToPoint = destinationField(draft.now, picture)?.kind === "point";
  const where = isToPoint
    ? "Click a point on the table."
    : aimsOf(draft, picture).size > 1
      ? "Click a green mark on the board, or choose below."
      : "Choose below.";
  return h("p", { class: "advice" }, `${where} Nothing is sent until you confirm.`);
}
