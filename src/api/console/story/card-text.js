/** @import { Game } from "../table/game.js" */
import { h } from "../widgets/dom.js";

/**
 * A line of the story only names a card that is played. Its text is added from the sheets.
 * @param {Game} game
 * @param {string} sentence
 */
export function withCardText({ shown }, sentence) {
  const cards = sentence.includes(" play")
    ? shown.sheets.filter(({ kind }) => kind === "hand").flatMap(({ rows }) => rows)
    : [];
  const card = cards.find(({ title }) =>
    [" play ", " plays "].some((verb) => title && sentence.includes(verb + title)),
  );
  return [sentence, card?.text && h("small", { class: "card-text" }, ` ${card.text}`)];
}
