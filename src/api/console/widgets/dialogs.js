/** @import { Children } from "./dom.js" */
import { button } from "./controls.js";
import { h } from "./dom.js";

/**
 * @param {{ title: string, kind?: string }} heading `kind` is its class.
 * @param {...Children} children
 */
export function openDialog({ title, kind }, ...children) {
  const close = button("×", () => dialog.close(), { "aria-label": "Close", class: "quiet close" });
  const dialog = h(
    "dialog",
    { class: kind, "aria-label": title, onclose: () => dialog.remove() },
    h("div", { class: "dialog-head" }, h("h2", {}, title), close),
    h("div", { class: "dialog-body", tabindex: 0, role: "group", "aria-label": title }, ...children),
  );
  // Only the backdrop belongs to the dialog itself: its head and body cover the rest.
  dialog.addEventListener("mousedown", ({ target }) => target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export const closeDialogs = () => document.querySelectorAll("dialog").forEach((dialog) => dialog.close());

/**
 * Asks before doing something that cannot be undone.
 * @param {{ title: string, text: Children, verb: string }} question
 * @param {() => unknown} act
 */
export function confirmFirst({ title, text, verb }, act) {
  const agree = async () => {
    await act();
    dialog.close();
  };
  const answers = [button(verb, agree, { class: "danger" }), button("Cancel", () => dialog.close())];
  const dialog = openDialog({ title }, h("p", {}, text), h("div", { class: "buttons" }, answers));
}
