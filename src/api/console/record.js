// The whole record: the server's audit, this browser's own check, the luck of each seat, and files to check elsewhere.

/** @import { Game } from "./game.js" */
import { button, fill, form, h, words } from "./dom.js";
import { recordCheck } from "./record-check.js";

/** @param {Game} game */
export function recordPanel(game) {
  const findings = h("div");

  async function audit() {
    const [{ checks, problems, unchecked }, luck] = await Promise.all([game.call("/audit"), game.call("/luck")]);
    /** @param {{ detail?: string, text?: string }[]} items */
    const list = (items) =>
      h("ul", { class: "changes" }, ...items.map((item) => h("li", {}, item.detail ?? item.text)));
    fill(
      findings,
      h("dl", {}, ...Object.entries(checks).map(([name, verdict]) => [h("dt", {}, words(name)), h("dd", {}, verdict)])),
      problems.length > 0 && [h("h3", { class: "bad" }, "Problems"), list(problems)],
      unchecked.length > 0 && [h("h3", {}, "Left unchecked"), list(unchecked)],
      h("h3", {}, "Luck"),
      h("p", {}, luck.summary),
      list(luck.runs),
    );
  }

  const receipt = button("Your last receipt", () => save(`${game.id}.receipt.json`, game.holding?.receipt));
  game.watch(() => (receipt.hidden = !game.holding?.receipt));
  return h(
    "div",
    {},
    h("h2", {}, "Audit"),
    h("p", { class: "muted" }, "The server replays its stored log. To check a roll yourself, click it in the story."),
    form(audit, h("button", {}, "Audit the game")),
    findings,
    h("h2", {}, "Check"),
    h("p", { class: "muted" }, "This browser works out every hash, seal, die and signature for itself."),
    recordCheck(game),
    h("h2", {}, "Download"),
    h("p", { class: "muted" }, h("code", {}, "orderly verify"), " checks these files with no server."),
    h(
      "div",
      { class: "buttons" },
      button("The record", async () => save(`${game.id}.json`, await game.call("/export"))),
      receipt,
    ),
  );
}

/**
 * @param {string} name
 * @param {unknown} value
 */
function save(name, value) {
  const href = URL.createObjectURL(new Blob([JSON.stringify(value)], { type: "application/json" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href));
}
