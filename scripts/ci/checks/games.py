"""Plays games over HTTP, to give the checks something real to look at."""

import random

RULESETS = ["pontiac", "skirmish", "madison", "montcalm", "war1812"]
MOST_COMMANDS = 5000


class Game:
    """One game, as the holder of one token sees it."""

    def __init__(self, http, game_id, token=None):
        self.http, self.id, self.token = http, game_id, token

    @classmethod
    def create(cls, http, ruleset, **request):
        return cls.opened(http, answer(http.post("/v1/games", json={"ruleset": ruleset, **request})))

    @classmethod
    def opened(cls, http, created):
        game = cls(http, created["id"], created["token"])
        game.invitations = created["invitations"]
        return game

    def branch(self, **request):
        return Game.opened(self.http, self.post("/branches", request))

    def join(self, seat, **request):
        joined = self.spectator().post("/seats", {"invitation": self.invitations[seat], **request})
        return Game(self.http, self.id, joined["token"])

    def spectator(self):
        return Game(self.http, self.id)

    def play(self, commands=MOST_COMMANDS, seed=0):
        """Sends listed actions, chosen at random, until there are none or enough were sent."""
        choices = random.Random(seed)
        for _ in range(commands):
            actions = self.get("/actions")["actions"]
            if not actions:
                break
            self.send(choices.choice(actions))
        return self

    def send(self, action, **more):
        return self.post("/commands", {"seat": action["seat"], "command": action["command"], **more})

    def resign(self):
        return self.send(next(a for a in self.get("/actions")["other"] if a["command"]["type"] == "game.resign"))

    def get(self, path="", **query):
        return answer(self.request("GET", path, params=query))

    def post(self, path, body=None, **query):
        return answer(self.request("POST", path, json=body, params=query))

    def request(self, method, path, headers=None, **more):
        bearer = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        return self.http.request(method, f"/v1/games/{self.id}{path}", headers=bearer | (headers or {}), **more)


def answer(response):
    assert response.is_success, f"{response.request.method} {response.url}: {response.text}"
    return response.json()


def catalogue(http):
    return {ruleset["id"]: ruleset for ruleset in answer(http.get("/v1/rulesets"))["rulesets"]}
