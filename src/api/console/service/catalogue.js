// What the server offers. It does not change while the page is open, so each part is fetched once.

/** @import { Rule, Ruleset, Summary } from "./types.js" */
import { withoutOverrides } from "../widgets/dom.js";
import { words } from "../widgets/words.js";
import { call } from "./api.js";

/** @typedef {{ rulesets: Ruleset[], keyRequired: boolean, publicKey: string }} Catalogue */

/** @type {Map<string, Promise<any>>} */
const fetched = new Map();

/** @param {string} path */
export function fetchOnce(path) {
  const answer = fetched.get(path) ?? call(path);
  fetched.set(path, answer);
  answer.catch(() => fetched.delete(path));
  return answer;
}

/** @returns {Promise<Catalogue>} */
export async function loadCatalogue() {
  const [{ rulesets }, server] = await Promise.all([fetchOnce("v1/rulesets"), fetchOnce("v1/server")]);
  return { rulesets, keyRequired: server.key_required, publicKey: server.public_key };
}

/** @type {(summary: Summary) => Promise<Rule[]>} */
export const rulesOf = async ({ ruleset, revision }) =>
  (await fetchOnce(`v1/rulesets/${ruleset}/rules?revision=${revision}`)).rules;

/**
 * @param {Catalogue} catalogue
 * @param {string} id
 */
export function rulesetOf({ rulesets }, id) {
  const ruleset = rulesets.find((known) => known.id === id);
  if (!ruleset) throw new Error(`This server has no ruleset "${id}".`);
  return ruleset;
}

/** @type {(ruleset: Ruleset, seat: string) => string} */
export const seatName = (ruleset, seat) => ruleset.seat_names[seat] ?? words(seat);

/**
 * Who sits in a seat, if there is more to say than that it is a person.
 * @param {Summary["seats"][number]} seat
 */
export function holderName({ kind, name }) {
  if (kind === "player") return name && withoutOverrides(name);
  return { bot: "the quick bot", strong_bot: "the strong bot", invited: "not yet joined" }[kind];
}
