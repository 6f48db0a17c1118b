// What a click on the board means. It looks, ticks or aims, and never sends a command.

/** @import { Point } from "../service/types.js" */
/** @import { Look } from "./drafting.js" */
/** @import { Play } from "./play.js" */
/** @import { Change, Draft } from "./ways.js" */
import { aimsOf, chosenOptions, destinationField, goesSomewhere } from "./ways.js";

/** @typedef {Look & { point: Point }} Hit */

/**
 * @param {Play} play
 * @param {Hit} hit
 */
export async function pointAt(play, hit) {
  const { point, ...look } = hit;
  if (play.armed) return play.change({ pointer: play.armed, value: point });
  const tick = tickFor(play, hit);
  if (tick) return play.change(tick);
  const aim = isOwn(play, hit) ? undefined : aimFor(play, hit);
  if (aim) {
    // An enemy is opened as it is aimed at, since a player may only have wanted to look.
    if (look.pieces.length || look.place) play.update({ look });
    return play.change(aim.change, aim.draft);
  }
  if (look.pieces.length || look.place) return play.select(look);
  if (play.draft?.isEdited) return play.update({ look: null });
  return play.cancel();
}

/**
 * Whether a counter is of the side that is moving, so that a click on it picks it up and is no destination.
 * @param {Play} play
 * @param {Look} look
 */
export function isOwn({ game, draft, drafts }, { pieces: [id] }) {
  const { pieces, board } = game.shown.picture;
  const mover = pieces.get((draft ?? drafts[0])?.now.targets[0] ?? "")?.seat;
  const sides = mover ? [mover] : game.offers.seats.filter((seat) => board.seats.includes(seat));
  const piece = pieces.get(id);
  return piece !== undefined && (sides.includes(piece.seat) || !sides.length) && Boolean(mover || !draft);
}

/**
 * The drafts that a click may aim: the one in hand, and then the other things that the same pieces can do.
 * @param {Play} play
 */
export function aimableDrafts({ draft, drafts, game }) {
  if (!draft || draft.isStale) return [];
  const { picture } = game.shown;
  // Marks under a move that goes nowhere would be taken for its own, and a click on one would swap it for another.
  if (!goesSomewhere(draft, picture)) return [draft];
  const others = drafts.filter(
    (other) => other.way.key !== draft.way.key && other.way.list === draft.way.list && goesSomewhere(other, picture),
  );
  return [draft, ...others.filter(({ now }) => sharesPieces(now.targets, draft.now.targets))];
}

/** @type {(one: string[], other: string[]) => boolean} */
const sharesPieces = (one, other) => other.includes(one[0]);

/**
 * @param {Play} play
 * @param {Hit} hit
 * @returns {{ draft: Draft, change: Change } | undefined}
 */
export function aimFor(play, { pieces, place, point }) {
  const [{ picture }, drafts] = [play.game.shown, aimableDrafts(play)];
  for (const draft of drafts) {
    const aims = aimsOf(draft, picture);
    const change = [...pieces, place ?? ""].map((id) => aims.get(id)).find(Boolean);
    if (change) return { draft, change };
  }
  if (pieces.length) return undefined;
  for (const draft of drafts) {
    const field = destinationField(draft.now, picture);
    if (field?.kind === "point") return { draft, change: { pointer: field.pointer, value: point } };
  }
  return undefined;
}

/**
 * Another counter of the stack in hand joins those that go, and one that is going stays behind.
 * @param {Play} play
 * @param {Hit} hit
 * @returns {Change | undefined}
 */
function tickFor({ draft, game }, { pieces, place }) {
  const field = draft?.now.fields.find(
    ({ kind, options }) => kind === "many" && options?.some(({ target }) => pieces.includes(target ?? "")),
  );
  if (!field?.options || !place) return undefined;
  const chosen = chosenOptions(field);
  if (!chosen.some(({ target }) => game.shown.picture.pieces.get(target ?? "")?.place === place)) return undefined;
  const clicked = field.options.filter(({ target }) => pieces.includes(target ?? ""));
  const rest = chosen.filter((option) => !clicked.includes(option));
  const isGoing = clicked.every((option) => chosen.includes(option));
  return {
    pointer: field.pointer,
    value: (isGoing && rest.length ? rest : [...rest, ...clicked]).map(({ value }) => value),
  };
}
