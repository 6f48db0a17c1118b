// Links that bring someone to the table: a friend, an onlooker, or the player's other device.

/** @import { Game } from "./game.js" */
import { linkTo } from "../service/addresses.js";
import { randomText } from "../service/api.js";
import { amend } from "../service/storage.js";
import { awaited, button, fold } from "../widgets/controls.js";
import { openDialog } from "../widgets/dialogs.js";
import { fill, h, note } from "../widgets/dom.js";
import { linkBox, qrCode } from "../widgets/links.js";

/**
 * The invitations that this browser made and nobody has used.
 * @param {Game} game
 */
export function invitations(game) {
  const { holding, summary } = game;
  if (!holding) return [];
  const open = summary.seats.filter(({ seat, kind }) => kind === "invited" && holding.invitations[seat]);
  return open.map(({ seat }) => {
    const link = linkTo({ game: game.id, seat, invitation: holding.invitations[seat] });
    const replace = async () => {
      const { invitation } = await game.call("/invitations", { body: { seat } });
      amend(holding, { invitations: { ...holding.invitations, [seat]: invitation } });
      game.update();
    };
    return h(
      "section",
      { class: "slip" },
      h("h2", {}, `Invite a friend to play ${game.seatName(seat)}`),
      note("Send this link. It works once."),
      linkBox(`Invitation for ${game.seatName(seat)}`, link),
      fold({ title: "Show it as a QR code" }, () => qrCode(link)),
      summary.status === "waiting" && button("Cancel it, and make another", replace, { class: "link" }),
    );
  });
}

/** @param {Game} game */
export function shareDialog(game) {
  /** @type {HTMLElement} */
  const device = h(
    "div",
    {},
    button("Make a link to my seat", () => fill(device, awaited("Making it", carry))),
  );

  async function carry() {
    const { token } = await game.call("/tokens", {
      body: { access: "full" },
      headers: { "Idempotency-Key": randomText() },
    });
    const link = linkTo({ game: game.id, token });
    return [
      qrCode(link),
      linkBox("Link to my seat", link),
      h("p", { class: "warning" }, "Whoever has this link can play as you."),
    ];
  }

  const guarded = note("The keys of a guarded game never leave this browser, so its seat cannot move.");
  openDialog(
    { title: "Share" },
    game.token && [h("h3", {}, "Play on another device"), game.summary.guarded ? guarded : device],
    h("h3", {}, "Let someone watch"),
    game.summary.private
      ? note("This branch holds your secrets, so nobody else can watch it.")
      : [linkBox("Link for spectators", linkTo({ game: game.id })), note("It shows no hands and no sealed orders.")],
  );
}
