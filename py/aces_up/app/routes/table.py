"""The messages of play, and of the page's own upkeep."""

from ..actions import (
    coaching,
    dealing,
    greeting,
    opening,
    playing,
    practising,
    solving,
    syncing,
    upkeep,
)
from ..protocol import messages as m
from ..state.session import Session
from .route import Bearing, Route, route


def _nothing(session: Session, message: m.Plain) -> None:
    """For a message whose whole effect is that of its bearing."""


_BOARD, _ON, _BESIDE = Bearing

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
    "cancel": route(m.Plain, playing.cancel, _ON),
    "new": route(m.New, dealing.new_game, _ON),
    "start": route(m.Start, opening.begin, _ON, greeting.needs),
    "link": route(m.Follow, opening.follow_link, _ON, opening.needs_linked_daily),
    "daily": route(m.Dated, opening.open_daily, _ON, opening.needs_daily),
    "puzzle": route(m.NextPuzzle, practising.next_puzzle, _ON, practising.needs_puzzles),
    "mistake": route(m.NextMistake, practising.next_mistake, _ON, practising.needs_mistakes),
    "home": route(m.Plain, opening.go_home, _ON),
    "replay": route(m.Past, opening.replay_past_game, _ON, opening.needs_past_game),
    "tutorial": route(m.Plain, opening.start_tutorial, _ON),
    "sync": route(m.Plain, _nothing, _BESIDE),
    "new_day": route(m.Plain, greeting.greet, _BESIDE, greeting.needs),
    "set": route(m.Change, syncing.change_settings, _BESIDE),
    "step": route(m.Plain, coaching.watch_step, _BESIDE),
    "upkeep": route(m.Upkeep, upkeep.upkeep, _BESIDE, upkeep.needs),
}
