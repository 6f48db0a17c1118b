// A hand of cards, each with its text and the ways in which it can be played.

/** @import { Row, Sheet } from "../service/types.js" */
/** @import { Play } from "./play.js" */
import { button } from "../widgets/controls.js";
import { h, note } from "../widgets/dom.js";
import { playsCard } from "./ways.js";

/**
 * @param {Play} play
 * @param {Sheet} sheet
 */
export function handView(play, { title, text, rows, seat }) {
  const cards = rows.map((row) => card(play, row, seat ?? ""));
  return h(
    "section",
    { class: "hand" },
    h("h2", {}, title),
    cards.length > 0 && h("ul", {}, cards),
    text && note(text),
  );
}

/**
 * A condition that is given again, as the reason why a card cannot be played, is said only there.
 * @param {string[]} sentences
 */
const withoutRepeats = (sentences) =>
  sentences.filter((sentence, index) => {
    const claim = sentence.match(/^\S+( \S+ \S+ .+)/)?.[1];
    return !claim || !sentences.slice(index + 1).some((later) => later.endsWith(claim));
  });

/**
 * @param {Play} play
 * @param {Row} row
 * @param {string} seat
 */
function card(play, { id, title, text }, seat) {
  const ways = play.ways
    .filter((way) => way.seat === seat && way.list === "actions")
    .map((way) => ({ ...way, actions: way.actions.filter((action) => id && playsCard(action, id)) }))
    .filter(({ actions }) => actions.length)
    .sort((one, other) => one.name.localeCompare(other.name));
  const isChosen = Boolean(id && play.draft && playsCard(play.draft.now, id));
  const plays = ways.map((way) => {
    const name = way.name.replace(/^Play (.)/, (_, first) => first.toUpperCase());
    const state = {
      "aria-pressed": String(isChosen && play.draft?.way.key === way.key),
      "data-key": `${id} ${way.key}`,
    };
    return button(name, () => play.open(way), { ...state, "aria-label": `${title}: ${name}` });
  });
  const [lead, ...rest] = withoutRepeats((text ?? "").split(/(?<=\.) /));
  const kind = ["playing-card", ways.length && "playable", isChosen && "chosen"].filter(Boolean).join(" ");
  const element = h(
    "li",
    { class: kind },
    h("div", {}, h("h3", {}, title), plays),
    h("p", {}, h("strong", {}, lead), " ", rest.join(" ")),
  );
  element.style.setProperty("--side", play.game.colourOf(seat));
  return element;
}
