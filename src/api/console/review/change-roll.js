// "What if this had been a 6?" The command is sent again in a branch, with the dice that the player chooses.

/** @import { Entry, Roll, RollReport } from "../service/types.js" */
/** @import { Game } from "../table/game.js" */
import { outcomesTable, sum } from "../disputes/roll-parts.js";
import { commandOf, entryAt } from "../play/past-moves.js";
import { chartRow } from "../sheets/chart-row.js";
import { awaited, labelled, select } from "../widgets/controls.js";
import { fill, h, note, said } from "../widgets/dom.js";
import { branchDialog } from "./branching.js";

/**
 * @param {Game} game
 * @param {number} seq
 * @param {number} [number] The roll to offer first.
 */
export async function changeRollDialog(game, seq, number) {
  const { rolls, entry } = await rollsOf(game, seq);
  const command = commandOf(entry);
  if (!entry.seat || command.type === "game.join")
    throw new Error("These dice fell as the game was set up, so there is no move to try again.");
  if (command.type === "sealed")
    throw new Error("These dice followed a sealed command. You can change them once the game has ended.");
  if (!rolls.length) throw new Error("That move rolled no open dice.");

  const which = select(
    rolls.map(({ roll, purpose, outcome }, index) => [String(roll), `${index + 1}. ${purpose}: ${outcome}`]),
    String(number),
  );
  const row = h("div", { class: "faces", oninput: () => showTotal() });
  const [asItFell, changed, possible] = [h("div"), h("div", { role: "status" }), h("div")];
  const given = () => [...row.querySelectorAll("input")].map((input) => input.valueAsNumber);
  const chosen = () => rolls[which.selectedIndex];

  function offerFaces() {
    const { faces, sides } = chosen();
    const box = (/** @type {number} */ value, /** @type {number} */ index) =>
      labelled(
        `Die ${index + 1}, which was ${value}`,
        h("input", { type: "number", min: 1, max: sides, value, required: true }),
        `1 to ${sides}`,
      );
    row.replaceChildren(...faces.map(box));
    fill(asItFell, sum(chosen()));
    fill(
      possible,
      awaited("Finding what it could have given", () => outcomesOf(game, chosen())),
    );
    showTotal();
  }

  function showTotal() {
    const roll = chosen();
    const shift = given().reduce((shift, face, index) => shift + face - roll.faces[index], 0);
    const total = roll.total + shift;
    const isSum = roll.modifiers.length > 0 || roll.faces.length > 1;
    fill(changed, !isNaN(total) && [isSum && note(`The total would be ${total}.`), chartRow(game, { ...roll, total })]);
  }

  which.addEventListener("change", offerFaces);
  offerFaces();

  // The earlier dice fall as they did. Later ones are drawn, since the new result may call for others.
  const faces = () => [...rolls.slice(0, which.selectedIndex).flatMap((roll) => roll.faces), ...given()];
  branchDialog(game, {
    heading: "What if the dice had fallen otherwise?",
    at: entry.seq - 1,
    title: `Other dice at entry ${seq}`,
    fields: [
      rolls.length > 1 ? labelled("The roll", which) : note(said(chosen().purpose)),
      asItFell,
      row,
      changed,
      possible,
    ],
    move: { seat: entry.seat, command },
    faces,
  });
}

/** @type {(game: Game, roll: Roll) => Promise<HTMLElement[] | false>} */
async function outcomesOf(game, { roll }) {
  /** @type {RollReport} */
  const { outcomes } = await game.call(`/rolls/${roll}`);
  return (
    outcomes.length > 1 && [note("What it can give, from the lowest dice to the highest:"), outcomesTable(outcomes)]
  );
}

/**
 * An entry's open rolls, and the entry that called for them. In a guarded game that comes before the witnesses' answers.
 * @param {Game} game
 * @param {number} seq
 */
async function rollsOf(game, seq) {
  /** @type {(seq: number) => Promise<Entry>} */
  const read = async (seq) => /** @type {Entry} */ (await entryAt(game, seq));
  let entry = await read(seq);
  const rolls = /** @type {Roll[]} */ (
    entry.events.filter(({ type, source }) => type === "dice.rolled" && source !== "hidden")
  );
  while (entry.command.type === "dice.witness") entry = await read(entry.seq - 1);
  return { rolls, entry };
}
