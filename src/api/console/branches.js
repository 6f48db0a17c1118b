// What if: making a branch, and comparing it with the line that it left.

/** @import { Game } from "./game.js" */
import { call, gamePath } from "./api.js";
import { attempt, button, fill, form, h, labelled, openDialog, reasonOf, select } from "./dom.js";
import { enter } from "./lobby.js";
import { oddsOfMoves, oddsView } from "./odds.js";
import { keyField, seatingField } from "./seating.js";
import { holdingOf, linkTo } from "./storage.js";

/** @param {Game} game */
export function branchesPanel(game) {
  const lines = h("ul", { class: "rows" });
  /** @type {(id: string, title: string, note: string) => HTMLElement} */
  const line = (id, title, note) =>
    h(
      "li",
      {},
      h("a", { href: linkTo({ id }) }, title),
      h("small", {}, note),
      button("Compare", () => compareDialog(game, id, title), { "aria-label": `Compare with ${title}` }),
    );
  attempt(async () => {
    const { parent } = game.summary;
    /** @type {{ branches: { id: string, title: string | null, parent: { seq: number } }[] }} */
    const { branches } = await game.call("/branches");
    fill(
      lines,
      parent && line(parent.id, "The parent game", `left at entry ${parent.seq}`),
      branches.map(({ id, title, parent }) => line(id, title ?? "A branch", `from entry ${parent.seq}`)),
    );
  });
  return h(
    "div",
    {},
    h("h2", {}, "Branches"),
    h("p", { class: "muted" }, "A branch plays on from the moment on the timeline. Your opponent never sees it."),
    lines,
    button("Branch from here", () => branchDialog(game)),
    oddsOfMoves(game),
  );
}

/** @param {Game} game */
export function branchDialog(game) {
  const at = game.shown.seq;
  const title = h("input", { maxlength: 200, value: `What if, from entry ${at}` });
  const dice = select([
    ["fresh", "Fresh dice"],
    ["same", "The same dice (a finished or seeded game)"],
  ]);
  const suppliedDice = h("input", { type: "checkbox" });
  const { seats: taken } = game.summary;
  const holders = taken.map(({ kind }) => (kind.endsWith("bot") ? kind : "me"));
  const ids = taken.map(({ seat }) => seat);
  const seats = seatingField(game.ruleset, ids, holders);
  const key = keyField(game.catalogue);

  async function branch() {
    const body = {
      at,
      title: title.value || undefined,
      dice: dice.value,
      supplied_dice: suppliedDice.checked,
      seats: seats.read(),
    };
    enter(await game.call("/branches", { body, headers: key.headers() }), `A branch of ${game.title}`);
  }

  openDialog(
    `Branch from entry ${at}`,
    form(
      branch,
      labelled("Title", title),
      seats.element,
      labelled("Dice", dice),
      labelled("Let me supply the faces", suppliedDice, "Dice that you do not supply are drawn as above."),
      key.element,
      h("button", { class: "primary" }, "Make the branch"),
    ),
  );
}

/**
 * Sets the moment on show against the end of another line.
 * @param {Game} game
 * @param {string} other
 * @param {string} otherTitle
 */
async function compareDialog(game, other, otherTitle) {
  const [at, token] = [game.shown.seq, holdingOf(other)?.token];
  /** @type {{ common_seq: number, other_seq: number, changes: { text: string }[] }} */
  const diff = await game.call("/diff", {
    query: { other, at },
    headers: token ? { "Orderly-Other-Token": token } : {},
  });
  const odds = h("div");

  async function weigh() {
    const moments = [
      { title: "This line", id: game.id, token: game.holding?.token, at },
      { title: otherTitle, id: other, token, at: diff.other_seq },
      { title: "Where they part", id: game.id, token: game.holding?.token, at: diff.common_seq },
    ];
    fill(odds);
    for (const { title, id, token, at } of moments) {
      // With no candidates, the position is played out as it stands. A line that has ended has no odds.
      const view = await call(`${gamePath(id)}/odds`, { token, body: { at, candidates: [] } }).then(
        (answer) => oddsView(game, answer, title),
        (error) => [h("p", { class: "muted" }, `${title}: ${reasonOf(error)}`)],
      );
      odds.append(...view);
    }
  }

  openDialog(
    `Compared with: ${otherTitle}`,
    h(
      "p",
      {},
      `The lines part after entry ${diff.common_seq}. This is entry ${at} here, against ${diff.other_seq} there.`,
    ),
    form(weigh, h("button", {}, "Compare the odds")),
    odds,
    h("h3", {}, `Differences: ${diff.changes.length}`),
    h("ul", { class: "changes" }, ...diff.changes.map(({ text }) => h("li", {}, text))),
  );
}
