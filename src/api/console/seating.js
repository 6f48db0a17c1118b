// What the forms for a new game and for a branch have in common.

/** @import { Ruleset } from "./types.js" */
/** @import { Catalogue } from "./lobby.js" */
import { h, labelled, select, words } from "./dom.js";

/** @type {[string, string][]} */
const HOLDERS = [
  ["me", "Me"],
  ["invite", "A friend, by link"],
  ["bot", "A bot"],
  ["strong_bot", "The strong bot"],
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
    read: () => Object.fromEntries(seats.map((seat, index) => [seat, controls[index].value]).filter(([, who]) => who)),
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
 * @param {Ruleset} ruleset
 * @param {string} seat
 */
export const seatName = (ruleset, seat) => ruleset.seat_names[seat] ?? words(seat);

/**
 * @param {Catalogue} catalogue
 * @param {string} id
 */
export function rulesetOf({ rulesets }, id) {
  const ruleset = rulesets.find((known) => known.id === id);
  if (!ruleset) throw new Error(`This server has no ruleset "${id}".`);
  return ruleset;
}
