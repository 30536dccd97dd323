"""Walks the real engine over the cover, and writes down what it answers.

A page of the book has the inputs of one state, each with its reply and the state that it leads to.
Many ways lead to one table, and they share its pages. Only Undo and Redo depend on the way, so a
move also opens a small page of its own, with the step that takes it back.
"""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from .cover import LOOKS, Table, inputs, is_covered, table_of
from .patches import difference
from .visit import BLANK, Json, Visit

_UNDO, _REDO = {"type": "undo"}, {"type": "redo"}
_VARY_WITH_HISTORY = ("can", "discard", "note")
"""The parts of a view that may differ between two visits in the same state."""


class Route(NamedTuple):
    """The way to a state. To start from saves is far quicker than to play every move again."""

    saved: Json
    """What was stored after the last move."""
    messages: list[Json]
    """Those sent since."""


class Walk:
    """Finds the pages once. They hold no words, and so serve every language."""

    def __init__(self) -> None:
        self._pages: list[dict[str, list[int]]] = []
        self._plans: list[tuple[Route, Iterable[Json], Table | None]] = []
        """For each page: a route, its inputs, and for Undo or Redo the table that it must give."""
        self._page_numbers: dict[str, int] = {}
        self._reply_numbers: dict[str, int] = {}
        self._first_met: dict[int, list[Json]] = defaultdict(list)
        """By page, the inputs whose replies were first met there."""
        view = Visit().view
        self._page(_state(view), Route({}, []), inputs(view))
        for number, job in enumerate(self._plans):
            self._fill(number, *job)

    def book(self) -> Json:
        """The `Book` of static/js/bridge/book.js, in the language that is in use."""
        replies = [
            _patch(before, reply)
            for page, messages in self._first_met.items()
            for _, before, reply, _ in _try_each(self._plans[page][0], messages)
        ]
        return {"looks": LOOKS, "pages": self._pages, "replies": replies}

    def _page(
        self, key: str, route: Route, messages: Iterable[Json], goal: Table | None = None
    ) -> int:
        if key not in self._page_numbers:
            self._page_numbers[key] = len(self._pages)
            self._pages.append({})
            self._plans.append((route, messages, goal))
        return self._page_numbers[key]

    def _fill(self, page: int, route: Route, messages: Iterable[Json], goal: Table | None) -> None:
        for message, before, reply, onward in _try_each(route, messages):
            after = reply["view"]
            if not (table_of(after) == goal if goal else is_covered(before, after)):
                continue
            patch = json.dumps(_patch(before, reply))
            if patch not in self._reply_numbers:
                self._reply_numbers[patch] = len(self._reply_numbers)
                self._first_met[page].append(message)
            step, goes_on = [self._reply_numbers[patch]], after["status"] == "playing"
            if _state(after) != _state(before):
                step.append(self._page(_state(after), onward, inputs(after) if goes_on else ()))
            if table_of(after) != table_of(before):
                back = [_REDO if message == _UNDO else _UNDO] if goes_on else []
                key = json.dumps([table_of(before), table_of(after), back])
                step.append(self._page(key, onward, back, table_of(before)))
            self._pages[page][json.dumps(message, sort_keys=True, separators=(",", ":"))] = step


def opening() -> Json:
    """The reply that deals the first game. A replay of it has the same cards fly."""
    visit = Visit()
    view = visit.view
    return {**visit.send({"type": "replay"}), "view": view}


def _try_each(route: Route, messages: Iterable[Json]) -> Iterator[tuple[Json, Json, Json, Route]]:
    """Try each message at the route's end. Yields it, the view before, the reply, and its route."""
    visit = None
    for message in messages:
        visit = visit or Visit(route.messages, route.saved)
        before, reply = visit.view, visit.send(message)
        moved = table_of(visit.view) != table_of(before)
        onward = Route(visit.saved, []) if moved else Route(route.saved, [*route.messages, message])
        yield message, before, reply, onward
        if _state(visit.view) == _state(before):
            continue
        # Get back to the route's end. Most inputs only deselect a gap, and to select it again is
        # quicker than a new visit.
        if route.messages and not moved:
            visit.send(route.messages[-1])
        if _state(visit.view) != _state(before):
            visit = None


def _state(view: Json) -> str:
    """All of a view that bears on the next reply. The note does not: every input removes it."""
    return repr([value for name, value in view.items() if name not in _VARY_WITH_HISTORY])


def _patch(before: Json, reply: Json) -> Json:
    """A reply as its difference from the view before it. That view may have had another note, and
    a move may come after any hint, choice or Undo, so those parts are always given."""
    moved = table_of(reply["view"]) != table_of(before)
    given = ("note", "marks", "chosen", "can", "banner") if moved else ("note",)
    known = {name: value for name, value in before.items() if name not in given}
    return dict(difference({**BLANK, "view": known}, reply))
