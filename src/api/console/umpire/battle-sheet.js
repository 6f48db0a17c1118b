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
  return h(
    "section",
    { class: "battle" },
    h("div", { class: "section-head" }, h("h2", {}, sheet.title), print),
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

/**
 * The latest report of the battle that a draft is about, and the objection to it, to keep in sight while it is written.
 * @param {Play} play
 */
export function lastWords({ game, draft }) {
  if (!draft || !/\.(report|confirm|dispute|rule_)/.test(draft.way.key) || !draft.isAimed) return null;
  const { targets } = draft.now;
  const told = game.story.filter(({ group, importance }) => group && importance !== "detail");
  const group = told.findLast((line) => !targets.length || line.targets.some((id) => targets.includes(id)))?.group;
  const lines = told.filter((line) => line.group === group).slice(-2);
  return (
    lines.length > 0 &&
    h(
      "div",
      { class: "slip" },
      lines.map(({ text }) => h("p", {}, text)),
    )
  );
}
