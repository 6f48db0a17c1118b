// The control that checks a game's whole export in this browser.

/** @import { Game } from "./game.js" */
/** @import { Report } from "./checking/verifier.js" */
import { call } from "./api.js";
import { fill, form, h } from "./dom.js";
import { verify } from "./checking/verifier.js";

/** @param {Game} game */
export function recordCheck(game) {
  const findings = h("div");

  async function check() {
    fill(findings);
    // Taken first, since a receipt that is newer than the export would show it as cut off.
    const receipts = game.holding?.receipt ? [game.holding.receipt] : [];
    const [bytes, server] = await Promise.all([game.call("/export", { asBytes: true }), call("v1/server")]);
    // An imported game keeps the signature of the server where it was played.
    const publicKey = game.summary.imported ? undefined : server.public_key;
    fill(findings, ...describe(verify(bytes, { publicKey, receipts })));
  }

  return [form(check, h("button", {}, "Check it in this browser")), findings];
}

/** @param {Report} report */
function describe({ ok, entries, rolls_verified, public_key, key_is_expected, receipts, problems, unchecked, rules }) {
  const verdict = ok
    ? "Nothing is wrong with the hashes, seals, dice and signatures. The rules were not checked."
    : `The record is not sound. The first bad entry is ${problems[0].seq}.`;
  const signer = { true: "This server's key", false: "NOT this server's key", null: "Another server's key" };
  const kept = receipts.map(({ seq, ok }) => `Entry ${seq}: checked, and it ${ok ? "holds" : "FAILS"}`);
  const facts = {
    Entries: String(entries),
    "Rolls redone": String(rolls_verified),
    "Signed with": `${signer[`${key_is_expected}`]}, ${public_key.slice(0, 16)}…`,
    "Your receipt": kept[0] ?? "None is kept in this browser",
  };
  const aboutRules = [
    `The rules. The record claims revision ${JSON.stringify(rules.revision)} of ${JSON.stringify(rules.ruleset)}. `,
    "This page cannot tell whether that exists, or a move or a modifier is legal. Download the record and run ",
    h("code", {}, "orderly verify"),
    ".",
  ];
  /** @param {import("./dom.js").Child[][]} items */
  const list = (items) => h("ul", { class: "changes" }, ...items.map((item) => h("li", {}, item)));
  return [
    h("p", { class: `verdict ${ok ? "good" : "bad"}` }, verdict),
    h("dl", {}, ...Object.entries(facts).map(([name, fact]) => [h("dt", {}, name), h("dd", {}, fact)])),
    !ok && h("h3", { class: "bad" }, "Problems"),
    !ok && list(problems.map(({ seq, detail }) => [`Entry ${seq}: ${detail}`])),
    h("h3", {}, "Not checked here"),
    list([aboutRules, ...unchecked.map(({ detail, count }) => [`${detail}: ${count}.`])]),
  ];
}
