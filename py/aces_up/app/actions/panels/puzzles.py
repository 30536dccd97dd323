"""The Puzzles dialog, and the line on second chances that the calendar shows too."""

from datetime import date, timedelta

from ....analysis.puzzles import DIFFICULTIES, KINDS, THEMES, of_the_day, puzzle
from ....language import day, number, tr, trc, trn
from ....player.links import parse_date
from ....player.practice import PUZZLE, STEPS_A_LEVEL, Attempt, attempts_in, mistakes_in, standing
from ....player.settings import ANY_THEME, OWN_LEVEL
from ...protocol.messages import Dated, NextPuzzle
from ...protocol.panels import DayOfPuzzles, PuzzleChoice, PuzzleState
from ...protocol.view import Notice, sends
from ...state.session import Session
from ...wording import puzzles as words
from ..practising import missed_puzzles


def show(session: Session, message: Dated) -> None:
    today = session.moment.today
    when = min(parse_date(message["date"]), today) if "date" in message else today
    attempts = attempts_in(session.records.history.practice.values(), session.moment.now)
    reached = standing(attempts)
    session.out.panel = {
        "name": "puzzles",
        "level": {
            "title": words.level(reached),
            "progress": reached.progress,
            "steps": STEPS_A_LEVEL,
            "line": words.way_up(reached),
        },
        "tiles": [
            (tr("Solved"), number(sum(attempt.solved for attempt in attempts))),
            (tr("At first try"), number(sum(attempt.first_try for attempt in attempts))),
        ],
        "themes": [
            (ANY_THEME, tr("Any theme")),
            *((kind, words.kind(kind)) for kind in KINDS),
            *((theme, words.theme_name(theme)) for theme in THEMES),
        ],
        "difficulties": [
            (OWN_LEVEL, tr("Your level")),
            *((str(each), words.difficulty(each)) for each in DIFFICULTIES),
        ],
        "next": sends(tr("Next puzzle"), {"type": "puzzle"}),
        "day": _day(session, when),
        "previous": str(when - timedelta(1)) if when > date.min else None,
        "following": str(when + timedelta(1)) if when < today else None,
        "mistakes": mistakes_due(session),
        "missed": [_missed(identity) for identity in missed_puzzles(session)],
    }


def _missed(identity: str) -> PuzzleChoice:
    found = puzzle(identity)
    message: NextPuzzle = {"type": "puzzle", "id": identity, "missed": True}
    return {
        "action": sends(tr("Puzzle {number}", number=identity), message),
        "difficulty": found.difficulty,
        "state": "missed",
        "line": words.kind(found.kind),
    }


def _day(session: Session, when: date) -> DayOfPuzzles:
    def choice(identity: str) -> PuzzleChoice:
        found = puzzle(identity)
        state, outcome = _state(session, identity)
        return {
            "action": sends(
                words.kind(found.kind), {"type": "puzzle", "id": identity, "date": str(when)}
            ),
            "difficulty": found.difficulty,
            "state": state,
            "line": outcome or words.difficulty(found.difficulty),
        }

    today = when == session.moment.today
    return {
        "title": tr("Today’s puzzles") if today else tr("Puzzles of {date}", date=day(when)),
        "puzzles": [choice(identity) for identity in of_the_day(when)],
    }


def _state(session: Session, identity: str) -> tuple[PuzzleState, str]:
    attempt = session.records.history.practice.get(PUZZLE + identity)
    if not isinstance(attempt, Attempt):
        return "open", ""
    if attempt.first_try:
        return "first", tr("At first try")
    if attempt.solved:
        return "solved", trc("one puzzle", "Solved")
    return "missed", tr("Not solved yet")


def mistakes_due(session: Session) -> Notice | None:
    mistakes = mistakes_in(session.records.history.practice.values())
    if not (due := sum(mistake.is_due(session.moment.today) for mistake in mistakes)):
        return None
    text = trn(
        "{count} position from your own games is back for a second chance.",
        "{count} positions from your own games are back for a second chance.",
        due,
    )
    return {"text": text, "actions": [sends(tr("Play"), {"type": "mistake"})]}
