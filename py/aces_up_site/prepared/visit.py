"""A first visit on the real engine, driven by messages as the page drives it."""

import json
from collections.abc import Iterable
from typing import Any

from aces_up.app.handler import Handler
from aces_up.player.journey import stages

Json = dict[str, Any]

FIRST_STAGE = stages()[0]
BLANK: Json = {"events": [], "say": "", "alerts": [], "panel": None, "refused": None}
"""What a reply has beside its view, when nothing happens."""

_MOMENT = {"now": 0, "today": "2000-01-01", "seed": "0", "history": {}, "asked": ["*"]}
_JOURNAL = json.dumps({"game": "g000000000000", "deal": str(FIRST_STAGE.deal), "entries": []})


class Visit:
    """Stage 1 after these messages: from its opening, or from where another visit was `saved`."""

    def __init__(self, messages: Iterable[Json] = (), saved: Json | None = None) -> None:
        self.handler, self.saved = Handler(), saved or {}
        start = {"type": "start", "address": "", "journal": "" if saved else _JOURNAL}
        reply = self._answer(start, saved=self.saved)
        self.handler.session.may_greet = False  # It would greet a player who has saves.
        for message in messages:
            reply = self._answer(message)
        self.view: Json = self._settled(reply)["view"]

    def send(self, message: Json) -> Json:
        reply = self._settled(self._answer(message))
        self.view = reply["view"]
        return reply

    def _answer(self, message: Json, **more: Json) -> Json:
        request: Any = {"message": message, **_MOMENT, **more}
        reply: Json = dict(self.handler.answer(request))
        self.saved = self.saved | {key: text for key, _, text in reply["store"]}
        return reply

    def _settled(self, reply: Json) -> Json:
        """The reply with what background work adds at once, such as the gap tip. It leaves out
        what differs from one visitor to the next: the end of the game's identity, storage, and
        the ending, which tells of the time."""
        view, said = reply["view"], [reply["say"]]
        while (
            not view["end"] and (step := self.handler.work({"work": "urgent"}))["state"] == "more"
        ):
            if added := step["reply"]:
                view, said = added["view"], [*said, added["say"]]
        return {
            **{name: reply[name] for name in BLANK},
            "say": "" if view["end"] else " ".join(filter(None, said)),
            "view": {**view, "id": FIRST_STAGE.identity, "needs": [], "end": None},
        }
