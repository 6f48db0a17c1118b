/** @import { Children } from "./dom.js" */
import { h } from "./dom.js";

let made = 0;

/**
 * A row of tabs over their panels. A panel is built when it is first shown.
 * @param {string} label
 * @param {[name: string, build: () => Children][]} pages
 * @param {(name: string) => void} [onShow]
 */
export function tabs(label, pages, onShow) {
  const prefix = `tabs-${++made}`;
  const panels = pages.map(([name], index) =>
    h("div", { role: "tabpanel", id: `${prefix}-${index}`, "aria-label": name, tabindex: 0, hidden: true }),
  );
  const handles = pages.map(([name], index) =>
    h("button", { type: "button", role: "tab", "aria-controls": panels[index].id, onclick: () => show(name) }, name),
  );
  const list = h("div", { role: "tablist", "aria-label": label, onkeydown: step }, handles);

  /** @param {string} wanted */
  function show(wanted) {
    pages.forEach(([name, build], index) => {
      const isShown = name === wanted;
      Object.assign(handles[index], { ariaSelected: String(isShown), tabIndex: isShown ? 0 : -1 });
      panels[index].hidden = !isShown;
      if (isShown && !panels[index].firstChild) panels[index].append(h("div", {}, build()));
    });
    onShow?.(wanted);
  }

  /** @param {KeyboardEvent} event */
  function step({ key, target }) {
    const move = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!move) return;
    const next = handles.at((handles.findIndex((handle) => handle === target) + move) % handles.length);
    next?.focus();
    next?.click();
  }

  const focus = () => panels.find(({ hidden }) => !hidden)?.focus({ preventScroll: true });
  return { element: h("div", { class: "tabs" }, list, panels), show, focus };
}
