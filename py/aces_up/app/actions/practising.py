"""Puzzles and mistakes: choosing the next, trying again, and asking for the solution.

The puzzles are imported on first use, so that they do not slow the start.
"""

from ...engine.errors import AcesUpError
from ...language import tr
from ...player.links import parse_date
from ...player.playthrough import Playthrough
from ...player.practice import MISTAKE, PUZZLE, attempts_in, mistakes_in, standing
from ...player.results import SEEN
from ...player.saves import practice_key
from ...player.settings import OWN_LEVEL
from ..modes import exercise_of, mode_of
from ..protocol.messages import NextMistake, NextPuzzle, Plain
from ..protocol.view import note
from ..state.session import Session
from .showing import describe, show

PUZZLE_LINK = "puzzle"
PUZZLE_KEYS = practice_key(f"{PUZZLE}*")
MISTAKE_KEYS = practice_key(f"{MISTAKE}*")


def next_puzzle(session: Session, message: NextPuzzle) -> None:
    """The one named, or else the next of a date's or of the missed, or else a new one."""
    identity = (
        message.get("id")
        or _next_of_the_day(session, message)
        or _next_missed(session, message)
        or _pick(session)
    )
    open_puzzle(session, identity)
    session.next_puzzle = message.copy()
    session.next_puzzle.pop("id", None)


def open_puzzle(session: Session, identity: str) -> None:
    """One that is open and unanswered, perhaps in another tab, goes on where it stands."""
    from ..modes import puzzle

    fresh = puzzle.set_up(identity)
    begun = session.games.find(fresh.id)
    _show(session, begun if begun and not begun.answer else fresh)


def _seen(session: Session) -> set[str]:
    """The puzzles that were tried, and the one on the board."""
    names = (*session.records.history.practice, session.playthrough.id)
    return {name.removeprefix(PUZZLE) for name in names if name.startswith(PUZZLE)}


def _next_of_the_day(session: Session, message: NextPuzzle) -> str | None:
    from ...analysis.puzzles import of_the_day

    three = of_the_day(parse_date(message["date"])) if "date" in message else ()
    seen = _seen(session)
    return next((identity for identity in three if identity not in seen), None)


def missed_puzzles(session: Session) -> list[str]:
    """The puzzles that were tried and are not solved yet, latest first."""
    from ...analysis.puzzles import catalogue

    attempts = attempts_in(session.records.history.practice.values(), session.moment.now)
    missed = [each.id.removeprefix(PUZZLE) for each in reversed(attempts) if not each.solved]
    shipped = {entry.id for entry in catalogue()}  # A later release's file may name others.
    return [identity for identity in missed if identity in shipped]


def _next_missed(session: Session, message: NextPuzzle) -> str | None:
    """Goes round the list, from the puzzle on the board if that is still in it."""
    missed = missed_puzzles(session) if message.get("missed") else []
    if (shown := session.playthrough.id.removeprefix(PUZZLE)) in missed:
        place = missed.index(shown)
        missed = missed[place + 1 :] + missed[:place]
    return missed[0] if missed else None


def _pick(session: Session) -> str:
    """A new one of the chosen theme, as near the difficulty as can be.

    Today's three are left for their own place.
    """
    from ...analysis.puzzles import catalogue, of_the_day

    theme, chosen = session.settings.puzzle_theme, session.settings.puzzle_difficulty
    attempts = attempts_in(session.records.history.practice.values(), session.moment.now)
    wanted = standing(attempts).level if chosen == OWN_LEVEL else int(chosen)
    passed_over = {*_seen(session), *of_the_day(session.moment.today)}
    entries = [entry for entry in catalogue() if theme in (entry.theme, entry.kind)] or catalogue()
    new = [entry for entry in entries if entry.id not in passed_over] or entries
    distance = min(abs(difficulty - wanted) for difficulty in {entry.difficulty for entry in new})
    nearest = (wanted - distance, wanted + distance)
    return session.moment.dice.choice([entry.id for entry in new if entry.difficulty in nearest])


def next_mistake(session: Session, message: NextMistake) -> None:
    """The next that is due, or given a habit, the next of that habit whether due or not."""
    from ..modes import mistake

    mistakes, today = mistakes_in(session.records.history.practice.values()), session.moment.today
    waiting = [each for each in mistakes if not each.mastered]
    waiting.sort(key=lambda each: (each.wait(today), each.id))
    if "kind" in message:
        wanted = (each for each in waiting if mistake.habit_of(each) == message["kind"])
    else:
        wanted = (each for each in waiting if each.is_due(today))
    if not message.get("onward"):
        session.practised.clear()
    for record in (each for each in wanted if each.id not in session.practised):
        session.practised.add(record.id)
        try:
            playthrough = mistake.set_up(record)
        except AcesUpError:  # Its moves are illegal.
            continue
        session.next_mistake = {**message, "onward": True}
        _show(session, playthrough)
        return
    if exercise_of(session.playthrough):
        show(session, session.games.home)
    session.tell(note("info", tr("That is all your second chances for now.")))


def _show(session: Session, playthrough: Playthrough) -> None:
    session.settings = session.settings._replace(welcomed=True)
    show(session, playthrough)
    mode = mode_of(playthrough)
    if task := mode.note(session):
        session.say(task["text"])
    if stock := mode.shown_stock(playthrough):
        session.say(stock["label"])


def retry(session: Session, _: Plain) -> None:
    if exercise_of(session.playthrough):
        session.playthrough.rewind(0)
        session.playthrough.aids.add(SEEN)
        session.game.forget_redo()
        describe(session)


def solution(session: Session, _: Plain) -> None:
    """Take back a wrong answer, and show the right one from there."""
    playthrough = session.playthrough
    if mode := exercise_of(playthrough):
        if playthrough.answer:
            playthrough.rewind(playthrough.answer.cursor - 1)
        mode.give_away(session)
        playthrough.aids.add("solver")
