// Steps through what has happened since the player last moved or looked, on the map.

/** @import { StoryLine } from "../service/types.js" */
/** @import { Game } from "../table/game.js" */
import { button } from "../widgets/controls.js";
import { fill, h } from "../widgets/dom.js";
import { battleDialog } from "./battle.js";
import { withCardText } from "./card-text.js";

const MOST_LINES = 4;

/**
 * Cuts the news into steps. One entry may hold a whole month, so a step is a battle, or a few lines about one thing.
 * @param {StoryLine[]} lines
 */
function stepsOf(lines) {
  /** @type {StoryLine[][]} */
  const steps = [];
  for (const line of lines.filter(({ importance }) => importance !== "detail")) {
    const step = steps.at(-1) ?? [];
    const subject = step.find(({ targets }) => targets.length)?.targets;
    const isSameThing = !subject || !line.targets.length || line.targets.some((id) => subject.includes(id));
    const goesOn =
      step[0]?.group === line.group &&
      (line.group || (step[0].seq === line.seq && isSameThing && step.length < MOST_LINES));
    if (goesOn) step.push(line);
    else steps.push([line]);
  }
  return steps;
}

/** @param {Game} game */
export function replayer(game) {
  const starter = button("", () => go(0), { class: "starter" });
  const element = h("section", { class: "replay", "aria-label": "What has happened" });
  /** @type {StoryLine[][]} */
  let steps = [];
  /** @type {number | null} */
  let index = null;
  let gatheredFrom = game.known;

  /** @param {number} next */
  async function go(next) {
    const step = steps[next];
    if (!step) return finish();
    const isStart = index === null;
    index = next;
    draw();
    if (isStart) element.querySelector("button")?.focus({ preventScroll: true });
    await game.lookAt(
      step[step.length - 1].seq,
      step.flatMap(({ targets }) => targets),
    );
  }

  function finish() {
    [steps, index] = [[], null];
    game.known = game.summary.seq;
    draw();
    return game.lookAt(null);
  }

  function draw() {
    [starter.hidden, element.hidden] = [!steps.length || index !== null, index === null];
    starter.ariaLabel = `Replay the news (${steps.length})`;
    // On a phone the whole name would leave no room for the slider.
    const names = [h("span", { class: "wide-only" }, "Replay the news"), h("span", { class: "narrow-only" }, "News")];
    fill(starter, names, ` (${steps.length})`);
    if (index === null) return;
    const close = button("×", finish, { class: "quiet", "aria-label": "Skip the rest" });
    const [at, step] = [index, steps[index]];
    const hasRolls = step[0].group && game.story.some(({ group, roll }) => group === step[0].group && roll);
    fill(
      element,
      h(
        "div",
        { role: "status", tabindex: 0 },
        step.map(({ text, importance }) => h("p", { class: `line ${importance}` }, withCardText(game, text))),
      ),
      h(
        "div",
        { class: "buttons" },
        button(at + 1 < steps.length ? "Next" : "Done", () => go(at + 1), { class: "primary", "data-key": "next" }),
        button("Back", () => go(Math.max(at - 1, 0))),
        hasRolls && button("See the dice", () => battleDialog(game, step[0].group ?? "")),
        h("small", {}, `${at + 1} of ${steps.length}`, h("span", { class: "wide-only" }, `, ${step[0].date}`)),
        close,
      ),
    );
  }

  function gather() {
    steps = stepsOf(game.story.filter(({ seq }) => seq > game.known));
    if (game.known !== gatheredFrom) index = null;
    gatheredFrom = game.known;
    draw();
  }

  game.watch(gather, () => [game.story]);
  return { card: element, starter };
}
