// Turning points and what-ifs.

import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "./harness.js";
import { confirm, gameOn, newGame, press, sitDown } from "./player.js";

const site = useSite();

/** The richest fort is given up for nothing. */
async function lostGame() {
  const game = await newGame(site, { ruleset: "pontiac", seed: "review", seats: { native: "bot" } });
  await game.send({ seat: "british", command: { type: "pontiac.evacuate", fort: "detroit" } });
  await game.play(/end_turn/);
  await game.play(/resign/);
  return game;
}

async function branchOn(page) {
  await press(page, "Play it out");
  await page.getByText("A what-if, from").waitFor();
  return gameOn(page);
}

test("a finished game shows its curve and turning points, and the better move is played out and compared", async () => {
  const game = await lostGame();
  const page = await sitDown(site, game);
  await page.locator('.prompt[data-mood="lost"]').getByText("You lost.").waitFor();
  assert.match(await page.getByRole("link", { name: "Play again" }).getAttribute("href"), /seat=british&against=bot/);
  await page.getByRole("img", { name: /^Winning chances/ }).click({ position: { x: 3, y: 3 } });
  await page.getByText("Looking back at entry 1.").waitFor();
  await page
    .locator(".chart")
    .getByRole("button", { name: /Evacuate Fort Detroit/ })
    .click();
  await page.getByText("Looking back at entry 2.").waitFor();
  const { better } = (await game.ask("/review")).turning_points.find(({ seq }) => seq === 2);
  await press(page.locator(".turning-points .current"), "Try the better move");
  const branch = await branchOn(page);
  assert.deepEqual((await branch.ask("/log?after=2")).entries[0].command, better.command);

  await page.getByRole("tab", { name: "Review" }).click();
  await press(page, "Compare with The game that this came from");
  await page.getByText("The lines part after entry 1.").waitFor();
  await page.locator(".shares", { hasText: "Chances of winning" }).waitFor();
  await page.getByRole("dialog").getByText("Native nations won.").waitFor();
  await page.getByRole("row", { name: /^Fort Detroit British command/ }).waitFor();
  assert.equal(await page.locator("dialog .failure").count(), 0);
});

test("chosen moves are weighed at a past entry, each answer is kept, and a near thing is too close to call", async () => {
  const page = await sitDown(site, await lostGame(), { address: "&at=1" });
  await page.route("**/odds", (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), playouts: 4 } }),
  );
  await press(page, "Weigh moves here");
  assert.ok(await page.getByLabel(/^As played: Evacuate Fort Detroit/).isChecked());
  assert.equal(await page.locator("dialog :checked").count(), 3, "it has rivals from the start");
  assert.equal(
    await page
      .getByLabel(/Evacuate Fort Detroit/)
      .and(page.getByRole("checkbox"))
      .count(),
    1,
  );
  await page.getByLabel("Search the moves").fill("end the turn");
  await page
    .getByRole("dialog")
    .getByLabel(/^End the turn/)
    .check();
  await press(page, "Weigh them");
  await page.getByText("Too close to call.").waitFor();
  await page.getByLabel(/^As played/).uncheck();
  await press(page, "Weigh them");
  await page.locator(".weighings .shares").nth(4).waitFor();
});

test("a roll is changed with its table in sight, and its side can be left to a bot", async () => {
  const game = await newGame(site, { ruleset: "pontiac", seed: "bushy run" });
  const { entry } = await game.send({ seat: "british", command: { type: "pontiac.announce_sortie", fort: "pitt" } });
  const { roll, faces } = entry.events.find(({ faces }) => faces);
  assert.notDeepEqual(faces, [6]);
  const page = await sitDown(site, game, { address: `&roll=${roll}` });
  assert.equal(await page.locator(".onward").count(), 0, "staying inside is not set above the sortie");
  await press(page, "What if it had fallen otherwise?");
  await page.getByLabel(/^Die 1/).fill("6");
  await page
    .locator("form")
    .getByRole("row", { name: /^0 bands/ })
    .waitFor();
  await page.getByRole("combobox", { name: "British command" }).selectOption("bot");
  const branch = await branchOn(page);
  assert.deepEqual((await branch.ask(`/rolls/${roll}`)).roll.faces, [6]);
  assert.deepEqual((await branch.ask("/actions")).seats, ["native"]);
});

test("a branch of a live game says that what was hidden is made up", async () => {
  const game = await newGame(site, { ruleset: "madison", scenario: "1813", seats: { british: "invite" } });
  await game.join("british");
  const page = await sitDown(site, game);
  await page.getByRole("tab", { name: "Review" }).click();
  await press(page, "Play on from here");
  await branchOn(page);
  await page.locator(".banner").getByText("is made up here").waitFor();
});

test("in a game with supplied dice, the player gives the faces as he confirms", async () => {
  const game = await newGame(site, { ruleset: "montcalm", supplied_dice: true });
  const page = await sitDown(site, game);
  await press(page, "Roll on the Command Table");
  await page.getByLabel("Your dice, in order").fill("7");
  await confirm(page);
  const { roll, faces } = (await game.ask("/rolls")).rolls.find(({ source }) => source === "supplied");
  assert.deepEqual(faces, [7]);
  await page.goto(`${page.url()}&roll=${roll}`);
  await page.locator(".verdict.unsure").waitFor();
});
