// A stack opened out: the place, and each counter with its ratings.

/** @import { Picture } from "../board/picture.js" */
/** @import { Fact, Piece } from "../service/types.js" */
/** @import { Play } from "./play.js" */
import { button } from "../widgets/controls.js";
import { grouped, h } from "../widgets/dom.js";
import { words } from "../widgets/words.js";
import { stackOf } from "./drafting.js";

/** @param {Fact[]} facts */
const factList = (facts) =>
  h(
    "span",
    { class: "ratings" },
    facts.map(({ label, value }) => [h("span", {}, h("i", {}, label), " ", value), " "]),
  );

/** @type {(one: Fact, other: Fact) => boolean} */
const isSame = (one, other) => one.label === other.label && one.value === other.value;

/**
 * What is true of all the pieces is said once, beneath them.
 * @param {Piece[]} pieces
 */
export const sharedFacts = (pieces) =>
  pieces.length < 2
    ? []
    : pieces[0].facts.filter((fact) => pieces.every(({ facts }) => facts.some((other) => isSame(fact, other))));

/** @param {Fact[]} shared */
export const sharedLine = (shared) =>
  shared.length > 0 && h("div", { class: "shared" }, h("strong", {}, "Each"), factList(shared));

/**
 * @param {Picture} picture
 * @param {Piece} piece
 * @param {Fact[]} shared
 */
export const tile = (picture, piece, shared) => [
  picture.counterOf(piece),
  h(
    "span",
    {},
    h("strong", {}, piece.name),
    piece.marks.map((mark) => h("em", {}, words(mark))),
    " ",
    factList(piece.facts.filter((fact) => !shared.some((other) => isSame(fact, other)))),
  ),
];

/**
 * A place that was itself clicked is described above the move that its garrison could make, where it will be seen.
 * @param {Play} play
 */
export function placeView({ look, draft, drafts, game }) {
  if (!look || look.isAutomatic || look.pieces.length || !drafts.length) return null;
  const { board, pieces } = game.shown.picture;
  const place = board.places.find(({ id }) => id === look.place);
  if (!place || (draft && pieces.get(draft.now.targets[0])?.place !== place.id)) return null;
  return h("div", { class: "place" }, h("h2", {}, place.name || "Open country"), factList(place.facts));
}

/**
 * @param {Play} play
 * @param {string[]} omitted Pieces that are on show already, to be ticked.
 * @param {boolean} isPlaceShown Whether the place is too.
 */
export function stackView(play, omitted, isPlaceShown) {
  const { look, game } = play;
  if (!look) return null;
  const { picture } = game.shown;
  const place = picture.board.places.find(({ id }) => id === look.place);
  const pieces = stackOf(look, picture).filter(({ id }) => !omitted.includes(id));
  if ((!place || isPlaceShown) && !pieces.length) return null;
  pieces.sort((one, other) => Number(look.pieces.includes(other.id)) - Number(look.pieces.includes(one.id)));
  const sides = [...grouped(pieces, ({ seat }) => seat)].map(([seat, members]) => [
    h("h3", {}, game.seatName(seat)),
    h(
      "ul",
      {},
      members.map((piece) => h("li", { class: "tile" }, tile(picture, piece, sharedFacts(members)))),
    ),
    sharedLine(sharedFacts(members)),
  ]);
  const ground = place && !isPlaceShown && h("div", { class: "ground" }, factList(place.facts));
  const name = place ? place.name || "Open country" : pieces[0].name;
  const close = button("×", () => play.update({ look: null }), { class: "quiet", "aria-label": "Close the stack" });
  return h(
    "section",
    { class: "stack", "aria-label": "The stack" },
    h("div", { class: "section-head" }, h("h2", {}, isPlaceShown ? "Also here" : name), close),
    look.pieces.length || look.isAutomatic ? [...sides.flat(), ground] : [ground, ...sides.flat()],
  );
}
