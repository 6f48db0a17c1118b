// The list of contents, which a narrow screen keeps behind a button.

import { familyAddress, operationAddress } from "./addresses.js";
import { fill, h, part } from "./dom.js";
import { capitalised, methodBadge } from "./text.js";

const [sidebar, menu] = [part("#contents"), part("#menu")];

/** @param {boolean} open */
const setOpen = (open) => (menu.ariaExpanded = String(open));

/** @param {import("./contents.js").Contents} contents */
export function drawSidebar({ tags, families }) {
  const groups = tags.map(({ name, operations }) => {
    const links = operations.map(({ operationId, method, summary }) =>
      h("a", { href: operationAddress(operationId) }, methodBadge(method), summary),
    );
    return h("details", {}, h("summary", {}, capitalised(name), h("small", {}, String(links.length))), links);
  });
  fill(
    sidebar,
    h("a", { href: "#" }, "Overview"),
    h("h2", {}, "Operations"),
    groups,
    h("h2", {}, "Commands and events"),
    families.map(({ id, title }) => h("a", { href: familyAddress(id) }, title)),
  );
  menu.addEventListener("click", () => {
    setOpen(menu.ariaExpanded !== "true");
    if (menu.ariaExpanded === "true") sidebar.querySelector("a")?.focus();
  });
  sidebar.addEventListener("click", ({ target }) => target instanceof Element && target.closest("a") && setOpen(false));
  sidebar.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    setOpen(false);
    menu.focus();
  });
}

/** @param {string} address */
export function markInSidebar(address) {
  setOpen(false);
  for (const link of sidebar.querySelectorAll("a")) {
    link.ariaCurrent = link.getAttribute("href") === address ? "page" : null;
    if (!link.ariaCurrent) continue;
    link.closest("details")?.setAttribute("open", "");
    link.scrollIntoView({ block: "nearest" });
  }
}
