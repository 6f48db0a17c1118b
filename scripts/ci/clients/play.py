"""Plays each ruleset to its end with moves of its own, through a client generated from the OpenAPI document.

scripts/ci/clients/generate
PYTHONPATH=scripts/ci/clients/generated python scripts/ci/clients/play.py     # ORDERLY_URL names the server
"""

import os
import random
from typing import TypeVar

from orderly_client import AuthenticatedClient
from orderly_client.api.catalogue import list_rulesets
from orderly_client.api.playing import compose_command, create_game, get_game, list_actions, send_command
from orderly_client.models import (
    ApiProblem,
    GameAction,
    GameComposition,
    GameDraft,
    GameFieldFlag,
    GameFieldMany,
    GameFieldNumber,
    GameFieldOne,
    GameFieldPoint,
    GameFieldText,
    GameNewGame,
    GameSubmission,
)

Answer = TypeVar("Answer")
Field = GameFieldOne | GameFieldMany | GameFieldNumber | GameFieldFlag | GameFieldText | GameFieldPoint
BASE_URL = os.environ.get("ORDERLY_URL", "http://127.0.0.1:8080")
choices = random.Random(0)
"""A stand-in for a player: arbitrary, but the same on each run."""


def play(host: AuthenticatedClient, ruleset: str) -> str:
    # A seed makes the dice repeatable. Leave it out of a real game.
    game = answer(create_game.sync(client=host, body=GameNewGame(ruleset=ruleset, seed="example")))
    composed = 0
    with AuthenticatedClient(BASE_URL, game.token) as player:
        while (listed := answer(list_actions.sync(game.id, client=player))).actions:
            action = choices.choice(listed.actions)
            move = compose(player, game.id, action) if action.composable else action
            composed += action.composable
            submission = GameSubmission(seat=move.seat, command=move.command, expected_seq=listed.seq)
            answer(send_command.sync(game.id, client=player, body=submission))
        summary = answer(get_game.sync(game.id, client=player))
    if summary.result is None:
        raise SystemExit("The game is not over, but no action is listed.")
    return f"won by {summary.result.winner or 'neither'} after {summary.seq - 1} commands, {composed} of them composed"


def compose(player: AuthenticatedClient, game: str, action: GameAction) -> GameComposition:
    """Opens a listed action, and changes one of its fields."""
    draft = answer(compose_command.sync(game, client=player, body=GameDraft(seat=action.seat, command=action.command)))
    field = choices.choice(draft.fields)
    change = GameDraft(seat=draft.seat, command=draft.command, changed=field.pointer, value=any_value(field))
    return answer(compose_command.sync(game, client=player, body=change))


def any_value(field: Field) -> object:
    """A frontend would show a control for each kind."""
    match field:
        case GameFieldOne():
            return choices.choice(field.options).value
        case GameFieldMany():
            return [option.value for option in choices.sample(field.options, choices.randint(field.min_, field.max_))]
        case GameFieldNumber():
            return choices.randint(field.min_, field.max_)
        case GameFieldFlag():
            return not field.value
        case GameFieldText():
            return "My own words"[: field.max_]
        case GameFieldPoint():
            return choices.choice(choices.choice(field.area)).to_dict()


def answer(parsed: Answer | ApiProblem | None) -> Answer:
    if parsed is None or isinstance(parsed, ApiProblem):
        raise SystemExit(parsed.detail if parsed else "The server gave no answer.")
    return parsed


if __name__ == "__main__":
    # Only a server started with --create-key asks for this header.
    key = os.environ.get("ORDERLY_CREATE_KEY", "")
    with AuthenticatedClient(BASE_URL, key, prefix="", auth_header_name="Orderly-Key") as client:
        for ruleset in answer(list_rulesets.sync(client=client)).rulesets:
            print(f"{ruleset.id}: {play(client, ruleset.id)}")
