"""The messages that dialogs send."""

from ...player.saves import ASIDE_PREFIX, PRACTICE_PREFIX, RESULT_PREFIX
from ..actions import data, opening
from ..actions.panels import calendar, chooser, puzzles, review, share, statistics, tracker
from ..protocol import messages as m
from ..state.session import Session
from .route import Bearing, Route, route


def _everything(session: Session, message: m.Message) -> list[str]:
    return [f"{RESULT_PREFIX}*", f"{PRACTICE_PREFIX}*", f"{ASIDE_PREFIX}*"]


_ON, _BESIDE = Bearing.MOVES_ON, Bearing.BESIDE

ROUTES: dict[str, Route] = {
    "try_again": route(m.TryAgain, review.try_again, _ON),
    "import": route(m.Import, data.import_file, _ON, _everything),
    "reset": route(m.Plain, data.reset, _ON, _everything),
    "chooser": route(m.Plain, chooser.show, _BESIDE),
    "calendar": route(m.Dated, calendar.show, _BESIDE, calendar.needs),
    "puzzles": route(m.Dated, puzzles.show, _BESIDE, puzzles.needs),
    "statistics": route(m.Filter, statistics.show, _BESIDE, _everything),
    "review": route(m.Past, review.open_review, _BESIDE, opening.needs_past_game),
    "end_review": route(m.Plain, review.close_review, _BESIDE),
    "share": route(m.Share, share.show, _BESIDE, share.needs),
    "tracker": route(m.Plain, tracker.show, _BESIDE),
    "data": route(m.Plain, data.show, _BESIDE, _everything),
    "export": route(m.Plain, data.export, _BESIDE, _everything),
    "preview": route(m.Preview, data.preview, _BESIDE, _everything),
}
