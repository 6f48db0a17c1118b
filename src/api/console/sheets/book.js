// The book beside the table: the briefing, the score, the forces, the charts and the rules, with one search through all.

/** @import { Rule, Sheet } from "../service/types.js" */
/** @import { Game } from "../table/game.js" */
/** @import { Children } from "../widgets/dom.js" */
import { rulesOf } from "../service/catalogue.js";
import { button } from "../widgets/controls.js";
import { openDialog } from "../widgets/dialogs.js";
import { fill, h, note } from "../widgets/dom.js";
import { tabs } from "../widgets/tabs.js";
import { words } from "../widgets/words.js";
import { ruleText } from "./rules.js";
import { runningFigures, sheetView } from "./sheet.js";

/** @type {[name: string, kinds: Sheet["kind"][]][]} */
const CHAPTERS = [
  ["Goal", ["briefing"]],
  ["Score", ["score"]],
  ["Forces", ["roster", "orders"]],
  ["Cards", ["hand"]],
  ["Charts", ["chart"]],
];

/** @type {(title: string, content: Children) => HTMLElement} */
const article = (title, content) => h("article", {}, h("h3", {}, title), content);

/** @param {Rule} rule */
const ruleArticle = (rule) => article(words(rule.id), ruleText(rule));

/**
 * @param {Game} game
 * @param {string} chapter
 */
export async function bookDialog(game, chapter) {
  const rules = await rulesOf(game.summary);
  const { sheets, picture } = game.shown;
  /** @param {Sheet} sheet */
  const sheetArticle = (sheet) => article(sheet.title, sheetView(game, sheet));
  const chapters = CHAPTERS.map(([name, kinds]) => ({
    name,
    own: sheets.filter(({ kind }) => kinds.includes(kind)),
  })).filter(({ own }) => own.length);
  const key = () =>
    h("div", { class: "scrolls legend", tabindex: 0, role: "img", "aria-label": "The key to the map" }, picture.legend);
  const book = tabs("Chapters", [
    ...chapters.map(
      ({ name, own }) =>
        /** @type {[string, () => Children]} */ ([
          name,
          () => [name === "Score" && h("p", { class: "standing" }, runningFigures(game)), own.map(sheetArticle)],
        ]),
    ),
    ["Rules", () => [note(game.ruleset.credit), rules.map(ruleArticle)]],
    ["Map key", key],
  ]);
  const found = h("div", { class: "found", "aria-live": "polite" });
  const search = h("input", {
    type: "search",
    placeholder: "Search the rules, charts and cards",
    "aria-label": "Search the rules, charts and cards",
  });

  search.addEventListener("input", () => {
    const wanted = search.value.toLowerCase().split(" ").filter(Boolean);
    /** @param {(string | null | undefined)[]} texts */
    const fits = (...texts) => wanted.every((word) => texts.join(" ").toLowerCase().includes(word));
    const fitting = sheets.flatMap((sheet) => {
      const rows = sheet.rows.filter(({ title, text, cells = [] }) => fits(title, text, ...cells));
      return fits(sheet.title) || (sheet.kind === "chart" && rows.length)
        ? [sheet]
        : rows.length
          ? [{ ...sheet, text: null, rows }]
          : [];
    });
    const named = rules.filter(({ id }) => fits(words(id)));
    const mentioning = rules.filter((rule) => !named.includes(rule) && fits(words(rule.id), rule.text));
    const results = wanted.length
      ? [...named.map(ruleArticle), ...mentioning.map(ruleArticle), ...fitting.map(sheetArticle)]
      : [];
    book.element.hidden = wanted.length > 0;
    fill(found, results, wanted.length > 0 && !results.length && note("Nothing has all those words."));
  });

  book.show(chapters.some(({ name }) => name === chapter) ? chapter : "Rules");
  openDialog({ title: game.ruleset.name, kind: "book" }, search, book.element, found);
  if (chapter === "Rules" && matchMedia("(pointer: fine)").matches) search.focus();
}

/** @param {Game} game */
export function briefingDialog(game) {
  const briefings = game.shown.sheets.filter(({ kind }) => kind === "briefing");
  const sheet = briefings.find(({ seat }) => seat === game.awaited[0]?.seat) ?? briefings[0];
  if (!sheet) return;
  const controls = h("li", {}, h("strong", {}, "At this table"), " ", h("span", {}, CONTROLS));
  const dialog = openDialog(
    { title: sheet.title, kind: "briefing" },
    sheetView(game, sheet),
    h("ul", { class: "sheet briefing" }, controls),
    h(
      "div",
      { class: "buttons" },
      button("To the table", () => dialog.close(), { class: "primary big" }),
    ),
  );
}

const CONTROLS =
  "Click a counter to see what it can do, and then a green mark to send it there. Where a card or an activation comes " +
  "first, confirm that first. You see the route, the cost and the risk, and nothing is sent until you confirm. " +
  "Drag the board to move it. If you are lost, ask for a hint against a bot, or search the rules.";
