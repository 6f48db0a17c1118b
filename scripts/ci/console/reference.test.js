// The API reference at /docs.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { test } from "node:test";
import { PHONE, press, startServer, useSite } from "./harness.js";

const site = useSite();
const AXE = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");

const heading = (page, name) => page.getByRole("heading", { level: 1, name, exact: true }).waitFor();
const field = (page, name) => page.getByRole("textbox", { name, exact: true });
const answerOn = async (page) => JSON.parse(await page.locator(".answer pre").first().textContent());

async function theDocument() {
  const api = await (await fetch(`${site.origin}/openapi.json`)).json();
  const operations = Object.values(api.paths).flatMap(Object.values);
  return { schemas: api.components.schemas, operations: new Map(operations.map((each) => [each.operationId, each])) };
}

async function turnTo(page, id) {
  await page.evaluate((id) => (location.hash = `operation/${id}`), id);
  await page.locator(".eyebrow").getByText(id, { exact: true }).waitFor();
}

/** Presses Run, and resolves to the answer's status, or NaN if there was no answer. */
async function run(page) {
  await press(page, "Run");
  return Number.parseInt(await page.locator(".run:not([aria-busy]) [role=status]:not(:empty) > span").textContent());
}

async function listen(context, handler) {
  const server = createServer(handler);
  await once(server.listen(0, "127.0.0.1"), "listening");
  context.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

async function findings(page, query) {
  await page.getByRole("combobox").fill(query);
  return page.getByRole("option").locator("strong").allTextContents();
}

test("every example succeeds from the top down, but for those that say what they need", async () => {
  const { operations } = await theDocument();
  const page = await site.visit("/docs");
  await page.getByRole("link", { name: "Start: Create a game" }).click();
  const [visited, needy] = [[], []];
  for (;;) {
    const address = new URL(page.url()).hash.split("/")[1];
    await heading(page, operations.get(address).summary);
    visited.push(address);
    const status = await run(page);
    const shown = `${address}: ${await page.locator(".run").innerText()}`;
    if (await page.locator(".needs").count()) needy.push(address);
    assert.equal(Math.floor(status / 100), needy.includes(address) ? 4 : 2, shown);
    if (visited.length === operations.size) break;
    await page.getByRole("link", { name: /^Next: / }).click();
  }
  assert.deepEqual(visited.toSorted(), [...operations.keys()].sort());
  assert.deepEqual(needy, ["set_webhook", "get_webhook", "answer_request"]);
});

test("the document's own examples are legal in any game that its Create example makes", async () => {
  const { operations } = await theDocument();
  async function post(id, path, token) {
    const body = JSON.stringify(operations.get(id).requestBody.content["application/json"].example);
    const headers = token ? { Authorization: `Bearer ${token}` } : {};
    const response = await fetch(`${site.origin}/v1/games${path}`, { method: "POST", headers, body });
    const answer = await response.json();
    assert.ok(response.ok, `${id}: ${answer.detail}`);
    return answer;
  }
  // Each game opens with other rolls.
  for (let round = 0; round < 20; round++) {
    const { id, token } = await post("create_game", "");
    await post("compose_command", `/${id}/compose`, token);
    if (round === 0) await post("estimate_odds", `/${id}/odds`, token);
    await post("create_branch", `/${id}/branches`, token);
    await post("send_command", `/${id}/commands`, token);
  }
});

test("an example run by itself first makes what it needs, and can be run again", async () => {
  const page = await site.visit("/docs");
  for (const id of ["send_command", "join_game", "delete_game", "add_to_inbox", "diff_games", "import_game"]) {
    await turnTo(page, id);
    await page.reload();
    assert.ok((await run(page)) < 300, id);
    assert.match(await page.locator(".progress").textContent(), /^First ran: Create a game/);
    assert.ok((await run(page)) < 300, `${id}, again`);
  }
});

test("the examples follow a game of the reader's choice, and outlive a mistyped id", async () => {
  const page = await site.visit("/docs#operation/create_game");
  await field(page, "Body").fill('{"ruleset": "madison"}');
  await run(page);
  const { id } = await answerOn(page);
  await turnTo(page, "get_game");
  await field(page, "id").fill("nothing");
  assert.equal(await run(page), 404);
  await turnTo(page, "send_command");
  assert.equal(await field(page, "id").inputValue(), id);
  assert.equal(await run(page), 201);
  assert.match((await answerOn(page)).entry.command.type, /^madison\./);
  await page.getByText("This request in curl").click();
  await page.getByText(`curl -X POST '${site.origin}/v1/games/${id}/commands'`).waitFor();
});

test("given an operator's key and a webhook host, the examples that need them work", async (context) => {
  const server = await startServer("--create-key", "sesame", "--webhook-host", "127.0.0.1");
  context.after(server.stop);
  const receiver = await listen(context, (_, response) => response.end());
  const page = await site.visit(`${server.origin}/docs#operation/send_command`);
  await run(page);
  await page.getByText("“Create a game” had to run first, and failed.").waitFor();
  await turnTo(page, "create_game");
  await page.getByText(/^Optional: /).click();
  await field(page, "Orderly-Key").fill("sesame");
  assert.equal(await run(page), 201);
  await turnTo(page, "create_branch");
  assert.equal(await run(page), 201);
  await turnTo(page, "set_webhook");
  await field(page, "Body").fill(JSON.stringify({ url: receiver }));
  assert.equal(await run(page), 200);
  await turnTo(page, "get_webhook");
  assert.equal(await run(page), 200);
});

test("a board is shown as a picture, and a stream as it comes", async () => {
  const page = await site.visit("/docs");
  for (const id of ["get_board_picture", "get_board_png"]) {
    await turnTo(page, id);
    await run(page);
    assert.ok(await page.getByAltText("The board").evaluate((image) => image.decode().then(() => image.naturalWidth)));
  }
  await turnTo(page, "stream_log");
  await run(page);
  await page.locator(".answer").getByText("dice.committed").waitFor();
  await press(page, "Stop the stream");
  await page.getByText("The stream has ended.").waitFor();
});

test("a player's markup stays text", async () => {
  const title = "<img src=x><b>bold</b>";
  const page = await site.visit("/docs#operation/create_game");
  await field(page, "Body").fill(JSON.stringify({ ruleset: "pontiac", title }));
  await run(page);
  assert.equal((await answerOn(page)).title, title);
  assert.equal(await page.locator("main :is(img, b)").count(), 0);
  const policy = (await fetch(`${site.origin}/docs`)).headers.get("Content-Security-Policy");
  assert.match(policy, /^default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self';/);
});

test("search finds commands, operations, fields and descriptions", async () => {
  const page = await site.visit("/docs");
  assert.deepEqual((await findings(page, "march")).slice(0, 2).sort(), ["madison.march", "pontiac.march"]);
  assert.equal((await findings(page, "pontiac mar"))[0], "pontiac.march");
  assert.equal((await findings(page, "send_command"))[0], "Send a command");
  assert.equal((await findings(page, "prometheus"))[0], "Read the metrics");
  assert.deepEqual(await findings(page, "zeppelin ("), []);
  await page.getByText("Nothing matches.").waitFor();
  await findings(page, "expected_seq");
  await page.getByRole("option", { name: "game.Submission › expected_seq" }).click();
  await heading(page, "game.Submission");
  assert.equal(await page.locator(".sought .name").textContent(), "expected_seq");
});

test("the keyboard alone finds an operation and runs it", async () => {
  const page = await site.visit("/docs");
  await heading(page, "Orderly API");
  await page.keyboard.press("/");
  await page.keyboard.type("create a game");
  for (const key of ["ArrowDown", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await heading(page, "Create a game");
  for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
  await page.locator(".run").getByText("201", { exact: true }).first().waitFor();
  for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
  await heading(page, "List what you may do");
});

test("a schema is drawn only as it is unfolded", async () => {
  const page = await site.visit("/docs#operation/send_command");
  const command = page.locator('[data-field="command"]');
  for (const label of [/^One of \d+$/, /^Pontiac's War/, "pontiac.march"]) {
    assert.equal(await page.locator('[data-field="via"]').count(), 0);
    await command.getByText(label).click();
  }
  await command.getByText("The places on the way.").waitFor();
  assert.equal(await page.getByText("madison.march").count(), 0);
});

test("every schema is listed under its game, and opens at its address", async () => {
  const { schemas } = await theDocument();
  const page = await site.visit("/docs");
  await heading(page, "Orderly API");
  const opened = await page.evaluate(async () => {
    const addressesOf = (selector) => [...document.querySelectorAll(selector)].map((link) => link.hash);
    function visit(address) {
      history.replaceState(null, "", address);
      dispatchEvent(new HashChangeEvent("hashchange", { oldURL: location.href }));
    }
    const listed = addressesOf(".cards a").flatMap((family) => (visit(family), addressesOf(".listing a")));
    return listed.filter(
      (address) => (visit(address), document.querySelector(".columns") && location.hash === address),
    );
  });
  assert.deepEqual(
    opened.sort(),
    Object.keys(schemas)
      .map((name) => `#schema/${name}`)
      .sort(),
  );
  await page.goto(`${site.origin}/docs#schema/nothing`);
  await heading(page, "There is no such page");
});

test("going back returns to the same place in a long list", async () => {
  const page = await site.visit("/docs#types/war1812");
  const link = page.getByRole("link", { name: "war1812.Task", exact: true });
  await link.scrollIntoViewIfNeeded();
  const place = await link.boundingBox();
  await link.click();
  await heading(page, "war1812.Task");
  await page.goBack();
  assert.deepEqual(await link.boundingBox(), place);
});

test("it works at /docs and /docs/ under a proxy's prefix", async (context) => {
  const strays = [];
  const proxy = await listen(context, (incoming, outgoing) => {
    const { url, method, headers } = incoming;
    if (!url.startsWith("/club/")) return (strays.push(url), outgoing.writeHead(404).end());
    const relay = (answer) => answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers));
    incoming.pipe(request(site.origin + url.slice("/club".length), { method, headers }, relay));
  });
  for (const path of ["/club/docs", "/club/docs/"]) {
    const page = await site.visit(`${proxy}${path}#operation/send_command`);
    assert.equal(await run(page), 201);
    assert.equal(await page.getByRole("link", { name: "Console" }).evaluate(({ href }) => href), `${proxy}/club/`);
  }
  assert.deepEqual(strays, []);
});

test("on a phone the contents open from a button, and nothing overflows", async () => {
  const page = await site.visit("/docs", PHONE);
  const assertFits = async () =>
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
  await heading(page, "Orderly API");
  await assertFits();
  await press(page, "Contents");
  await page.getByRole("navigation").getByText("Playing").tap();
  await page.getByRole("navigation").getByRole("link", { name: "Send a command" }).tap();
  assert.equal(await run(page), 201);
  await assertFits();
  await findings(page, "march");
  await page.getByRole("option", { name: /^pontiac\.march command/ }).tap();
  await heading(page, "pontiac.march");
  await assertFits();
});

test("axe finds no fault in an operation, its answer or the search", async () => {
  const page = await site.visit("/docs#operation/send_command");
  await run(page);
  await findings(page, "march");
  await page.evaluate(AXE);
  const { violations } = await page.evaluate(() => globalThis.axe.run());
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
});
