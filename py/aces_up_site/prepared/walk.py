"""Walks the real handler over the cover, and writes down what it answers.

A state is a position with what is chosen, hinted and set. It leaves out the way there: the page
keeps the moves to undo and redo, and a move only adds to the discards that the page has.
"""

import json
import pickle
from collections.abc import Hashable
from typing import Any, NamedTuple, cast

from aces_up.app.actions.showing import animate
from aces_up.app.handler import Handler
from aces_up.app.modes import mode_of
from aces_up.app.protocol.messages import Request
from aces_up.app.reply.whole import reply
from aces_up.app.state.jobs import Jobs
from aces_up.player.game import Game

from . import cover
from .patches import difference

Json = dict[str, Any]
Step = tuple[int, int]
"""A reply, and the state that it leads to."""

_NOT_OF_THE_STATE = ("jobs", "moment", "out", "records", "saves")
_MOMENT = {"now": 0, "today": "2000-01-01", "seed": "0", "history": {}}
_BLANK: Json = {"events": [], "say": "", "alerts": [], "panel": None, "refused": None}
_TUTORIAL, _HOME, _UNDO = ({"type": kind} for kind in ("tutorial", "home", "undo"))


class _Visit(NamedTuple):
    """A state, and what it takes to put the handler back in it."""

    state: Json
    key: Hashable
    place: Hashable
    saved: bytes
    view: Any


class Walk:
    """The book of one deal, which includes the tutorial. With no deal, of the tutorial alone."""

    def __init__(self, deal: int | None) -> None:
        self._handler, self._asked = Handler(), cast("list[str]", [])
        journal = json.dumps({"game": f"g{0:012}", "deal": str(deal or ""), "entries": []})
        self._send({"type": "start", "address": "", "journal": journal})
        self._session = session = self._handler.session
        if deal and session.game.deal.number != deal:
            raise ValueError(f"deal {deal} is not one that a first game may have")
        session.jobs = Jobs()
        self._own, self._cover = (
            session.sitting.id,
            cover.positions(session.game) if deal else set(),
        )
        self._visits: list[_Visit] = []
        self._numbers: dict[Hashable, int] = {}
        self._anchors: dict[Hashable, Any] = {}
        """The view with which each position was reached. Replies there are differences from it."""
        self._messages: dict[str, int] = {}
        self._replies: dict[str, int] = {}
        self._lesson = ""

        animate(session)
        self.opening = _trimmed(reply(session))
        session.out.empty()
        self._state_after(self.opening)
        entry = self._send(_TUTORIAL)
        self._lesson = session.sitting.id
        self._tutorial = self._step(entry, None)
        for visit in self._visits:
            self._explore(visit)

    def book(self) -> Json:
        """The `Book` of static/js/bridge/book.js."""
        return {
            "looks": cover.LOOKS,
            "messages": list(self._messages),
            "replies": list(map(json.loads, self._replies)),
            "states": [visit.state for visit in self._visits],
            "tutorial": self._tutorial,
        }

    def _explore(self, visit: _Visit) -> None:
        self._restore(visit)
        anchor, is_own = self._anchors[visit.place], self._session.sitting.id == self._own
        if "work" in visit.state or self._session.game.status != "playing":
            return
        onward = None
        for message in cover.inputs(visit.view) if self._cover or not is_own else ():
            if self._key() != visit.key:
                self._restore(visit)
            answer = self._send(message)
            if self._is_covered(answer) and (self._session.sitting.id == self._own) == is_own:
                moved = self._place() != visit.place
                if moved and is_own and message == _UNDO:
                    continue
                onward = message if moved and self._session.game.status == "playing" else onward
                steps = visit.state.setdefault("moves" if moved else "stays", [])
                steps += [_numbered(self._messages, _name(message)), *self._step(answer, anchor)]
        if is_own:
            for there, back in ((onward, _UNDO), (_TUTORIAL, _HOME)):
                if there:
                    self._restore(visit)
                    self._send(there)
                    visit.state[back["type"]] = self._step(self._send(back), anchor)

    def _step(self, answer: Json, anchor: Any) -> Step:
        if answer["view"]["end"]:  # It tells of the time and the help, which only Python will know.
            answer = {**answer, "view": {**answer["view"], "end": None}, "say": ""}
        patch = difference({**_BLANK, "view": anchor}, answer)
        return _numbered(self._replies, json.dumps(patch)), self._state_after(answer)

    def _state_after(self, answer: Json) -> int:
        """The number of the handler's state. A new one has its background work done."""
        session, key = self._session, self._key()
        if key in self._numbers:
            return self._numbers[key]
        anchor = self._anchors.setdefault(self._place(), answer["view"])
        if not mode_of(session.sitting).scripted:
            session.sitting.game = Game(session.game.rules, session.game.deal, session.game.played)
        kept = {k: v for k, v in vars(session).items() if k not in _NOT_OF_THE_STATE}
        visit = _Visit({}, key, self._place(), pickle.dumps(kept), answer["view"])
        if self._is_working() and session.game.status == "playing":
            if not (found := self._work()):
                return self._numbers.setdefault(key, self._state_after(answer))
            visit.state["work"] = self._step(found, anchor)
        self._numbers[key] = len(self._visits)
        self._visits.append(visit)
        return self._numbers[key]

    def _is_covered(self, answer: Json) -> bool:
        session = self._session
        if answer["panel"] or session.watching or session.games.shelved:
            return False
        if session.sitting.id == self._lesson:
            return True
        # A shift may reach a covered position, but gets a note that other ways there must not.
        return session.game.position in self._cover and not session.game.has_just_shifted

    def _place(self) -> Hashable:
        return self._session.sitting.id == self._own, self._session.game.position

    def _key(self) -> Hashable:
        session = self._session
        advice = tuple(value for name, value in vars(session.advice).items() if name != "key")
        unusual = bool(session.games.shelved or session.watching)
        # Every input ends the note, but for the button that declines the tutorial.
        note = None if session.settings.welcomed else str(session.note)
        return self._place(), session.settings, advice, note, self._is_working(), unusual

    def _is_working(self) -> bool:
        return bool((job := self._session.jobs.next) and not job.idle)

    def _restore(self, visit: _Visit) -> None:
        vars(self._session).update(pickle.loads(visit.saved), jobs=Jobs())

    def _send(self, message: Json) -> Json:
        request = {"message": message, **_MOMENT, "asked": self._asked}
        answer = cast("Json", self._handler.answer(cast("Request", request)))
        if "need" in answer:
            self._asked += answer["need"]
            return self._send(message)
        return _trimmed(answer)

    def _work(self) -> Json | None:
        """The next reply of the work that a player waits for, if it has one."""
        while self._is_working():
            if found := self._handler.work({"work": "urgent"})["reply"]:
                return _trimmed(found)
        return None


def _trimmed(answer: Any) -> Json:
    """A reply without what concerns storage."""
    return {**{name: answer[name] for name in _BLANK}, "view": {**answer["view"], "carry": []}}


def _name(message: Json) -> str:
    return json.dumps(message, sort_keys=True, separators=(",", ":"))


def _numbered(numbers: dict[str, int], text: str) -> int:
    return numbers.setdefault(text, len(numbers))
