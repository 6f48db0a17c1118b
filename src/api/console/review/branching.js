// What if: making a branch, and listing those that have been made.

/** @import { Created, Move } from "../service/types.js" */
/** @import { Game } from "../table/game.js" */
/** @import { Children } from "../widgets/dom.js" */
import { keepCreated, keyField, seatingField } from "../home/seating.js";
import { linkTo } from "../service/addresses.js";
import { call, gamePath } from "../service/api.js";
import { button, form, labelled, select } from "../widgets/controls.js";
import { openDialog } from "../widgets/dialogs.js";
import { h, note, said } from "../widgets/dom.js";
import { compareDialog } from "./compare.js";

/**
 * @typedef {object} Plan
 * @property {string} heading
 * @property {number} at
 * @property {string} title
 * @property {Children} [fields] What it asks first.
 * @property {Move} [move] Sent as the branch's first command.
 * @property {() => number[]} [faces] Its dice.
 */

/**
 * @param {Game} game
 * @param {Plan} plan
 */
export function branchDialog(game, { heading, at, move, faces, fields, ...plan }) {
  const { seats: taken, status, dice: parentDice } = game.summary;
  const title = h("input", { maxlength: 200, value: plan.title.slice(0, 200) });
  const holders = taken.map(({ seat, kind }) => {
    if (seat === "umpire" || game.offers.seats.includes(seat)) return "me";
    return kind === "strong_bot" ? kind : game.offers.seats.length ? "bot" : "me";
  });
  const seats = seatingField(
    game.ruleset,
    taken.map(({ seat }) => seat),
    holders,
  );
  const canRepeat = (status === "finished" || parentDice.mode === "seeded") && !game.summary.guarded;
  const dice = select([
    ["fresh", "Fresh dice"],
    ["same", "The same dice and cards"],
  ]);
  const supplied = h("input", { type: "checkbox" });
  const key = keyField(game.catalogue);

  async function branch() {
    const supplied_dice = supplied.checked || faces !== undefined;
    const wanted = seats.read();
    // The first move is sent from here, so its seat is held until then, whoever is to play on in it.
    const held = move ? { ...wanted, [move.seat]: "me" } : wanted;
    const body = { at, title: title.value || undefined, dice: dice.value, supplied_dice, seats: held };
    /** @type {Created} */
    const made = await game.call("/branches", { body, headers: key.headers() });
    try {
      if (move) await begin(made, move, wanted[move.seat], faces?.());
    } catch (error) {
      await call(gamePath(made.id), { token: made.token, method: "DELETE" });
      throw error;
    }
    // What the first move led to is news.
    keepCreated(made, `A branch of ${game.title}`, move && made.seq);
    location.hash = linkTo({ game: made.id });
  }

  openDialog(
    { title: heading },
    form(
      branch,
      fields,
      note(
        "This makes a game of your own from that moment. The real one does not change, and your opponent never sees it.",
      ),
      status !== "finished" && note(MADE_UP),
      seats.element,
      labelled("Title", title),
      canRepeat && labelled("Dice", dice),
      !faces && labelled("Let me choose how the dice fall", supplied),
      key.element,
      h("div", { class: "dialog-foot" }, h("button", { class: "primary" }, "Play it out")),
    ),
  );
}

export const MADE_UP =
  "Whatever you cannot see in the real game, such as the other side's hand or orders, is made up here.";

/**
 * Sends a branch's first move, and then leaves its seat to whoever is to have it.
 * @param {Created} made
 * @param {Move} move
 * @param {string} holder
 * @param {number[]} [faces]
 */
async function begin(made, { seat, command }, holder, faces) {
  const [path, { token }] = [gamePath(made.id), made];
  await call(`${path}/commands`, { token, body: { seat, command, faces } });
  if (holder === "me" || (await call(path, { token })).result) return;
  const leaving = { seat, command: { type: "game.leave", to: holder } };
  const { invitation } = await call(`${path}/commands`, { token, body: leaving });
  if (invitation) made.invitations = { ...made.invitations, [seat]: invitation };
}

/** @param {Game} game */
export async function relatedLines(game) {
  const { parent } = game.summary;
  /** @type {{ branches: { id: string, title: string | null, parent: { seq: number } }[] }} */
  const { branches } = await game.call("/branches");
  /** @type {(id: string, title: string, seq: number) => HTMLElement} */
  const line = (id, title, seq) =>
    h(
      "li",
      {},
      h("span", {}, h("a", { href: linkTo({ game: id }) }, said(title)), h("small", {}, ` parts at entry ${seq}`)),
      button("Compare", () => compareDialog(game, id, title), { "aria-label": `Compare with ${title}` }),
    );
  const lines = branches.map(({ id, title, parent }) => line(id, title ?? "A branch", parent.seq));
  return h("ul", { class: "rows" }, parent && line(parent.id, "The game that this came from", parent.seq), lines);
}
