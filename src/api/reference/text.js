// Shows descriptions and JSON.

import { fill, h } from "./dom.js";

/** Laying out more than this takes long enough to notice. */
const LONGEST_SHOWN = 12_000;
const JSON_TOKEN = /("(?:[^"\\]|\\.)*":?|-?\d[\d.e+-]*|true|false|null)/;

/**
 * The only Markdown in the document is `code`, and blank lines between paragraphs.
 * @param {string} text
 */
export const inline = (text) => text.split("`").map((piece, place) => (place % 2 ? h("code", {}, piece) : piece));

/** @param {string} [text] */
export const prose = (text) => (text ? text.split(/\n\s*\n/).map((paragraph) => h("p", {}, inline(paragraph))) : []);

/** @param {string} word */
export const capitalised = (word) => word.charAt(0).toUpperCase() + word.slice(1);

/** @param {string} method */
export const methodBadge = (method) => h("span", { class: `method ${method.toLowerCase()}` }, method);

/** @param {unknown} value */
export const indented = (value) => JSON.stringify(value, null, 2);

/** @param {unknown} value */
export const jsonBlock = (value) => textBlock(indented(value), highlighted);

/**
 * A long text is cut short until the reader asks for the rest.
 * @param {string} text
 * @param {(text: string) => import("./dom.js").Children} [decorate]
 */
export function textBlock(text, decorate = (plain) => plain) {
  const block = h("pre", { tabindex: 0 }, decorate(text.slice(0, LONGEST_SHOWN)));
  if (text.length <= LONGEST_SHOWN) return block;
  function showAll() {
    fill(block, text);
    block.focus();
    more.remove();
  }
  const more = h(
    "button",
    { type: "button", onclick: showAll },
    `Show all ${text.length.toLocaleString("en")} characters`,
  );
  return h("div", {}, block, more);
}

/** @param {string} json */
function highlighted(json) {
  return json.split(JSON_TOKEN).map((piece, place) => {
    if (place % 2 === 0) return piece;
    const kind = piece.endsWith(":") ? "key" : piece.startsWith('"') ? "string" : "literal";
    return h("span", { class: kind }, piece);
  });
}
