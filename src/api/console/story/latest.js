// A few lines of the story, kept in sight while the player makes his move.

/** @import { StoryLine } from "../service/types.js" */
/** @import { Game } from "../table/game.js" */
import { button } from "../widgets/controls.js";
import { fill, h } from "../widgets/dom.js";
import { lineView } from "./story.js";

const MOST_LINES = 3;

/**
 * The other side may have done much since the player's own fight, so how that ended comes before what is merely latest.
 * @param {StoryLine[]} news
 */
function headlines(news) {
  const { group } = news.find((line) => line.group) ?? {};
  const fight = news.filter((line) => group && line.group === group);
  /** @param {StoryLine[]} lines */
  const major = (lines) => lines.filter(({ importance }) => importance === "major").reverse();
  const wanted = [major(fight)[0] ?? fight.at(-1), news.at(-1), ...major(news), ...news.toReversed()];
  const chosen = [...new Set(wanted.filter(Boolean))].slice(0, MOST_LINES);
  return news.filter((line) => chosen.includes(line));
}

/**
 * @param {Game} game
 * @param {() => void} showAll
 */
export function latestNews(game, showAll) {
  const element = h("section", { class: "latest", "aria-label": "The latest news" });

  function draw() {
    const told = game.story.filter(({ seq, importance }) => seq <= game.shown.seq && importance !== "detail");
    const news = game.at === null ? told.filter(({ seq }) => seq > game.known) : [];
    const lines = news.length ? headlines(news) : told.slice(-MOST_LINES);
    element.classList.toggle("fresh", news.length > 0);
    fill(
      element,
      h(
        "div",
        {},
        lines.map((line) => lineView(game, line)),
      ),
      button("The whole story", showAll, { class: "link" }),
    );
  }

  game.watch(draw, () => [game.story, game.shown.seq, game.known]);
  return element;
}
