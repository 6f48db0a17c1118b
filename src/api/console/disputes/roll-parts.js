// How a roll, its outcomes and a verdict look, wherever they are shown.

/** @import { Roll, RollReport } from "../service/types.js" */
import { h, said } from "../widgets/dom.js";
import { percent, signed } from "../widgets/words.js";

/** @param {number[]} faces */
const dice = (faces) => faces.map((face) => h("span", { class: "die" }, String(face)));

/**
 * The dice, each modifier, and the result.
 * @param {Roll} roll
 */
export function sum({ faces, sides, modifiers, total, outcome }) {
  /** @type {(name: string, value: import("../widgets/dom.js").Children) => HTMLElement} */
  const line = (name, value) => h("tr", {}, h("th", { scope: "row" }, name), h("td", {}, value));
  return h(
    "table",
    { class: "sum" },
    line(`${faces.length}d${sides}`, dice(faces)),
    modifiers.map(({ reason, value }) => line(reason, signed(value))),
    (modifiers.length > 0 || faces.length > 1) && line("Total", String(total)),
    line("Result", h("strong", {}, said(outcome))),
  );
}

/** @param {RollReport["outcomes"]} outcomes */
export function outcomesTable(outcomes) {
  const rows = outcomes.map(({ outcome, probability, happened }) =>
    h(
      "tr",
      { class: happened && "happened" },
      h("th", { scope: "row" }, outcome, happened && h("small", {}, " (happened)")),
      h("td", {}, h("progress", { value: probability, "aria-label": outcome })),
      h("td", {}, percent(probability)),
    ),
  );
  return h("table", { class: "shares" }, rows);
}

/** @type {(kind: "good" | "bad" | "unsure", sentence: string) => HTMLElement} */
export const verdict = (kind, sentence) => h("p", { class: `verdict ${kind}` }, sentence);
