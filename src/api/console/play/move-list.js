// Everything that can be done now, a line for each kind.

/** @import { Action } from "../service/types.js" */
/** @import { Play } from "./play.js" */
/** @import { Way } from "./ways.js" */
import { button, fold } from "../widgets/controls.js";
import { grouped, h } from "../widgets/dom.js";
import { playsFromHand } from "./ways.js";

/** Up to this many actions of a kind are listed one by one. */
const MOST_SPELT_OUT = 3;
/** The prompt has buttons for these. */
const IN_THE_PROMPT = ["game.undo", "game.accept", "game.decline"];

/**
 * @param {Play} play
 * @param {Way[]} ways
 */
export function wayButtons(play, ways) {
  /** @param {Way} way */
  const buttonsFor = (way) => {
    const { actions, name, key } = way;
    if (actions.length > (actions[0].composable ? 1 : MOST_SPELT_OUT)) {
      return button([`${name}…`, h("small", {}, `such as: ${actions[0].label}`)], () => play.open(way), {
        "data-key": key,
      });
    }
    return actions.map((action) => button(action.label, () => play.open({ ...way, actions: [action] }, action)));
  };
  const seats = [...grouped(ways, ({ seat }) => seat)];
  return seats.flatMap(([seat, own]) => [
    seats.length > 1 && h("h3", {}, play.game.seatName(seat)),
    h("div", { class: "moves" }, own.flatMap(buttonsFor)),
  ]);
}

/**
 * @param {Play} play
 * @param {Map<string, boolean>} memory
 */
export function moveList(play, memory) {
  const spelt = play.look?.isAutomatic && !play.draft ? play.drafts.flatMap(({ way }) => way.actions) : [];
  /** @param {Action} action */
  const isElsewhere = (action) =>
    IN_THE_PROMPT.includes(action.command.type) ||
    spelt.includes(action) ||
    playsFromHand(action, play.game.shown.sheets);
  const ways = play.ways
    .map((way) => ({ ...way, actions: way.actions.filter((action) => !isElsewhere(action)) }))
    .filter(({ actions, list }) => actions.length && list !== "umpire");
  const main = ways.filter(({ list }) => list === "actions");
  const other = ways.filter(({ list, isService }) => list === "other" && !isService);
  const service = ways.filter(({ list, isService }) => list === "other" && isService);
  /** @type {(title: string, some: Way[], open?: boolean) => HTMLElement | false} */
  const section = (title, some, open) =>
    some.length > 0 && fold({ title, key: title, open, memory }, () => wayButtons(play, some));
  // The only kind of move is open already.
  const isSole = play.draft?.isAutomatic && play.ways.filter(({ list }) => list === "actions").length === 1;
  return {
    main: !isSole && section("Moves", main, true),
    rest: [section("Other orders", other), section("Table dice, draws and resigning", service)],
  };
}
