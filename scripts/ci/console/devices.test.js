// The keyboard, a finger, and an automatic check of accessibility.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { LAPTOP, PHONE, useSite } from "./harness.js";
import { calm, click, confirm, newGame, pixelOf, press, sent, settle, sitDown, tap } from "./player.js";

const site = useSite();

async function tabTo(page, target, key = "Tab") {
  await target.waitFor();
  for (let presses = 0; !(await target.evaluate((element) => element === document.activeElement)); presses++) {
    assert.ok(presses < 60, `${target} is out of the keyboard's reach`);
    await page.keyboard.press(key);
  }
}

async function viewOf(page) {
  const [x, y, width] = (await page.locator(".frame > svg").getAttribute("viewBox")).split(" ").map(Number);
  return { x, y, width };
}

test("a game is started, and a move of one's own is made, by keyboard alone", async () => {
  const page = await site.visit();
  const { keyboard } = page;
  const activate = async (target, key) => (await tabTo(page, target, key), keyboard.press("Enter"));
  await activate(page.getByRole("link", { name: "Pontiac's War" }));
  await tabTo(page, page.getByText("Practice dice"));
  await keyboard.press("Enter");
  await keyboard.press("Tab");
  await keyboard.type("a");
  await keyboard.press("Enter");
  await activate(page.getByRole("button", { name: "To the table" }));

  await tabTo(page, page.locator(".frame"));
  const before = await viewOf(page);
  await keyboard.press("+");
  const near = await viewOf(page);
  await keyboard.press("ArrowRight");
  assert.ok(near.width < before.width && (await viewOf(page)).x > near.x);

  for (const name of ["55th No. 3", "Bushy Run"]) {
    await activate(page.getByRole("button", { name: "Find" }), "Shift+Tab");
    await keyboard.type(name);
    await keyboard.press("Enter");
    await calm(page);
  }
  await tabTo(page, page.getByRole("checkbox", { name: /^55th No. 4/ }));
  await keyboard.press("Space");
  await calm(page);
  assert.ok(
    await page.getByRole("checkbox", { name: /^55th No. 4/ }).evaluate((box) => box === document.activeElement),
  );
  const march = await sent(page, () => activate(page.getByRole("button", { name: "Confirm" })));
  assert.deepEqual([march.units, march.to], [["55th_3", "55th_4"], "bushy_run"]);
  assert.equal(await page.locator(".side:focus-within").count(), 1, "the focus stays in the panel");
});

test("on a phone the board is dragged, pinched and played by touch", async () => {
  const page = await sitDown(site, await newGame(site, { ruleset: "pontiac", seed: "a" }), { device: PHONE });
  const screen = await page.context().newCDPSession(page);
  async function stroke(...frames) {
    for (const [index, touchPoints] of frames.entries()) {
      await screen.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints });
    }
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  const counter = await pixelOf(page, "55th_3");
  const before = await viewOf(page);
  await stroke([counter], [{ ...counter, x: counter.x - 20 }], [{ ...counter, x: counter.x - 60 }]);
  assert.ok((await viewOf(page)).x > before.x, "a stroke that starts on a counter moves the board");
  const fingers = (gap) => [-gap, gap].map((offset, id) => ({ x: 195 + offset, y: 350, id }));
  await stroke(fingers(30), fingers(45), fingers(60));
  assert.ok((await viewOf(page)).width < before.width);

  await tap(page, "55th_3");
  await tap(page, "bushy_run");
  const { y, height } = await page.getByRole("button", { name: "Confirm" }).boundingBox();
  assert.ok(y + height <= PHONE.viewport.height && height >= 38);
  assert.equal((await sent(page, () => page.getByRole("button", { name: "Confirm" }).tap())).to, "bushy_run");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
});

test("on a phone a tap picks no card, and a battle's odds and its result are in sight", async () => {
  const game = await newGame(site, { ruleset: "madison", scenario: "queenston", seed: "a" });
  const page = await sitDown(site, game, { device: PHONE });
  /** Its last line is on the screen, and nothing covers or clips it. */
  const isInSight = (locator) =>
    locator.evaluate((element) => {
      const { left, bottom } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(left + 20, bottom - 6));
    });
  await tap(page, "van_rensselaer");
  await page.getByText("First choose a card").waitFor();
  assert.ok(await page.locator(".commit").isHidden());

  await game.play(/play_operations/);
  await settle(page, game);
  await tap(page, "van_rensselaer");
  await confirm(page);
  await game.play(/\.pass/);
  await settle(page, game);
  await tap(page, "lewiston");
  await confirm(page);
  await game.play(/pick_up/);
  await settle(page, game);
  await tap(page, "queenston");
  assert.ok(await isInSight(page.locator(".preview li", { hasText: "to win" })));
  await confirm(page);

  const result = async () =>
    (await game.ask("/story")).lines.find(({ group, importance }) => group && importance === "major");
  while (!(await result())) await game.play(/fight|\.pass|lead_with|retreat/);
  await game.play(/play_operations/);
  await game.play(/activate/);
  await settle(page, game);
  assert.ok(await isInSight(page.locator(".latest").getByText((await result()).text)));
  assert.ok((await page.getByRole("slider").boundingBox()).width > 80);
});

async function assertAccessible(page, screen) {
  await page.evaluate(axe.source);
  // The picture is hidden from assistive tools, which have its facts in words, and it is slow to walk.
  const { violations } = await page.evaluate(() =>
    globalThis.axe.run({ exclude: [".frame > svg"] }, { resultTypes: ["violations"] }),
  );
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${screen}: ${id}: ${nodes[0].html.slice(0, 160)}`),
    [],
  );
}

test("the pages before the table pass axe", async () => {
  const game = await newGame(site, { ruleset: "madison", seats: { british: "invite" } });
  const page = await sitDown(site, game);
  await assertAccessible(page, "waiting for a friend");
  for (const [address, sign] of [
    ["#", ".games"],
    ["#start=war1812", ".setup"],
    [`#game=${game.id}&invitation=x`, ".facts"],
  ]) {
    await page.goto(`${site.origin}/${address}`);
    await page.locator(sign).waitFor();
    await assertAccessible(page, address);
  }
});

for (const [size, device] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  test(`the table and its dialogs pass axe on a ${size}`, async () => {
    const game = await newGame(site, { ruleset: "pontiac", seed: "a" });
    await game.send({ seat: "british", command: { type: "pontiac.evacuate", fort: "niagara" } });
    const page = await sitDown(site, game, { device, seen: 1 });
    await click(page, "rangers_1");
    await click(page, "sauk_trail");
    await assertAccessible(page, "a move");
    await press(page, "Cancel");
    await page.getByRole("tab", { name: "Review" }).click();
    await press(page, "Review the game so far");
    await page.locator(".chart svg").waitFor();
    await assertAccessible(page, "a review");
    await page.getByRole("tab", { name: "Story" }).click();
    await press(page, /^Replay the news/);
    await assertAccessible(page, "the story");
    await press(page, "Rules");
    await page.getByRole("tab", { name: "Charts" }).click();
    await assertAccessible(page, "the charts");
    await page.goto(`${page.url()}&roll=2`);
    await page.locator(".verdict").waitFor();
    await assertAccessible(page, "a roll");
  });
}

test("a hand of cards and a sheet of orders pass axe", async () => {
  for (const body of [{ ruleset: "madison", scenario: "1813" }, { ruleset: "skirmish" }]) {
    await assertAccessible(await sitDown(site, await newGame(site, body)), body.ruleset);
  }
});
