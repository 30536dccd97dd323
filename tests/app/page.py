"""A page without a browser: it talks to the handler and keeps a dictionary for storage."""

import base64
import itertools
import json

from aces_up import Game
from aces_up.app.handler import Handler

_clock = itertools.count(1_800_000_000_000, 1000)
SHARED = ("settings", "supply", "games")


def coach_game(deal, rules="classic"):
    game = Game(deal, rules)
    while move := game.hint():
        game.play(move)
    return game


class Page:
    def __init__(self, storage=None, address="", today="2026-12-25", shown=""):
        self.storage = {} if storage is None else storage
        self.today, self.alerts, self.panel = today, [], None
        self._handler, self._known = Handler(), None
        self.send("start", address=address, shown=shown)

    def reloaded(self):
        return Page(self.storage, self.view["address"], self.today)

    def send(self, kind, **fields):
        now = next(_clock)
        message = {"type": kind, "now": now, "today": self.today, "seed": str(now), **fields}
        if (saved := self._shared()) != self._known or kind == "start":
            message["saved"] = saved
        self.panel = None
        self._take(self._handler.handle(json.dumps(message)))
        if need := self.reply.get("need"):
            history = {k: text for k, text in self.storage.items() if k.startswith(tuple(need))}
            return self.send(kind, **fields, history=history)
        return self.reply

    def work(self, until=lambda: False, **fields):
        """Run the background work to its end, or until the condition holds."""
        step = json.dumps({"type": "work", **fields})
        while not until() and (text := self._handler.handle(step)) not in ("null", "idle"):
            if text:
                self._take(text)
        return self

    def ask(self, kind, **fields):
        self.send(kind, **fields)
        return self.panel

    def press(self, action):
        fields = dict(action["send"])
        return self.send(fields.pop("type"), **fields)

    def play(self, moves):
        for move in moves.split() if isinstance(moves, str) else moves:
            if move == "deal":
                self.send("tap", pile="stock")
            else:
                route, _, length = move.partition("/")
                pile, _, onto = route.lstrip("x").partition("-")
                card = self.piles[pile][-int(length or 1)]
                self.send("drop", pile=pile, card=card, onto=onto or "discard")
            assert self.reply["refused"] is None
        return self

    def follow_hint(self):
        self.send("hint")
        card, onto = self.view["marks"]["card"], self.view["marks"]["pile"]
        pile = next((name for name, cards in self.piles.items() if card in cards), onto)
        assert self.send("tap", pile=pile, card=card)["events"][0]["to"] == onto or not card

    def lose(self):
        while self.view["status"] == "playing":
            if self.view["stock"]["left"]:
                self.play("deal")
            else:
                self.follow_hint()
        assert self.view["status"] == "lost"
        return self

    def preview(self, data):
        return self.ask("preview", size=len(data), content=base64.b64encode(data).decode())

    def figures(self, **query):
        return dict(self.ask("statistics", **query)["tiles"])

    @property
    def piles(self):
        return {p["name"]: [card["name"] for card in p["cards"]] for p in self.view["piles"]}

    @property
    def note(self):
        return self.view["note"] and self.view["note"]["text"]

    @property
    def results(self):
        return {key: text for key, text in self.storage.items() if key.startswith("r:")}

    def _shared(self):
        return {key: self.storage[key] for key in SHARED if key in self.storage}

    def _take(self, text):
        self.reply = json.loads(text)
        self.view, self.panel = self.reply["view"], self.reply["panel"] or self.panel
        self.alerts += [alert["text"] for alert in self.reply["alerts"]]
        for key, value in self.reply["store"]:
            if value is None:
                self.storage.pop(key, None)
            else:
                self.storage[key] = value
        for key, old, new in self.reply["swaps"]:
            if self.storage.get(key) == old:
                self.storage[key] = new
        self._known = self._shared()
