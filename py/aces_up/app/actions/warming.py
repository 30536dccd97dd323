"""Does what is slow the first time while nothing waits, to keep a first tap and hint quick."""

from importlib import import_module

from ...analysis.work import Work
from ...language import listed, percent
from ...player.fields import Json
from ..state.hints import hint_for
from ..state.session import Session
from .sandbox import Engine, Sandbox

_REHEARSAL: tuple[Json, ...] = (
    {"type": "tap", "pile": "stock"},
    {"type": "tap", "pile": "1"},
    {"type": "drop", "pile": "1", "onto": "2"},
    {"type": "undo"},
)
"""The browser recompiles Python's main loop when it meets new paths, which stalls a first tap."""


def warm_up(session: Session, spare: Engine) -> Work[None]:
    """A tap may come between any two steps."""
    sandbox = Sandbox(spare, session.moment, {})
    for message in _REHEARSAL:
        yield
        sandbox.send(message, session.moment.now)
    for module in ("analysis.coach", "analysis.habits", "analysis.hints", "app.wording.coach"):
        yield
        import_module(f"aces_up.{module}")
    yield
    from ...analysis.coach import weigh

    yield from weigh(session.game.position)  # A forced move's hint would not load the network.
    yield
    yield from hint_for(session.playthrough)
    percent(0)
    yield
    listed(("", ""))
    yield
    import_module("aces_up.analysis.winning_line")
