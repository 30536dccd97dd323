"""Does what is slow the first time while nothing waits, to keep a first tap and hint quick."""

import json
from collections.abc import Callable
from importlib import import_module

from ...analysis.work import Work
from ...language import listed, percent
from ..protocol.messages import Message, Request
from ..state.session import Session

_REHEARSAL: tuple[Message, ...] = (
    {"type": "start", "address": "", "shown": ""},
    {"type": "tap", "pile": "stock"},
    {"type": "tap", "pile": "1"},
    {"type": "drop", "pile": "1", "onto": "2"},
    {"type": "undo"},
)
"""The browser recompiles Python's main loop when it meets new paths, which stalls a first tap."""


def warm_up(session: Session, spare: Callable[[str], str]) -> Work[None]:
    """`spare` is a handler whose replies nobody sees. A tap may come between any two steps."""
    for message in _REHEARSAL:
        request: Request = {
            "message": message,
            "now": session.moment.now,
            "today": session.moment.today.isoformat(),
            "seed": "",
            "clock": {"id": "", "elapsed": 0},
            "asked": [],
            "history": {},
        }
        if needed := json.loads(spare(json.dumps(request))).get("need"):
            spare(json.dumps({**request, "asked": needed}))
        yield
    for module in ("analysis.coach", "analysis.coach.reasons", "app.wording.coach"):
        import_module(f"aces_up.{module}")
        yield
    from ...analysis.coach import weigh

    yield from weigh(session.game.position)
    percent(0)
    yield
    listed(("", ""))
