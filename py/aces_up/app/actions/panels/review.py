"""The review of a finished game, which fills in while the dialog is open, and trying again."""

from typing import TypeVar, cast

from ....analysis.hindsight import hindsight
from ....analysis.report import Report
from ....analysis.review import Step, accuracy
from ....analysis.work import Work
from ....engine.errors import AcesUpError
from ....language import paragraph, tr
from ....player.game import Game
from ....player.playthrough import Playthrough
from ...modes import again, line, mode_of
from ...protocol.messages import Past, Plain, TryAgain
from ...protocol.review import ReviewPanel, ReviewPoint
from ...protocol.view import note, sends
from ...state.jobs import Job
from ...state.session import Session
from ...wording import board
from ...wording import review as words
from ..mistakes import keep_mistakes
from ..opening import past_game
from ..recording import mark_unwinnable, report_of, verdict_on
from ..showing import describe, show, show_guest
from .review_points import last_point, point

T = TypeVar("T")

_UPDATES = 8
"""How many times progress is reported."""


def open_review(session: Session, message: Past) -> None:
    if "id" in message:
        playthrough = past_game(session, message["id"])
    elif session.game.status == "playing" or not mode_of(session.playthrough).reviewed:
        raise AcesUpError(tr("A game can be reviewed once it is over"))
    else:
        playthrough = session.playthrough
    session.reviewed = playthrough
    session.jobs.start(Job.REVIEW, _review(session, playthrough))


def close_review(session: Session, _: Plain) -> None:
    session.jobs.stop(Job.REVIEW)


def try_again(session: Session, message: TryAgain) -> None:
    """Play on from a reviewed position: in the game itself if it is open and lost, else a copy."""
    reviewed = session.reviewed if "id" in message else session.playthrough
    if not reviewed or reviewed.id != message.get("id", reviewed.id):
        raise AcesUpError(tr("That game’s moves are no longer stored"))
    game = reviewed.game
    cursor = max(0, min(message["index"], game.cursor))
    live = session.games.find(reviewed.id)
    if live and live.game.played == game.played and live.game.status == "lost":
        live.rewind(cursor)
        if live is session.playthrough:
            describe(session)
        else:
            show(session, live)
    else:
        show_guest(session, again.NAME, Game(game.rules, game.deal, game.moves[:cursor]), cursor)
        if reviewed.shown_at is not None and reviewed.shown_at <= cursor:
            session.playthrough.show_stock()
    if "better" in message:
        offer = sends(tr("Show the better move"), {"type": "mark", "move": message["better"]})
        session.tell(note("info", tr("Can you find the better move?"), offer))


def _review(session: Session, playthrough: Playthrough) -> Work[None]:
    playthrough = playthrough.copy()
    game, mode = playthrough.game, mode_of(playthrough)
    steps: list[Step] = []
    points: list[ReviewPoint] = []
    panel: ReviewPanel = {
        "name": "review",
        "title": board.beside(mode.title(playthrough), mode.subtitle(playthrough)),
        "progress": 0,
        "first": 0,
        "points": [],
        "verdict": None,
        "details": None,
        "accuracy": None,
        "hindsight": None,
        "chances": False,
        "meaning": "",
    }

    def publish(*fresh: ReviewPoint) -> None:
        panel.update({"first": panel["first"] + len(panel["points"]), "points": list(fresh)})
        session.out.panel, session.out.due = panel, True

    def reporting(work: Work[T]) -> Work[T]:
        while True:
            try:
                next(work)
            except StopIteration as end:
                return cast("T", end.value)
            progress = (len(steps) + len(points)) / (2 * game.cursor + 1)
            if progress >= panel["progress"] + 1 / _UPDATES:
                panel["progress"] = progress
                publish()
            yield

    report = yield from reporting(report_of(playthrough, steps))
    for step in steps:
        points.append((yield from reporting(point(report, step.index, playthrough.id))))
        yield
    _conclude(panel, playthrough, report)
    _note_the_help(session, playthrough.id)
    publish(*points, last_point(report, playthrough.id))
    yield
    yield from keep_mistakes(session, playthrough, steps, by_habits=report.by_habits)
    seen = yield from hindsight(game.rules, game.deal.deck, game.played)
    text = words.describe_hindsight(seen, report)
    panel["hindsight"] = {"text": text, "index": seen.index}
    if seen.verdict == "never":
        mark_unwinnable(session, playthrough.id)
    publish()


def _conclude(panel: ReviewPanel, playthrough: Playthrough, report: Report) -> None:
    if playthrough.mode == line.NAME:
        verdict = tr("The solver won this one, with the stock in view.")
    else:
        verdict = verdict_on(playthrough, report)()
    panel["verdict"] = {"text": verdict, "index": report.most_telling}
    panel["details"] = {"text": paragraph(words.details(report)), "index": report.left_coach_at}
    panel["chances"] = report.shows_chances
    picked = mode_of(playthrough).is_picked(playthrough)
    panel["meaning"] = words.chance_meaning(report, picked=picked)
    panel["accuracy"] = accuracy(report.steps)


def _note_the_help(session: Session, identity: str) -> None:
    """A review is advice for whoever plays on. The way back from a loss counts as Undo anyway."""
    for unfinished in (session.games.find(identity), session.games.shelved):
        if unfinished and unfinished.id == identity and unfinished.game.status == "playing":
            unfinished.aids.add("hint")
