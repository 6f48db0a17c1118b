// The row of a chart on which a roll landed.

/** @import { Roll } from "../service/types.js" */
/** @import { Game } from "../table/game.js" */
import { h } from "../widgets/dom.js";

/**
 * A chart that is read by the dice sets out the roll's rule, and its first column is headed "Roll" or "Total".
 * @param {Game} game
 * @param {Roll} roll
 */
export function chartRow({ shown }, { rule, total, modifiers, faces }) {
  const chart = shown.sheets.find(
    (sheet) => sheet.kind === "chart" && sheet.rule === rule && /^(Roll|Total)$/.test(sheet.columns?.[0] ?? ""),
  );
  // One rule may call for other dice too, such as those of the losses. Only a modified roll is read under "Total".
  const isRead = chart?.columns?.[0] === "Total" ? modifiers.length > 0 : faces.length === 1;
  const [span, ...cells] = (isRead && chart?.rows.find(({ cells = [""] }) => covers(cells[0], total))?.cells) || [];
  if (!span) return null;
  const facts = cells.map((cell, index) => cell && h("span", {}, h("i", {}, chart?.columns?.[index + 1]), ` ${cell} `));
  return h(
    "p",
    { class: "chart-row" },
    h("strong", {}, `${chart?.title}, row ${span}`),
    h("span", { class: "ratings" }, facts),
  );
}

/**
 * @param {string} span Such as "4", "6 to 8" or "12 or more".
 * @param {number} total
 */
function covers(span, total) {
  const [least, most = least] = (span.match(/-?\d+/g) ?? []).map(Number);
  return (total >= least || span.endsWith("or less")) && (total <= most || span.endsWith("or more"));
}
