// What a player does at the console, and short cuts through the API for getting to the moment under test.

import assert from "node:assert/strict";

export const press = (scope, name) =>
  scope
    .getByRole("button", { name, exact: typeof name === "string" })
    .first()
    .click();

export async function api(origin, path, { token, body } = {}) {
  const sending = body && { method: "POST", body: JSON.stringify(body) };
  const response = await fetch(origin + path, { headers: token && { Authorization: `Bearer ${token}` }, ...sending });
  const answer = await response.json();
  assert.ok(response.ok, answer.detail);
  return answer;
}

/** A game seen through one token. */
export function seatAt(origin, { id, token, invitations = {} }) {
  const ask = (route, body) => api(origin, `/v1/games/${id}${route}`, { token, body });
  return {
    id,
    token,
    invitations,
    ask,
    send: ({ seat, command }) => ask("/commands", { seat, command }),
    async join(seat, name) {
      const joined = await ask("/seats", { invitation: invitations[seat], name });
      return seatAt(origin, { id, token: joined.token });
    },
    /** Sends the first listed action that fits. */
    async play(pattern) {
      const { actions, other } = await ask("/actions");
      const action = [...actions, ...other].find(({ command }) => pattern.test(command.type));
      assert.ok(action, `nothing on offer is ${pattern}`);
      return this.send(action);
    },
  };
}

export async function newGame(site, body) {
  return seatAt(site.origin, await api(site.origin, "/v1/games", { body }));
}

/** Stores a seat as every release of the console has, and marks the briefings as read. */
export function hold(page, { id, token, invitations }, more = {}) {
  return page.evaluate(
    async (holding) => {
      localStorage.setItem(`orderly.game.${holding.id}.`, JSON.stringify(holding));
      const { rulesets } = await (await fetch("/v1/rulesets")).json();
      for (const { id, seats } of rulesets)
        seats.forEach((seat) => localStorage.setItem(`orderly.briefed.${id}.${seat}`, "true"));
    },
    { id, as: "", token, invitations, title: "A game", since: Date.now(), ...more },
  );
}

export async function sitDown(site, game, { device, address = "", ...more } = {}) {
  const page = await site.visit("/healthz", device);
  await hold(page, game, more);
  await page.goto(`${site.origin}/#game=${game.id}${address}`);
  await calm(page);
  return page;
}

/** The game that the page has made or joined. */
export async function gameOn(page) {
  await calm(page);
  const holding = await page.evaluate(() => {
    const address = new URLSearchParams(location.hash.slice(1));
    return JSON.parse(localStorage[`orderly.game.${address.get("game")}.${address.get("as") ?? ""}`]);
  });
  return seatAt(new URL(page.url()).origin, holding);
}

/** Waits until the page has had its answers to the last click. */
export const calm = (page) => page.locator('.table[aria-busy="false"]').waitFor();

/** Waits until the bots have moved and the page has caught up. */
export async function settle(page, game) {
  for (const deadline = Date.now() + 30_000; Date.now() < deadline; await page.waitForTimeout(20)) {
    const { seq, seats, waiting } = await game.ask("");
    const isBotAwaited = waiting.some(({ seat }) =>
      seats.some((held) => held.seat === seat && held.kind.endsWith("bot")),
    );
    if (!isBotAwaited && (await page.locator(".timeline .count").textContent()) === `${seq} / ${seq}`)
      return calm(page);
  }
  assert.fail("the page did not catch up with the game");
}

/** Does something that must send one command, and resolves to the command once it is accepted. */
export async function sent(page, act) {
  const [response] = await Promise.all([page.waitForResponse(/\/commands$/), act()]);
  assert.equal(response.status(), 201, await response.text());
  await calm(page);
  return response.request().postDataJSON().command;
}

export async function confirm(page) {
  await calm(page);
  return sent(page, () => press(page, "Confirm"));
}

/** Where a piece, a place or a point of the board is on the screen. The board is moved by its keys until it shows. */
export async function pixelOf(page, what) {
  await calm(page);
  return page.evaluate((what) => {
    const frame = document.querySelector(".frame");
    function measure() {
      if (typeof what !== "string")
        return new DOMPoint(what.x, what.y).matrixTransform(frame.firstChild.getScreenCTM());
      const element = frame.querySelector(`[data-pieces~="${what}"] > g, [data-place="${what}"] > g`);
      return new DOMPoint(0, 0).matrixTransform(element.getScreenCTM());
    }
    const { left, right, top, bottom } = frame.getBoundingClientRect();
    for (let presses = 0; presses < 80; presses++) {
      const { x, y } = measure();
      const key =
        (x < left + 20 && "Left") ||
        (x > right - 20 && "Right") ||
        (y < top + 20 && "Up") ||
        (y > bottom - 60 && "Down");
      if (key) frame.dispatchEvent(new KeyboardEvent("keydown", { key: `Arrow${key}` }));
    }
    const { x, y } = measure();
    return { x, y };
  }, what);
}

export async function click(page, what) {
  const { x, y } = await pixelOf(page, what);
  await page.mouse.click(x, y);
  await calm(page);
}

export async function tap(page, what) {
  const { x, y } = await pixelOf(page, what);
  await page.touchscreen.tap(x, y);
  await calm(page);
}

/** The ids that carry a mark, such as `ready` or `aim`. */
export const marked = (page, kind) =>
  page.locator(`.marks .${kind}`).evaluateAll((marks) => marks.map(({ dataset }) => dataset.for));
