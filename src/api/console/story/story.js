// What has happened, oldest first. A battle is one box, and routine dice are folded away.

/** @import { StoryLine } from "../service/types.js" */
/** @import { Game } from "../table/game.js" */
import { button, fold, labelled, select } from "../widgets/controls.js";
import { fill, grouped, h } from "../widgets/dom.js";
import { clockTime, counted } from "../widgets/words.js";
import { withCardText } from "./card-text.js";
import { battleDialog } from "./battle.js";

const LINES_AT_FIRST = 400;
/** In an entry of more lines than this, those of that importance are folded, so that its battles stand out. */
const MOST_UNFOLDED = { detail: 3, normal: 40, major: Infinity };

/**
 * @param {Game} game
 * @param {StoryLine} line
 */
export function lineView(game, { text: sentence, roll, targets, importance }) {
  const text = withCardText(game, sentence);
  const kind = `line ${importance}`;
  if (roll)
    return h(
      "a",
      { class: `${kind} roll`, href: game.link({ at: game.at ?? undefined, roll }), "data-key": `roll ${roll}` },
      text,
    );
  if (!targets.length) return h("p", { class: kind }, text);
  return button(text, () => game.update({ spotlight: [...targets] }), {
    class: `${kind} located`,
    title: "Show on the board",
    "data-key": sentence,
  });
}

/** @param {Game} game */
export function storyPanel(game) {
  const list = h("ol", { class: "story" });
  const level = select(
    [
      ["normal", "Moves and battles"],
      ["major", "Only what mattered"],
      ["detail", "Every die"],
    ],
    "normal",
    { onchange: draw },
  );
  const memory = new Map();
  let wanted = LINES_AT_FIRST;

  function draw() {
    const told = game.story.filter(
      ({ seq, importance }) => seq <= game.shown.seq && (level.value !== "major" || importance === "major"),
    );
    const from = told.at(-wanted)?.seq ?? 0;
    const entries = [
      ...grouped(
        told.filter(({ seq }) => seq >= from),
        ({ seq }) => seq,
      ).values(),
    ];
    const more = button("Earlier", () => ((wanted += LINES_AT_FIRST), draw()));
    fill(
      list,
      from > (told[0]?.seq ?? 0) && h("li", {}, more),
      entries.map((lines, index) => entry(lines, entries[index - 1]?.at(-1))),
    );
  }

  /**
   * @param {StoryLine[]} lines
   * @param {StoryLine} [before]
   */
  function entry(lines, before) {
    const [{ seq, time, date }] = lines;
    const isFolded = (/** @type {StoryLine} */ { importance, group }) =>
      level.value === "normal" && !group && lines.length > MOST_UNFOLDED[importance];
    const parts = [
      ...grouped(
        lines.filter((line) => !isFolded(line)),
        (line) => line.group ?? line,
      ).values(),
    ];
    const folded = lines.filter(isFolded);
    const stamp = h(
      "a",
      { class: "stamp", href: game.link({ at: seq }), title: `Entry ${seq}: see the board as it then stood` },
      clockTime(time),
    );
    return h(
      "li",
      { class: seq > game.known && "new" },
      date !== before?.date && h("h2", {}, date),
      stamp,
      parts.map((part) => (part[0].group && part.length > 1 ? battle(part) : lineView(game, part[0]))),
      folded.length > 0 &&
        fold(
          {
            title: `${lines.length > MOST_UNFOLDED.normal ? "Moves" : "Details"} and dice (${folded.length})`,
            key: `details ${seq}`,
            memory,
          },
          () => folded.map((line) => lineView(game, line)),
        ),
    );
  }

  /** @param {StoryLine[]} lines */
  function battle(lines) {
    const [{ group }] = lines;
    const isShown = (/** @type {StoryLine} */ { importance }) => level.value === "detail" || importance !== "detail";
    const rolls = game.story.filter((line) => line.group === group && line.roll).length;
    const open = () => battleDialog(game, group ?? "");
    const opener =
      rolls > 0 &&
      button(`The whole fight, with its ${counted(rolls, "roll")}`, open, {
        class: "link",
        "data-key": `fight ${group}`,
      });
    return h(
      "div",
      { class: "fight" },
      lines.filter(isShown).map((line) => lineView(game, line)),
      opener,
    );
  }

  const toEnd = () =>
    requestAnimationFrame(() => list.closest("[role=tabpanel]")?.scrollTo(0, list.scrollHeight + 200));
  game.watch(
    () => (draw(), toEnd()),
    () => [game.story, game.shown.seq],
  );
  new IntersectionObserver(([{ isIntersecting }]) => isIntersecting && toEnd()).observe(list);
  return [h("div", { class: "story-level" }, labelled("Show", level)), list];
}
