// The browser's own notification that a game awaits its player.

/** @import { InboxRow } from "../service/types.js" */
import { linkTo } from "../service/addresses.js";
import { loadCatalogue, rulesetOf } from "../service/catalogue.js";
import { inbox } from "../service/inbox.js";
import { recall, remember } from "../service/storage.js";
import { labelled } from "../widgets/controls.js";
import { h, withoutOverrides } from "../widgets/dom.js";
import { announce } from "../widgets/notices.js";

/** A phone suspends a page that is out of sight, so there it could tell of nothing. */
const canAlert = () => "Notification" in globalThis && isSecureContext && matchMedia("(any-pointer: fine)").matches;
const isOn = () => canAlert() && Notification.permission === "granted" && recall("alerts") === true;

export function alertsSwitch() {
  if (!canAlert()) return null;
  const tick = h("input", { type: "checkbox", checked: isOn() });
  tick.addEventListener("change", async () => {
    const isBarred = tick.checked && (await Notification.requestPermission()) !== "granted";
    if (isBarred) announce("The browser forbids notifications from this site. Allow them in its settings.");
    tick.checked &&= !isBarred;
    remember("alerts", tick.checked);
  });
  return labelled("Tell me when it is my move", tick, "While any tab of Orderly is open.");
}

export function watchForMoves() {
  inbox.listen(async (row, before) => {
    if (!before || !("seq" in row) || !isOn() || document.hasFocus()) return;
    const news = newsOf(row);
    if (!news || news === newsOf(before)) return;
    const body = withoutOverrides(row.title ?? rulesetOf(await loadCatalogue(), row.ruleset).name);
    // Every tab hears the same row, and the tag makes their notifications one.
    new Notification(news, { body, tag: `${row.id} ${row.seq}` }).onclick = () => {
      focus();
      location.hash = linkTo({ game: row.id });
    };
  });
}

/** @param {InboxRow} row */
function newsOf({ status, proposal, seats, your_move }) {
  if (status === "finished") return "The game has ended";
  if (proposal?.awaited.some((seat) => seats.includes(seat))) return "A proposal awaits you";
  return your_move && "Your move";
}
