// Starting a game, joining one, and going back to one.

/** @import { Created, Ruleset, Summary } from "./types.js" */
import { call, gamePath, randomText } from "./api.js";
import { attempt, fill, form, h, labelled, select } from "./dom.js";
import { schemaField } from "./schema-form.js";
import { holdings, keep, linkTo } from "./storage.js";
import { keyField, rulesetOf, seatingField, seatName } from "./seating.js";

/** @typedef {{ rulesets: Ruleset[], keyRequired: boolean }} Catalogue */

/** @param {Catalogue} catalogue */
export async function lobbyPage(catalogue) {
  const setup = h("div");
  /** @param {Ruleset} ruleset */
  const choose = async (ruleset) => fill(setup, await newGameForm(catalogue, ruleset));
  const choices = catalogue.rulesets.map((ruleset, index) =>
    h(
      "label",
      { class: "choice" },
      h("input", { type: "radio", name: "ruleset", checked: !index, onchange: () => attempt(() => choose(ruleset)) }),
      h("strong", {}, ruleset.name),
      h("small", {}, ruleset.seats.map((seat) => seatName(ruleset, seat)).join(" against ")),
    ),
  );
  await choose(catalogue.rulesets[0]);
  const games = holdings().map((holding) =>
    h(
      "li",
      {},
      h("a", { href: linkTo({ id: holding.id, as: holding.as }) }, holding.title),
      h("small", {}, new Date(holding.since).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })),
    ),
  );
  return h(
    "div",
    { class: "lobby" },
    h("h1", {}, "The referee you can check"),
    h(
      "p",
      { class: "lead" },
      "Play a friend or a bot. Prove any roll. Branch from any moment and see what might have been.",
    ),
    h("div", { class: "choices", role: "radiogroup", "aria-label": "Game" }, choices),
    h("section", { class: "card" }, setup),
    games.length > 0 && h("section", { class: "card" }, h("h2", {}, "Your games"), h("ul", { class: "rows" }, games)),
  );
}

/**
 * @param {Catalogue} catalogue
 * @param {Ruleset} ruleset
 */
async function newGameForm(catalogue, ruleset) {
  const scenario = select(ruleset.scenarios.map(({ id, name }) => [id, name]));
  const title = h("input", { maxlength: 200, placeholder: "Optional" });
  const seats = seatingField(ruleset, ruleset.seats, ["me", "bot"]);
  const moreSeats = seatingField(ruleset, ruleset.optional_seats);
  const options = await schemaField(`${ruleset.id}.Options`, ruleset.options);
  const seed = h("input");
  const suppliedDice = h("input", { type: "checkbox" });
  const key = keyField(catalogue);

  async function start() {
    const body = {
      ruleset: ruleset.id,
      scenario: scenario.value,
      title: title.value || undefined,
      seats: { ...seats.read(), ...moreSeats.read() },
      options: options.read(),
      supplied_dice: suppliedDice.checked,
      ...(seed.value ? { seed: seed.value } : { entropy: randomText() }),
    };
    enter(await call("v1/games", { body, headers: key.headers() }), ruleset.name);
  }

  return form(
    start,
    h("h2", {}, ruleset.name),
    h("p", { class: "muted" }, ruleset.credit),
    labelled("Scenario", scenario),
    labelled("Title", title),
    seats.element,
    h("details", {}, h("summary", {}, "Umpire and other seats"), moreSeats.element),
    h("details", {}, h("summary", {}, "Optional rules"), options.element),
    h(
      "details",
      {},
      h("summary", {}, "Dice"),
      labelled("Seed", seed, "Makes the dice repeatable, and so predictable."),
      labelled("Let players supply their own dice", suppliedDice, "Nobody can check those rolls."),
    ),
    key.element,
    h("button", { class: "primary" }, "Start the game"),
  );
}

/**
 * Keeps the token of a new game or branch, and goes there.
 * @param {Created} created
 * @param {string} usualTitle
 */
export function enter({ id, token, invitations, title }, usualTitle) {
  keep({ id, as: "", token, invitations, title: title ?? usualTitle, since: Date.now() });
  location.hash = linkTo({ id });
}

/**
 * @param {Catalogue} catalogue
 * @param {string} id
 * @param {string} invitation
 */
export async function joinPage(catalogue, id, invitation) {
  const held = holdings().find((holding) => holding.invitation === invitation);
  if (held) location.replace(linkTo({ id, as: held.as }));
  /** @type {Summary} */
  const summary = await call(gamePath(id));
  const ruleset = rulesetOf(catalogue, summary.ruleset);
  const title = summary.title ?? ruleset.name;

  // An invitation works once. If the answer is lost, only the same key and body can fetch the token again.
  const memo = `orderly.joining.${invitation}`;
  const earlier = JSON.parse(localStorage.getItem(memo) ?? "{}");
  const { key = randomText(), entropy = randomText() } = earlier;
  const name = h("input", { placeholder: "Optional", autocomplete: "nickname", value: earlier.name });

  async function join() {
    localStorage.setItem(memo, JSON.stringify({ key, entropy, name: name.value }));
    const body = { invitation, entropy, name: name.value || undefined };
    const { seat, token } = await call(`${gamePath(id)}/seats`, { body, headers: { "Idempotency-Key": key } });
    const heldAs = `${title}, as ${seatName(ruleset, seat)}`;
    keep({ id, as: seat, token, invitation, invitations: {}, title: heldAs, since: Date.now() });
    localStorage.removeItem(memo);
    location.replace(linkTo({ id, as: seat }));
  }

  return h(
    "section",
    { class: "card narrow" },
    h("p", { class: "muted" }, `You are invited to a game of ${ruleset.name}.`),
    h("h1", {}, title),
    form(join, labelled("Your name", name), h("button", { class: "primary" }, "Take your seat")),
    h("a", { href: linkTo({ id }) }, "Only watch"),
  );
}
