"""Prints what the game computes. It runs unchanged under CPython and under Pyodide."""

import json

from aces_up.analysis.coach import options
from aces_up.analysis.players import autoplay
from aces_up.analysis.work import finish
from aces_up.app.handler import Handler
from aces_up.engine.cards import card_names
from aces_up.engine.numbering import LAST_DEAL, numbered_deck
from aces_up.engine.play import replay
from aces_up.engine.rules import RULE_SETS

MOMENT = {"now": 1_800_000_000_000, "today": "2027-01-15", "seed": "1"}
MOST_WORK_STEPS = 3000


def deals():
    numbers = (1, 617, 31999, 32000, 2**31, 2**32 + 1, 2**53 + 1, LAST_DEAL)
    return {str(number): card_names(numbered_deck(number)) for number in numbers}


def coaching(rules):
    games = []
    for number in (1, 11):
        deck = numbered_deck(number)
        moves = finish(autoplay(rules, deck)).moves
        games.append([options(position) for position in replay(rules, deck, moves)])
    return games


def session():
    """The replies to a visit that uses every part of the game, and so every library module."""
    handler, replies, stored = Handler(), [], {}

    def keep(reply):
        replies.append(reply)
        stored.update({key: text for key, _, text in reply["store"]})
        return reply

    def send(kind, **fields):
        request = {
            "message": {"type": kind, **fields},
            **MOMENT,
            "seed": str(len(replies)),
            "asked": [],
            "history": {key: text for key, text in stored.items() if key.startswith("r:") and text},
            **({} if replies else {"saved": {"settings": "{damaged"}}),
        }
        while "need" in (answer := json.loads(handler.handle(json.dumps(request)))):
            request["asked"] = answer["need"]
        return keep(answer)

    def work_until(done):
        for _ in range(MOST_WORK_STEPS):
            step = json.loads(handler.handle('{"work":"any"}'))
            if step["state"] == "done" or (step["reply"] and done(keep(step["reply"]))):
                return

    send("start", shown="", address="#deal=%31%31")
    send("set", changes={"outlook": True})
    work_until(lambda reply: reply["view"]["outlook"]["state"] != "thinking")
    send("set", changes={"outlook": False})
    send("hint")
    while send("watch")["view"]["status"] == "playing":
        pass
    send("review")
    work_until(lambda reply: reply["panel"] and reply["panel"]["hindsight"])
    for kind in ("statistics", "calendar", "chooser", "tracker", "data", "export", "journey"):
        send(kind)
    send("share", site="")
    send("daily", date="2027-01-14")
    send("stage", number=1)
    send("link", address="#deck=nonsense")
    send("new")
    return replies


def transcript():
    coached = {f"coach, {name}": coaching(rules) for name, rules in RULE_SETS.items()}
    return json.dumps({"deals": deals(), **coached, "session": session()})
