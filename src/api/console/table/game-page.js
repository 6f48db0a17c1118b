// The table: the prompt, the board with its timeline, and the panels beside it.

/** @import { Page } from "../main.js" */
/** @import { Address } from "../service/addresses.js" */
/** @import { Catalogue } from "../service/catalogue.js" */
import { boardView } from "../board/board-view.js";
import { rollDialog } from "../disputes/roll.js";
import { Play } from "../play/play.js";
import { currentAddress } from "../service/addresses.js";
import { holderName } from "../service/catalogue.js";
import { holdingOf, recall, remember } from "../service/storage.js";
import { bookDialog, briefingDialog } from "../sheets/book.js";
import { replayer } from "../story/replay.js";
import { button } from "../widgets/controls.js";
import { fill, h, said, withoutOverrides } from "../widgets/dom.js";
import { attempt } from "../widgets/notices.js";
import { banners } from "./banners.js";
import { follow } from "./following.js";
import { Game } from "./game.js";
import { promptBar } from "./prompt.js";
import { shareDialog } from "./sharing.js";
import { sidePanel } from "./side-panel.js";
import { timeline } from "./timeline.js";

/**
 * @param {Catalogue} catalogue
 * @param {string} id
 * @param {Address} address
 * @param {AbortSignal} leaving
 * @returns {Promise<Page>}
 */
export async function gamePage(catalogue, id, address, leaving) {
  const game = new Game(catalogue, id, holdingOf(id, address.as));
  game.at = Number(address.at) > 0 ? Math.floor(Number(address.at)) : null;
  await game.refresh();
  if (game.shown.seq === game.summary.seq) game.at = null;
  game.known = game.holding?.seen ?? game.summary.seq;
  follow(game, leaving);

  const play = new Play(game);
  const [board, replay] = [boardView(play), replayer(game)];
  const side = sidePanel(play, leaving);
  const table = h(
    "div",
    { class: "table" },
    promptBar(play, leaving),
    banners(game),
    h("div", { class: "map" }, board.element, replay.card, timeline(game, replay.starter)),
    side,
  );
  play.watch(() => (table.ariaBusy = String(play.pending > 0)));
  game.watch(() => {
    if (!leaving.aborted)
      document.title = `${game.awaited.length ? "Your move · " : ""}${withoutOverrides(game.title)} · Orderly`;
  });

  /** @param {Address} address */
  async function showRoll({ roll }) {
    if (!roll) return;
    const dialog = await rollDialog(game, Number(roll));
    dialog.addEventListener("close", () => {
      if (currentAddress().roll === roll) history.replaceState(null, "", game.link({ at: game.at ?? undefined }));
    });
  }

  /** @param {Address} next */
  function goTo(next) {
    const isHere =
      next.game === id && !next.invitation && !next.token && holdingOf(id, next.as)?.token === game.holding?.token;
    if (!isHere) return false;
    const at = Number(next.at) || null;
    attempt(() =>
      next.roll ? showRoll(next) : game.lookAt(at, at ? game.linesOf(at).flatMap(({ targets }) => targets) : [], false),
    );
    return true;
  }

  function onShow() {
    board.onShow();
    attempt(() => showRoll(address));
    const side = game.offers.seats.find((seat) => seat !== "umpire");
    const memo = `briefed.${game.ruleset.id}.${side}`;
    if (!side || address.roll || address.at || game.summary.status !== "active" || recall(memo)) return;
    remember(memo, true);
    briefingDialog(game);
  }

  // The host of a game that has not begun has an invitation to send first.
  if (game.summary.status === "waiting")
    game.watch(
      () => game.summary.status === "active" && !leaving.aborted && onShow(),
      () => [game.summary.status],
    );
  return { content: table, heading: heading(game), goTo, onShow };
}

/** @param {Game} game */
function heading(game) {
  const seats = h("ul", { class: "seats", "aria-label": "Seats" });

  function draw() {
    const chips = game.summary.seats.map((held) => {
      const name = game.offers.seats.includes(held.seat) ? "you" : holderName(held);
      const isAwaited = game.summary.waiting.some(({ seat }) => seat === held.seat);
      const chip = h(
        "li",
        { class: isAwaited && "awaited" },
        game.seatName(held.seat),
        name && h("small", {}, " ", said(name)),
      );
      chip.style.setProperty("--side", game.colourOf(held.seat));
      return chip;
    });
    fill(seats, chips);
  }

  game.watch(draw, () => [game.summary]);
  return [
    h("h1", {}, said(game.title)),
    seats,
    h(
      "nav",
      { "aria-label": "This game" },
      button("Goal", () => bookDialog(game, "Goal"), { class: "wide-only" }),
      button("Forces", () => bookDialog(game, "Forces"), { class: "wide-only" }),
      button("Rules", () => bookDialog(game, "Rules")),
      button("Share", () => shareDialog(game)),
    ),
  ];
}
