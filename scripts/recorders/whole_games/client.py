"""Reaches a server, and a game on it as each of its viewers."""

import json
from dataclasses import dataclass, field
from http.client import HTTPConnection
from typing import Any

Json = Any


class RefusedError(Exception):
    """The server answered with a problem."""

    def __init__(self, path: str, problem: Json) -> None:
        super().__init__(f"{path}: {problem}")
        self.code: str = problem["code"]


class Client:
    def __init__(self, address: str) -> None:
        self.connection = HTTPConnection(address.removeprefix("http://"), timeout=120)

    def call(self, path: str, body: Json = None, token: str | None = None) -> Json:
        method, data = ("GET", None) if body is None else ("POST", json.dumps(body).encode())
        self.connection.request(method, path, data, {"Authorization": f"Bearer {token}"} if token else {})
        response = self.connection.getresponse()
        answer = json.load(response)
        if response.status >= 400:
            raise RefusedError(path, answer)
        return answer


@dataclass(frozen=True)
class Viewer:
    """A token, or none for a spectator, perhaps narrowed to one of its seats."""

    token: str | None = None
    seat: str | None = None


SPECTATOR = Viewer()


@dataclass
class Game:
    client: Client
    name: str
    id: str
    viewers: dict[str, Viewer] = field(default_factory=dict)

    @classmethod
    def made(cls, client: Client, name: str, created: Json) -> "Game":
        """From a summary with the maker's token. The maker must hold every seat, or be the umpire."""
        token = created["token"]
        viewers = {seat["seat"]: Viewer(token, seat["seat"]) for seat in created["seats"] if token}
        viewers["maker"] = Viewer(token)
        if not created["private"]:
            viewers["spectator"] = SPECTATOR
        return cls(client, name, created["id"], viewers)

    @property
    def best_informed(self) -> Viewer:
        return self.viewers.get("umpire", self.viewers["maker"])

    def summary(self) -> Json:
        return self.get("", self.best_informed)

    def get(self, route: str, viewer: Viewer) -> Json:
        return self.post(route, None, viewer)

    def post(self, route: str, body: Json, viewer: Viewer) -> Json:
        if viewer.seat:
            route += f"{'&' if '?' in route else '?'}seat={viewer.seat}"
        return self.client.call(f"/v1/games/{self.id}{route}", body, viewer.token)
