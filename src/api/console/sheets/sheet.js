// One of the server's sheets, as a table or a list.

/** @import { Row, Sheet } from "../service/types.js" */
/** @import { Game } from "../table/game.js" */
import { rulesOf } from "../service/catalogue.js";
import { awaited, button, fold } from "../widgets/controls.js";
import { closeDialogs } from "../widgets/dialogs.js";
import { h, note } from "../widgets/dom.js";
import { words } from "../widgets/words.js";
import { ruleText } from "./rules.js";

/** A narrow panel has room for this many columns. A wider table is set there as a list. */
const MOST_NARROW_COLUMNS = 3;

/**
 * @param {Game} game
 * @param {Sheet} sheet
 * @param {{ isNarrow?: boolean }} [room]
 */
export function sheetView(
  game,
  { text, columns, rows, rule, title, kind },
  { isNarrow = matchMedia("(max-width: 700px)").matches } = {},
) {
  /** @type {(row: Row, name: string) => HTMLElement | string} */
  const located = ({ targets = [] }, name) => {
    if (!name || !game.shown.picture.pointsOf(targets).length) return name;
    const show = () => (closeDialogs(), game.update({ spotlight: [...targets] }));
    return button(name, show, { class: "located", title: "Show on the board" });
  };
  /** @param {Row} row */
  const item = (row) => {
    const [first = "", ...cells] = row.cells ?? [];
    const facts = cells.map((cell, index) => cell && h("span", {}, h("i", {}, columns?.[index + 1]), ` ${cell} `));
    return h(
      "li",
      {},
      h("strong", {}, located(row, row.title ?? first)),
      " ",
      columns ? h("span", { class: "ratings" }, facts) : h("span", {}, row.text),
    );
  };
  /** @param {Row} row */
  const line = (row) =>
    h(
      "tr",
      {},
      (row.cells ?? []).map((cell, index) => h("td", {}, index ? cell : located(row, cell))),
    );
  const isTable = columns?.length && !(isNarrow && columns.length > MOST_NARROW_COLUMNS);
  const table = () =>
    h(
      "div",
      { class: "scrolls", tabindex: 0, role: "group", "aria-label": title },
      h(
        "table",
        { class: "sheet" },
        h(
          "thead",
          {},
          h(
            "tr",
            {},
            (columns ?? []).map((name) => h(name ? "th" : "td", {}, name)),
          ),
        ),
        h("tbody", {}, rows.map(line)),
      ),
    );
  return [
    text && h("p", { class: kind === "briefing" ? "goal" : "note" }, text),
    rows.length > 0 &&
      (isTable ? table() : h("ul", { class: kind === "briefing" ? "sheet briefing" : "sheet" }, rows.map(item))),
    rule && ruleFold(game, rule),
  ];
}

/** @type {(game: Game, id: string) => HTMLElement} */
function ruleFold(game, id) {
  async function fetchRule() {
    const rule = (await rulesOf(game.summary)).find((rule) => rule.id === id);
    return rule ? ruleText(rule) : note("This revision has no text for that rule.");
  }
  const element = fold({ title: `The rule: ${words(id)}` }, () => awaited("Fetching it", fetchRule));
  element.className = "rule-fold";
  return element;
}

/**
 * The board's tracks, such as the score.
 * @param {Game} game
 */
export function runningFigures({ shown, seatName }) {
  const { tracks } = shown.picture.board;
  return tracks.map(({ name, value, seat }) => {
    const isShared = tracks.filter((track) => track.name === name).length > 1;
    return h("span", {}, h("small", {}, seat && isShared ? `${name}, ${seatName(seat)}` : name), " ", value);
  });
}
