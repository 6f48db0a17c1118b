// The battle in hand, as a box. One that is fought on a real table has a sheet to print, with a box for each unit.

/** @import { Play } from "../play/play.js" */
/** @import { Field, Sheet } from "../service/types.js" */
import { compose } from "../play/drafting.js";
import { chosenOptions } from "../play/ways.js";
import { sheetView } from "../sheets/sheet.js";
import { button } from "../widgets/controls.js";
import { openDialog } from "../widgets/dialogs.js";
import { h } from "../widgets/dom.js";

/**
 * @param {Play} play
 * @param {Sheet} sheet
 */
export function battleBox(play, sheet) {
  const { game } = play;
  const reports = play.ways
    .flatMap(({ actions }) => actions)
    .filter(({ command }) => /\.(report|rule_)/.test(command.change?.type ?? command.type));
  const print =
    reports.length > 0 &&
    button("Sheet to print", () => printDialog(play, sheet, reports[0]), { "data-key": `print ${sheet.id}` });
  // The report and the objections to it are the last lines that were told of this battle.
  const places = sheet.rows.flatMap(({ targets = [] }) => targets).filter((id) => !game.shown.picture.pieces.has(id));
  const told = game.story.filter(({ seq, group }) => group && seq <= game.shown.seq);
  const group = told.findLast(({ targets }) => targets.some((id) => places.includes(id)))?.group;
  const latest = told.filter((line) => line.group === group && line.importance !== "detail").slice(-2);
  return h(
    "section",
    { class: "battle" },
    h("div", { class: "section-head" }, h("h2", {}, sheet.title), print),
    latest.map(({ text }) => h("p", { class: "line" }, text)),
    sheetView(game, sheet, { isNarrow: true }),
  );
}

/**
 * @param {Play} play
 * @param {Sheet} sheet
 * @param {import("../service/types.js").Action} report Any report or ruling. Its fields are the sheet's boxes.
 */
async function printDialog({ game }, sheet, report) {
  let composition = await compose(game, report);
  const targets = sheet.rows.flatMap(({ targets = [] }) => targets);
  const which = composition.fields.find(({ pointer }) => pointer.endsWith("/battle"));
  const here =
    which?.options?.find(({ label }) => label === sheet.title) ??
    which?.options?.find(({ target }) => targets.includes(target ?? ""));
  if (which && here && !chosenOptions(which).includes(here))
    composition = await compose(game, composition, { pointer: which.pointer, value: here.value });
  const boxes = composition.fields.filter(({ pointer }) => pointer.includes("/report/")).map(blank);
  openDialog(
    { title: sheet.title, kind: "printable" },
    h(
      "div",
      { class: "buttons" },
      button("Print", () => print(), { class: "primary" }),
    ),
    sheetView(game, { ...sheet, rule: null }, { isNarrow: false }),
    h("h3", {}, "The result"),
    h("table", { class: "blanks" }, boxes),
    h(
      "p",
      { class: "signatures" },
      ["Reported by", "Agreed or disputed by", "Umpire's ruling"].map((who) => h("span", {}, who)),
    ),
  );
}

/** @param {Field} field */
function blank({ kind, label, options = [], min, max, unit }) {
  const tick = (text = "") => h("span", { class: "choice" }, h("span", { class: "blank small" }), text);
  const box =
    kind === "number"
      ? [h("span", { class: "blank" }), h("small", {}, ` ${min} to ${max} ${unit ?? ""}`)]
      : kind === "flag"
        ? tick()
        : options.map(({ label }) => tick(label));
  return h("tr", {}, h("th", { scope: "row" }, label), h("td", {}, box));
}
