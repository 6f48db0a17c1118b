// What the forms for a new game and for a branch have in common.

/** @import { Catalogue } from "../service/catalogue.js" */
/** @import { Created, Ruleset } from "../service/types.js" */
import { seatName } from "../service/catalogue.js";
import { keep } from "../service/storage.js";
import { labelled, select } from "../widgets/controls.js";
import { h } from "../widgets/dom.js";

/** @type {[string, string][]} */
const HOLDERS = [
  ["me", "Me"],
  ["bot", "The quick bot"],
  ["strong_bot", "The strong bot"],
  ["invite", "A friend, by link"],
];

/**
 * @param {Ruleset} ruleset
 * @param {string[]} seats
 * @param {string[]} [holders] Who takes each at first. Without it, the seats may be left out.
 */
export function seatingField(ruleset, seats, holders) {
  const controls = seats.map((seat, index) => {
    const choices = HOLDERS.filter(([holder]) => seat !== "umpire" || !holder.endsWith("bot"));
    return holders ? select(choices, holders[index]) : select([["", "Nobody"], ...choices]);
  });
  const fields = seats.map((seat, index) => labelled(seatName(ruleset, seat), controls[index]));
  return {
    element: h("div", { class: "columns" }, fields),
    /** @returns {Record<string, string>} */
    read: () => Object.fromEntries(seats.map((seat, index) => [seat, controls[index].value]).filter(([, who]) => who)),
    swap: () => ([controls[0].value, controls[1].value] = [controls[1].value, controls[0].value]),
  };
}

/**
 * Asks for the operator's key, on a server that makes games only for those who have it.
 * @param {Catalogue} catalogue
 */
export function keyField({ keyRequired }) {
  const input = h("input", { type: "password", required: true, value: sessionStorage.getItem("orderly.key") });
  return {
    element: keyRequired && labelled("Operator's key", input, "This server needs it to make a game."),
    /** @returns {Record<string, string>} */
    headers() {
      if (!keyRequired) return {};
      sessionStorage.setItem("orderly.key", input.value);
      return { "Orderly-Key": input.value };
    },
  };
}

/**
 * Keeps the token of a new game or branch.
 * @param {Created} created
 * @param {string} usualTitle
 * @param {number} [seen] What follows this entry will be news.
 */
export function keepCreated({ id, token, invitations, title }, usualTitle, seen) {
  keep({ id, as: "", token, invitations, title: title ?? usualTitle, since: Date.now(), seen });
}
