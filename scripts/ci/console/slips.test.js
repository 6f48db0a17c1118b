// No single slip of the hand changes the game.

import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "./harness.js";
import { calm, click, confirm, marked, newGame, press, sent, settle, sitDown } from "./player.js";

const site = useSite();
const seqOf = async (game) => (await game.ask("")).seq;

test("only the counter that is clicked goes, and the risk is shown before anything is sent", async () => {
  const game = await newGame(site, { ruleset: "pontiac", seed: "a" });
  const page = await sitDown(site, game);
  await click(page, "rangers_1");
  await click(page, "sauk_trail");
  await click(page, "sauk_trail");
  await page.locator(".bubble").getByText("The chance of an ambush at Sauk Trail is 100%.").waitFor();
  await page.getByText("This cannot be undone.").waitFor();
  assert.equal(await seqOf(game), 1);
  assert.deepEqual((await confirm(page)).units, ["rangers_1", "rangers_2"]);
});

test("a click on an enemy in reach opens his stack, and does not attack", async () => {
  const game = await newGame(site, { ruleset: "madison", scenario: "1813", seed: "a", seats: { british: "bot" } });
  await game.play(/play_operations/);
  await game.send({ seat: "us", command: { type: "madison.activate_leader", leader: "van_rensselaer" } });
  const page = await sitDown(site, game);
  await settle(page, game);
  await game.play(/pick_up/);
  await settle(page, game);
  const [enemy, seq] = [
    (await game.ask("/board")).pieces.find(({ place }) => place === "fort_erie"),
    await seqOf(game),
  ];
  assert.ok((await marked(page, "aim")).includes("fort_erie"));
  await click(page, enemy.id);
  await page.getByRole("region", { name: "The stack" }).getByText(enemy.name, { exact: true }).waitFor();
  assert.equal(await seqOf(game), seq);
});

test("a click on the active leader does not march him to the hex that his counter overlaps", async () => {
  const game = await newGame(site, { ruleset: "montcalm", seed: "a" });
  await game.play(/take_activation/);
  await game.play(/activate/);
  const page = await sitDown(site, game);
  await click(page, "dieskau");
  assert.equal(await page.locator(".commit").isVisible(), false);
  assert.ok((await marked(page, "aim")).length > 0);
  assert.equal(await seqOf(game), 3);
});

test("a held key or a double click ends no more than one turn", async () => {
  const game = await newGame(site, { ruleset: "pontiac", seed: "a" });
  const page = await sitDown(site, game);
  await page.getByRole("button", { name: "End the turn" }).first().focus();
  for (let repeats = 0; repeats < 20; repeats++) {
    await page.keyboard.down("Enter");
    await calm(page);
  }
  await page.keyboard.up("Enter");
  assert.equal(await seqOf(game), 1);
  await sent(page, () => page.getByRole("button", { name: "Confirm" }).dblclick());
  await settle(page, game);
  assert.equal(await seqOf(game), 2);
});

test("undo names the move, answers Ctrl+Z, and when it cannot, gives the rule and offers a take-back", async () => {
  const game = await newGame(site, { ruleset: "pontiac", seed: "a", seats: { native: "bot" } });
  await game.play(/march/);
  const page = await sitDown(site, game);
  await page
    .locator(".undo")
    .getByText(/March .* from Fort Pitt to Bushy Run/)
    .waitFor();
  assert.equal((await sent(page, () => page.keyboard.press("Control+z"))).type, "game.undo");

  await press(page, "End the turn");
  await confirm(page);
  await press(page, "Undo Nothing to undo");
  await page.getByText("The rule: Undo").click();
  await page.getByText("A seat may take back its latest command").waitFor();
  await press(page, "Ask to take back my last move");
  assert.deepEqual((await confirm(page)).proposal, { type: "take_back", to: 3 });
  await page.locator(".caption").getByText("May II 1763").waitFor();
});

test("a sheet of orders outlasts the other side's sealed orders, and a look at the past", async () => {
  const game = await newGame(site, { ruleset: "skirmish", seats: { native: "invite" } });
  const enemy = await game.join("native");
  const page = await sitDown(site, game);
  await page.getByRole("radio", { name: "DELAY" }).first().click();
  await calm(page);
  await enemy.play(/write_orders/);
  await settle(page, game);
  await press(page, "The entry before");
  await press(page, "Back to the present");
  await page.locator(".commit").waitFor();
  assert.equal((await confirm(page)).orders[0].order, "delay");
});

test("a stack left open does not hide the moves when the turn comes round", async () => {
  const game = await newGame(site, { ruleset: "montcalm", seed: "a", seats: { french: "invite" } });
  const enemy = await game.join("french");
  const page = await sitDown(site, game);
  await click(page, "braddock");
  await page.getByRole("region", { name: "The stack" }).getByText("Seniority").waitFor();
  await enemy.play(/take_activation/);
  while ((await game.ask("")).waiting[0].seat === "french") await enemy.play(/pass/);
  await settle(page, game);
  assert.equal(await page.getByRole("region", { name: "The stack" }).count(), 0);
  assert.ok(await page.getByRole("button", { name: "Roll on the Command Table" }).first().isVisible());
});
