// The frontend guide's own client, and what any page on another origin needs.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { useSite } from "./harness.js";

const site = useSite();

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
  await page.getByRole("button", { name: "Back", exact: true }).click();
  await page.getByRole("button", { name: "End the turn" }).click();
  await page.getByRole("button", { name: "Back", exact: true }).waitFor();
  // The dice are not seeded, so what is asked next varies.
  const sent = page.waitForResponse((response) => response.url().endsWith("/commands") && response.status() === 201);
  await page.getByRole("button", { name: "End the turn" }).click();
  assert.equal((await (await sent).json()).entry.command.type, "pontiac.end_turn");
  await page.getByRole("button", { name: "Back", exact: true }).waitFor({ state: "detached" });
});

test("the guide's client follows its game again after a proxy has answered 502", async (context) => {
  const page = await visitAnotherOrigin(context, guidesClient());
  const headers = { "Access-Control-Allow-Origin": "*" };
  await page.route(/\/stream/, (route) => route.fulfill({ status: 502, headers }), { times: 2 });
  await page.reload();
  await page.getByRole("button", { name: "End the turn" }).waitFor();
});

test("the guide's client sends a man to the point that is clicked", async (context) => {
  const page = await visitAnotherOrigin(context, guidesClient().replace('|| "pontiac"', '|| "skirmish"'));
  const press = (name) => page.getByRole("button", { name }).first().click();
  await press(/^Write MOVE .* commit/);
  await page.getByRole("button", { name: "Back", exact: true }).waitFor();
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
