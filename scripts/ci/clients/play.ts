// Plays each ruleset to its end with moves of its own, through types generated from the OpenAPI document.
//
//     scripts/ci/clients/generate
//     node scripts/ci/clients/generated/play.js     # ORDERLY_URL names the server
import createClient, { type Client } from "openapi-fetch";
import type { components, paths } from "./generated/orderly.js";

type Schemas = components["schemas"];

const baseUrl = process.env.ORDERLY_URL ?? "http://127.0.0.1:8080";
const spectator = createClient<paths>({ baseUrl });
let choicesMade = 0;

for (const { id } of answer(await spectator.GET("/v1/rulesets")).rulesets) {
  console.log(`${id}: ${await play(id)}`);
}

async function play(ruleset: string): Promise<string> {
  // A seed makes the dice repeatable. Leave it out of a real game.
  const game = answer(await spectator.POST("/v1/games", { body: { ruleset, seed: "example" } }));
  const player = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${game.token}` } });
  const params = { path: { id: game.id } };
  for (let composed = 0; ; ) {
    const { seq, actions } = answer(await player.GET("/v1/games/{id}/actions", { params }));
    const action = choose(actions);
    const { seat, command } = action.composable ? await compose(player, game.id, action) : action;
    composed += Number(action.composable);
    const body = { seat, command, expected_seq: seq };
    const sent = answer(await player.POST("/v1/games/{id}/commands", { params, body }));
    // An event's `type` narrows it to its own fields.
    for (const event of "entry" in sent ? sent.entry.events : []) {
      if (event.type !== "game.ended") continue;
      return `won by ${event.result.winner ?? "neither"} after ${seq} commands, ${composed} of them composed`;
    }
  }
}

/** Opens a listed action, and changes one of its fields. */
async function compose(player: Client<paths>, id: string, { seat, command }: Schemas["game.Action"]) {
  const send = async (body: Schemas["game.Draft"]) =>
    answer(await player.POST("/v1/games/{id}/compose", { params: { path: { id } }, body }));
  const draft = await send({ seat, command });
  const field = choose(draft.fields);
  return send({ seat, command: draft.command, changed: field.pointer, value: anyValue(field) });
}

/** A field's `kind` narrows it to its own limits. A frontend would show a control for each. */
function anyValue(field: Schemas["game.Field"]): unknown {
  switch (field.kind) {
    case "one":
      return choose(field.options).value;
    case "many":
      return field.options.slice(0, between(field.min, field.max)).map(({ value }) => value);
    case "number":
      return between(field.min, field.max);
    case "flag":
      return !field.value;
    case "text":
      return "My own words".slice(0, field.max);
    case "point":
      return choose(choose(field.area));
  }
}

function choose<T>(items: T[]): T {
  const item = items[between(0, items.length - 1)];
  if (item === undefined) throw new Error("There is nothing to choose from.");
  return item;
}

/** A stand-in for a player: arbitrary, but the same on each run. */
function between(min: number, max: number): number {
  return min + (Math.floor(Math.abs(Math.sin(++choicesMade)) * 1e9) % (max - min + 1));
}

function answer<T>({ data, error }: { data?: T; error?: Schemas["api.Problem"] }): T {
  if (data === undefined) throw new Error(error?.detail);
  return data;
}
