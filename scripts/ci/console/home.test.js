// Starting games, and coming back to them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { startServer, useSite } from "./harness.js";
import { api, calm, gameOn, hold, newGame, press, sitDown } from "./player.js";

const site = useSite();

const jsonFile = (value) => ({
  name: "mine.json",
  mimeType: "application/json",
  buffer: Buffer.from(JSON.stringify(value)),
});

async function match(body) {
  const game = await newGame(site, { ruleset: "montcalm", seats: { french: "invite" }, ...body });
  return { game, enemy: await game.join("french", "Ada") };
}

async function finishTurn(game, enemy) {
  await enemy.play(/take_activation/);
  while ((await game.ask("")).waiting[0].seat === "french") await enemy.play(/pass/);
}

test("home says whose move it is, against whom, what is new and by when, and tells of a move as it comes", async () => {
  const { game, enemy } = await match({ title: "Winter league", clock: { seconds: 3 * 86_400 } });
  const page = await site.visit();
  await hold(page, game, { seen: 2 });
  await page.addInitScript(() => {
    document.hasFocus = () => false;
    globalThis.Notification = class {
      static permission = "granted";
      static requestPermission = async () => "granted";
      constructor(title, { body }) {
        globalThis.told = `${title}: ${body}`;
      }
    };
  });
  await Promise.all([page.waitForResponse(/inbox\/games/), page.reload()]);
  const row = page.locator(".games li");
  assert.match(await row.textContent(), /^Their moveWinter league.*British against French \(Ada\)/);
  await page.getByLabel("Tell me when it is my move").check();
  await finishTurn(game, enemy);
  await row.getByText("Your move").waitFor();
  assert.match(await row.textContent(), /\d new moves.*Due in 3 days/);
  await page.waitForFunction(() => globalThis.told === "Your move: Winter league");
});

test("seven tabs share one stream, and each keeps up", async () => {
  const { game, enemy } = await match();
  const pages = [await sitDown(site, game)];
  while (pages.length < 7) {
    pages.push(await pages[0].context().newPage());
    await pages.at(-1).goto(pages[0].url());
    await calm(pages.at(-1));
  }
  await finishTurn(game, enemy);
  for (const page of pages) await page.getByText("Your move, British.").waitFor();
  const metrics = await (await fetch(`${site.origin}/metrics`)).text();
  assert.match(
    metrics,
    /^orderly_streams [12]$/m,
    "one for these tabs, and at most one that an earlier test is closing",
  );
});

test("the page says so as soon as the server has gone", async (context) => {
  const server = await startServer();
  context.after(server.stop);
  const elsewhere = { origin: server.origin, visit: (address, device) => site.visit(server.origin + address, device) };
  const page = await sitDown(elsewhere, await newGame(elsewhere, { ruleset: "pontiac" }));
  await server.stop();
  await page.locator("#offline").waitFor({ timeout: 8000 });
});

test("a game is set up with the strong bot, a clock, options and one's own components", async () => {
  const [ruleset] = (await api(site.origin, "/v1/rulesets")).rulesets;
  const components = await api(site.origin, "/v1/rulesets/pontiac/scenarios/deployed");
  const page = await site.visit();
  assert.ok((await page.locator(".box").first().textContent()).endsWith(ruleset.about + ruleset.length));
  await page.getByRole("link", { name: "Pontiac's War" }).click();
  await page.getByLabel("Native nations").selectOption("strong_bot");
  await page.getByLabel("Clock").selectOption("86400");
  await page.getByText("Optional rules").click();
  await page.getByLabel("Mild squalls").check();
  await page.getByText("Your own components").click();
  await page.getByLabel("Components file").setInputFiles(jsonFile({ ...components, links: [{ from: "atlantis" }] }));
  await press(page, "Start the game");
  await page.locator(".failure").waitFor();
  components.places.find(({ id }) => id === "venango").name = "Fort Machault";
  await page.getByLabel("Components file").setInputFiles(jsonFile(components));
  await press(page, "Start the game");
  const { seats, clock, options } = await (await gameOn(page)).ask("");
  assert.deepEqual([seats[1].kind, clock.seconds, options.mild_squalls], ["strong_bot", 86_400, true]);
  assert.match(await page.locator('[data-place="venango"]').textContent(), /Fort Machault/);
});

test("a seat with nothing to decide is warned of, and opens no game that is already over", async () => {
  const page = await site.visit("/#start=pontiac");
  await press(page, "Swap sides");
  await page.getByText("The game would be over at once.").waitFor();
  await press(page, "Start the game");
  await page.getByText("You would have nothing to decide.").waitFor();
  await page.getByText("Optional rules", { exact: true }).click();
  await page.getByLabel("Battles").selectOption("tabletop");
  await press(page, "Start the game");
  assert.equal((await (await gameOn(page)).ask("")).status, "active");
});

test("a finished game is imported from its record", async () => {
  const game = await newGame(site, { ruleset: "pontiac", title: "Last season" });
  await game.play(/resign/);
  const page = await site.visit();
  await press(page, "Import a finished game");
  await page.getByLabel("The game's record").setInputFiles(jsonFile(await game.ask("/export")));
  await press(page, "Import");
  await page.getByText("Victory: Native nations.").waitFor();
  await page.getByRole("link", { name: "Orderly" }).click();
  await page.getByRole("link", { name: "Last season" }).waitFor();
});

test("a server with an operator's key asks for it", async (context) => {
  const server = await startServer("--create-key", "club night");
  context.after(server.stop);
  const page = await site.visit(`${server.origin}/#start=pontiac`);
  await page.getByLabel("Operator's key").fill("guess");
  await press(page, "Start the game");
  await page.locator(".failure").getByText("operator's key").waitFor();
  await page.getByLabel("Operator's key").fill("club night");
  await press(page, "Start the game");
  await page.getByText("Your move, British command.").waitFor();
});

test("the page forbids inline and outside scripts, and only the console's own files are served", async () => {
  const policy = (await fetch(site.origin)).headers.get("Content-Security-Policy");
  assert.match(policy, /default-src 'none'; script-src 'self';/);
  assert.equal((await fetch(`${site.origin}/console/mod.rs`)).status, 404);
});
