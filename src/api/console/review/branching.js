// What if: making a branch, and comparing it with the line that it left.

/** @import { Created, Move } from "../service/types.js" */
/** @import { Game } from "../table/game.js" */
/** @import { Children } from "../widgets/dom.js" */
import { keepCreated, keyField, seatingField } from "../home/seating.js";
import { linkTo } from "../service/addresses.js";
import { call, gamePath } from "../service/api.js";
import { holdingOf } from "../service/storage.js";
import { awaited, button, form, labelled, select } from "../widgets/controls.js";
import { openDialog } from "../widgets/dialogs.js";
import { h, note, said } from "../widgets/dom.js";
import { counted } from "../widgets/words.js";
import { oddsTable } from "./odds.js";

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
    if (seat === move?.seat || seat === "umpire" || game.offers.seats.includes(seat)) return "me";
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
    const body = { at, title: title.value || undefined, dice: dice.value, supplied_dice, seats: seats.read() };
    /** @type {Created} */
    const made = await game.call("/branches", { body, headers: key.headers() });
    const [path, { token }] = [gamePath(made.id), made];
    try {
      if (move) await sendWithFaces(path, token, move, faces?.());
    } catch (error) {
      await call(path, { token, method: "DELETE" });
      throw error;
    }
    keepCreated(made, `A branch of ${game.title}`);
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
      h("button", { class: "primary" }, "Play it out"),
    ),
  );
}

export const MADE_UP =
  "Whatever you cannot see in the real game, such as the other side's hand or orders, is made up here.";

/** @type {(path: string, token: string, move: Move, faces?: number[]) => Promise<unknown>} */
const sendWithFaces = (path, token, { seat, command }, faces) =>
  call(`${path}/commands`, { token, body: { seat, command, faces } });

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

/**
 * Sets the moment on show against the end of another line.
 * @param {Game} game
 * @param {string} other
 * @param {string} otherTitle
 */
async function compareDialog(game, other, otherTitle) {
  const [at, token] = [game.shown.seq, holdingOf(other)?.token];
  /** @type {{ common_seq: number, other_seq: number, changes: { text: string }[] }} */
  const diff = await game.call("/diff", {
    query: { other, at },
    headers: token ? { "Orderly-Other-Token": token } : {},
  });
  const moments = [
    { title: "This line", id: game.id, token: game.token, at },
    { title: otherTitle, id: other, token, at: diff.other_seq },
  ];

  async function weigh() {
    const tables = [];
    for (const { title, id, token, at } of moments) {
      // With no candidates, the position is played out as it stands. A line that has ended has no odds.
      const odds = await call(`${gamePath(id)}/odds`, { token, body: { at, candidates: [] } }).catch((error) => error);
      tables.push(
        odds instanceof Error
          ? note(said(title), `: ${odds.message}`)
          : oddsTable(game, odds.candidates[0], said(title)),
      );
    }
    return tables;
  }

  openDialog(
    { title: "Two lines compared" },
    h(
      "p",
      {},
      `The lines part after entry ${diff.common_seq}. This is entry ${at} here, against ${diff.other_seq} there.`,
    ),
    awaited("The bots are playing both lines out", weigh),
    h("h3", {}, counted(diff.changes.length, "difference")),
    h(
      "ul",
      { class: "changes" },
      diff.changes.map(({ text }) => h("li", {}, text)),
    ),
  );
}
