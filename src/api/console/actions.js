// The list of what the player may do, and the form for varying an action.

/** @import { Action } from "./types.js" */
/** @import { Game } from "./game.js" */
import { button, fill, fold, form, h, labelled, openDialog, words } from "./dom.js";
import { schemaField } from "./schema-form.js";

const GRAVE = ["game.resign", "game.accept", "game.claim_time", "game.take_over"];

/** A list this short is shown whole. In a longer one, each kind of action folds. */
const SHORT_LIST = 12;
const SHORT_GROUP = 2;

/** @param {Game} game */
export function actionsPanel(game) {
  const filter = h("input", {
    type: "search",
    placeholder: "Filter, or click the board",
    "aria-label": "Filter actions",
  });
  filter.addEventListener("input", () => game.update({ filter: filter.value }));
  const faces = h("input", { inputmode: "numeric", placeholder: "For example: 6 6 1" });
  faces.addEventListener("input", () => (game.faces = faces.value.match(/\d+/g)?.map(Number) ?? []));
  const [picks, list] = [h("div", { class: "picks" }), h("div", { class: "list" })];
  const folds = new Map();
  // The list is drawn again so quickly that the second half of a double click would send another action.
  list.addEventListener("click", (event) => event.detail === 2 && isOnAction(event) && event.stopPropagation(), true);

  /**
   * @param {Action[]} actions
   * @param {(action: Action) => unknown} act
   */
  function rows(actions, act) {
    const groups = groupByKind(game, actions);
    const open = actions.length <= SHORT_LIST || groups.size === 1 || game.filter !== "";
    return [...groups].flatMap(([title, group]) => {
      /** @type {() => HTMLElement[]} */
      const build = () => group.map((action) => row(game, action, () => act(action)));
      const heading = { key: `${title} ${open}`, title, count: group.length, open };
      return group.length <= SHORT_GROUP ? build() : [fold(folds, heading, build)];
    });
  }

  game.watch(() => {
    filter.value = game.filter;
    if (!game.faces.length) faces.value = "";
    const { other, umpire } = game.offers;
    const fitting = game.narrow();
    const isNarrowed = game.picks.length > 0 || game.filter !== "";
    fill(
      picks,
      game.picks.length > 0 && [h("span", {}, namePicks(game)), button("Clear", () => game.update({ picks: [] }))],
    );

    const extras = Object.entries({ More: game.narrow(other), Umpire: game.narrow(umpire) }).map(([title, group]) => {
      const heading = { key: `${title} ${isNarrowed}`, title, count: group.length, open: isNarrowed };
      return group.length > 0 && fold(folds, heading, () => rows(group, (action) => sendWithCare(game, action)));
    });
    const isEmptied = isNarrowed && ![fitting, ...extras].flat().some(Boolean);
    fill(
      list,
      isEmptied && h("p", { class: "muted" }, "No action fits."),
      rows(fitting, (action) => game.send(action)),
      extras,
    );
    filter.hidden = !game.offers.seats.length || game.summary.status !== "active";
  });

  return h(
    "section",
    { class: "actions", "aria-label": "Actions" },
    game.summary.dice.supplied_dice && labelled("Faces for your next command's dice", faces),
    filter,
    picks,
    list,
  );
}

/**
 * @param {Game} game
 * @param {Action[]} actions
 */
function groupByKind(game, actions) {
  const hasSeveralSeats = new Set(actions.map(({ seat }) => seat)).size > 1;
  /** @type {Map<string, Action[]>} */
  const groups = new Map();
  for (const action of actions) {
    const title = (hasSeveralSeats ? `${game.seatName(action.seat)}: ` : "") + words(action.command.type);
    groups.set(title, [...(groups.get(title) ?? []), action]);
  }
  return groups;
}

/** @param {Event} event */
const isOnAction = ({ target }) => target instanceof Element && target.closest(".action");

/** @param {Game} game */
function namePicks({ picks, shown: { board } }) {
  const names = picks.map(([first, ...rest]) => {
    const [place, piece] = [board.places, board.pieces].map((things) => things.find(({ id }) => id === first));
    if (place || !piece) return place?.name || first;
    return rest.length ? `${piece.name} and ${rest.length} more` : piece.name;
  });
  return names.join(" → ");
}

/**
 * @param {Game} game
 * @param {Action} action
 * @param {() => unknown} act
 */
function row(game, action, act) {
  const seat = game.offers.seats.length > 1 && h("small", {}, game.seatName(action.seat));
  const vary = { class: "quiet", "aria-label": `Vary: ${action.label}`, "data-key": `Vary ${action.label}` };
  return h(
    "div",
    { class: "action" },
    button([action.label, seat], act, { "data-key": `${action.seat} ${action.label}` }),
    action.vary && button("Vary", () => varyDialog(game, action), vary),
  );
}

/**
 * What is not a move is never sent by one stray click, if it needs filling in or cannot be taken back.
 * @param {Game} game
 * @param {Action} action
 */
function sendWithCare(game, action) {
  if (action.vary) return varyDialog(game, action);
  const { type } = action.command;
  if (!GRAVE.includes(type)) return game.send(action);
  const send = () => game.send(action).then(() => dialog.close());
  const [title, warning, verb] =
    type === "game.resign"
      ? [`Resign as ${game.seatName(action.seat)}?`, "This ends the game and opens every seal.", "Resign"]
      : [`${action.label}?`, "This cannot be taken back.", "Confirm"];
  const dialog = openDialog(title, form(send, h("p", {}, warning), h("button", { class: "primary" }, verb)));
}

/**
 * @param {Game} game
 * @param {Action} action
 */
async function varyDialog(game, action) {
  const { places, pieces } = game.shown.board;
  const command = await schemaField("game.Command", action.command, [...pieces, ...places]);
  const check = h("button", {}, "Check");
  /** @param {HTMLElement | null} submitter */
  async function submit(submitter) {
    const varied = { ...action, command: command.read() };
    if (submitter === check) return game.dryRun(varied).then(() => "The rules allow it.");
    await game.send(varied);
    dialog.close();
  }
  const range = (action.vary ?? "").split("`").map((part, index) => (index % 2 ? h("code", {}, part) : part));
  const dialog = openDialog(
    words(action.command.type),
    h("p", {}, action.label),
    h("p", { class: "muted" }, "You may vary: ", range),
    form(submit, command.element, h("div", { class: "buttons" }, check, h("button", { class: "primary" }, "Send"))),
  );
}
