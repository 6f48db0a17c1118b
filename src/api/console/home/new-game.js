// Setting up a game.

/** @import { Address } from "../service/addresses.js" */
/** @import { Catalogue } from "../service/catalogue.js" */
/** @import { Created, Ruleset } from "../service/types.js" */
import { canGuard, makeKeys } from "../guard/index.js";
import { linkTo } from "../service/addresses.js";
import { call, randomText } from "../service/api.js";
import { seatName } from "../service/catalogue.js";
import { recall, remember } from "../service/storage.js";
import { button, fold, form, labelled, saveFile, select } from "../widgets/controls.js";
import { fill, h, note } from "../widgets/dom.js";
import { optionsField } from "./options.js";
import { keepCreated, keyField, seatingField } from "./seating.js";

/** @type {[string, string][]} */
const CLOCKS = [
  ["", "No clock"],
  ["300", "5 minutes for each decision"],
  ["3600", "An hour for each decision"],
  ["86400", "A day for each decision"],
  ["259200", "3 days for each decision"],
  ["604800", "A week for each decision"],
];

/**
 * @param {Catalogue} catalogue
 * @param {Ruleset} ruleset
 * @param {Address} wanted What the form starts with, to play a game again.
 */
export async function newGamePage(catalogue, ruleset, wanted) {
  const mine =
    ruleset.seats.find((seat) => seat === wanted.seat) ??
    ruleset.seats.find((seat) => !ruleset.idle_seats.includes(seat));
  const sides = seatingField(
    ruleset,
    ruleset.seats,
    ruleset.seats.map((seat) => (seat === mine ? "me" : (wanted.against ?? "bot"))),
  );
  const moreSeats = seatingField(ruleset, ruleset.optional_seats);
  const scenario = select(
    ruleset.scenarios.map(({ id, name }) => [id, name]),
    wanted.scenario,
  );
  const title = h("input", { maxlength: 200, placeholder: "Optional" });
  const name = h("input", { placeholder: "Optional", autocomplete: "nickname", value: recall("name") });
  const [options, key, trust] = [optionsField(ruleset), keyField(catalogue), await trustFields()];
  const components = componentsField(ruleset, scenario);
  const caution = h("div", { "aria-live": "polite" });

  /** The people's seats, if none of them would ever have a decision. */
  function idleSeats() {
    const people = Object.entries({ ...sides.read(), ...moreSeats.read() }).filter(([, who]) => !who.endsWith("bot"));
    const idle = people.map(([seat]) => seat).filter((seat) => ruleset.idle_seats.includes(seat));
    return options.read().battles === ruleset.options.battles
      ? { idle, isAll: idle.length === people.length }
      : { idle: [] };
  }

  function warn() {
    const { idle, isAll } = idleSeats();
    const advice = isAll
      ? "The game would be over at once. Take the other side, or change"
      : "Give that seat to a bot, or change";
    const text = (/** @type {string} */ seat) =>
      `${seatName(ruleset, seat)}: this side has no decisions under the usual rules. ${advice} how battles are decided, under Optional rules.`;
    fill(
      caution,
      idle.map((seat) => h("p", { class: "warning" }, text(seat))),
    );
  }

  async function start() {
    const { idle, isAll } = idleSeats();
    if (idle.length && isAll) throw new Error("You would have nothing to decide. Choose another seat.");
    const guard = trust.isGuarded() ? await makeKeys() : undefined;
    const body = {
      ruleset: ruleset.id,
      ...(await components.read()),
      title: title.value || undefined,
      name: name.value || undefined,
      seats: { ...sides.read(), ...moreSeats.read() },
      options: options.read(),
      ...(guard ? { guarded: true, keys: guard.keys, entropy: randomText() } : trust.read()),
    };
    /** @type {Created} */
    const created = await call("v1/games", { body, headers: { ...key.headers(), "Idempotency-Key": randomText() } });
    await guard?.keepFor(created.id);
    remember("name", name.value || null);
    keepCreated(created, ruleset.name);
    location.hash = linkTo({ game: created.id });
  }

  const swap = button("Swap sides", () => (sides.swap(), warn()), { class: "link" });
  const setup = form(
    start,
    h("div", { class: "section-head" }, h("h2", {}, "Who plays"), swap),
    sides.element,
    caution,
    h("div", { class: "columns" }, labelled("Scenario", scenario), trust.clock),
    h("div", { class: "columns" }, labelled("Your name", name), labelled("Title", title)),
    trust.guard,
    fold({ title: "Optional rules" }, options.build),
    fold({ title: "Umpire and other seats" }, () => moreSeats.element),
    fold({ title: "Practice dice" }, () => trust.dice),
    fold({ title: "Your own components" }, () => components.element),
    key.element,
    h("button", { class: "primary big" }, "Start the game"),
  );
  setup.addEventListener("change", warn);
  const about = [h("p", {}, ruleset.about), h("p", { class: "length" }, ruleset.length), note(ruleset.credit)];
  return h("section", { class: "card setup" }, h("div", { class: "lid" }, h("h1", {}, ruleset.name), about), setup);
}

/** The clock and the dice. A guarded game can have neither a clock nor practice dice. */
async function trustFields() {
  const [clock, seed, supplied] = [select(CLOCKS), h("input"), h("input", { type: "checkbox" })];
  const guarded = h("input", { type: "checkbox", disabled: !(await canGuard()) });
  guarded.addEventListener("change", () =>
    [clock, seed, supplied].forEach((control) => (control.disabled = guarded.checked)),
  );
  const hint = guarded.disabled
    ? "This needs HTTPS and a recent browser."
    : "For when a player runs the server. Your browser signs your moves and witnesses every roll, so it must be open for dice to fall.";
  return {
    clock: labelled("Clock", clock),
    guard: labelled("Guard the game", guarded, hint),
    dice: [
      labelled("Seed", seed, "Any word. It makes the dice repeatable, and so they can be foreseen."),
      labelled("Let players supply their own dice", supplied, "Nobody can check those rolls."),
    ],
    isGuarded: () => guarded.checked,
    read: () => ({
      clock: clock.value ? { seconds: Number(clock.value) } : undefined,
      supplied_dice: supplied.checked,
      ...(seed.value ? { seed: seed.value } : { entropy: randomText() }),
    }),
  };
}

/**
 * @param {Ruleset} ruleset
 * @param {HTMLSelectElement} scenario
 */
function componentsField(ruleset, scenario) {
  const input = h("input", { type: "file", accept: ".json,application/json" });
  input.addEventListener("change", () => (scenario.disabled = Boolean(input.files?.length)));

  async function download() {
    const document = await call(`v1/rulesets/${ruleset.id}/scenarios/${scenario.value}`);
    saveFile(`${ruleset.id}-${scenario.value}.json`, JSON.stringify(document, null, 2));
  }

  async function read() {
    const file = input.files?.[0];
    if (!file) return { scenario: scenario.value };
    const components = await new Response(file).json().catch((error) => {
      throw new Error(`${file.name} is not a components file. ${error.message}`);
    });
    return { components };
  }

  const element = [
    labelled("Components file", input, "A map, units, cards and tables of your own, in place of the scenario."),
    button("Download this scenario, to start from", download, { class: "link" }),
  ];
  return { element, read };
}
