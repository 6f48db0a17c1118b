// Battles on a real table, and the umpire's desk.

import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "./harness.js";
import { calm, click, confirm, newGame, press, settle, sitDown } from "./player.js";

const site = useSite();

async function club() {
  const seats = { umpire: "me", british: "invite", native: "invite" };
  const umpire = await newGame(site, { ruleset: "pontiac", seed: "a", options: { battles: "tabletop" }, seats });
  return { umpire, british: await umpire.join("british"), native: await umpire.join("native") };
}

async function battle() {
  const table = await club();
  for (const step of [/announce/, /\.sortie/, /end_turn/]) await table.british.play(step);
  return table;
}

const DISPUTE = {
  seat: "native",
  command: { type: "pontiac.dispute_battle", battle: 1, reason: "The camp never fell" },
};

test("a battle has a sheet to print, and is reported and disputed with a box for each unit", async () => {
  const { british, native } = await battle();
  const page = await sitDown(site, british);
  await press(page, "Sheet to print");
  await page.locator(".blanks").getByText("Rangers No. 2 Company: casualties").waitFor();
  await page.emulateMedia({ media: "print" });
  assert.deepEqual(
    [await page.locator(".blanks").isVisible(), await page.locator(".frame").isVisible()],
    [true, false],
  );
  await page.emulateMedia({ media: "screen" });
  await press(page, "Close");

  await page.getByLabel("Rangers No. 2 Company: casualties").fill("5");
  const { report } = await confirm(page);
  assert.equal(report.losses.find(({ unit }) => unit === "rangers_2").casualties, 5);

  const other = await sitDown(site, native);
  await press(other, /^Dispute the report/);
  await other.getByLabel("What is wrong with the report").fill("It was three");
  assert.equal((await confirm(other)).reason, "It was three");
});

test("the umpire is told of a dispute, sees both sides of it, and cannot rule on a report that he has not seen", async () => {
  const { umpire, british, native } = await battle();
  await british.play(/report/);
  await native.send(DISPUTE);
  const page = await sitDown(site, umpire);
  await page.getByRole("link", { name: "Orderly" }).click();
  await page.getByText("A dispute", { exact: true }).waitFor();
  await page.goBack();
  await press(page, "Rule on it");
  await page.locator(".slip", { hasText: /is reported by the British command.*The camp never fell/ }).waitFor();
  await page.getByLabel("Native casualties").fill("9");
  await page.keyboard.press("Tab");
  await calm(page);

  await native.play(/report/);
  await page.getByText("The game has moved on since you began this.").waitFor();
  assert.equal(await page.locator(".confirm").getAttribute("aria-disabled"), "true");
  await press(page, "I have read it: go on");
  assert.equal((await confirm(page)).change.report.warriors_lost, 9);
});

test("a ruling names the entry that its form was opened at, though the page has not heard of the next", async () => {
  const { umpire, british, native } = await battle();
  await british.play(/report/);
  const { entry } = await native.send(DISPUTE);
  const page = await sitDown(site, umpire);
  await press(page, "Rule on it");
  await calm(page);
  await page.route("**/commands", async (route) => {
    assert.equal(route.request().postDataJSON().expected_seq, entry.seq);
    await native.play(/report/);
    await route.continue();
  });
  await press(page, "Confirm");
  await page.getByText("The game has moved on since you began this.").waitFor();
  assert.deepEqual((await umpire.ask("/audit")).overrides, []);
});

test("the umpire corrects a unit by clicking it, acts for an absent player, and hands a seat over", async () => {
  const { umpire } = await club();
  const page = await sitDown(site, umpire);
  await click(page, "1_60th_hq");
  await press(page, "Move unit");
  await click(page, "ligonier");
  await page.getByLabel("Why, for all to read").fill("Misplaced");
  const { change, reason } = await confirm(page);
  assert.deepEqual([change.unit, change.to, reason], ["1_60th_hq", "ligonier", "Misplaced"]);

  await press(page, "Act for British command");
  await press(page, "End the turn");
  await confirm(page);
  assert.equal((await umpire.ask("/log")).entries.at(-1).acted_by, "umpire");
  await press(page, "Back to the desk");

  await page.getByText("Corrections").click();
  await press(page, /^Hand over/);
  await page.getByLabel("Who gets it").selectOption({ label: "A new player" });
  await confirm(page);
  await settle(page, umpire);
  assert.match(await page.getByLabel(/^Invitation for/).inputValue(), /invitation=inv_/);
});
