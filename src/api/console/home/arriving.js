// Coming to a game by a link: an invitation, or a seat sent from another device.

/** @import { Catalogue } from "../service/catalogue.js" */
/** @import { Summary } from "../service/types.js" */
import { canGuard, makeKeys } from "../guard/index.js";
import { linkTo } from "../service/addresses.js";
import { call, gamePath, randomText } from "../service/api.js";
import { holderName, rulesetOf, seatName } from "../service/catalogue.js";
import { holdings, keep, recall, remember } from "../service/storage.js";
import { fold, form, labelled } from "../widgets/controls.js";
import { h, note, said } from "../widgets/dom.js";
import { listed } from "../widgets/words.js";

/**
 * @param {Catalogue} catalogue
 * @param {string} id
 * @param {string} invitation
 * @param {string} [namedSeat] Older links name none.
 */
export async function joinPage(catalogue, id, invitation, namedSeat) {
  const used = holdings().find((holding) => holding.invitation === invitation);
  if (used) location.replace(linkTo({ game: id, as: used.as }));
  /** @type {Summary} */
  const summary = await call(gamePath(id));
  const ruleset = rulesetOf(catalogue, summary.ruleset);
  const vacant = summary.seats.filter(({ kind }) => kind === "invited").map(({ seat }) => seat);
  const offered = vacant.length === 1 && !namedSeat ? vacant[0] : vacant.find((seat) => seat === namedSeat);
  const host = holdings().find(
    (holding) => holding.id === id && Object.values(holding.invitations).includes(invitation),
  );
  const joining = joinForm(summary, invitation, summary.title ?? ruleset.name);

  const players = summary.seats.map((held) => {
    const who = held.seat === offered && !host ? h("strong", {}, "You") : said(holderName(held) ?? "your host");
    return [h("dt", {}, seatName(ruleset, held.seat)), h("dd", {}, who)];
  });
  const ownInvitation = [
    h("p", { class: "warning" }, "This is the invitation that you made, and it works. Send it to your friend."),
    h("p", {}, h("a", { class: "button primary", href: linkTo({ game: id, as: host?.as }) }, "Back to your game")),
    fold({ title: "My friend is playing on this device" }, () => joining),
  ];
  const needs = (await canGuard())
    ? "Keep this browser: it will hold your keys."
    : "It needs HTTPS and a recent browser.";
  return h(
    "section",
    { class: "card narrow" },
    note(`You are invited to ${ruleset.name}${offered ? `, as ${seatName(ruleset, offered)}` : ""}.`),
    h("h1", {}, said(summary.title ?? ruleset.name)),
    h("p", {}, ruleset.about),
    h("dl", { class: "facts" }, players),
    summary.guarded && note(`This game is guarded. ${needs}`),
    host ? ownInvitation : joining,
    !host && h("a", { href: linkTo({ game: id }) }, "Only watch"),
  );
}

/**
 * @param {Summary} summary
 * @param {string} invitation
 * @param {string} title
 */
function joinForm({ id, guarded }, invitation, title) {
  // An invitation works once. If the answer is lost, only the same key and body can fetch the token again.
  const memo = `joining.${invitation}`;
  const { key = randomText(), entropy = randomText(), name: earlierName = recall("name") } = recall(memo) ?? {};
  const name = h("input", { placeholder: "Optional", autocomplete: "nickname", value: earlierName });

  async function join() {
    const guard = guarded && !recall(memo)?.keys ? await makeKeys() : undefined;
    const keys = guard?.keys ?? recall(memo)?.keys;
    remember(memo, { key, entropy, name: name.value, keys });
    const body = { invitation, entropy, name: name.value || undefined, keys };
    const { seat, token } = await call(`${gamePath(id)}/seats`, { body, headers: { "Idempotency-Key": key } });
    // Keys from an earlier try find their game by themselves.
    await guard?.keepFor(id);
    keep({ id, as: seat, token, invitation, invitations: {}, title, since: Date.now() });
    remember(memo, null);
    remember("name", name.value || null);
    location.replace(linkTo({ game: id, as: seat }));
  }

  return form(join, labelled("Your name", name), h("button", { class: "primary big" }, "Take your seat"));
}

/**
 * @param {Catalogue} catalogue
 * @param {string} id
 * @param {string} token
 */
export async function carriedSeatPage(catalogue, id, token) {
  /** @type {[Summary, { seats: string[] }]} */
  const [summary, { seats }] = await Promise.all([
    call(gamePath(id), { token }),
    call(`${gamePath(id)}/actions`, { token }),
  ]);
  const ruleset = rulesetOf(catalogue, summary.ruleset);
  const title = summary.title ?? ruleset.name;

  async function accept() {
    const as = seats[0] ?? "";
    keep({ id, as, token, invitations: {}, title, since: Date.now(), seen: summary.seq });
    location.replace(linkTo({ game: id, as }));
  }

  return h(
    "section",
    { class: "card narrow" },
    h("h1", {}, said(title)),
    h(
      "p",
      {},
      `This link carries your seat, ${listed(seats.map((seat) => seatName(ruleset, seat)))}. Your other device keeps it too.`,
    ),
    form(accept, h("button", { class: "primary big" }, "Play on this device")),
  );
}
