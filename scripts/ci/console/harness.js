// Starts the service and a browser for a test file. With CONSOLE_FROM_DISK set, the console's files come from the source
// tree and not from the binary.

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
import { startDiskProxy } from "./disk-proxy.js";

const BINARY = process.env.ORDERLY ?? fileURLToPath(new URL("../../../target/release/orderly", import.meta.url));
const QUIET_FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"];

const SOURCE = fileURLToPath(new URL("../../../src/api/console", import.meta.url));

export { press } from "./player.js";

export const LAPTOP = { viewport: { width: 1366, height: 768 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export async function startServer(...flags) {
  const folder = mkdtempSync(join(tmpdir(), "orderly-console-"));
  const settings = ["--bind", "127.0.0.1:0", "--db", join(folder, "test.db"), "--log", "error", ...flags];
  const child = spawn(BINARY, ["serve", ...settings], { stdio: ["ignore", "pipe", "inherit"] });
  await once(child, "spawn");
  const { value: greeting = "" } = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
  assert.match(greeting, /http:\S+/, "the server did not say where it listens");
  const [origin] = greeting.match(/http:\S+/);
  const proxy = process.env.CONSOLE_FROM_DISK ? await startDiskProxy(origin, SOURCE) : undefined;
  const exited = once(child, "exit");
  async function stop() {
    proxy?.stop();
    child.kill();
    await exited;
    rmSync(folder, { recursive: true, force: true });
  }
  return { origin: proxy?.origin ?? origin, database: join(folder, "test.db"), stop };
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
    async visit(address = "/", device = LAPTOP) {
      const context = await browser.newContext({ reducedMotion: "reduce", ...device });
      context.setDefaultTimeout(30_000);
      context.on("weberror", (error) => faults.push(error.error().stack));
      context.on("console", (message) => message.text().includes("Content Security") && faults.push(message.text()));
      context.on("request", (request) => {
        const { protocol, hostname } = new URL(request.url());
        if (protocol.startsWith("http") && hostname !== "127.0.0.1") faults.push(`A request to ${request.url()}`);
      });
      const page = await context.newPage();
      await page.goto(new URL(address, server.origin).href);
      return page;
    },
  };
}
