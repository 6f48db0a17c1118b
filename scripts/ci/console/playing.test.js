import assert from "node:assert/strict";
import { test } from "node:test";
import { ask, fillIn, playFromList, press, sent, settle, startGame, useSite } from "./harness.js";

const site = useSite();

/** Clicks as a mouse would, on a pixel where one of the elements is uppermost. False if they are all covered. */
async function clickOnBoard(page, selector) {
  const pixel = await page.evaluate((selector) => {
    const parts = document.querySelectorAll(`:is(${selector}), :is(${selector}) *`);
    const centres = [...parts]
      .map((part) => part.getBoundingClientRect())
      .map((box) => [box.x + box.width / 2, box.y + box.height / 2]);
    return centres
      .map((centre) => centre.map(Math.round))
      .find((centre) => document.elementFromPoint(...centre)?.closest(selector));
  }, selector);
  if (pixel) await page.mouse.click(...pixel);
  return Boolean(pixel);
}

/** Picks a piece and clicks a marked destination that only one of its actions leads to. False if there is none. */
async function moveOnBoard(page) {
  const [{ places }, offers] = await Promise.all([ask(page, "/board"), ask(page, "/actions")]);
  const actions = [...offers.actions, ...offers.other];
  const endOf = ({ point, targets = [] }) => (point ? `${point.x},${point.y}` : targets.slice(1).at(-1));
  const isMove = (action) => action.point || places.some(({ id }) => id === endOf(action));
  const isAlone = (action) => actions.filter((other) => endOf(other) === endOf(action)).length === 1;
  const move = actions.findLast((action) => isMove(action) && isAlone(action));
  if (!move) return false;

  assert.ok(await clickOnBoard(page, `[data-pieces~="${move.targets[0]}"]`));
  await page.getByRole("button", { name: "Clear" }).waitFor();
  const mark = `.destination[data-${move.point ? "point" : "place"}="${endOf(move)}"]`;
  assert.deepEqual(await sent(page, async () => assert.ok(await clickOnBoard(page, mark))), move.command);
  return true;
}

const GAMES = {
  "Pontiac's War": /^End the turn/,
  "French and Indian War skirmish": /^Write MOVE for every man|^Leave the other/,
  "Mr. Madison's War": /^Spend|^Activate [A-Z]|^Pick up/,
  "Ramparts & Raiders": /^Activate|^Take 1/,
  "War of 1812 campaign": /^Pass/,
};

for (const [name, useful] of Object.entries(GAMES)) {
  test(`${name} is played against a bot, from the list and on the board`, async () => {
    const page = await site.visit();
    await startGame(page, name, { Seed: "console" });
    const played = { list: 0, board: 0 };
    while (played.list < 2 || played.board < 2) {
      assert.ok(played.list + played.board < 30, `no move on the board was offered: ${JSON.stringify(played)}`);
      const actions = await settle(page);
      if (played.board < 2 && (await moveOnBoard(page))) {
        played.board++;
      } else {
        const action = actions.find(({ label }) => useful.test(label)) ?? actions.at(-1);
        assert.deepEqual(await playFromList(page, action), action.command);
        played.list++;
      }
    }
    await settle(page);
    const { lines } = await ask(page, "/story?limit=5000");
    assert.ok((await page.locator(".story li").first().textContent()).includes(lines.at(-1).text));
  });
}

test("a destination that several actions lead to asks which", async () => {
  const page = await site.visit();
  await startGame(page, "Pontiac's War", { Seed: "console" });
  const { seq } = await ask(page, "");
  await clickOnBoard(page, 'g[data-place="pitt"]');
  await clickOnBoard(page, '.destination[data-place="allegheny"]');
  const labels = await page.locator(".action > :first-child").allTextContents();
  const kinds = labels.map((label) => label.match(/^(\w+) .* from Fort Pitt to Allegheny River$/)[1]);
  assert.deepEqual([...new Set(kinds)], ["March", "Row"]);
  assert.equal((await ask(page, "")).seq, seq);
});

test("an open-ended action is varied, tried without being stored, and sent", async () => {
  const page = await site.visit();
  await startGame(page, "War of 1812 campaign", { Seed: "console" });
  await playFromList(
    page,
    (await settle(page)).find(({ label }) => label === "Pass."),
  );
  await settle(page);
  const { seq } = await ask(page, "");
  await page.getByLabel("Filter actions").fill("raise regulars");
  await page
    .getByRole("button", { name: /^Vary: Raise 1,000 regulars/ })
    .first()
    .click();
  const dialog = page.getByRole("dialog");

  await fillIn(dialog, { Men: "950" });
  await press(dialog, "Check");
  await dialog.getByText(/\(rule /).waitFor();
  await fillIn(dialog, { Men: "800" });
  await press(dialog, "Check");
  await dialog.getByText("The rules allow it.").waitFor();
  assert.equal((await ask(page, "")).seq, seq);

  assert.equal((await sent(page, () => press(dialog, "Send"))).men, 800);
  await dialog.waitFor({ state: "detached" });
  assert.equal((await ask(page, `/log?after=${seq}`)).entries[0].command.men, 800);
});

test("the chosen scenario and options are played, and the position shows the player's own hand", async () => {
  const page = await site.visit();
  await startGame(page, "Mr. Madison's War", { Scenario: "1813", "Break off": true });
  await settle(page);
  const { command } = (await ask(page, "/log")).entries[0];
  assert.deepEqual([command.scenario, command.options.break_off], ["1813", true]);
  await page.getByRole("tab", { name: "Position" }).click();
  const { cards } = (await ask(page, "/state")).state.hands.find(({ id }) => id === "us");
  assert.ok(cards.length > 0);
  for (const { name } of cards) await page.getByRole("cell", { name, exact: true }).first().waitFor();
});

test("an umpire hands a seat to a newcomer", async () => {
  const page = await site.visit();
  await startGame(page, "Pontiac's War", { Umpire: "me" });
  await page.getByLabel("Filter actions").fill("hand over native");
  await page.getByRole("button", { name: /^Hand over the seat Native/ }).click();
  await fillIn(page.getByRole("dialog"), { To: "invite", Reason: "A friend has come" });
  await sent(page, () => press(page, "Send"));
  const newcomer = await site.visit(await page.getByLabel("Invitation for Native nations").inputValue());
  await press(newcomer, "Take your seat");
  await newcomer.locator(".chips li", { hasText: /Native nations\s*you/ }).waitFor();
});
