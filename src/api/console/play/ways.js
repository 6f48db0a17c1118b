// The listed actions, gathered by kind, and what each kind has to do with the board.

/** @import { Picture } from "../board/picture.js" */
/** @import { Action, Composition, Field, Move, Offers, Sheet } from "../service/types.js" */
import { grouped } from "../widgets/dom.js";
import { words } from "../widgets/words.js";

/**
 * @typedef {object} Way One seat's listed actions of one type.
 * @property {string} key
 * @property {string} name
 * @property {string} seat
 * @property {"actions" | "other" | "umpire"} list
 * @property {boolean} isService Whether every game has it, as it has resigning.
 * @property {Action[]} actions
 *
 * @typedef {object} Draft A command in the making.
 * @property {Way} way
 * @property {Composition} now
 * @property {number} seq The last entry when it was begun.
 * @property {boolean} isAimed False until the player has said where it goes. Till then its destination is the server's.
 * @property {boolean} [isAutomatic] It was opened for him, as the obvious thing to do.
 * @property {boolean} [isEdited]
 * @property {boolean} [isHint] It is the strong bot's choice, unchanged.
 * @property {boolean} [isStale] The game has moved on since `seq`.
 *
 * @typedef {{ pointer: string, value: unknown } | { action: Action }} Change
 */

/** Picking only makes the server list more actions, for clients that cannot compose. */
const UNWANTED = /\.pick$/;

/** @param {Action} action */
const typeOf = ({ command }) => command.change?.type ?? command.proposal?.type ?? command.type;

/**
 * @param {Offers} offers
 * @returns {Way[]}
 */
export function waysOf(offers) {
  const lists = /** @type {const} */ (["actions", "other", "umpire"]);
  const listed = lists.flatMap((list) => offers[list].map((action) => ({ list, action })));
  const wanted = listed.filter(({ action }) => !UNWANTED.test(action.command.type));
  return [...grouped(wanted, ({ action }) => `${action.seat} ${typeOf(action)}`)].map(([key, members]) => {
    const [{ list, action }] = members;
    const isService = action.command.type.startsWith("game.") && !action.command.change;
    return {
      key,
      name: words(typeOf(action)),
      seat: action.seat,
      list,
      isService,
      actions: members.map(({ action }) => action),
    };
  });
}

/** @type {(move: Move, card: string) => boolean} */
export const playsCard = ({ command }, card) => Object.values(command).includes(card);

/** @type {(move: Move, sheets: Sheet[]) => boolean} */
export const playsFromHand = (move, sheets) =>
  sheets.some(({ kind, seat, rows }) => kind === "hand" && seat && rows.some(({ id }) => id && playsCard(move, id)));

/** @param {Field} field */
export const isStep = ({ pointer, kind, options }) =>
  /\/\d+$/.test(pointer) &&
  (kind === "point" || Boolean(options?.some(({ target, value }) => target && typeof value === "string")));

/** @param {Field} field */
export const chosenOptions = ({ kind, value, options = [] }) => {
  const chosen = (kind === "many" ? (value ?? []) : [value]).map((/** @type {unknown} */ item) => JSON.stringify(item));
  return options.filter((option) => chosen.includes(JSON.stringify(option.value)));
};

/**
 * The field that says where a command goes: to a point, a place or an enemy.
 * @param {Composition} composition
 * @param {Picture} picture
 */
export function destinationField({ fields, targets }, { pieces }) {
  const actor = pieces.get(targets[0]);
  /** @param {string} id */
  const isElsewhere = (id) =>
    pieces.has(id) ? actor !== undefined && pieces.get(id)?.seat !== actor.seat : id !== actor?.place;
  return fields.findLast((field) => {
    if (field.kind === "point") return !field.optional;
    return field.kind === "one" && !isStep(field) && field.options?.some(({ target }) => target && isElsewhere(target));
  });
}

/**
 * The places and pieces that a draft can be aimed at, and the change that does it.
 * @param {Draft} draft
 * @param {Picture} picture
 * @returns {Map<string, Change>}
 */
export function aimsOf({ way, now }, picture) {
  const field = destinationField(now, picture);
  /** @type {[string | null | undefined, Change][]} */
  const aims = field
    ? (field.options ?? []).map(({ target, value }) => [target, { pointer: field.pointer, value }])
    : alternativesOf(way).map((action) => [action.targets?.at(-1), { action }]);
  // The first of several ways to one place is the usual one.
  return new Map(aims.reverse().flatMap(([id, change]) => (id ? [[id, change]] : [])));
}

/**
 * Whether a draft is sent to somewhere, as a march is and an activation is not.
 * @type {(draft: Draft, picture: Picture) => boolean}
 */
export const goesSomewhere = ({ isAimed, now }, picture) => !isAimed || destinationField(now, picture) !== undefined;

/**
 * The actions to choose among, where the server has no fields to offer.
 * @param {Way} way
 */
export const alternativesOf = ({ actions }) => (actions.length > 1 && !actions[0].composable ? actions : []);

/**
 * @param {Draft} draft
 * @param {Picture} picture
 */
export const needsAim = (draft, picture) =>
  destinationField(draft.now, picture)?.kind === "point" ||
  aimsOf(draft, picture).size > 1 ||
  alternativesOf(draft.way).length > 0;
