// The first page: the player's games, and then those that he can start.

/** @import { Catalogue } from "../service/catalogue.js" */
/** @import { Ruleset, Summary } from "../service/types.js" */
import { linkTo } from "../service/addresses.js";
import { call } from "../service/api.js";
import { rulesetOf, seatName } from "../service/catalogue.js";
import { holdings, keep } from "../service/storage.js";
import { button, form, labelled } from "../widgets/controls.js";
import { openDialog } from "../widgets/dialogs.js";
import { h, note } from "../widgets/dom.js";
import { myGames } from "./my-games.js";
import { keyField } from "./seating.js";

/**
 * @param {Catalogue} catalogue
 * @param {AbortSignal} leaving
 */
export function homePage(catalogue, leaving) {
  const hasGames = holdings().length > 0;
  const welcome = h(
    "div",
    { class: "welcome" },
    h("h1", {}, "Wargames, with a referee you can check"),
    h("p", {}, "Play a friend or a bot. Prove any roll. Go back to any moment and see what might have been."),
  );
  const importer = button("Import a finished game", () => importDialog(catalogue), { class: "link" });
  return h(
    "div",
    { class: "home" },
    hasGames ? myGames(catalogue, leaving) : welcome,
    h("div", { class: "section-head" }, h("h2", {}, "Start a game"), importer),
    h("ul", { class: "shelf" }, catalogue.rulesets.map(box)),
  );
}

/** @param {Ruleset} ruleset */
function box(ruleset) {
  const sides = ruleset.seats.map((seat) => seatName(ruleset, seat)).join(" against ");
  return h(
    "li",
    { class: "box" },
    h("h3", {}, h("a", { href: linkTo({ start: ruleset.id }) }, ruleset.name)),
    h("p", { class: "sides" }, sides),
    h("p", {}, ruleset.about),
    h("p", { class: "length" }, ruleset.length),
  );
}

/** @param {Catalogue} catalogue */
function importDialog(catalogue) {
  const file = h("input", { type: "file", accept: ".json,application/json", required: true });
  const key = keyField(catalogue);

  async function send() {
    /** @type {Summary} */
    const { id, title, ruleset } = await call("v1/imports", { body: file.files?.[0], headers: key.headers() });
    keep({ id, as: "", invitations: {}, title: title ?? rulesetOf(catalogue, ruleset).name, since: Date.now() });
    location.hash = linkTo({ game: id });
  }

  openDialog(
    { title: "Import a finished game" },
    note("The server checks the record first. You can then read it, review it and play on from any moment."),
    form(send, labelled("The game's record", file), key.element, h("button", { class: "primary" }, "Import")),
  );
}
