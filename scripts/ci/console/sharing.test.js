import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { ask, fillIn, playFromList, press, settle, startGame, startServer, useSite } from "./harness.js";

const site = useSite();

async function invite(fields) {
  const host = await site.visit();
  await startGame(host, "French and Indian War skirmish", { "Native defenders": "invite", ...fields });
  return { host, link: await host.getByLabel("Invitation for Native defenders").inputValue() };
}

test("two players meet by link, and each sees the other's move arrive but not his orders", async () => {
  const { host, link } = await invite();
  const guest = await site.visit(link);
  await fillIn(guest, { "Your name": "Ada" });
  await press(guest, "Take your seat");
  await host.locator(".chips").getByText("Ada").waitFor();
  await guest.getByText("Your move, Native defenders.").waitFor();
  const { entries } = await ask(host, "/log");
  assert.equal(entries.flatMap(({ events }) => events).filter(({ type }) => type === "dice.entropy_added").length, 2);

  await playFromList(host, (await settle(host))[0]);
  await host.locator(".story").getByText(/MOVE/).first().waitFor();
  await guest.getByText("A sealed command comes from Colonials.").waitFor();
  assert.doesNotMatch(await guest.locator(".story").textContent(), /MOVE/);
  await playFromList(guest, (await settle(guest))[0]);
  await host.getByText("A sealed command comes from Native defenders.").waitFor();

  await guest.reload();
  await guest.locator(".chips li", { hasText: /Native defenders\s*you/ }).waitFor();
  const onlooker = await site.visit(guest.url());
  await onlooker.locator(".chips").getByText("Ada").waitFor();
  assert.equal(await onlooker.locator(".action").count(), 0, "the page's address gives no seat");
  await onlooker.goto(link);
  await press(onlooker, "Take your seat");
  await onlooker
    .locator("form .bad")
    .getByText(/invitation/i)
    .waitFor();
});

test("a join whose answer is lost still gets its seat, and leaves the host his own", async () => {
  const { host, link } = await invite();
  const hostAddress = host.url();
  await host.goto(link);
  await host.route("**/seats", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await press(host, "Take your seat");
  await host.getByText("Your move, Native defenders.").waitFor();
  await host.goto(hostAddress);
  await host.getByText("Your move, Colonials.").waitFor();
});

test("titles, names and reasons stay text", async () => {
  const markup = `</title></svg><img src=x onerror=alert(1)><b id="intruder">&amp;`;
  const { host, link } = await invite({ Title: markup, Umpire: "me" });
  const guest = await site.visit(link);
  await guest.getByRole("heading", { name: markup }).waitFor();
  await fillIn(guest, { "Your name": markup });
  await press(guest, "Take your seat");
  await host.locator(".chips").getByText(markup).waitFor();
  await ask(host, "/commands", {
    seat: "colonial",
    command: { type: "game.roll", count: 1, sides: 6, purpose: markup },
  });
  await ask(host, "/commands", { seat: "umpire", command: { type: "game.end", reason: markup } });
  await guest.locator(".status").getByText(markup).waitFor();
  await guest.locator(".roll", { hasText: markup }).click();
  await guest.getByRole("dialog").getByText(markup).waitFor();
  assert.equal(await guest.title(), `${markup} · Orderly`);
  assert.ok((await guest.locator("[data-part=heading]").textContent()).includes("</title></svg><img"));

  await host.getByRole("link", { name: "Orderly" }).click();
  await host.getByRole("link", { name: markup }).waitFor();
  for (const page of [host, guest]) assert.equal(await page.locator("img, #intruder").count(), 0);
});

test("a server with an operator's key asks for it", async (context) => {
  const server = await startServer("--create-key", "club night");
  context.after(server.stop);
  const page = await site.visit(server.origin);
  await fillIn(page, { "Operator's key": "guess" });
  await press(page, "Start the game");
  await page.locator("form .bad").getByText("operator's key").waitFor();
  await startGame(page, "Pontiac's War", { "Operator's key": "club night" });
  await press(page, "Branch");
  await press(page, "Make the branch");
  await page.locator(".chips").getByText("Branch from entry").waitFor();
});

test("the page forbids inline and outside scripts, and only the console's own files are served", async () => {
  const policy = (await fetch(site.origin)).headers.get("Content-Security-Policy");
  assert.match(policy, /default-src 'none'; script-src 'self';/);
  assert.equal((await fetch(`${site.origin}/console/mod.rs`)).status, 404);
});

test("the API reference loads with no request to another host", async () => {
  const page = await site.visit("/docs");
  await page.getByText("/v1/games/{id}/commands").first().waitFor();
});

async function visitAnotherOrigin(context, html) {
  const elsewhere = createServer((_, response) => response.setHeader("Content-Type", "text/html").end(html));
  await once(elsewhere.listen(0, "127.0.0.1"), "listening");
  context.after(() => elsewhere.close().closeAllConnections());
  return site.visit(`http://127.0.0.1:${elsewhere.address().port}/index.html`);
}

function guidesClient() {
  const guide = readFileSync(new URL("../../../docs/frontend.md", import.meta.url), "utf8");
  return guide.match(/```html\n(.*?)```/s)[1].replace("http://127.0.0.1:8080", site.origin);
}

test("the guide's client composes and plays from another origin", async (context) => {
  const page = await visitAnotherOrigin(context, guidesClient());
  await page.getByRole("button", { name: "march" }).first().click();
  const destination = page.getByRole("combobox").first();
  await destination.waitFor();
  const composed = page.waitForResponse((response) => response.request().postData()?.includes("changed"));
  await destination.selectOption({ index: (await destination.locator("option").count()) - 1 });
  assert.equal((await (await composed).json()).ok, true);
  await page.getByRole("button", { name: "Back" }).click();
  await page.getByRole("button", { name: "End the turn" }).click();
  await page.getByRole("button", { name: "Back" }).waitFor();
  await page.getByRole("button", { name: "End the turn" }).click();
  await page.locator("#note").getByText("May II 1763").waitFor();
});

test("the guide's client sends a man to the point that is clicked", async (context) => {
  const page = await visitAnotherOrigin(context, guidesClient().replace('|| "pontiac"', '|| "skirmish"'));
  const press = (name) => page.getByRole("button", { name }).first().click();
  await press(/^Write MOVE .* commit/);
  await page.getByRole("button", { name: "Back" }).waitFor();
  await press(/^Write MOVE .* commit/);
  await press(/ moves \d+ inches/);
  await page.getByText("Pick on the board").first().click();
  const composed = page.waitForResponse((response) => response.request().postData()?.includes("changed"));
  // Found and measured in one step, since each entry draws the board anew.
  const measured = await page.waitForFunction(() => {
    const piece = document.querySelector('#board [data-pieces="hambone"]');
    if (!piece) return null;
    piece.scrollIntoView({ block: "center" });
    const [box, onScreen] = [piece.getBBox(), piece.getBoundingClientRect()];
    return [box.x, box.y, box.width, box.height, onScreen.x + onScreen.width / 2, onScreen.y + onScreen.height / 2];
  });
  const [x, y, width, height, ...middle] = await measured.jsonValue();
  await page.mouse.click(...middle);
  const { value } = (await composed).request().postDataJSON();
  assert.ok(Math.hypot(value.x - x - width / 2, value.y - y - height / 2) < 10, JSON.stringify({ value, x, y }));
});

test("a page on another origin sends a keyed command, follows the stream and reads a refusal", async (context) => {
  const page = await visitAnotherOrigin(context, "<p>Elsewhere");
  const seen = await page.evaluate(async (origin) => {
    const headers = { "Content-Type": "application/json" };
    const post = (path, body) => fetch(origin + path, { method: "POST", headers, body: JSON.stringify(body) });
    const { id, token, seq } = await (await post("/v1/games", { ruleset: "pontiac" })).json();
    Object.assign(headers, { Authorization: `Bearer ${token}`, "Idempotency-Key": crypto.randomUUID() });
    const { actions } = await (await fetch(`${origin}/v1/games/${id}/actions`, { headers })).json();
    const stream = new EventSource(`${origin}/v1/games/${id}/stream?after=${seq}&access_token=${token}`);
    const streamed = new Promise((onmessage, onerror) => Object.assign(stream, { onmessage, onerror }));
    const { entry } = await (await post(`/v1/games/${id}/commands`, actions[0])).json();
    const { code } = await (await post(`/v1/games/${id}/commands`, actions[1])).json();
    return { hashes: [entry.hash, JSON.parse((await streamed).data).hash], code };
  }, site.origin);
  assert.match(seen.hashes[0], /^[0-9a-f]{64}$/);
  assert.equal(seen.hashes[1], seen.hashes[0]);
  assert.equal(seen.code, "idempotency_key_reused");
});
