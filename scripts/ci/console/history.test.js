import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { ask, fillIn, playFromList, press, sent, settle, startGame, useSite } from "./harness.js";

const site = useSite();

async function playTurns(turns, fields) {
  const page = await site.visit();
  await startGame(page, "Pontiac's War", fields);
  for (let turn = 0; turn < turns; turn++) await playFromList(page, (await settle(page)).at(-1));
  await settle(page);
  return page;
}

async function verdictOf(page, roll) {
  await roll.click();
  const verdict = await page.locator(".verdict").textContent();
  await press(page, "Close");
  return verdict;
}

test("dragging the timeline shows an earlier board and story, and offers no action there", async () => {
  const page = await playTurns(2);
  const [first, last] = [await ask(page, "/board?at=1"), await ask(page, "/board")];
  assert.notEqual(first.caption, last.caption);
  const slider = page.getByLabel("Timeline");
  const { width, height } = await slider.boundingBox();
  await slider.dragTo(slider, {
    sourcePosition: { x: width - 6, y: height / 2 },
    targetPosition: { x: 2, y: height / 2 },
  });
  await page.locator(".caption").getByText(first.caption).waitFor();
  assert.deepEqual(await page.locator(".story .seq").allTextContents(), ["1"]);
  assert.equal(await page.locator(".action").count(), 0);
  await press(page, "Now");
  await page.locator(".caption").getByText(last.caption).waitFor();
  assert.ok((await page.locator(".action").count()) > 0);
});

test("a roll is itemised and verified with no crypto.subtle, and every forgery of it is rejected", async () => {
  const page = await playTurns(2);
  await page.addInitScript(() => delete Crypto.prototype.subtle);
  await page.reload();
  const roll = (await ask(page, "/rolls")).rolls.at(-1);
  const line = page.locator(`[data-key="roll ${roll.roll}"]`);
  await line.click();
  await page.getByText("Verified in this browser.").waitFor();
  assert.deepEqual(await page.locator(".die").allTextContents(), roll.faces.map(String));
  await press(page, "Close");

  const [report, log, stranger] = [/\/rolls\/\d+$/, /\/log\?/, "ab".repeat(32)];
  const commitmentIn = ({ entries }) => entries[0].events.find(({ type }) => type === "dice.committed");
  const lateEntropy = { type: "dice.entropy_added", text: "chosen afterwards" };
  const forgeries = [
    [report, ({ roll }) => (roll.faces[0] = (roll.faces[0] % roll.sides) + 1), /gives the faces/],
    [report, ({ roll }) => roll.total++, /make the total/],
    [log, ({ entries }) => (entries.at(-1).link = stranger), /is the anchor/],
    [log, ({ entries }) => delete entries.find(({ link }) => link).link, /is the anchor/],
    [log, (page) => (commitmentIn(page).anchor = stranger), /is the anchor/],
    [log, ({ entries }) => entries.at(-1).events.push(lateEntropy), /before the first roll/],
  ];
  for (const [route, forge, brokenClaim] of forgeries) {
    await page.route(route, async (intercepted) => {
      const json = await (await intercepted.fetch()).json();
      forge(json);
      await intercepted.fulfill({ json });
    });
    await line.click();
    await page.getByText("This roll fails its proof.").waitFor();
    assert.match(await page.locator(".proof .bad").first().textContent(), brokenClaim);
    await press(page, "Close");
    await page.unroute(route);
  }
});

test("a hidden roll is verified from the secret once a player resigns, and the record can be saved", async () => {
  const page = await site.visit();
  await startGame(page, "Mr. Madison's War");
  await settle(page);
  await page.getByLabel("Filter actions").fill("resign");
  await press(page, "Resign");
  await sent(page, () => press(page.getByRole("dialog"), "Resign"));
  await page.getByText("Victory: Great Britain.").waitFor();
  const hidden = (await ask(page, "/rolls")).rolls.find(({ source }) => source === "hidden");
  assert.equal(await verdictOf(page, page.locator(`[data-key="roll ${hidden.roll}"]`)), "Verified in this browser.");

  await page.getByRole("tab", { name: "Record" }).click();
  await press(page, "Audit the game");
  await page.getByRole("heading", { name: "Luck" }).waitFor();
  assert.deepEqual(await page.locator("dd:visible").allTextContents(), ["passed", "passed", "passed"]);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "The record")]);
  assert.deepEqual(JSON.parse(readFileSync(await download.path(), "utf8")), await ask(page, "/export"));
});

test("the whole record is checked in the browser with no WebCrypto, and a forged one is caught", async () => {
  const page = await playTurns(2);
  await page.evaluate(() => delete Crypto.prototype.subtle);
  await page.getByRole("tab", { name: "Record" }).click();
  await press(page, "Check it in this browser");
  await page.getByText("Nothing is wrong with the hashes, seals, dice and signatures. The rules were not").waitFor();
  await page.getByText(/^This server's key/).waitFor();
  await page.getByText("checked, and it holds").waitFor();

  const forged = await ask(page, "/export");
  forged.entries[1].seat = "<b>nobody</b>";
  await page.route("**/export", (route) => route.fulfill({ json: forged }));
  await press(page, "Check it in this browser");
  await page.getByText("The record is not sound. The first bad entry is 2.").waitFor();
});

test("a branch from an earlier entry is compared with its parent, in position and in odds", async () => {
  const page = await playTurns(2);
  await page.getByLabel("Timeline").fill("1");
  await page.locator(".timeline").getByText(/^1 \//).waitFor();
  await press(page, "Branch");
  await fillIn(page.getByRole("dialog"), { Title: "Another way" });
  await press(page, "Make the branch");
  await page.getByRole("heading", { name: "Another way" }).waitFor();
  await playFromList(
    page,
    (await settle(page)).find(({ label }) => label.startsWith("March")),
  );
  await settle(page);

  await page.getByRole("tab", { name: "What if" }).click();
  await press(page, "Compare with The parent game");
  await page.getByText("The lines part after entry 1.").waitFor();
  const { changes } = await ask(page, `/diff?other=${(await ask(page, "")).parent.id}`);
  assert.ok(changes.length > 0);
  assert.deepEqual(
    await page.locator(".changes li").allTextContents(),
    changes.map(({ text }) => text),
  );
  await press(page, "Compare the odds");
  await page.locator(".odds", { hasText: "Where they part" }).waitFor();
  assert.equal(await page.locator(".odds").count(), 3);
  await press(page, "Close");

  await page.getByRole("link", { name: "The parent game" }).click();
  await page.getByRole("heading", { name: "Pontiac's War" }).waitFor();
  await page.getByLabel("Filter actions").fill("end the turn");
  await page.getByRole("tab", { name: "What if" }).click();
  await page.getByRole("link", { name: "Another way" }).waitFor();
  await press(page, "Work out the odds");
  assert.match(
    await page.locator(".odds").textContent(),
    /^End the turn.*playouts.*British command\d+\.\d points on average\d+%/,
  );
});

test("a branch with the same dice repeats them, and one with supplied dice takes the player's", async () => {
  const page = await playTurns(1, { Seed: "console", "Native nations": "me" });
  const facesOf = async () => (await ask(page, "/rolls")).rolls.map(({ faces }) => faces);
  const original = await facesOf();
  await page.getByLabel("Timeline").fill("1");
  await page.locator(".timeline").getByText(/^1 \//).waitFor();
  await press(page, "Branch");
  await fillIn(page.getByRole("dialog"), { Dice: "same", "Let me supply the faces": true });
  await press(page, "Make the branch");
  await page.locator(".chips").getByText("Supplied dice").waitFor();
  await playFromList(page, (await settle(page)).at(-1));
  await settle(page);
  assert.deepEqual(await facesOf(), original);
  assert.equal(await verdictOf(page, page.locator(".roll").first()), "Verified in this browser.");

  await page.getByLabel("Faces for your next command's dice").fill("5");
  await page.getByLabel("Filter actions").fill("roll for the table");
  await page
    .getByRole("button", { name: /^Roll 1d6 for the table/ })
    .first()
    .click();
  await sent(page, () => press(page, "Send"));
  await settle(page);
  assert.deepEqual((await facesOf()).at(-1), [5]);
  assert.match(await verdictOf(page, page.locator(".roll").first()), /supplied|came with/);
});
