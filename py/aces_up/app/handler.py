"""The one function that joins the page to the game: JSON text in, JSON text out.

docs/architecture.md describes the messages.
"""

import random
from collections.abc import Callable
from datetime import date

from ..engine.errors import AcesUpError
from ..engine.rules import RULE_SETS
from ..player.fields import Fields, Json, to_json
from ..player.settings import Settings
from . import assisting, dealing, playing, recording, syncing, visiting
from .outbox import Note, Outbox
from .panels import calendar, chooser, data, review, share, statistics
from .session import Moment, Session
from .vault import HistoryNeededError
from .view import event, view
from .wording import board

Action = Callable[[Session, Fields], None]

_MORE_WORK, _NO_WORK, _ONLY_IDLE_WORK = "", "null", "idle"
_FIRST_VISIT_DEALS = 8
_LONGEST_GAME_MS = 10**12


def _nothing(session: Session, message: Fields) -> None:
    """For a message whose whole effect is that of any message of its group."""


def _set(session: Session, message: Fields) -> None:
    session.settings = session.settings.changed(message)


_ON_THE_BOARD: dict[str, Action] = {
    "tap": playing.tap,
    "drop": playing.drop,
    "undo": playing.undo,
    "redo": playing.redo,
    "restart": playing.restart,
    "take_back": playing.take_back,
    "hint": assisting.hint,
    "watch": assisting.watch,
    "rescue": assisting.rescue,
}
"""Aimed at the position on screen, and so dropped if another tab has changed it."""

_MOVING_ON: dict[str, Action] = {
    **_ON_THE_BOARD,
    "cancel": _nothing,
    "new": dealing.new_game,
    "start": visiting.follow_link,
    "link": visiting.follow_link,
    "daily": visiting.open_daily,
    "home": visiting.go_home,
    "replay": visiting.replay_past_game,
    "tutorial": visiting.start_tutorial,
    "try_again": review.try_again,
    "import": data.import_file,
    "reset": data.reset,
}
"""These end the note under the board, Watch, and any search that the player waits for."""

_ACTIONS: dict[str, Action] = {
    **_MOVING_ON,
    "sync": _nothing,
    "set": _set,
    "step": assisting.watch_step,
    "upkeep": recording.upkeep,
    "chooser": chooser.show,
    "calendar": calendar.show,
    "statistics": statistics.show,
    "review": review.open_review,
    "end_review": review.close_review,
    "share": share.show,
    "data": data.show,
    "export": data.export,
    "preview": data.preview,
}


class Handler:
    """One page's end of the bridge. Its first message must be `start`."""

    def __init__(self) -> None:
        self._session: Session | None = None

    def handle(self, text: str) -> str:
        message = Fields.parse(text)
        kind = message.text("type")
        if kind == "work":
            return self._work(idle_too=not message.has("urgent"))
        moment = Moment(
            message.whole("now"),
            date.fromisoformat(message.text("today")),
            random.Random(message.text("seed")),
        )
        overtaken = False
        if kind == "start" or not self._session:
            self._session = syncing.start(message.texts("saved"), moment, message.text("shown"))
            self._session.start_job("warm-up", assisting.warm_up(self._session))
            dealing.stock_up(self._session)
        elif message.has("saved"):
            overtaken = syncing.adopt(self._session, message.texts("saved"))
        session = self._session
        session.moment = moment
        if overtaken:
            _move_on(session)
            session.tell(Note("info", board.OTHER_TAB))
            playing.describe(session)
        if not (overtaken and kind in _ON_THE_BOARD):
            try:
                _act(session, kind, message)
            except HistoryNeededError as need:
                return to_json({**_reply(session), "need": need.prefixes})
        return to_json(_reply(session))

    def _work(self, *, idle_too: bool) -> str:
        session = self._session
        if not (session and session.jobs):
            return _NO_WORK
        if not idle_too and session.is_idling():
            return _ONLY_IDLE_WORK
        awaited = any(kind in ("deal", "review") for kind, _ in session.jobs)
        try:
            session.step_job()
        except OSError:  # A coach's weights could not be fetched. Idle work tries again later.
            if awaited:
                session.note, session.out.due = None, True
                session.out.alert(board.COACH_MISSING)
        return to_json(_reply(session)) if session.out.due else _MORE_WORK


def _move_on(session: Session) -> None:
    session.note, session.watching = None, False
    session.stop_job("deal")
    session.stop_job("rescue")


def _act(session: Session, kind: str, message: Fields) -> None:
    if kind != "sync" and message.has("clock"):
        clock = message.child("clock")
        if timed := session.table.find(clock.text("id")):
            timed.elapsed = max(timed.elapsed, clock.whole("elapsed", _LONGEST_GAME_MS))
    if kind in _MOVING_ON:
        _move_on(session)
    try:
        _ACTIONS[kind](session, message)
    except (AcesUpError, OSError) as error:
        cause = board.COACH_MISSING if isinstance(error, OSError) else str(error)
        cause = cause[0].upper() + cause[1:]
        session.out.refused = cause
        if kind in _ON_THE_BOARD or kind == "step":
            session.advice.chosen = None
            session.tell(Note("refusal", cause))


def _reply(session: Session) -> Json:
    assisting.follow_position(session)
    syncing.save(session)
    out, session.out = session.out, Outbox()
    return {
        "view": view(session),
        "events": [event(flight) for flight in out.flights],
        "say": " ".join(out.said),
        "alerts": out.alerts,
        "store": list(out.store.items()),
        "swaps": out.swaps,
        "panel": out.panel,
        "refused": out.refused,
        "working": bool(session.jobs),
    }


def openings() -> str:
    """Views of a few starter deals, one of which a first visit shows before Python is up."""
    from ..analysis.levels import starters

    numbers = starters(RULE_SETS[Settings().rules], Settings().level)[:_FIRST_VISIT_DEALS]
    moment = Moment(0, date.min, random.Random(0))
    return to_json([view(syncing.start({}, moment, str(number))) for number in numbers])


handle = Handler().handle
