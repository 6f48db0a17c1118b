// One roll, itemised, with its proof.

/** @import { Entry, Passage, Roll, RollReport } from "./types.js" */
/** @import { Game } from "./game.js" */
import { h, openDialog } from "./dom.js";
import { checkRoll } from "./proof.js";

const PAGE_SIZE = 1000;

/**
 * @param {Game} game
 * @param {number} number
 */
export async function rollDialog(game, number) {
  /** @type {RollReport} */
  const report = await game.call(`/rolls/${number}`);
  const { roll, rule, proof } = report;
  if (roll.type === "sealed") return openDialog(`Roll ${number}`, h("p", { class: "verdict" }, report.detail));
  const canBeChecked = roll.source === "open" || (roll.source === "hidden" && proof.secret);
  return openDialog(
    `Roll ${number}`,
    h("p", {}, roll.purpose),
    itemise(roll, report),
    rule && (rule.parts ?? [rule]).map((part) => h("blockquote", {}, part.text, h("small", {}, credit(rule.id, part)))),
    canBeChecked ? await proofView(game, roll, report) : h("p", { class: "verdict" }, report.detail),
  );
}

/**
 * @param {string} id
 * @param {Passage} part
 */
function credit(id, { origin, source }) {
  return `Rule ${id}, ${origin}${source ? `, from ${source}` : ""}`;
}

/**
 * @param {Roll} roll
 * @param {RollReport} report
 */
function itemise({ faces, sides, modifiers, total, outcome }, { chance }) {
  /** @param {...import("./dom.js").Child[]} cells */
  const line = (...cells) => h("tr", {}, ...cells.map((cell) => h("td", {}, cell)));
  /** @param {{ probability: number }} fraction */
  const percent = ({ probability }) => `${Number((100 * probability).toPrecision(3))}%`;
  const dice = faces.map((face) => h("span", { class: "die" }, String(face)));
  return [
    h(
      "table",
      { class: "sum" },
      line([`${faces.length}d${sides}`], dice),
      modifiers.map(({ reason, value }) => line([reason], [value < 0 ? `−${-value}` : `+${value}`])),
      line(["Total"], [String(total)]),
    ),
    h("p", {}, h("strong", {}, outcome)),
    chance &&
      h(
        "p",
        { class: "muted" },
        `Chance of this or more: ${percent(chance.at_least)}. Or less: ${percent(chance.at_most)}.`,
      ),
  ];
}

/**
 * @param {Game} game
 * @param {Roll} roll
 * @param {RollReport} report
 */
async function proofView(game, roll, { proof, seq }) {
  /** @type {Entry[]} */
  const entries = [];
  for (let after = proof.committed_seq - 1; after !== null && after < seq;) {
    const page = await game.call("/log", { query: { after, limit: Math.min(seq - after, PAGE_SIZE) } });
    entries.push(...page.entries);
    after = page.next;
  }
  const steps = checkRoll(roll, entries, proof.secret);
  const holds = steps.every((step) => step.holds);
  const items = steps.map(({ claim, holds, working }) =>
    h("li", { class: holds ? "good" : "bad" }, h("span", {}, holds ? "" : "False: ", claim), h("code", {}, working)),
  );
  const verdict = holds ? "Verified in this browser." : "This roll fails its proof.";
  return [h("p", { class: `verdict ${holds ? "good" : "bad"}` }, verdict), h("ol", { class: "proof" }, items)];
}
