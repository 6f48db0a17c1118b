import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, sent, settle, startGame, useSite } from "./harness.js";

const site = useSite();

async function tabTo(page, target, key = "Tab") {
  await target.waitFor();
  for (let presses = 0; !(await target.evaluate((element) => element === document.activeElement)); presses++) {
    assert.ok(presses < 40, `${target} is out of the keyboard's reach`);
    await page.keyboard.press(key);
  }
}

async function viewOf(page) {
  const [x, y, width] = (await page.locator(".frame > svg").getAttribute("viewBox")).split(" ").map(Number);
  return { x, y, width };
}

test("a game is started, played, checked and branched by keyboard alone", async () => {
  const page = await site.visit();
  const { keyboard } = page;
  await tabTo(page, page.getByRole("button", { name: "Start the game" }));
  await keyboard.press("Enter");

  await tabTo(page, page.locator(".frame"));
  const whole = await viewOf(page);
  await keyboard.press("+");
  const near = await viewOf(page);
  await keyboard.press("ArrowRight");
  assert.ok(near.width < whole.width && (await viewOf(page)).x > near.x);

  await tabTo(page, page.getByLabel("Filter actions"));
  await keyboard.type("end the turn");
  await keyboard.press("Tab");
  assert.equal((await sent(page, () => keyboard.press("Enter"))).type, "pontiac.end_turn");
  await settle(page);
  assert.equal(await page.locator(".actions:focus-within").count(), 1, "the focus stays among the actions");

  const roll = page.locator(".roll").first();
  await tabTo(page, roll);
  await keyboard.press("Enter");
  await page.getByText("Verified in this browser.").waitFor();
  await keyboard.press("Escape");
  await tabTo(page, page.getByRole("tab", { name: "Play" }), "Shift+Tab");
  await keyboard.press("ArrowRight");
  await page.getByRole("tabpanel", { name: "Position" }).waitFor();

  await tabTo(page, page.getByLabel("Timeline"), "Shift+Tab");
  await keyboard.press("Home");
  await page.locator(".timeline").getByText(/^1 \//).waitFor();
  await tabTo(page, page.getByRole("button", { name: "Branch", exact: true }));
  await keyboard.press("Enter");
  await tabTo(page, page.getByRole("button", { name: "Make the branch" }));
  await keyboard.press("Enter");
  await page.getByRole("heading", { name: "What if, from entry 1" }).waitFor();
});

test("on a phone nothing overflows, and the board is zoomed, dragged, pinched and played by touch", async () => {
  const page = await site.visit("/", PHONE);
  const overflow = async () => (await page.evaluate(() => document.documentElement.scrollWidth)) - PHONE.viewport.width;
  await page.getByRole("button", { name: "Start the game" }).waitFor();
  assert.equal(await overflow(), 0);
  await startGame(page, "Pontiac's War", { Seed: "console" });
  await settle(page);
  await page.locator("nav").scrollIntoViewIfNeeded();

  async function tapPlace(id) {
    const { x, y, width, height } = await page.locator(`g[data-place="${id}"] > g`).first().boundingBox();
    await page.touchscreen.tap(x + width / 2, y + height / 2);
  }
  const whole = await viewOf(page);
  await tapPlace("pitt");
  const near = await viewOf(page);
  assert.ok(near.width < whole.width / 2, "the first tap zooms in");
  await tapPlace("pitt");
  await tapPlace("bushy_run");
  assert.equal((await sent(page, () => page.locator(".action button").first().tap())).to, "bushy_run");
  await settle(page);
  await page.locator("nav").scrollIntoViewIfNeeded();

  const session = await page.context().newCDPSession(page);
  async function gesture(...moments) {
    for (const [step, fingers] of moments.entries()) {
      const touchPoints = fingers.map((x, id) => ({ x, y: 300, id }));
      await session.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    return viewOf(page);
  }
  assert.ok((await gesture([100], [180], [260])).x < near.x, "a drag pans");
  assert.ok((await gesture([150, 230], [120, 260], [90, 290])).width < near.width, "a pinch zooms");

  for (const tab of await page.getByRole("tab").all()) {
    await tab.tap();
    assert.equal(await overflow(), 0);
  }
});
