// A turn of each game, played on the board.

import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "./harness.js";
import { calm, click, confirm, marked, newGame, pixelOf, press, sent, settle, sitDown } from "./player.js";

const site = useSite();

async function start(body) {
  const game = await newGame(site, { seed: "a", ...body });
  const page = await sitDown(site, game);
  await settle(page, game);
  return { game, page };
}

const caption = (page) => page.locator(".caption").textContent();

/** Presses the prompt's button that moves the game on, or confirms the only move there is, until `isDone`. */
async function passUntil(page, game, isDone) {
  for (let passes = 0; passes < 40; passes++) {
    await settle(page, game);
    if (await isDone()) return;
    if (await page.locator(".onward").count()) await page.locator(".onward").last().click();
    await confirm(page);
  }
  assert.fail("the turn did not end");
}

test("Pontiac's War: a stack is split, dragged to a place, and the turn is ended", async () => {
  const { game, page } = await start({ ruleset: "pontiac", seats: { native: "bot" } });
  await click(page, "pitt");
  assert.match(await page.locator(".play").innerText(), /^Fort Pitt\s[^]*Condition[^]*Who marches/);
  await page.keyboard.press("Escape");
  await click(page, "55th_3");
  await click(page, "1_60th_hq");
  await page.getByRole("checkbox", { name: /^55th No. 4 Company/ }).click();
  const [from, to] = [await pixelOf(page, "55th_3"), await pixelOf(page, "bushy_run")];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
  await page.locator(".marks .route").waitFor({ state: "attached" });
  const march = await sent(page, () => page.locator(".bubble button").click());
  assert.equal(march.to, "bushy_run");
  assert.ok(march.units.includes("55th_3") && march.units.includes("1_60th_hq") && !march.units.includes("55th_4"));

  await press(page, "End the turn");
  await confirm(page);
  assert.match(await caption(page), /June I 1763/);
  assert.equal((await game.ask("")).seq, 3);
});

test("the skirmish: orders are a sheet, and a man goes to any point by a bent path", async () => {
  const { game, page } = await start({ ruleset: "skirmish", seats: { native: "bot" } });
  await click(page, "oakes");
  await page.locator(".switches.found").getByRole("radio", { name: "FIRE", exact: true }).click();
  const { orders } = await confirm(page);
  assert.deepEqual(
    orders.filter(({ order }) => order !== "move"),
    [{ man: "oakes", order: "fire" }],
  );

  await passUntil(page, game, async () => (await page.locator(".marks .reach").count()) > 0);
  const before = (await game.ask("/board")).pieces.find(({ id }) => id === "finch");
  await click(page, "finch");
  await click(page, { x: before.x - 30, y: before.y - 60 });
  await page.getByText("Change the route").click();
  await press(page, "Add a point");
  const wanted = { x: before.x + 7, y: before.y - 93 };
  await click(page, wanted);
  assert.match(await page.locator(".cost").textContent(), /inches/);
  assert.equal((await confirm(page)).path.length, 2);
  const after = (await game.ask("/board")).pieces.find(({ id }) => id === "finch");
  assert.ok(Math.hypot(after.x - wanted.x, after.y - wanted.y) < 4, `he is at ${after.x}, ${after.y}`);

  await click(page, "hambone");
  await press(page, "Move section");
  await page.keyboard.press("Escape");
  await click(page, "hambone");
  assert.equal(await page.locator('.ways [aria-pressed="true"]').textContent(), "Move section");
  await page.keyboard.press("Escape");
  for (let presses = 0; presses < 3; presses++) await press(page, "Zoom in");
  const { width } = await page.locator('[data-pieces="hambone"] > g > rect').last().boundingBox();
  assert.ok(width < 32, `a figure has grown to ${width} pixels`);
  await passUntil(page, game, async () => /Turn 2/.test(await caption(page)));
});

test("Mr. Madison's War: a card activates a leader, who picks up troops and marches", async () => {
  const { game, page } = await start({ ruleset: "madison", scenario: "1813", seats: { british: "bot" } });
  const [hand] = (await game.ask("/sheets")).sheets.filter(({ kind, seat }) => kind === "hand" && seat === "us");
  const texts = await page.locator(".playing-card p").allTextContents();
  hand.rows.forEach(({ text }, index) => {
    assert.ok(texts[index].startsWith(text.split(" It needs")[0]), texts[index]);
    assert.doesNotMatch(texts[index], /(needs [^.]+\.).*\1/);
  });
  await press(page, "Campaign for Montreal: Operations");
  await confirm(page);
  await click(page, "van_rensselaer");
  assert.equal((await confirm(page)).leader, "van_rensselaer");
  await settle(page, game);
  await click(page, "us_23rd");
  assert.deepEqual((await confirm(page)).units, ["us_23rd"]);
  await click(page, "batavia");
  assert.equal((await confirm(page)).to, "batavia");
  await press(page, "Finish the move");
  await confirm(page);
  assert.equal((await game.ask("/board")).pieces.find(({ id }) => id === "us_23rd").place, "batavia");
  assert.equal(await page.locator(".playing-card").count(), hand.rows.length - 1);
});

test("Ramparts & Raiders: a force is chosen by ticks and sent to a hex", async () => {
  const { game, page } = await start({ ruleset: "montcalm" });
  await press(page, "Take 1 activation without rolling");
  await confirm(page);
  await click(page, "dieskau");
  await page.getByRole("checkbox", { name: /^3rd French Militia/ }).click();
  assert.deepEqual(await marked(page, "aim"), [], "an activation goes nowhere");
  await click(page, "2420");
  await page.getByText("This step takes no destination.").waitFor();
  const activation = await confirm(page);
  assert.deepEqual([activation.piece, activation.with.length], ["dieskau", 3]);
  assert.ok((await marked(page, "aim")).includes("2520"));
  await click(page, "2520");
  assert.equal((await sent(page, () => page.keyboard.press("Enter"))).to, "2520");
  await passUntil(page, game, async () => (await game.ask("")).waiting[0].seat === "british");
});

test("the 1812 campaign: a general is appointed, and a force is ordered to a far objective", async () => {
  const { game, page } = await start({ ruleset: "war1812", seats: { british: "bot" } });
  await click(page, "force_24");
  const appointment = await confirm(page);
  assert.deepEqual([appointment.type, appointment.force], ["war1812.appoint", 24]);
  await passUntil(page, game, async () => /orders/.test(await caption(page)));
  await click(page, "force_24");
  await click(page, "quebec");
  const order = await confirm(page);
  assert.deepEqual([order.force, order.objective], [24, "quebec"]);
  await passUntil(page, game, async () => /July 1812/.test(await caption(page)));
});

test("free set-up has a tray of units, and counts its limits", async () => {
  const { page } = await start({ ruleset: "pontiac", scenario: "free_setup" });
  await page.getByRole("checkbox", { name: "80th No. 1 Company" }).click();
  await click(page, "pitt");
  assert.match(await page.locator(".preview").textContent(), /1 company in the forts, which must start with 20 to 24/);
  const { at, units } = await confirm(page);
  assert.deepEqual([at, units], ["pitt", ["80th_hq", "80th_1"]]);
});

test("a hint against a bot is previewed as one, is dropped if it comes late, and is not offered against a person", async () => {
  const { game, page } = await start({ ruleset: "montcalm", seats: { british: "bot" } });
  await press(page, "Hint");
  await page
    .locator(".preview")
    .getByText((await game.ask("/hint")).label)
    .waitFor();
  await page.getByText("Hint: the strong bot").waitFor();
  assert.equal((await game.ask("")).seq, 1);

  const hint = await game.ask("/hint");
  const asked = new Promise((resolve) => page.route("**/hint?*", resolve));
  await press(page, "Hint");
  const late = await asked;
  await press(page, "Take 1 activation without rolling");
  await confirm(page);
  await Promise.all([
    page.waitForEvent("requestfinished", (request) => request === late.request()),
    late.fulfill({ json: hint }),
  ]);
  await click(page, "2420");
  assert.equal(await page.locator(".commit:visible").count(), 0);

  const match = await newGame(site, { ruleset: "montcalm", seats: { british: "invite" } });
  await match.join("british");
  const other = await sitDown(site, match);
  await calm(other);
  assert.equal(await other.getByRole("button", { name: "Hint" }).count(), 0);
});
