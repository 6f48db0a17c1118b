// Plays each ruleset to its end, at random, through types generated from the OpenAPI document.
//
//     scripts/ci/clients/generate
//     node scripts/ci/clients/generated/play.js     # ORDERLY_URL names the server
import createClient from "openapi-fetch";
import type { components, paths } from "./generated/orderly.js";

type Schemas = components["schemas"];

const baseUrl = process.env.ORDERLY_URL ?? "http://127.0.0.1:8080";
const spectator = createClient<paths>({ baseUrl });

for (const { id } of answer(await spectator.GET("/v1/rulesets")).rulesets) {
  console.log(`${id}: ${await play(id)}`);
}

async function play(ruleset: string): Promise<string> {
  // A seed makes the dice repeatable. Leave it out of a real game.
  const game = answer(await spectator.POST("/v1/games", { body: { ruleset, seed: "example" } }));
  const player = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${game.token}` } });
  const path = { id: game.id };
  for (;;) {
    const { seq, actions } = answer(await player.GET("/v1/games/{id}/actions", { params: { path } }));
    const { seat, command } = choose(actions, seq);
    const body = { seat, command, expected_seq: seq };
    const sent = answer(await player.POST("/v1/games/{id}/commands", { params: { path }, body }));
    // An event's `type` narrows it to its own fields.
    for (const event of "entry" in sent ? sent.entry.events : []) {
      if (event.type === "game.ended") return `won by ${event.result.winner ?? "neither"} after ${seq} commands`;
    }
  }
}

/** A stand-in for a player: arbitrary, but the same on each run. */
function choose(actions: Schemas["game.Action"][], seq: number): Schemas["game.Action"] {
  const action = actions[Math.floor(Math.abs(Math.sin(seq)) * 1e6) % actions.length];
  if (!action) throw new Error("The game is not over, but no action is listed.");
  return action;
}

function answer<T>({ data, error }: { data?: T; error?: Schemas["api.Problem"] }): T {
  if (data === undefined) throw new Error(error?.detail);
  return data;
}
