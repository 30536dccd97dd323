"""A page without a browser: it talks to the handler and keeps a dictionary for storage."""

import base64
import itertools
import json
from datetime import UTC, date, datetime
from functools import cache

from aces_up import Game
from aces_up.app.handler import Handler
from aces_up.player import old_formats
from aces_up.player.daily import daily_deal
from aces_up.player.saves import GAMES, MERGED, RESULT_PREFIX, SETTINGS, SUPPLY

SHARED = (SETTINGS, SUPPLY, GAMES)


def daily_line(day, rules="classic"):
    return coach_game(daily_deal(date.fromisoformat(day)).number, rules).moves


@cache
def coach_game(deal, rules="classic"):
    game = Game(deal, rules)
    while move := game.hint():
        game.play(move)
    return game


def turn_of(write):
    last = ("early", *old_formats.SHARED_KEYS, MERGED)
    return (write[0] in SHARED) + 2 * write[0].startswith(last)


class Storage(dict):
    """While it is full, no entry may grow."""

    is_full = False

    def put(self, key, text):
        if text is None:
            self.pop(key, None)
        elif self.is_full and len(text) > len(self.get(key, "")):
            return False
        else:
            self[key] = text
        return True


class Page:
    ticks = itertools.count()
    """Each message takes the next, as its seed and its millisecond."""

    def __init__(self, storage=None, address="", today="2026-12-25", **start):
        self.storage = storage if isinstance(storage, Storage) else Storage(storage or {})
        self.pending = {}
        """The writes that wait for room, as in static/js/bridge/storage.js."""
        self.today, self.alerts, self.panel = today, [], None
        self._handler, self._known, self.view = Handler(), None, {"needs": []}
        self.hour = 9
        """Of the day in UTC."""
        self.send("start", address=address, **start)

    def reloaded(self):
        return Page(self.storage, today=self.today, resume=self.view["id"])

    def second_tab(self, address=""):
        return Page(self.storage, address, today=self.today)

    def send(self, kind, /, **fields):
        self.panel = None
        self._take(self.exchange(kind, **fields))
        return self.reply

    def exchange(self, kind, /, clock=None, **fields):
        """The reply to a message, which is neither shown nor stored."""
        tick, asked = next(Page.ticks), self.view["needs"]
        start = datetime.fromisoformat(self.today).replace(hour=self.hour, tzinfo=UTC)
        message = {"type": kind, **{k: v for k, v in fields.items() if v is not None}}
        self.sent = message
        while True:
            request = {
                "message": message,
                "now": int(start.timestamp() * 1000) + tick,
                "today": self.today,
                "seed": str(tick),
                "asked": asked,
                "history": self._history(asked),
                **({"clock": clock} if clock else {}),
            }
            if self._shared() != self._known:
                request["saved"] = self._read_shared()
            answer = json.loads(self._handler.handle(json.dumps(request)))
            if not (asked := answer.get("need")):
                return answer

    def set(self, **changes):
        return self.send("set", changes=changes)

    def work(self, until=lambda: False, urgent=False):
        """Run the background work to its end, or until the condition holds."""
        step = json.dumps({"work": "urgent" if urgent else "any"})
        while not until() and (done := json.loads(self._handler.handle(step)))["state"] == "more":
            if done["reply"]:
                self._take(done["reply"])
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

    def watch_out(self):
        """Let whatever plays by itself come to its end."""
        while self.view["watching"]:
            self.send("step")
        return self

    def button(self, label):
        """Press the button of this name, wherever the view has it."""
        end = self.view["end"] or {}
        notices = filter(None, (self.view["note"], self.view["banner"], end, end.get("solver")))
        buttons = [end.get("onward"), end.get("aside"), *(b for n in notices for b in n["actions"])]
        self.press(next(button for button in buttons if button and button["label"] == label))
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

    def preview(self, data, room=None):
        content = base64.b64encode(data).decode()
        return self.ask("preview", size=len(data), content=content, room=room)

    def export(self):
        return self.ask("export")["text"].encode()

    def take_in(self, data, room=None):
        """Import a file, if its preview offers that."""
        if self.preview(data, room)["lines"]:
            assert self.send("import", room=room)["refused"] is None
        return self

    def review(self, **query):
        """The last panel, with every point, each of which must come once."""
        self.send("review", **query)
        points = []
        while not (self.panel and self.panel["hindsight"]):
            self.panel = None
            assert self.work(lambda: self.panel).panel["first"] == len(points)
            points += self.panel["points"]
        return self.panel | {"points": points}

    def shared(self, site="https://example.org/"):
        return self.ask("share", site=site)["items"]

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
        return {key: text for key, text in self.storage.items() if key.startswith(RESULT_PREFIX)}

    @property
    def games(self):
        """The stored open games, by identity."""
        return {game["id"]: game for game in json.loads(self.storage[GAMES])["open"]}

    def _history(self, asked):
        patterns = [name.split("*") for name in asked if "*" in name]
        starts = tuple(start for start, _ in patterns)
        return {
            key: text
            for key, text in self._entries().items()
            if key in asked
            or (
                key.startswith(starts) and any(key.startswith(a) and b in text for a, b in patterns)
            )
        }

    def _entries(self):
        entries = self.storage | {key: new for key, (_, new) in self.pending.items() if new}
        return {key: text for key, text in entries.items() if self.pending.get(key) != (text, None)}

    def _read_shared(self):
        before, self._known, overtaken = self._known or {}, self._shared(), {}
        for key in SHARED:
            if key in self.pending and before.get(key) != self._known.get(key):
                overtaken[f"{key}:unsaved"] = self.pending.pop(key)[1]
                overtaken[f"{key}:before"] = before.get(key, "")
        return {key: text for key, text in self._entries().items() if key in SHARED} | overtaken

    def _shared(self):
        return {key: self.storage[key] for key in SHARED if key in self.storage}

    def _take(self, reply):
        self.reply = reply
        self.view, self.panel = self.reply["view"], self.reply["panel"] or self.panel
        self.alerts += [alert["text"] for alert in self.reply["alerts"]]
        entries = self._entries() if reply["swaps"] else {}
        for key, old, new in reply["swaps"]:
            if entries.get(key) == old:
                self.pending.pop(key, None)
                if not self.storage.put(key, new):
                    self.pending[key] = (None, new)
        self.pending |= {key: (old, new) for key, old, new in reply["store"]}
        for key, (old, new) in sorted(self.pending.items(), key=turn_of):
            if (new or self.storage.get(key) == old) and not self.storage.put(key, new):
                break
            del self.pending[key]
        self._known = self._shared()
