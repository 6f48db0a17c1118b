// One roll: what it was, what it could have been, and whether it was fair.

/** @import { Roll, RollReport } from "../service/types.js" */
/** @import { Game } from "../table/game.js" */
import { changeRollDialog } from "../review/change-roll.js";
import { linkTo } from "../service/addresses.js";
import { chartRow } from "../sheets/chart-row.js";
import { ruleText } from "../sheets/rules.js";
import { awaited, button, fold } from "../widgets/controls.js";
import { openDialog } from "../widgets/dialogs.js";
import { h, note, said } from "../widgets/dom.js";
import { linkBox } from "../widgets/links.js";
import { percent, words } from "../widgets/words.js";
import { checkRoll } from "./checking-here.js";
import { outcomesTable, sum, verdict } from "./roll-parts.js";

const MOST_OUTCOMES_UNFOLDED = 8;

/**
 * @param {Game} game
 * @param {number} number
 */
export async function rollDialog(game, number) {
  /** @type {RollReport} */
  const report = await game.call(`/rolls/${number}`);
  const { roll, rule, outcomes } = report;
  const link = linkBox("Link to this roll", linkTo({ game: game.id, roll: number }));
  if (roll.type === "sealed") return openDialog({ title: `Roll ${number}` }, verdict("unsure", report.plain), link);
  const chance = outcomes.find(({ happened }) => happened)?.probability;
  const chances = { title: "What could have happened", open: outcomes.length <= MOST_OUTCOMES_UNFOLDED };
  return openDialog(
    { title: `Roll ${number}` },
    awaited("Checking the record in this browser", () => proof(game, roll, report)),
    h("h3", {}, said(roll.source === "hidden" ? (report.text ?? roll.purpose) : roll.purpose)),
    sum(roll),
    chartRow(game, roll),
    chance !== undefined && note(`The chance of this result was ${percent(chance)}.`),
    outcomes.length > 1 && fold(chances, () => outcomesTable(outcomes)),
    rule && fold({ title: `The rule: ${words(rule.id)}` }, () => ruleText(rule)),
    h(
      "div",
      { class: "buttons" },
      roll.source !== "hidden" &&
        button("What if it had fallen otherwise?", () => changeRollDialog(game, report.seq, number)),
      h("a", { class: "button", href: game.link({ at: report.seq }) }, "Show on the board"),
    ),
    link,
  );
}

/**
 * @param {Game} game
 * @param {Roll} roll
 * @param {RollReport} report
 */
async function proof(game, roll, report) {
  const { faults, entry, commitment } = await checkRoll(game, roll, report.seq);
  if (report.verdict === "failed") faults.push(`The server says: ${report.detail}`);
  if (faults.length || !commitment) {
    const sentence = "Do not trust this roll: the record has been changed. Keep the record and your receipt.";
    return [
      verdict("bad", sentence),
      h(
        "ul",
        { class: "faults" },
        faults.map((fault) => h("li", {}, fault)),
      ),
    ];
  }
  if (report.verdict !== "verified") return verdict("unsure", report.plain);

  const { anchor, secret_hash, mode } = commitment.event;
  const key =
    roll.source === "open"
      ? [
          `Its key hashes back to the anchor that entry ${commitment.seq} fixed before any roll.`,
          `key ${entry.link}\nanchor ${anchor}`,
        ]
      : [
          `Its key comes from a secret whose hash entry ${commitment.seq} fixed before any roll.`,
          `hash ${secret_hash}`,
        ];
  const steps = [
    [
      `Entry ${entry.seq} holds this roll, its modifiers and its result. Its hash is right, and the server has signed the chain.`,
      `hash ${entry.hash}`,
    ],
    key,
    ["That key, with the players' own entropy, gives these faces by ChaCha20.", `faces ${roll.faces.join(" ")}`],
  ];
  const working = () => [
    h(
      "ol",
      { class: "proof" },
      steps.map(([claim, figures]) => h("li", {}, claim, h("code", {}, figures))),
    ),
    note(`This browser runs no game's rules. The server says: ${report.modifiers_detail}`),
  ];
  return [
    mode === "seeded"
      ? verdict("unsure", "Nobody has changed this roll, but these are practice dice, and they could be foreseen.")
      : verdict("good", "This roll was fair: it was fixed before it was needed, and nobody has changed it."),
    fold({ title: "Checked in this browser: the working" }, working),
  ];
}
