// Finds what a player can do with the thing that he has clicked, and starts a draft of each.

/** @import { Picture } from "../board/picture.js" */
/** @import { Action, Composition, Move, Piece } from "../service/types.js" */
/** @import { Game } from "../table/game.js" */
/** @import { Draft, Way } from "./ways.js" */
import { chosenOptions, destinationField, isStep, needsAim, playsFromHand } from "./ways.js";

/**
 * @typedef {object} Look What has been clicked.
 * @property {string | null} place
 * @property {string[]} pieces Those of one counter. A click on the place itself has none.
 * @property {boolean} [isAutomatic] It was picked up for the player, as the force that is moving.
 */

/** @type {WeakMap<Action, Promise<Composition>>} */
const composed = new WeakMap();

/** @type {(game: Game, move: Move, change?: { pointer: string, value: unknown }) => Promise<Composition>} */
export const compose = (game, { seat, command }, change) =>
  game.call("/compose", { body: { seat, command, changed: change?.pointer, value: change?.value } });

/**
 * @param {Game} game
 * @param {Way} way
 * @param {Action} action
 * @returns {Promise<Draft>}
 */
export async function draftOf(game, way, action) {
  const { seq } = game.offers;
  const answer = composed.get(action) ?? compose(game, action);
  composed.set(action, answer);
  answer.catch(() => composed.delete(action));
  const draft = { way, now: await answer, seq, isAimed: true };
  return { ...draft, isAimed: !needsAim(draft, game.shown.picture) };
}

/**
 * Everything at a place, or the one figure that stands by itself.
 * @param {Look} look
 * @param {Picture} picture
 */
export const stackOf = ({ place, pieces }, { board }) =>
  board.pieces.filter((piece) => pieces.includes(piece.id) || (place !== null && piece.place === place));

/**
 * @param {Game} game
 * @param {Way[]} ways
 * @param {Look} look
 * @returns {Promise<(Draft & { isLikely: boolean, rank: number })[]>} The likeliest first. One that is not likely is offered, but not opened.
 */
export async function draftsFor(game, ways, look) {
  const { picture } = game.shown;
  const stack = stackOf(look, picture).map(({ id }) => id);
  const clicked = look.pieces.length ? look.pieces : stack;
  /** @param {Action} action */
  const actorsOf = ({ targets = [] }) => {
    const side = picture.pieces.get(targets[0])?.seat;
    return targets.filter((id) => side && picture.pieces.get(id)?.seat === side);
  };
  const arePiecesMoving = game.offers.actions.some((action) => actorsOf(action).length);

  /** @param {Way} whole */
  async function draftFor(whole) {
    /** @param {string[]} ids */
    const actedBy = (ids) => whole.actions.filter((action) => actorsOf(action).some((id) => ids.includes(id)));
    const atThePlace = whole.actions.filter(
      (action) => !actorsOf(action).length && action.targets?.includes(look.place ?? ""),
    );
    const listed = [actedBy(clicked), actedBy(stack), atThePlace].find(({ length }) => length) ?? [];
    const [first] = listed.length ? listed : whole.actions;
    if (!listed.length && !first.composable) return [];

    const draft = await draftOf(game, { ...whole, actions: listed.length ? listed : [first] }, first);
    const subject = subjectChange(draft.now, look, clicked, picture);
    if (!subject && !listed.length) return [];
    if (subject?.isNew) draft.now = await compose(game, draft.now, subject);
    const destination = destinationField(draft.now, picture);
    const isByPiece = subject ? subject.isPiece : listed !== atThePlace;
    const isThere = destination && !isByPiece && chosenOptions(destination).some(({ target }) => target === look.place);
    draft.isAimed = Boolean(isThere) || !needsAim(draft, picture);

    const isTheClicked = subject?.isPiece || actedBy(clicked).length > 0;
    const isMain = whole.list === "actions";
    const isUsual = isMain ? isByPiece || !arePiecesMoving : whole.list === "other" && isByPiece && !draft.isAimed;
    // Which card to spend is a decision of its own, which no click on the board makes.
    const isLikely = isUsual && !playsFromHand(first, game.shown.sheets);
    // Among equals the server's order stands, but of the side orders the one that it lists most is the usual one.
    const merits = [isLikely, isTheClicked, isMain, subject?.isPiece].reduce(
      (sum, has) => 2 * sum + Number(Boolean(has)),
      0,
    );
    return [{ ...draft, isLikely, rank: merits + (isMain ? 0 : 1 - 1 / whole.actions.length) }];
  }

  const drafts = await Promise.all(ways.filter(({ isService }) => !isService).map(draftFor));
  return drafts
    .flat()
    .filter(({ now }) => now.ok)
    .sort((one, other) => other.rank - one.rank);
}

/**
 * Whether a command could be given to a piece of the same side that stands somewhere else.
 * @type {(composition: Composition, actor: Piece, picture: Picture) => boolean}
 */
export const offersOtherForces = ({ fields }, { id, seat, place }, { pieces }) =>
  fields
    .filter((field) => field.kind === "one" && chosenOptions(field)[0]?.target === id)
    .flatMap(({ options = [] }) => options.flatMap(({ target }) => pieces.get(target ?? "") ?? []))
    .some((other) => other.seat === seat && other.place !== place);

/**
 * The change that makes a command be about what was clicked: its pieces, or else its place.
 * @param {Composition} composition
 * @param {Look} look
 * @param {string[]} clicked
 * @param {Picture} picture
 */
function subjectChange(composition, look, clicked, picture) {
  const destination = destinationField(composition, picture);
  const onBoard = composition.fields.filter((field) => !isStep(field) && field.options?.some(({ target }) => target));
  for (const field of onBoard.filter((field) => field !== destination)) {
    const options = (field.options ?? []).filter(({ target }) => clicked.includes(target ?? ""));
    if (!options.length) continue;
    const isChosen = chosenOptions(field).some((option) => options.includes(option));
    const { pointer, kind } = field;
    if (kind === "one") return { pointer, value: options[0].value, isNew: !isChosen, isPiece: true };
    return {
      pointer,
      value: options.map(({ value }) => value),
      isNew: look.pieces.length > 0 || !isChosen,
      isPiece: true,
    };
  }
  const [first] = onBoard;
  const option =
    first?.kind === "one" ? first.options?.find(({ target }) => target && target === look.place) : undefined;
  return (
    option && {
      pointer: first.pointer,
      value: option.value,
      isNew: !chosenOptions(first).includes(option),
      isPiece: false,
    }
  );
}
