// Invitations, other devices, lost seats, and addresses.

import assert from "node:assert/strict";
import { test } from "node:test";
import jsQR from "jsqr";
import { useSite } from "./harness.js";
import { calm, confirm, gameOn, newGame, press, settle, sitDown } from "./player.js";

const site = useSite();

async function invite() {
  const host = await site.visit("/#start=skirmish");
  await host.getByLabel("Native defenders").selectOption("invite");
  await host.getByLabel("Your name").fill("Hal");
  await press(host, "Start the game");
  return { host, link: await host.getByLabel("Invitation for Native defenders").inputValue() };
}

test("an invitation names the host and the side, survives a trailing stop, and keeps orders sealed", async () => {
  const { host, link } = await invite();
  const guest = await site.visit(`${link}). `);
  await guest.getByText("as Native defenders").waitFor();
  assert.match(await guest.locator(".facts").textContent(), /ColonialsHal/);
  await guest.getByLabel("Your name").fill("Ada");
  await press(guest, "Take your seat");
  await press(guest, "To the table");
  await press(host, "To the table");
  await host.locator(".seats").getByText("Ada").waitFor();

  await confirm(host);
  await guest.getByRole("tab", { name: "Story" }).click();
  await guest.locator(".story").getByText("A sealed command comes from Colonials.").waitFor();
  assert.doesNotMatch(await guest.locator(".story").textContent(), /MOVE/);

  const onlooker = await site.visit(guest.url());
  await onlooker.getByText("Waiting for Native defenders").waitFor();
  await confirm(guest);
  await onlooker.locator(".caption").getByText("writing orders").waitFor({ state: "detached" });
  await onlooker.goto(link);
  await press(onlooker, "Take your seat");
  await onlooker
    .locator(".failure")
    .getByText(/invitation/i)
    .waitFor();
});

test("the host who opens his own invitation does not take the seat, and can replace it", async () => {
  const { host, link } = await invite();
  await host.goto(link);
  await host.getByText("This is the invitation that you made").waitFor();
  assert.equal(await host.getByRole("button", { name: "Take your seat" }).count(), 0);
  await host.getByRole("link", { name: "Back to your game" }).click();
  await press(host, "Cancel it, and make another");
  await host.waitForFunction((old) => document.querySelector(".link-box input").value !== old, link);
  const game = await gameOn(host);
  await game.join("native");
  assert.equal((await game.ask("")).status, "active");
});

test("an invitation of an earlier release works, even if the answer to the join is lost", async () => {
  const game = await newGame(site, { ruleset: "skirmish", seats: { native: "invite" } });
  const guest = await site.visit(`/#game=${game.id}&invitation=${game.invitations.native}`);
  await guest.route("**/seats", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await press(guest, "Take your seat");
  await guest.getByText("Your move, Native defenders.").waitFor();
});

test("a QR code carries a seat to another device, and both can play", async () => {
  const game = await newGame(site, { ruleset: "pontiac", seats: { native: "bot" } });
  const page = await sitDown(site, game);
  await press(page, "Share");
  await press(page, "Make a link to my seat");
  const [side, pixels] = await page.locator(".qr").evaluate((code) => {
    const side = 4 * code.viewBox.baseVal.width;
    const pen = new OffscreenCanvas(side, side).getContext("2d");
    pen.fillStyle = "#fff";
    pen.fillRect(0, 0, side, side);
    pen.fillStyle = "#000";
    pen.scale(4, 4);
    pen.fill(new Path2D(code.firstChild.getAttribute("d")));
    return [side, [...pen.getImageData(0, 0, side, side).data].join()];
  });
  const phone = await site.visit(jsQR(Uint8ClampedArray.from(pixels.split(",")), side, side).data);
  await press(phone, "Play on this device");
  await press(phone, "To the table");
  assert.doesNotMatch(phone.url(), /token/);
  await press(phone, "End the turn");
  await confirm(phone);
  await settle(page, game);
  await page.getByText("Your move, British command.").waitFor();
});

test("a player whose seat is handed over is told, and can watch", async () => {
  const umpire = await newGame(site, { ruleset: "pontiac", seats: { umpire: "me", british: "invite", native: "bot" } });
  const page = await sitDown(site, await umpire.join("british"));
  const command = { type: "game.hand_over", seat: "british", to: "invite", reason: "Moved away" };
  await umpire.send({ seat: "umpire", command });
  await page.getByText("Your seat has passed to someone else.").waitFor();
  await page.reload();
  await page.getByText("Your seat has passed to someone else.").waitFor();
  await page.locator(".caption").getByText("1763").waitFor();
});

test("a moment has an address, which survives a reload, and Back returns to the present", async () => {
  const game = await newGame(site, { ruleset: "pontiac", seed: "a" });
  for (let turn = 0; turn < 3; turn++) await game.play(/end_turn/);
  const page = await sitDown(site, game);
  await page.getByLabel("Timeline").fill("3");
  await page.getByLabel("Timeline").fill("1");
  await page.locator(".caption").getByText("May II").waitFor();
  assert.equal(await page.locator(".moves button").count(), 0);
  await page.reload();
  await page.getByText("Looking back at entry 1.").waitFor();
  await page.goBack();
  await page.getByText("Your move, British command.").waitFor();
  await calm(page);
  assert.equal(await page.locator(".count").textContent(), "4 / 4");
});

test("a proposal is answered from the prompt", async () => {
  const game = await newGame(site, { ruleset: "skirmish", seats: { native: "invite" } });
  const enemy = await game.join("native");
  const page = await sitDown(site, game);
  await enemy.send({ seat: "native", command: { type: "game.propose", proposal: { type: "draw" }, reason: "Late" } });
  await page.getByText("Native defenders proposes a draw.").waitFor();
  await press(page.locator(".prompt"), /^Accept/);
  await confirm(page);
  await page.locator(".prompt").getByText("A draw.").waitFor();
});

test("when the other side's time has run out, the win can be claimed", async () => {
  const game = await newGame(site, { ruleset: "montcalm", clock: { seconds: 3 }, seats: { french: "invite" } });
  await game.join("french");
  const page = await sitDown(site, game);
  await page.locator(".prompt").getByText("Out of time.").waitFor();
  await press(page.locator(".prompt"), /^Claim/);
  await page.getByRole("radio", { name: /win/ }).check();
  await confirm(page);
  await page.getByText("Victory: British.").waitFor();
});
