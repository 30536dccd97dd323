"""Does what is slow the first time while nothing waits, to keep a first tap and hint quick."""

import sys
from collections.abc import Callable
from datetime import date
from importlib import import_module
from pathlib import Path
from random import Random

from ...analysis.work import Work
from ...language import listed, percent
from ...player.fields import Json
from .. import modes
from ..state.hints import hint_for
from ..state.session import Moment, Session
from .sandbox import Engine, Sandbox

_REHEARSAL: tuple[Json, ...] = (
    {"type": "tap", "pile": "stock"},
    {"type": "tap", "pile": "1"},
    {"type": "drop", "pile": "1", "onto": "2"},
    {"type": "undo"},
)
"""The browser recompiles Python's main loop when it meets new paths, which stalls a first tap."""
_TOUR: tuple[Json, ...] = (
    *_REHEARSAL,
    {"type": "hint"},
    {"type": "redo"},
    {"type": "set", "changes": {"welcomed": True}},
    {"type": "daily"},
    {"type": "puzzle"},
    {"type": "stage", "number": 1},
    {"type": "new", "confirmed": True},
    {"type": "link", "address": "#deal=1", "confirmed": True},
    *_REHEARSAL,
    {"type": "hint"},
)
_DIALOGS = ("chooser", "calendar", "journey", "puzzles", "statistics", "tracker", "data")
_NO_REAL_DAY = date(2027, 1, 1)
_PACKAGE = Path(__file__).parents[2]


def rehearse_everything(new_engine: Callable[[], Engine]) -> None:
    """For a snapshot: import the whole game, and have a spare engine read its data and play."""
    for part in ("analysis", "app", "player"):
        for path in sorted((_PACKAGE / part).rglob("[a-z]*.py*")):
            if path.parent.name != "__pycache__":
                import_module(".".join(path.relative_to(_PACKAGE.parent).with_suffix("").parts))
    sandbox = Sandbox(new_engine(), Moment(0, _NO_REAL_DAY, Random(0)), {})
    for now, message in enumerate(_TOUR, 1):
        sandbox.send(message, now)
        sandbox.finish_work()
    for name in _DIALOGS:
        sandbox.send({"type": name}, len(_TOUR))
    for _ in warm_up(sandbox.session, new_engine()):
        pass


def spent_files() -> list[str]:
    """Those of imported modules, which a snapshot can leave out. Modes are found by their files."""
    modules = (module for name, module in sys.modules.items() if modes.__name__ not in name)
    return [path for module in modules if (path := vars(module).get("__file__"))]


def warm_up(session: Session, spare: Engine) -> Work[None]:
    """A tap may come between any two steps."""
    sandbox = Sandbox(spare, session.moment, {})
    for message in _REHEARSAL:
        yield
        sandbox.send(message, session.moment.now)
    for module in ("coach", "habits", "solver", "winning_line", "hints"):
        yield
        import_module(f"aces_up.analysis.{module}")
    yield
    import_module("aces_up.app.wording.coach")
    from ...analysis.coach import weigh

    yield from weigh(session.game.position)  # A forced move's hint would not load the network.
    yield
    yield from hint_for(session.playthrough)
    percent(0)
    yield
    listed(("", ""))
