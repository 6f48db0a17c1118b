// The browser's keys, signer and witness, called as the console's screens call them.

import assert from "node:assert/strict";
import { generateKeyPairSync, sign } from "node:crypto";
import { test } from "node:test";
import { close, digestOf } from "../../../src/api/console/checking/seals.js";
import { receiptText } from "../../../src/api/console/checking/signatures.js";
import { verify } from "../../../src/api/console/checking/verifier.js";
import { useSite } from "./harness.js";

const site = useSite();
const ROLL = { type: "game.roll", count: 2, sides: 6, purpose: "For the table" };
const ORDERS = { type: "skirmish.write_orders", rest: "move", commit: true };
/** Of the site, but with none of the console's own scripts. */
const BARE_PAGE = "/healthz";

async function api(path, body, token) {
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  const sending = body && { method: "POST", body: JSON.stringify(body) };
  const response = await fetch(`${site.origin}/v1${path}`, { headers, ...sending });
  assert.ok(response.ok, `${path}: ${await response.clone().text()}`);
  return response.json();
}

const guard = (page, name, ...given) =>
  page.evaluate(async ([name, given]) => (await import("/console/guard/index.js"))[name](...given), [name, given]);

/** Makes keys in the page, and sends them with a create or a join. */
async function takeSeat(page, seat, send, { isAnswerLost } = {}) {
  const made = await page.evaluateHandle(async () => (await import("/console/guard/index.js")).makeKeys());
  const keys = await made.evaluate(({ keys }) => keys);
  const { id, token, invitations } = await send(keys);
  if (!isAnswerLost) await made.evaluate(({ keepFor }, id) => keepFor(id), id);
  return { page, seat, keys, id, token, invitations };
}

const create = (page, seats = { native: "invite" }, options) =>
  takeSeat(page, "colonial", (keys) => api("/games", { ruleset: "skirmish", guarded: true, seats, keys }), options);

function join(page, { id, invitations }, seat = "native") {
  const invitation = invitations[seat];
  return takeSeat(page, seat, async (keys) => ({ ...(await api(`/games/${id}/seats`, { invitation, keys })), id }));
}

async function send({ page, id, token, seat }, command) {
  const { seq } = await api(`/games/${id}`);
  const signature = await guard(page, "sign", id, token, seat, seq, command);
  return api(`/games/${id}/commands`, { seat, command, expected_seq: seq, signature }, token);
}

const answer = ({ page, id }) => guard(page, "answerRequests", id);

/** Stands in for the server's key and log, so that `tamper` can change the entries and have them signed. */
async function dishonestFront(page) {
  const { publicKey, privateKey } = generateKeyPairSync("ed25519");
  const front = { key: Buffer.from(publicKey.export({ format: "jwk" }).x, "base64url").toString("hex"), fetched: 0 };
  await page.route("**/v1/server", (route) => route.fulfill({ json: { public_key: front.key } }));
  await page.route(/\/(log|receipt)(\?|$)/, async (route) => {
    const { pathname, searchParams } = new URL(route.request().url());
    const [game, token] = [pathname.split("/")[3], route.request().headers().authorization?.split(" ")[1]];
    const { entries } = await api(`/games/${game}/log`, undefined, token);
    front.tamper?.(entries);
    entries.forEach((entry, at) => {
      Object.assign(entry, { seq: at + 1, prev: entries[at - 1]?.hash ?? entry.prev });
      delete entry.hash;
      entry.hash = digestOf({ ...entry, command: close(entry.command), events: entry.events.map(close) });
    });
    if (pathname.endsWith("/log")) {
      const page = entries.slice(Number(searchParams.get("after")));
      front.fetched += page.length;
      return route.fulfill({ json: { entries: page } });
    }
    const { seq, hash } = entries.at(searchParams.get("at") - 1);
    const signature = sign(null, Buffer.from(receiptText({ game, seq, hash })), privateKey).toString("hex");
    return route.fulfill({ json: { game, seq, hash, signature } });
  });
  return front;
}

/** The guest's browser sees the game through a dishonest front. */
async function match() {
  const [hostsPage, guestsPage] = [await site.visit(BARE_PAGE), await site.visit(BARE_PAGE)];
  const front = await dishonestFront(guestsPage);
  const host = await create(hostsPage);
  return { front, host, guest: await join(guestsPage, host) };
}

test("two browsers sign and witness a game that verifies with their keys, and read each entry once", async () => {
  const { front, host, guest } = await match();
  assert.equal(await guard(guest.page, "canGuard"), true);
  assert.deepEqual(await answer(guest), { state: "idle" });
  await send(host, ORDERS);
  for (const player of [guest, host, guest]) {
    await send(player, ROLL);
    for (const witness of [guest, host]) assert.deepEqual(await answer(witness), { state: "answered" });
    await host.page.reload();
  }
  await send(guest, { type: "game.resign" });

  const record = await api(`/games/${host.id}/export`);
  const keys = [host, guest].flatMap(({ seat, keys }) => [
    [seat, keys.signing],
    ["witness", keys.witness.key],
  ]);
  const { problems, unchecked, rolls_verified, guard: found } = verify(Buffer.from(JSON.stringify(record)), { keys });
  assert.deepEqual([problems, unchecked, rolls_verified], [[], [], 3]);
  assert.deepEqual([found.signers.map(({ commands }) => commands), found.awaited], [[2, 3], []]);
  assert.ok(front.fetched < 2 * record.entries.length, "once as a player, and once as a spectator");
});

test("keys cannot be read, outlast a lost answer, and serve one game", async () => {
  const page = await site.visit(BARE_PAGE);
  const player = await create(page, {}, { isAnswerLost: true });
  await page.reload();
  assert.equal(await guard(page, "holdsKeys", (await api("/games", { ruleset: "skirmish" })).id), false);
  assert.equal(await guard(page, "holdsKeys", player.id), true);
  await send(player, ROLL);
  const twin = await api("/games", { ruleset: "skirmish", guarded: true, keys: player.keys });
  await assert.rejects(send({ ...player, id: twin.id, token: twin.token }, ROLL), /Only the browser that took/);
  const extractable = await page.evaluate(async (id) => {
    const [{ signing, witness }] = await (await import("/console/guard/key-store.js")).keySetsOf(id);
    return [signing.privateKey.extractable, witness.privateKey.extractable];
  }, player.id);
  assert.deepEqual(extractable, [false, false]);
});

test("two tabs are one witness", async () => {
  const player = await create(await site.visit(BARE_PAGE), {});
  const tab = await player.page.context().newPage();
  await tab.goto(player.page.url());
  await send(player, ROLL);
  const states = await Promise.all([answer(player), answer({ ...player, page: tab })]);
  assert.deepEqual(states.map(({ state }) => state).sort(), ["answered", "idle"]);
});

test("one browser can hold the umpire's key and a player's, and signs with the token's", async () => {
  const page = await site.visit(BARE_PAGE);
  const umpire = await create(page, { umpire: "me", colonial: "invite", native: "invite" });
  const player = await join(page, umpire, "colonial");
  const stranger = await join(await site.visit(BARE_PAGE), umpire);
  assert.equal((await send(umpire, { ...ORDERS, commit: false })).entry.acted_by, "umpire");
  assert.equal((await send(player, ORDERS)).entry.acted_by, undefined);
  await assert.rejects(send({ ...stranger, seat: "colonial" }, ROLL), /does not hold that seat/);
});

const registration = (entries) => entries[1].events.find(({ type }) => type === "game.keys_registered");
const OTHER_KEY = "d75a980182b10ab7d54bfed3c964073a0ee172f3daa62325af021a68f707511a";

for (const [name, tamper, complaint] of [
  ["another key", (entries) => (registration(entries).signing = OTHER_KEY), /does not hold the keys/],
  ["another anchor", (entries) => (registration(entries).witness.anchor = OTHER_KEY), /does not hold the keys/],
  [
    "a game that is not guarded",
    (entries) => {
      delete entries[0].command.guarded;
      for (const entry of entries) entry.events = entry.events.filter(({ type }) => type !== "game.keys_registered");
    },
    /not that of a guarded game/,
  ],
  [
    "a command that it did not sign",
    (entries) => {
      const command = { ...ROLL, signed: { after: 2, signature: OTHER_KEY.repeat(2) } };
      entries.push({ ...entries[1], command, events: [{ type: "dice.requested", request: 1 }], waiting: [] });
    },
    /Entry 3: It was not signed with its seat's key/,
  ],
]) {
  test(`a browser neither signs nor witnesses when it is shown ${name}`, async () => {
    const { front, guest } = await match();
    front.tamper = tamper;
    await assert.rejects(send(guest, ROLL), complaint);
    const { state, message } = await answer(guest);
    assert.equal(state, "stopped");
    assert.match(message, complaint);
  });
}

test("a browser does not sign after a command in its name that it may not read", async () => {
  const { front, guest } = await match();
  const command = { type: "sealed", seal: { digest: OTHER_KEY } };
  front.tamper = (entries) => entries.push({ ...entries[1], command, events: [] });
  await assert.rejects(send(guest, ROLL), /Entry 3 is in your name/);
});

for (const [name, tamper, otherSeq] of [
  ["changed", (entries) => (entries.splice(3), (entries[2].time = "2099-01-01T00:00:00.000Z")), 3],
  ["dropped", (entries) => entries.splice(2), 2],
]) {
  test(`a witness stops for good, with proof, when the request that it answered is ${name}`, async () => {
    const { front, host, guest } = await match();
    const { entry } = await send(host, ROLL);
    await answer(guest);
    front.tamper = tamper;
    const stopped = await answer(guest);
    const { receipt, other, public_key } = stopped.proof;
    assert.equal(stopped.state, "stopped");
    assert.deepEqual([receipt.hash, other.seq, public_key], [entry.hash, otherSeq, front.key]);
    assert.notEqual(other.hash, receipt.hash);

    delete front.tamper;
    await guest.page.reload();
    assert.deepEqual(await answer(guest), stopped);
  });
}

test("a signer does not reply twice to a move that the host has changed", async () => {
  const { front, host, guest } = await match();
  await send(host, ORDERS);
  await guard(guest.page, "sign", guest.id, guest.token, guest.seat, 3, ORDERS);
  front.tamper = (entries) => (entries[2].command.seal.digest = OTHER_KEY);
  await assert.rejects(send(guest, ORDERS), /changed the game's history: entry 3/);
});
