// Proofs, audits and guarded games.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { useSite } from "./harness.js";
import { confirm, gameOn, newGame, press, sitDown } from "./player.js";

const site = useSite();

async function forge(page, route, change) {
  await page.route(route, async (intercepted) => {
    const json = await (await intercepted.fetch()).json();
    change(json);
    await intercepted.fulfill({ json });
  });
}

const rollIn = ({ entries }, number) => entries.flatMap(({ events }) => events).find(({ roll }) => roll === number);

test("a roll's link opens with one plain sentence, with no WebCrypto, and every forgery turns it red", async () => {
  const game = await newGame(site, { ruleset: "pontiac" });
  const page = await site.visit();
  await page.addInitScript(() => delete Crypto.prototype.subtle);
  const open = async () => {
    await page.goto(`${site.origin}/#game=${game.id}&roll=2`);
    await page.reload();
    return page.locator(".verdict").getAttribute("class");
  };
  assert.equal(await open(), "verdict good");
  assert.doesNotMatch(await page.getByRole("dialog").innerText(), /anchor|entropy|ChaCha/);
  const { roll, outcomes } = await game.ask("/rolls/2");
  assert.deepEqual(await page.locator(".die").allTextContents(), roll.faces.map(String));
  const chance = Math.round(100 * outcomes.find(({ happened }) => happened).probability);
  await page.getByText(`The chance of this result was ${chance}%.`).waitFor();
  await page.getByText("the working").click();
  await page.getByText((await game.ask("/log")).entries[0].hash).waitFor();

  // The server's own verdict stays "verified" throughout, so only the page's check can catch these.
  const forgeries = [
    (roll) => (roll.outcome = "a better one"),
    (roll) => (roll.modifiers = [...roll.modifiers, { reason: "a favour", value: 0 }]),
    (roll) => (roll.faces[0] = (roll.faces[0] % roll.sides) + 1),
  ];
  for (const change of forgeries) {
    await forge(page, /\/rolls\/2$/, (report) => change(report.roll));
    await forge(page, /\/export$/, (record) => change(rollIn(record, 2)));
    assert.equal(await open(), "verdict bad");
    await page.getByText("Entry 1: Its hash is not of its contents.").waitFor();
    await page.unrouteAll();
  }
  await forge(page, /\/rolls\/2$/, ({ roll }) => roll.total++);
  assert.equal(await open(), "verdict bad");
});

test("a seeded roll is not called fair, and a hidden one is proved once the game has ended", async () => {
  const seeded = await newGame(site, { ruleset: "pontiac", seed: "a" });
  const page = await sitDown(site, seeded, { address: "&roll=1" });
  await page.locator(".verdict.unsure").getByText("could be foreseen").waitFor();

  const game = await newGame(site, { ruleset: "madison" });
  await game.play(/resign/);
  const hidden = (await game.ask("/rolls")).rolls.find(({ source }) => source === "hidden");
  await page.goto(`${site.origin}/#game=${game.id}&roll=${hidden.roll}`);
  await page.locator(".verdict.good").waitFor();
});

test("the check gives one verdict, lists the overrides, names a bad entry, and the luck is put in words", async () => {
  const game = await newGame(site, { ruleset: "pontiac", seats: { umpire: "me" } });
  const change = { type: "pontiac.set_score", side: "native", points: 20 };
  await game.send({ seat: "umpire", command: { type: "game.correct", reason: "Carried over", change } });
  const page = await sitDown(site, game);
  await page.getByRole("tab", { name: "Record" }).click();
  await press(page, "Check the whole game");
  await page.locator(".verdict.good").getByText("The umpire stepped in 1 time.").waitFor();
  await page
    .getByRole("listitem")
    .filter({ hasText: /Entry 2: .*Carried over/ })
    .waitFor();
  await press(page, "Weigh the luck");
  await page.getByText((await game.ask("/luck")).summary).waitFor();
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "The record")]);
  assert.deepEqual(JSON.parse(readFileSync(await download.path(), "utf8")), await game.ask("/export"));

  await forge(page, /\/export$/, ({ entries }) => (entries[1].command.reason = "No reason"));
  await press(page, "Check the whole game");
  await page.locator(".verdict.bad").getByText("The first bad entry is 2.").waitFor();
});

test("in a guarded game each page signs and witnesses by itself, and says that it must stay open", async () => {
  const host = await site.visit("/#start=pontiac");
  await host.getByLabel("Native nations").selectOption("invite");
  await host.getByLabel("Guard the game").check();
  await press(host, "Start the game");
  const guest = await site.visit(await host.getByLabel(/^Invitation for/).inputValue());
  await press(guest, "Take your seat");
  await press(host, "To the table");
  await host.getByText("Your move, British command.").waitFor();
  await host.getByText("Keep Orderly open").waitFor();

  await guest.goto("about:blank");
  await host.getByText("Table dice, draws and resigning").click();
  await press(host, "Roll 1d6 for the table");
  await confirm(host);
  await host.getByText("They fall once Orderly is open for Native nations.").waitFor();
  // Any page of the console will do as a witness.
  await guest.goto(site.origin);
  await host.getByText("Your move, British command.").waitFor();

  const game = await gameOn(host);
  const { entries } = await game.ask("/log");
  assert.ok(entries.find(({ command }) => command.type === "game.roll").command.signed.signature);
  await host.goto(`${host.url()}&roll=${(await game.ask("/rolls")).rolls.at(-1).roll}`);
  await host.locator(".verdict.good").waitFor();
});
