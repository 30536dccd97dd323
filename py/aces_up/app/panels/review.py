"""The review of a finished game. It fills in while the dialog is open."""

from typing import TYPE_CHECKING

from ...analysis.work import Work
from ...engine.cards import card_names
from ...engine.errors import AcesUpError
from ...engine.position import Position
from ...player.fields import Fields, Json
from ...player.game import Game
from ...player.results import CHOSEN
from ...player.sitting import REPLAY, Sitting
from ..playing import describe
from ..session import Session
from ..view import marks
from ..visiting import past_game, show, show_guest
from ..wording import board, records

if TYPE_CHECKING:
    from ...analysis.review import Step

_STEPS_PER_UPDATE = 6


def open_review(session: Session, message: Fields) -> None:
    """Review the stored game that the message names, or else the one that is shown."""
    if message.has("id"):
        sitting = past_game(session, message)
    elif session.game.status == "playing":
        raise AcesUpError(records.REVIEW_NEEDS_END)
    else:
        sitting = session.sitting
    session.reviewed = sitting
    session.start_job("review", _review(session, sitting))


def close_review(session: Session, _: Fields) -> None:
    session.stop_job("review")


def try_again(session: Session, message: Fields) -> None:
    """Play on from a reviewed position: in the game itself if it is open and lost, else a copy."""
    if not (reviewed := session.reviewed):
        raise AcesUpError(records.NO_SUCH_GAME)
    game = reviewed.game
    cursor = message.whole("index", game.cursor)
    live = session.table.find(reviewed.id)
    if live and live.game.played == game.played and live.game.status == "lost":
        live.rewind(cursor)
        if live is session.sitting:
            describe(session)
        else:
            show(session, live)
    else:
        show_guest(session, REPLAY, Game(game.rules, game.deal, game.played), cursor)


def _review(session: Session, sitting: Sitting) -> Work[None]:
    from ...analysis.review import Step, accuracy, hindsight, review
    from ..wording import review as words

    game = Game(sitting.game.rules, sitting.game.deal, sitting.game.played)
    steps: list[Step] = []
    points: list[Json] = []
    panel: Json = {
        "name": "review",
        "title": board.full_title(sitting),
        "total": len(game.moves),
        "points": points,
        "summary": None,
        "accuracy": None,
        "hindsight": None,
        "meaning": words.chance_meaning(picked=sitting.level not in ("random", CHOSEN, REPLAY)),
    }

    def publish() -> None:
        points.extend(_point(game, step) for step in steps[len(points) :])
        session.out.panel, session.out.due = panel, True

    for _ in review(game.rules, game.deal.deck, game.moves, steps):
        if len(steps) >= len(points) + _STEPS_PER_UPDATE:
            publish()
        yield
    publish()
    points.append(_last_point(game, steps[-1].after if steps else 0))
    panel |= {"summary": words.summary(steps, game.status), "accuracy": accuracy(steps)}
    yield
    seen = yield from hindsight(game.rules, game.deal.deck, game.moves)
    panel["hindsight"] = {"text": words.describe_hindsight(seen, game.moves), "index": seen.index}
    for unfinished in (session.table.find(sitting.id), session.table.shelved):
        if unfinished and unfinished.id == sitting.id and not unfinished.game.position.is_won():
            unfinished.aids.add("solver")
    publish()


def _point(game: Game, step: "Step") -> Json:
    from ...analysis.coach import CERTAIN
    from ..wording.coach import instruction
    from ..wording.review import describe_step, percent

    position, decision = game.positions[step.index], step.decision
    better = decision.best.move if decision and decision.grade != "best" else step.move
    return {
        "title": records.step_title(step.index, instruction(position, step.move)),
        "text": describe_step(position, step),
        "chance": percent(step.before),
        "levels": [chance / CERTAIN for chance in (step.before, step.chosen, step.after)],
        "grade": decision and decision.grade,
        "picture": _picture(position, marks(position, better)),
        "playable": True,
    }


def _last_point(game: Game, chance: int) -> Json:
    from ...analysis.coach import CERTAIN
    from ..wording.review import percent

    return {
        "title": records.THE_END,
        "text": records.final_score(game.position.score),
        "chance": percent(chance),
        "levels": [chance / CERTAIN] * 3,
        "grade": None,
        "picture": _picture(game.position, marks(game.position, None)),
        "playable": game.status == "playing",
    }


def _picture(position: Position, marked: Json) -> str:
    """The position in the notation of static/js/board/picture.js."""

    def pile(name: str, cards: bytes) -> str:
        words = [card + "*" * (card == marked["card"]) for card in card_names(cards)]
        return " ".join(words) or "-" + "*" * (name == marked["pile"])

    piles = [pile(str(number), column) for number, column in enumerate(position.columns, 1)]
    if position.rules.has_cell:
        piles.append(f"r:{pile('r', position.cell)}")
    return " | ".join(piles)
