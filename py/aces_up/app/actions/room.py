"""Making room in full storage. Nothing goes unless the player chooses it."""

from ...language import tr
from ...player.practice import Mistake, mistakes_in
from ...player.results import Result, play_order
from ...player.saves import practice_key
from ..protocol.messages import MakeRoom, Plain
from ..protocol.view import Notice, sends
from ..state.session import Session
from ..wording import data as words


def _with_moves(session: Session) -> list[Result]:
    """The oldest first."""
    results = (result for result in session.records.history.results.values() if result.moves)
    return sorted(results, key=lambda result: play_order(result.ended, session.moment.now))


def _mistakes(session: Session) -> list[Mistake]:
    """Those that are mastered first, and then the oldest."""
    mistakes = mistakes_in(session.records.history.practice.values())
    return sorted(mistakes, key=lambda mistake: (not mistake.mastered, mistake.found))


def show(session: Session, _: Plain) -> None:
    """Each choice gives up the older half of its kind, so that it can be made again."""
    counts = {
        "moves": (len(_with_moves(session)) + 1) // 2,
        "mistakes": (len(_mistakes(session)) + 1) // 2,
        "aside": len(session.records.history.aside),
    }
    choices: list[Notice] = [
        {
            "text": words.what_would_go(kind, count),
            "actions": [sends(tr("Erase"), {"type": "make_room", "kind": kind, "count": count})],
        }
        for kind, count in counts.items()
        if count
    ]
    session.out.panel = {"name": "room", "choices": choices}


def make_room(session: Session, message: MakeRoom) -> None:
    records, kind, count = session.records, message["kind"], message["count"]
    if kind == "moves":
        for result in _with_moves(session)[:count]:
            records.amend(result, lambda stored: stored._replace(moves=""))
    elif kind == "mistakes":
        for mistake in _mistakes(session)[:count]:
            records.erase(practice_key(mistake.id))
    elif kind == "aside":
        for key in list(records.history.aside)[:count]:
            records.erase(key)
