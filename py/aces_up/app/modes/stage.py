"""The journey. Each attempt at a stage, from its opening, is a game with a result of its own."""

import re
from typing import TYPE_CHECKING, ClassVar

from ...analysis.work import finish
from ...engine.errors import IllegalMoveError
from ...engine.moves import DEAL, Move
from ...engine.play import stock_of
from ...engine.rules import CLASSIC
from ...language import msgid, tr
from ...player.game import Deal, Game
from ...player.journey import (
    STAGE,
    Progress,
    Stage,
    chapters,
    parse_stage,
    stage_of,
    stages,
    stars_of,
)
from ...player.playthrough import Playthrough
from ...player.results import Result
from ...player.saves import result_key
from ..protocol.view import Button, Card, Completed, Note, Reward, note, opens, sends
from ..state.hints import hint_for
from ..state.session import Session
from ..wording import journey as words
from ._base import review, share
from ._counted import Series

if TYPE_CHECKING:
    from ...analysis.hints import Hint

STAGE_KEYS = result_key(f"{STAGE}-*")


def play_stage(label: str, stage: Stage) -> Button:
    return sends(label, {"type": "stage", "number": stage.number})


def progress_of(session: Session) -> Progress:
    """The stars so far. The message must have asked for `STAGE_KEYS`, or some are missing."""
    return Progress(session.records.history.results.values())


def _answers(stage: Stage, game: Game, cursor: int) -> list[Move]:
    """The right moves, if the stage asks for one there: once, as the cards of its turn land."""
    position = game.positions[cursor]
    if position.stock_size != stage.asks_at or game.moves[cursor - 1] != DEAL:
        return []
    from ...analysis.course import answers

    return finish(answers(stage.chapter, position, stock_of(position, game.deal.deck)))


def _prompted_move(stage: Stage, game: Game) -> Move | None:
    """What stage 1 says to tap, until it asks its question."""
    if stage.number > 1 or game.position.stock_size <= (stage.asks_at or 0):
        return None
    from ...analysis.course import habitual_move

    return finish(habitual_move(stage.chapter, game.position))


def _explained(session: Session, right: list[Move]) -> "Hint":
    """The right answer to mark: the hint, if that is one. Its reason names no untaught habit."""
    from ...analysis.coach.reasons import reason_for
    from ...analysis.course import habits_taught
    from ...analysis.habit_reasons import HabitReason

    playthrough = session.playthrough
    hint = finish(hint_for(playthrough))
    if not (hint and hint.move in right):
        hint = finish(hint_for(playthrough, right[0]))
    assert hint
    taught = habits_taught(stage_of(playthrough.id).chapter)
    if isinstance(hint.reason, HabitReason) and hint.reason.habit not in taught:
        return hint._replace(reason=reason_for(session.game.position, (hint.move,)))
    return hint


class Journey(Series):
    categories: ClassVar = {STAGE: msgid("Journey")}
    is_replayable = True

    def owns(self, identity: str) -> bool:
        match = re.fullmatch(rf"{STAGE}-([1-9]\d*)-.+", identity)
        return match is not None and int(match[1]) <= len(stages())

    def fits(self, playthrough: Playthrough) -> bool:
        terms = playthrough.game.rules, playthrough.game.deal
        return super().fits(playthrough) and terms == (CLASSIC, stage_of(playthrough.id).deal)

    def identity(self, name: str) -> str:
        return parse_stage(name).identity

    def name(self, playthrough: Playthrough) -> str:
        return str(stage_of(playthrough.id).number)

    def deal(self, session: Session, identity: str) -> Deal:
        return stage_of(identity).deal

    def needs(self, playthrough: Playthrough) -> list[str]:
        """Its ending tells of the chapter."""
        return [STAGE_KEYS] if playthrough.game.nears_end else []

    def title(self, playthrough: Playthrough) -> str:
        return words.stage_title(stage_of(playthrough.id))

    def kind(self, playthrough: Playthrough) -> str:
        return words.chapter_name(stage_of(playthrough.id).chapter)

    def listed_as(self, result: Result) -> str:
        return words.stage_title(stage_of(result.id))

    def lesson(self, playthrough: Playthrough) -> Card | None:
        stage = stage_of(playthrough.id)
        opens_chapter = stage.asks_at is not None and not playthrough.game.cursor
        return words.lesson(stage.chapter) if opens_chapter else None

    def note(self, session: Session) -> Note | None:
        stage, game = stage_of(session.playthrough.id), session.game
        if game.status != "playing":
            return None
        if move := _prompted_move(stage, game):
            return note("hint", words.what_to_tap(game, move))
        if stage.chapter == stages()[0].chapter and not game.cursor and game.position.gaps():
            return note("info", words.nothing_to_uncover())
        if _answers(stage, game, game.cursor):
            return note("question", words.question(stage.chapter))
        if game.cursor and game.played[-1] in _answers(stage, game, game.cursor - 1):
            return note("hint", tr("That’s the move! Play on."))
        return super().note(session)

    def marked(self, session: Session) -> Move | None:
        return session.advice.hint or _prompted_move(stage_of(session.playthrough.id), session.game)

    def play(self, session: Session, move: Move) -> None:
        """A wrong answer to the question is held back once, and the right one is marked."""
        game = session.game
        right = _answers(stage_of(session.playthrough.id), game, game.cursor)
        is_wrong = right and move in game.position.legal_moves() and move not in right
        if is_wrong and not (session.advice.hint or "watch" in session.playthrough.aids):
            hint = _explained(session, right)
            session.advice.hint = hint.move
            raise IllegalMoveError(words.not_quite(game.position, hint))
        super().play(session, move)

    def judged(self, playthrough: Playthrough, result: Result) -> Result:
        """The ending shows the stars at once, so the moves are graded now."""
        from ...analysis.course import is_faultless

        game = playthrough.game
        check = is_faultless(game.deal.deck, game.deal.level, game.positions, game.played)
        return result._replace(faultless=result.clean and finish(check))

    def reward(self, session: Session) -> Reward | None:
        result = session.records.of(session.playthrough)
        if not (result and result.won and session.game.status == "won"):
            return None
        stars = stars_of(result)
        return {
            "stars": stars,
            "label": words.stars(stars),
            "completes": _completes(session, result),
        }

    def ending(self, session: Session) -> tuple[str, str]:
        heading, line = super().ending(session)
        reward, stage = self.reward(session), stage_of(session.playthrough.id)
        if reward and reward["completes"]:
            return words.completed(reward["completes"], stage.chapter)
        return heading, line

    def facts(self, session: Session) -> list[str]:
        if not (reward := self.reward(session)):
            return []
        best = progress_of(session).stars[stage_of(session.playthrough.id)]
        return words.way_to_more(reward["stars"], best)

    def steps(self, session: Session) -> list[Button]:
        stage, journey = stage_of(session.playthrough.id), opens(tr("Journey"), "journey")
        again = play_stage(tr("Start again"), stage)
        if session.game.status != "won":
            turn_back = sends(tr("Try again from there"), {"type": "turn_back"})
            return [turn_back, again, review(), journey]
        reward = self.reward(session)
        is_last = stage == stages()[-1] or (reward and reward["completes"] == "journey")
        onward = progress_of(session).next_after(0) if is_last else stages()[stage.number]
        first = [play_stage(tr("Next stage"), onward)] if onward else []
        return [*first, journey, review(), again, share()]


def _completes(session: Session, result: Result) -> Completed | None:
    """The chapter or the journey, if this is the win that left none of its stages unwon."""
    results = session.records.history.results.values()
    before = Progress(r for r in results if r.ended <= result.ended and r.id != result.id)
    stage = stage_of(result.id)
    if [other for other in chapters()[stage.chapter] if not before.stars[other]] != [stage]:
        return None
    return "journey" if sum(map(bool, before.stars.values())) == len(stages()) - 1 else "chapter"


MODE = Journey()
