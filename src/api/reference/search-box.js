// The search box and its list of findings.

import { fill, h } from "./dom.js";
import { indexOf, search } from "./search.js";
import { inline } from "./text.js";

/** @import { Finding } from "./search.js" */

const MOST_SHOWN = 50;

/** @param {import("./contents.js").Contents} contents */
export function searchBox(contents) {
  /** @type {Finding[] | undefined} */
  let index;
  let chosen = 0;
  const list = h("div", { id: "findings", role: "listbox", "aria-label": "Findings", tabindex: -1, onclick: leave });
  const count = h("p", { role: "status" });
  // Pressing on the list must not take the focus, which would close it before the click.
  const popup = h("div", { class: "popup", hidden: true, onmousedown: keepFocus }, list, count);
  const input = h("input", {
    type: "search",
    role: "combobox",
    placeholder: "Search operations, commands and fields",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    "aria-label": "Search",
    "aria-controls": "findings",
    "aria-expanded": "false",
    "aria-keyshortcuts": "/",
    oninput: showFindings,
    onfocus: showFindings,
    onblur: () => setOpen(false),
    onkeydown: steer,
  });

  function showFindings() {
    index ??= indexOf(contents);
    const found = search(index, input.value);
    fill(list, found.slice(0, MOST_SHOWN).map(option));
    const shown = found.length > MOST_SHOWN ? `The best ${MOST_SHOWN} of ${found.length}` : `${found.length} found`;
    fill(count, found.length ? shown : "Nothing matches.");
    setOpen(input.value.trim() !== "");
    choose(0);
  }

  /** @param {boolean} open */
  function setOpen(open) {
    popup.hidden = !open;
    input.ariaExpanded = String(open);
  }

  /** @param {number} place */
  function choose(place) {
    const options = [...list.children];
    input.removeAttribute("aria-activedescendant");
    if (options.length === 0) return;
    chosen = (place + options.length) % options.length;
    options.forEach((each, at) => (each.ariaSelected = String(at === chosen)));
    input.setAttribute("aria-activedescendant", options[chosen].id);
    options[chosen].scrollIntoView({ block: "nearest" });
  }

  /** @param {KeyboardEvent} event */
  function steer(event) {
    if (popup.hidden || event.isComposing) return;
    if (event.key === "ArrowDown") choose(chosen + 1);
    else if (event.key === "ArrowUp") choose(chosen - 1);
    else if (event.key === "Enter") list.querySelectorAll("a")[chosen]?.click();
    else if (event.key === "Escape") setOpen(false);
    else return;
    event.preventDefault();
  }

  function leave() {
    input.blur();
  }

  document.addEventListener("keydown", (event) => {
    const isTyping = event.target instanceof Element && event.target.matches("input, textarea");
    if (event.key !== "/" || isTyping || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    input.focus();
    input.select();
  });
  return [input, h("kbd", { "aria-hidden": "true" }, "/"), popup];
}

/** @param {Event} event */
const keepFocus = (event) => event.preventDefault();

/**
 * @param {Finding} finding
 * @param {number} place
 */
function option({ kind, title, description, address }, place) {
  return h(
    "a",
    { id: `finding-${place}`, role: "option", href: address, tabindex: -1 },
    h("strong", {}, title),
    h("span", { class: `kind ${kind}` }, kind),
    h("small", {}, inline(description)),
  );
}
