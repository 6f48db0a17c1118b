// A battle that has been fought: what happened in order, with each roll's modifiers and result.

/** @import { Roll, StoryLine } from "../service/types.js" */
/** @import { Game } from "../table/game.js" */
import { sum } from "../disputes/roll-parts.js";
import { allPages } from "../service/api.js";
import { chartRow } from "../sheets/chart-row.js";
import { openDialog } from "../widgets/dialogs.js";
import { h, said } from "../widgets/dom.js";
import { withCardText } from "./card-text.js";

/**
 * @param {Game} game
 * @param {string} group
 */
export async function battleDialog(game, group) {
  const lines = game.story.filter((line) => line.group === group);
  const range = { from_seq: lines[0].seq, to_seq: lines[lines.length - 1].seq };
  /** @type {Roll[]} */
  const rolls = await allPages((after) => game.call("/rolls", { query: { after, ...range } }), "rolls");

  /** @param {StoryLine} line */
  function step({ text, importance, roll: number }) {
    const roll = number ? rolls.find(({ roll, faces }) => roll === number && faces) : undefined;
    if (!roll) return h("p", { class: `line ${importance}` }, withCardText(game, text));
    const link = h("a", { href: game.link({ at: game.at ?? undefined, roll: roll.roll }) }, said(roll.purpose));
    const box = h("div", { class: "throw" }, link, sum(roll), chartRow(game, roll));
    if (roll.seat) box.style.setProperty("--side", game.colourOf(roll.seat));
    return box;
  }

  const place = game.shown.picture.board.places.find(({ id }) =>
    lines.some(({ targets }) => targets.includes(id)),
  )?.name;
  openDialog(
    { title: `${place ? `The fight at ${place}` : "The fight"}, ${lines[0].date}`, kind: "wide" },
    h("div", { class: "fought" }, lines.map(step)),
  );
}
