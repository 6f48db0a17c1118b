// How the document's examples fit together: their order, what each takes from earlier answers, and what it leaves.

import { carried, carry } from "./carried.js";

/** @import { Name } from "./carried.js" */

// An answer's shape is whatever the document says it is.
/** @typedef {any} Json */

/**
 * @typedef {object} Recipe An operation with none takes the current game, its token and the inbox, as it needs them.
 * @property {Record<string, Name>} [takes] The carried value for a parameter.
 * @property {Record<string, string>} [values] The fixed value for a parameter.
 * @property {{ from: Name, make: (value: Json, example: Json) => unknown }} [body]
 * @property {(answer: Json, exampleMove: unknown) => void} [keep] Has a move only if the example was sent unchanged.
 * @property {string} [note] What the reader should know before running it.
 * @property {string} [needs] What it cannot work without, and the page cannot supply.
 */

/** Within each tag, an operation comes after those that it builds on. Any that is not named comes last. */
export const RUNNING_ORDER = `
  create_game list_actions compose_command send_command get_game get_state get_sheets get_board get_board_picture
  get_board_png get_components get_log get_story stream_log add_token replace_token replace_invitation join_game
  delete_game
  create_inbox add_to_inbox list_inbox stream_inbox set_webhook get_webhook remove_webhook remove_from_inbox
  list_rolls get_roll get_luck get_receipt audit_game export_game import_game answer_request
  get_hint estimate_odds review_game create_branch list_branches diff_games
  list_rulesets list_rules get_scenario
  get_server get_health get_metrics
`
  .trim()
  .split(/\s+/);

const STAYS_OPEN = "The stream stays open until you stop it or leave this page.";

/** @type {Record<string, Recipe>} */
export const RECIPES = {
  create_game: {
    keep(created, exampleMove) {
      carry({ game: created.id, token: created.token, move: exampleMove });
      if (Object.keys(created.invitations).length) keepWaitingGame(created);
    },
  },
  list_actions: {
    keep({ actions: [first] }) {
      if (first && !carried.move) carry({ move: { seat: first.seat, command: first.command } });
    },
  },
  compose_command: {
    body: { from: "move", make: (move, example) => (rulesetOf(move) === rulesetOf(example) ? example : move) },
    note: "If the dice have held this company back, `ok` is false, and `fields` offers those that can march.",
  },
  send_command: {
    body: { from: "move", make: (move) => move },
    // A dry run makes no entry, so the move is still to be made.
    keep: ({ entry }) => entry && carry({ move: undefined }),
    note: "Once the example has been played, each run sends the first listed action.",
  },
  stream_log: { note: STAYS_OPEN },
  replace_token: {
    keep({ token }) {
      if (carried.waitingGame === carried.game) carry({ waitingToken: token });
      carry({ token });
    },
  },
  replace_invitation: {
    takes: { id: "waitingGame", Authorization: "waitingToken" },
    keep: ({ invitation }) => carry({ invitation }),
    note: "It uses a game with an invited seat, which the page makes if there is none.",
  },
  join_game: {
    takes: { id: "waitingGame" },
    body: { from: "invitation", make: (invitation, example) => ({ ...example, invitation }) },
    keep: () => carry({ waitingGame: undefined }),
    note: "It uses a game with an invited seat, which the page makes if there is none.",
  },
  answer_request: {
    needs:
      "a guarded game that awaits a witness, and that witness's own link and signature. " +
      "The example's belong to another game. `orderly witness` sends these answers for you.",
  },
  delete_game: {
    takes: { id: "spareGame", Authorization: "spareToken" },
    keep: () => carry({ spareGame: undefined }),
    note: "The page makes a spare game to delete, so that the other examples keep theirs.",
  },
  create_inbox: { keep: ({ key }) => carry({ inbox: key }) },
  stream_inbox: { note: STAYS_OPEN },
  set_webhook: { needs: "a server started with `--webhook-host`, and a `url` on that host." },
  get_webhook: { needs: "an inbox whose webhook has been set, which takes a server started with `--webhook-host`." },
  import_game: {
    body: { from: "record", make: (record) => record },
    note: "Only a finished game can be imported. Leave the body empty, and the page makes one, resigns it and exports it.",
  },
  estimate_odds: { body: { from: "move", make: (move, example) => ({ ...example, candidates: [move] }) } },
  create_branch: { keep: ({ id, token }) => carry({ branch: id, branchToken: token }) },
  diff_games: { takes: { other: "branch", "Orderly-Other-Token": "branchToken" } },
  list_rules: { values: { id: "pontiac" } },
  get_scenario: { values: { id: "pontiac", scenario: "deployed" } },
};

/**
 * Runs an operation and resolves to its answer. Given changes, it is an errand, and its recipe keeps nothing.
 * @typedef {(id: string, changes?: { values?: Record<string, string>, body?: unknown }) => Promise<Json>} Run
 */

/**
 * How to get a value that no answer has given yet.
 * @type {Partial<Record<Name, (run: Run) => Promise<unknown>>>}
 */
export const SOURCES = {
  game: (run) => run("create_game"),
  move: (run) => run("list_actions"),
  branch: (run) => run("create_branch"),
  inbox: (run) => run("create_inbox"),
  async waitingGame(run) {
    keepWaitingGame(await run("create_game", { body: { ruleset: "pontiac", seats: { native: "invite" } } }));
  },
  async spareGame(run) {
    const { id, token } = await run("create_game", {});
    carry({ spareGame: id, spareToken: token });
  },
  async record(run) {
    const { id, token, seats } = await run("create_game", {});
    const values = { id, Authorization: token };
    await run("send_command", { values, body: { seat: seats[0].seat, command: { type: "game.resign" } } });
    carry({ record: await run("export_game", { values }) });
  },
};

/** @param {Json} move */
const rulesetOf = (move) => move.command.type.split(".")[0];

/** @param {Json} created */
function keepWaitingGame({ id, token, invitations }) {
  carry({ waitingGame: id, waitingToken: token, invitation: Object.values(invitations)[0] });
}
