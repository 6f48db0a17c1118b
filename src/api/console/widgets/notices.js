// What the page says when something has gone wrong, or has been done out of sight.

/** @import { Children } from "./dom.js" */
/** @import { Problem } from "../service/types.js" */
import { Refusal } from "../service/api.js";
import { h } from "./dom.js";
import { words } from "./words.js";

const NOTICE_MILLISECONDS = 9000;

/** @param {() => unknown} act */
export async function attempt(act) {
  try {
    await act();
  } catch (error) {
    announce(failure(error));
  }
}

/** @param {Children} content */
export function announce(content) {
  const close = h("button", { class: "quiet", "aria-label": "Dismiss", onclick: () => notice.remove() }, "×");
  const notice = h("div", { class: "notice", role: "alert" }, h("div", {}, content), close);
  document.querySelector(".notice")?.remove();
  // A modal dialog covers everything outside it.
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(notice);
  setTimeout(() => notice.matches(":hover, :focus-within") || notice.remove(), NOTICE_MILLISECONDS);
}

/** @param {unknown} error */
export function failure(error) {
  if (error instanceof Refusal) return refusal(error.problem);
  return h("p", { class: "failure" }, error instanceof Error ? error.message : String(error));
}

/**
 * A refusal, with the rule behind it.
 * @param {Problem} problem
 */
export function refusal({ detail, rule, rule_text, problems = [] }) {
  const faults = problems.map(({ pointer, detail }) => h("li", {}, h("code", {}, pointer), " ", detail));
  return h(
    "div",
    { class: "failure" },
    h("p", {}, detail),
    faults.length > 1 && h("ul", {}, faults),
    rule && rule_text && h("details", {}, h("summary", {}, `The rule: ${words(rule)}`), h("p", {}, rule_text)),
  );
}
