// The story up to the moment on show, the latest entry first.

/** @import { StoryLine } from "./types.js" */
/** @import { Game } from "./game.js" */
import { button, fill, h } from "./dom.js";
import { rollDialog } from "./roll.js";

const ENTRIES_AT_ONCE = 40;

/** @param {Game} game */
export function storyPanel(game) {
  const list = h("div", { class: "list" });
  let wanted = ENTRIES_AT_ONCE;
  /** @type {Game["shown"]} */
  let drawn;

  function draw() {
    drawn = game.shown;
    /** @type {Map<number, StoryLine[]>} */
    const entries = new Map();
    for (const line of game.story.filter(({ seq }) => seq <= drawn.seq && seq > drawn.seq - wanted)) {
      entries.set(line.seq, [...(entries.get(line.seq) ?? []), line]);
    }
    const items = [...entries].reverse().map(([seq, lines]) => {
      const jump = button(String(seq), () => game.lookAt(seq), { class: "seq", "aria-label": `Look at entry ${seq}` });
      return h("li", {}, jump, h("div", {}, ...lines.map((line) => sentence(game, line))));
    });
    const more = () => ((wanted += ENTRIES_AT_ONCE), draw());
    fill(list, h("ol", {}, items), drawn.seq > wanted && button("Earlier", more));
  }

  game.watch(() => drawn !== game.shown && draw());
  return h("section", { class: "story", "aria-label": "Story" }, h("h2", {}, "Story"), list);
}

/**
 * @param {Game} game
 * @param {StoryLine} line
 */
function sentence(game, { text, roll }) {
  if (!roll) return h("p", {}, text);
  const attributes = { class: "roll", "data-key": `roll ${roll}`, title: "Check this roll" };
  return button(text, () => rollDialog(game, roll), attributes);
}
