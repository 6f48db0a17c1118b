// Starts the service and a browser for a test file, and does what every player does.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { after, afterEach, before } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const BINARY = process.env.ORDERLY ?? fileURLToPath(new URL("../../../target/release/orderly", import.meta.url));
const QUIET_FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"];

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export async function startServer(...flags) {
  const folder = mkdtempSync(join(tmpdir(), "orderly-console-"));
  const settings = ["--bind", "127.0.0.1:0", "--db", join(folder, "test.db"), "--log", "error", ...flags];
  const child = spawn(BINARY, ["serve", ...settings], { stdio: ["ignore", "pipe", "inherit"] });
  await once(child, "spawn");
  const { value: greeting = "" } = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
  assert.match(greeting, /http:\S+/, "the server did not say where it listens");
  async function stop() {
    child.kill();
    await once(child, "exit");
    rmSync(folder, { recursive: true });
  }
  return { origin: greeting.match(/http:\S+/)[0], stop };
}

export function launchBrowser() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  assert.ok(executablePath, "Install chromium, or name it in CHROMIUM.");
  return chromium.launch({ executablePath, args: QUIET_FLAGS });
}

/** A script error, a breach of the content policy or a request to another host fails the test that caused it. */
export function useSite() {
  let server, browser;
  const faults = [];
  before(async () => ([server, browser] = await Promise.all([startServer(), launchBrowser()])));
  after(() => Promise.all([browser?.close(), server?.stop()]));
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    assert.deepEqual(faults.splice(0), []);
  });

  return {
    get origin() {
      return server.origin;
    },
    /** Opens a page in a browser profile of its own. */
    async visit(address = "/", device = { viewport: { width: 1440, height: 900 } }) {
      const context = await browser.newContext(device);
      context.setDefaultTimeout(20_000);
      context.on("weberror", (error) => faults.push(error.error().stack));
      context.on("console", (message) => message.text().includes("Content Security") && faults.push(message.text()));
      await context.route(
        (url) => url.hostname !== "127.0.0.1",
        (route) => (faults.push(`A request to ${route.request().url()}`), route.abort()),
      );
      const page = await context.newPage();
      await page.goto(new URL(address, server.origin).href);
      return page;
    },
  };
}

export const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();

/** Fills in the lobby's form. `fields` maps a label to its text, its choice or its tick. */
export async function startGame(page, name, fields = {}) {
  await page.getByRole("radio", { name }).check();
  await page.getByRole("heading", { name }).waitFor();
  for (const summary of await page.locator("form summary").all()) await summary.click();
  await fillIn(page.locator("form"), fields);
  await press(page, "Start the game");
  await page.locator(".frame > svg").waitFor();
}

export async function fillIn(scope, fields) {
  for (const [label, value] of Object.entries(fields)) {
    const control = scope.locator(`.field:has(> span:text-is("${label}")) > :is(input, select)`);
    if (typeof value === "boolean") await control.setChecked(value);
    else if (await control.evaluate(({ tagName }) => tagName === "SELECT")) await control.selectOption(value);
    else await control.fill(value);
  }
}

/** Asks the API about the game on the page, with the token that the page keeps. */
export function ask(page, route, body) {
  return page.evaluate(
    async ([route, body]) => {
      const id = new URLSearchParams(location.hash.slice(1)).get("game");
      const kept = Object.values(localStorage).map((text) => JSON.parse(text));
      const { token } = kept.find((holding) => holding.id === id);
      const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/json" };
      const sending = body && { method: "POST", body: JSON.stringify(body) };
      return (await fetch(`/v1/games/${id}${route}`, { headers, ...sending })).json();
    },
    [route, body],
  );
}

/** Waits until the bots have moved and the page has caught up. Resolves to the actions on offer. */
export async function settle(page) {
  for (const deadline = Date.now() + 20_000; Date.now() < deadline; await page.waitForTimeout(20)) {
    const { seq, seats, waiting } = await ask(page, "");
    const isBotAwaited = waiting.some(({ seat }) => seats.some((held) => held.seat === seat && held.kind === "bot"));
    const shown = await page.locator(".timeline span").textContent();
    if (!isBotAwaited && shown === `${seq} / ${seq}`) return (await ask(page, "/actions")).actions;
  }
  assert.fail("the page did not catch up with the game");
}

/** Does something that must send one command, and resolves to the command once it is accepted. */
export async function sent(page, act) {
  const [response] = await Promise.all([page.waitForResponse(/\/commands$/), act()]);
  assert.equal(response.status(), 201, await response.text());
  return response.request().postDataJSON().command;
}

export async function playFromList(page, action) {
  await page.getByLabel("Filter actions").fill(action.label);
  const listed = page.locator(".action > :first-child", { hasText: action.label });
  return sent(page, () =>
    listed
      .and(page.locator(`[data-key^="${action.seat} "]`))
      .first()
      .click(),
  );
}
