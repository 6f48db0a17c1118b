// A link to pass on: to copy, or to scan.

import { encode } from "../vendor/uqr.js";
import { button } from "./controls.js";
import { h, shape } from "./dom.js";

/**
 * @param {string} label
 * @param {string} fragment
 */
export function linkBox(label, fragment) {
  const input = h("input", { readonly: true, value: wholeLink(fragment), "aria-label": label });
  input.addEventListener("focus", () => input.select());
  const copy = button("Copy", async () => {
    input.select();
    // Over plain HTTP there is no `navigator.clipboard`.
    await (navigator.clipboard?.writeText(input.value).catch(() => document.execCommand("copy")) ??
      document.execCommand("copy"));
    copy.textContent = "Copied";
  });
  return h("div", { class: "link-box" }, input, copy);
}

/** @param {string} fragment */
export function qrCode(fragment) {
  /** @type {{ size: number, data: boolean[][] }} */
  const { size, data } = encode(wholeLink(fragment), { border: 4 });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x},${y}h1v1h-1z` : "")));
  return shape(
    "svg",
    { class: "qr", viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": "The link as a QR code" },
    shape("path", { d: squares.join("") }),
  );
}

/** @param {string} fragment */
const wholeLink = (fragment) => new URL(fragment, location.href).href;
