"""The messages that dialogs send."""

from ...player.saves import ASIDE_PREFIX, DAILY_KEYS, MERGED, PRACTICE_PREFIX, RESULT_PREFIX
from ..actions import data, opening, recovering, room, turning_back
from ..actions.panels import calendar, chooser, journey, puzzles, review, share, statistics, tracker
from ..actions.practising import MISTAKE_KEYS, PUZZLE_KEYS
from ..modes.stage import STAGE_KEYS
from ..protocol import messages as m
from .route import Kind, Route, reads, route

_HISTORY = f"{RESULT_PREFIX}*", f"{PRACTICE_PREFIX}*", f"{ASIDE_PREFIX}*"
_everything = reads(*_HISTORY)
_NAVIGATION, _PASSIVE = Kind.NAVIGATION, Kind.PASSIVE

ROUTES: dict[str, Route] = {
    "try_again": route(m.TryAgain, review.try_again, _NAVIGATION),
    "turn_back": route(m.Plain, turning_back.turn_back, _NAVIGATION),
    "import": route(m.Import, data.import_file, _NAVIGATION, _everything),
    "reset": route(m.Plain, data.reset, _NAVIGATION, reads(*_HISTORY, *recovering.SOURCES, MERGED)),
    "chooser": route(m.Plain, chooser.show, _PASSIVE),
    "calendar": route(m.Dated, calendar.show, _PASSIVE, reads(*DAILY_KEYS, MISTAKE_KEYS)),
    "journey": route(m.Plain, journey.show, _PASSIVE, reads(STAGE_KEYS)),
    "puzzles": route(m.Dated, puzzles.show, _PASSIVE, reads(PUZZLE_KEYS, MISTAKE_KEYS)),
    "statistics": route(m.Filter, statistics.show, _PASSIVE, _everything),
    "review": route(m.Past, review.open_review, _PASSIVE, opening.needs_past_game),
    "end_review": route(m.Plain, review.close_review, _PASSIVE),
    "share": route(m.Share, share.show, _PASSIVE),
    "tracker": route(m.Plain, tracker.show, _PASSIVE),
    "data": route(m.Plain, data.show, _PASSIVE, _everything),
    "room": route(m.Plain, room.show, _PASSIVE, _everything),
    "make_room": route(m.MakeRoom, room.make_room, _PASSIVE, _everything),
    "remind": route(m.Remind, data.remind, _PASSIVE),
    "export": route(m.Plain, data.export, _PASSIVE, _everything),
    "preview": route(m.Preview, data.preview, _PASSIVE, _everything),
}
