"""The messages of play."""

from ..actions import coaching, dealing, opening, playing, practising, solving, syncing
from ..actions.practising import MISTAKE_KEYS, PUZZLE_KEYS
from ..protocol import messages as m
from ..state.session import Session
from .route import Kind, Route, reads, route


def _nothing(session: Session, message: m.Plain) -> None:
    """For a message that only has the session catch up with other tabs."""


def _greet(session: Session, _: m.Plain) -> None:
    session.may_greet = session.settings.welcomed


_BOARD, _NAVIGATION, _PASSIVE = Kind

ROUTES: dict[str, Route] = {
    "tap": route(m.Tap, playing.tap, _BOARD),
    "drop": route(m.Drop, playing.drop, _BOARD),
    "undo": route(m.Plain, playing.undo, _BOARD),
    "redo": route(m.Plain, playing.redo, _BOARD),
    "restart": route(m.Plain, playing.restart, _BOARD),
    "take_back": route(m.Plain, playing.take_back, _BOARD),
    "hint": route(m.Plain, coaching.hint, _BOARD),
    "mark": route(m.Mark, coaching.mark_move, _BOARD),
    "watch": route(m.Plain, coaching.watch, _BOARD),
    "play_line": route(m.Plain, playing.play_line, _BOARD),
    "show_stock": route(m.Plain, solving.show_stock, _BOARD),
    "retry": route(m.Plain, practising.retry, _BOARD),
    "solution": route(m.Plain, practising.solution, _BOARD),
    "rescue": route(m.Rescue, solving.rescue, _BOARD),
    "cancel": route(m.Plain, playing.cancel, _NAVIGATION),
    "new": route(m.New, dealing.new_game, _NAVIGATION, dealing.needs),
    "start": route(m.Start, opening.begin, _PASSIVE, opening.needs_link),
    "link": route(m.Follow, opening.follow_link, _NAVIGATION, opening.needs_link),
    "daily": route(m.Dated, opening.open_daily, _NAVIGATION, opening.needs_daily),
    "puzzle": route(m.NextPuzzle, practising.next_puzzle, _NAVIGATION, reads(PUZZLE_KEYS)),
    "mistake": route(m.NextMistake, practising.next_mistake, _NAVIGATION, reads(MISTAKE_KEYS)),
    "home": route(m.Plain, opening.go_home, _NAVIGATION),
    "resume": route(m.Resume, opening.resume, _NAVIGATION, opening.needs_past_game),
    "replay": route(m.Past, opening.replay_past_game, _NAVIGATION, opening.needs_past_game),
    "stage": route(m.OpenStage, opening.open_stage, _NAVIGATION),
    "sync": route(m.Plain, _nothing, _PASSIVE),
    "new_day": route(m.Plain, _greet, _PASSIVE),
    "set": route(m.Change, syncing.change_settings, _PASSIVE),
    "step": route(m.Plain, coaching.watch_step, _PASSIVE),
}
