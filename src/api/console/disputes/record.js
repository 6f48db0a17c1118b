// The whole record: one verdict on it, what was overruled or agreed, the luck, and files to check elsewhere.

/** @import { Game } from "../table/game.js" */
import { awaited, button, fold, saveFile } from "../widgets/controls.js";
import { fill, h, note } from "../widgets/dom.js";
import { counted } from "../widgets/words.js";
import { checkRecord } from "./checking-here.js";
import { verdict } from "./roll-parts.js";

/**
 * @typedef {object} Audit
 * @property {boolean} ok
 * @property {{ seq: number, detail: string }[]} problems
 * @property {{ detail: string, count: number }[]} unchecked
 * @property {{ seq: number }[]} overrides
 * @property {{ seq: number }[]} agreements
 * @property {{ seq: number }[]} absences
 */

/** @param {Game} game */
export function recordPanel(game) {
  const [findings, fortune] = [h("div"), h("div")];
  const download = async () => saveFile(`${game.id}.json`, await game.call("/export", { asBytes: true }));
  const receipt = button("Your last receipt", () =>
    saveFile(`${game.id}.receipt.json`, JSON.stringify(game.holding?.receipt)),
  );
  game.watch(() => (receipt.hidden = !game.holding?.receipt));
  return [
    h("h2", {}, "Is the record sound?"),
    note("This browser works out every hash, seal, die and signature. The server runs the rules again."),
    button("Check the whole game", () =>
      fill(
        findings,
        awaited("Checking", () => check(game)),
      ),
    ),
    findings,
    h("h2", {}, "Have the dice been kind?"),
    button("Weigh the luck", () =>
      fill(
        fortune,
        awaited("Weighing", () => luck(game)),
      ),
    ),
    fortune,
    h("h2", {}, "Download"),
    note(h("code", {}, "orderly verify"), " checks these files with no server."),
    h("div", { class: "buttons" }, button("The record", download), receipt),
  ];
}

/** @param {Game} game */
async function check(game) {
  const [{ report }, audit] = await Promise.all([
    checkRecord(game),
    /** @type {Promise<Audit>} */ (game.call("/audit")),
  ]);
  const problems = [...report.problems, ...audit.problems].sort((one, other) => one.seq - other.seq);
  /** @type {(seq: number, text: string) => HTMLElement} */
  const item = (seq, text) => h("li", {}, h("a", { href: game.link({ at: seq }) }, `Entry ${seq}`), `: ${text}`);
  /** @type {(title: string, entries: { seq: number }[]) => HTMLElement | false} */
  const told = (title, entries) =>
    entries.length > 0 &&
    h(
      "section",
      {},
      h("h3", {}, title),
      h(
        "ul",
        {},
        entries.map(({ seq }) => item(seq, gistOf(game, seq))),
      ),
    );
  const overruled = audit.overrides.length ? ` The umpire stepped in ${counted(audit.overrides.length, "time")}.` : "";
  const signer = {
    true: "This server's key",
    false: "NOT this server's key",
    null: "The key of the server where it was played",
  };
  const [kept] = report.receipts;
  const working = [
    `${counted(report.entries, "entry", "entries")} and ${counted(report.rolls_verified, "roll")} were worked out again here.`,
    `Signed with: ${signer[`${report.key_is_expected}`]}, ${report.public_key.slice(0, 16)}…`,
    kept ? `Your receipt for entry ${kept.seq} ${kept.ok ? "holds" : "FAILS"}.` : "This browser keeps no receipt.",
    "The rules were checked by the server alone. To rely on nobody, download the record and run orderly verify.",
    ...audit.unchecked.map(({ detail, count }) => `Not checked: ${detail} (${count})`),
  ];
  return [
    problems.length
      ? verdict("bad", `The record is not sound. The first bad entry is ${problems[0].seq}.`)
      : verdict(
          "good",
          `Nothing is wrong with the record${audit.unchecked.length ? ", as far as it is open to you" : ""}.${overruled}`,
        ),
    problems.length > 0 &&
      h(
        "ul",
        { class: "faults" },
        problems.map(({ seq, detail }) => item(seq, detail)),
      ),
    game.summary.dice.mode === "seeded" && verdict("unsure", "These are practice dice, and they could be foreseen."),
    told("The umpire's overrides", audit.overrides),
    told("Agreed by the players", audit.agreements),
    told("Seats left or claimed", audit.absences),
    fold({ title: "The working" }, () =>
      h(
        "ul",
        {},
        working.map((step) => h("li", {}, step)),
      ),
    ),
  ];
}

/** @type {(game: Game, seq: number) => string} */
const gistOf = (game, seq) =>
  game
    .linesOf(seq)
    .slice(0, 2)
    .map(({ text }) => text)
    .join(" ");

/** @param {Game} game */
async function luck(game) {
  /** @type {{ summary: string, runs: { text: string }[] }} */
  const { summary, runs } = await game.call("/luck");
  const list = () =>
    h(
      "ul",
      {},
      runs.map(({ text }) => h("li", {}, text)),
    );
  return [h("p", {}, summary), runs.length > 0 && fold({ title: "Die by die" }, list)];
}
