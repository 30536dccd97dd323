"""A second engine that nobody sees, whose storage is a dictionary."""

import json
from typing import Protocol

from ...player.fields import Json
from ..protocol.replies import Reply
from ..state.session import Moment, Session


class Engine(Protocol):
    @property
    def session(self) -> Session: ...

    def handle(self, text: str) -> str: ...


class Sandbox:
    def __init__(self, engine: Engine, moment: Moment, storage: dict[str, str]) -> None:
        self._engine, self._today, self.storage = engine, str(moment.today), storage
        self.send({"type": "start", "address": ""}, moment.now)

    @property
    def session(self) -> Session:
        return self._engine.session

    def send(self, message: Json, now: int) -> None:
        request = {"message": message, "now": now, "today": self._today, "seed": str(now)}
        request |= {"saved": self.storage, "history": self.storage, "asked": ["*"]}
        self._store(json.loads(self._engine.handle(json.dumps(request))))

    def finish_work(self) -> None:
        """Do the background work that a player would wait for."""
        while (done := json.loads(self._engine.handle('{"work":"urgent"}')))["state"] == "more":
            if done["reply"]:
                self._store(done["reply"])

    def _store(self, reply: Reply) -> None:
        for key, _, text in (*reply["store"], *reply["swaps"]):
            if text is not None:
                self.storage[key] = text
