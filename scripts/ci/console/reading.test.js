// What a player decides by is there to be read.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LAPTOP, PHONE, useSite } from "./harness.js";
import { calm, click, newGame, press, sitDown } from "./player.js";

const site = useSite();

test("the briefing opens once, and the score, charts and rules are a click away and can be searched", async () => {
  const page = await site.visit("/#start=pontiac");
  await press(page, "Start the game");
  await page.getByRole("dialog").getByText("The side with more points after 14 turns").waitFor();
  await press(page, "To the table");
  await page.reload();
  await calm(page);
  assert.equal(await page.getByRole("dialog").count(), 0);

  await page.locator(".tracks").click();
  await page.getByRole("dialog").getByText("The rule: Scoring").click();
  await page.locator(".passage").first().waitFor();
  await page.getByRole("searchbox").fill("squall");
  await page.locator(".found").getByRole("heading", { name: "Squall", exact: true }).waitFor();
  await page.locator(".found").getByRole("heading", { name: "Squalls", exact: true }).waitFor();
  assert.equal(await page.locator(".found").getByRole("heading", { name: "Placement" }).count(), 0);
});

for (const [size, device] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  test(`on a ${size} the board opens readable, with own counters in view and no control over it`, async () => {
    const game = await newGame(site, { ruleset: "madison", scenario: "1813", seed: "a", seats: { british: "bot" } });
    const page = await sitDown(site, game, { device });
    const own = (await game.ask("/board")).pieces.filter(({ seat }) => seat === "us").map(({ id }) => id);
    const seen = await page.evaluate((own) => {
      const frame = document.querySelector(".frame").getBoundingClientRect();
      const overlaps = ({ left, right, top, bottom }) =>
        left < frame.right && right > frame.left && top < frame.bottom - 1 && bottom > frame.top + 1;
      const boxes = (selector) =>
        [...document.querySelectorAll(selector)].map((element) => element.getBoundingClientRect());
      return {
        widths: own
          .flatMap((id) => boxes(`[data-pieces~="${id}"] > g`))
          .filter(overlaps)
          .map(({ width }) => width),
        covering: boxes("button").filter(overlaps).length,
        overflow: document.documentElement.scrollWidth - innerWidth,
      };
    }, own);
    assert.ok(seen.widths.length >= 5 && Math.min(...seen.widths) >= 20, String(seen.widths));
    assert.deepEqual([seen.covering, seen.overflow], [0, 0]);
  });
}

test("a stack opens as counters with every rating, and the forces are told in words", async () => {
  const game = await newGame(site, { ruleset: "madison", scenario: "1813", seed: "a", seats: { british: "bot" } });
  const page = await sitDown(site, game);
  const { pieces } = await game.ask("/board");
  const leader = pieces.find(({ seat, kind }) => seat === "british" && kind === "leader");
  await click(page, leader.id);
  const text = await page.getByRole("region", { name: "The stack" }).textContent();
  for (const { name, facts } of pieces.filter(({ place }) => place === leader.place)) {
    for (const part of [name, ...facts.map(({ label, value }) => `${label} ${value}`)])
      assert.ok(text.includes(part), part);
  }
  await press(page, "Forces");
  await page.getByRole("heading", { name: "American forces" }).waitFor();
  assert.doesNotMatch(await page.getByRole("dialog").textContent(), /us_\w+|\bId\b/);
});

test("on coming back, a long month is stepped through on the map, and its battle opens as a box", async () => {
  const game = await newGame(site, { ruleset: "war1812", seed: "a", seats: { us: "bot", british: "bot" } });
  let fight;
  for (let after = 0; !fight;) {
    const { lines } = await game.ask(`/story?after=${after}`);
    fight = lines.find(
      ({ group, importance, targets }) =>
        group && importance === "major" && targets.length && lines.some((line) => line.group === group && line.roll),
    );
    after = lines.at(-1)?.seq ?? after;
  }
  const { id, token } = await game.ask("/branches", { at: fight.seq });
  // The bots would play on, and slow the rest.
  await fetch(`${site.origin}/v1/games/${game.id}`, {
    method: "DELETE",
    headers: { Authorization: `Bearer ${game.token}` },
  });
  const page = await sitDown(site, { id, token }, { seen: fight.seq - 1 });
  await press(page, /^Replay the news/);
  const replay = page.getByRole("region", { name: "What has happened" });
  for (let step = 1; !(await replay.textContent()).includes(fight.text); step++) {
    await press(replay, "Next");
    await replay.getByText(new RegExp(`^${step + 1} of`)).waitFor();
  }
  await page.waitForFunction(() => {
    const frame = document.querySelector(".frame").getBoundingClientRect();
    const boxes = [...document.querySelectorAll(".spotlit")].map((mark) => mark.getBoundingClientRect());
    return boxes.some(({ x, y }) => x > frame.left && x < frame.right && y > frame.top && y < frame.bottom);
  });
  await press(replay, "See the dice");
  await page.locator(".throw .die").first().waitFor();
});

test("a battle shows each modifier and the row of its table", async () => {
  const game = await newGame(site, { ruleset: "pontiac", seed: "a" });
  for (const step of [/announce/, /\.sortie/, /end_turn/]) await game.play(step);
  const page = await sitDown(site, game);
  await page.getByRole("tab", { name: "Story" }).click();
  assert.match(await page.locator(".stamp").last().textContent(), /\d:\d\d/);
  await press(page.locator(".fight", { hasText: "announces a sortie" }), /^The whole fight/);
  const battle = page.locator(".throw", { hasText: "The battle at Fort Detroit" });
  assert.match(await battle.textContent(), /British strength\+\d.*bands of warriors−\d.*The battle table, row \d/);
});

test("players' words stay text, and cannot reorder the words around them", async () => {
  const markup = `</title></svg><img src=x onerror=alert(1)><b id="intruder">&amp;`;
  const game = await newGame(site, { ruleset: "skirmish", title: markup, seats: { native: "invite", umpire: "me" } });
  await game.join("native", "Ada\u202e<b>");
  for (const purpose of [markup, "יריות"]) {
    await game.send({ seat: "colonial", command: { type: "game.roll", count: 2, sides: 6, purpose } });
  }
  await game.send({ seat: "umpire", command: { type: "game.end", reason: markup } });
  const page = await sitDown(site, game);
  await page.locator(".prompt").getByText(markup).waitFor();
  assert.equal(await page.title(), `${markup} · Orderly`);
  assert.equal(await page.locator(".seats bdi", { hasText: "Ada" }).textContent(), "Ada<b>");
  await page.getByRole("tab", { name: "Story" }).click();
  assert.match(await page.locator(".story .roll").last().textContent(), /\u2068יריות\u2069.*2d6/);
  await page.locator(".story .roll", { hasText: markup }).click();
  await page.getByRole("dialog").getByRole("heading", { name: markup }).waitFor();
  assert.equal(await page.locator("img, #intruder").count(), 0);
  await page.goto(`${site.origin}/#`);
  await page.getByText(/^Finished/).waitFor();
  await page.getByRole("link", { name: markup }).waitFor();
  assert.equal(await page.locator("img, #intruder").count(), 0);
});
