"""A puzzle. Each move is judged as it is made, and a wrong one is played out to its end."""

from collections.abc import Sequence
from functools import lru_cache

from ...analysis.puzzles import Judge, Puzzle, Refutation, puzzle
from ...engine.errors import AcesUpError
from ...engine.moves import Move
from ...engine.play import Status
from ...engine.position import Position
from ...engine.rules import CLASSIC
from ...language import tr
from ...player.game import Deal, Game
from ...player.links import Link, Named
from ...player.practice import PUZZLE, Attempt
from ...player.sitting import Sitting
from ..protocol.view import Button, Coming, Note, Notice, note, sends
from ..state.session import Session
from ..wording import puzzles as words
from ..wording import stock
from ._base import share, way_back
from ._exercise import Exercise, is_helped, is_right, show_solution

NAME = "puzzle"


def set_up(identity: str) -> Sitting:
    found = puzzle(identity)
    game = Game(CLASSIC, Deal.numbered(found.deal), found.moves)
    return Sitting(PUZZLE + found.id, NAME, game, start=game.cursor)


def _puzzle(sitting: Sitting) -> Puzzle:
    return puzzle(sitting.id.removeprefix(PUZZLE))


_judge = lru_cache(maxsize=1)(Judge)


@lru_cache(maxsize=1)
def _refutation(found: Puzzle, position: Position, move: Move) -> Refutation:
    return _judge(found).refutation(position, move)


def _failure(sitting: Sitting, cursor: int) -> Refutation:
    """How the move that led to this cursor fails."""
    game = sitting.game
    return _refutation(_puzzle(sitting), game.positions[cursor - 1], game.moves[cursor - 1])


class PuzzleMode(Exercise):
    def fits(self, sitting: Sitting) -> bool:
        """Whether its moves are the puzzle's own, and were judged as its answer says."""
        try:
            found = _puzzle(sitting)
        except AcesUpError:
            return False
        game, judge, answer = sitting.game, _judge(found), sitting.answer
        same_stock = found.kind == "odds" or game.deal.deck == judge.deck
        if not (sitting.id.startswith(PUZZLE) and same_stock):
            return False
        line = range(sitting.start, answer.cursor if answer else game.cursor)
        verdicts = (_verdict(judge, game.positions[index], game.moves[index]) for index in line)
        expected = [None] * len(line) if not answer else [*[None] * (len(line) - 1), answer.right]
        return game.positions[sitting.start] == judge.start and all(
            verdict is wanted for verdict, wanted in zip(verdicts, expected, strict=True)
        )

    def title(self, sitting: Sitting) -> str:
        return tr("Puzzle {number}", number=_puzzle(sitting).id)

    def kind(self, sitting: Sitting) -> str:
        return words.difficulty(_puzzle(sitting).difficulty)

    def link(self, sitting: Sitting) -> Link:
        return Link(Named(NAME, _puzzle(sitting).id))

    def status(self, sitting: Sitting) -> Status:
        """A right choice is no loss, whatever cards then come."""
        status = sitting.game.status
        return "playing" if status == "lost" and is_right(sitting) else status

    def coming(self, sitting: Sitting) -> Coming | None:
        hidden = _puzzle(sitting).kind == "odds"
        return stock.in_no_order(sitting.game.position) if hidden else stock.in_order(sitting.game)

    def banner(self, session: Session) -> Notice | None:
        return way_back(words.kind(_puzzle(session.sitting).kind))

    def note(self, session: Session) -> Note | None:
        if session.sitting.answer:
            return None
        return note("info", words.task(_puzzle(session.sitting).kind), show_solution())

    def own_hint(self, session: Session) -> tuple[Move | None, Note] | None:
        """The theme first, if that says anything, and then the move."""
        from ..wording.coach import next_step

        found, position = _puzzle(session.sitting), session.game.position
        self._record(session, solved=False)
        at_the_start = session.game.cursor == session.sitting.start
        if at_the_start and not is_helped(session.sitting) and found.theme != "look-ahead":
            return None, note("hint", words.theme(found.theme), show_solution())
        move = _judge(found).right_moves(position)[0]
        return move, note("hint", next_step(position, move), show_solution())

    def judge(self, sitting: Sitting, move: Move) -> bool | None:
        return _verdict(_judge(_puzzle(sitting)), sitting.game.position, move)

    def answered(self, session: Session, right: bool) -> None:
        sitting = session.sitting
        self._record(session, solved=right and "solver" not in sitting.aids)
        if not right:
            failure = _failure(sitting, sitting.game.cursor)
            _line_up(session, Deal(failure.deck), failure.line[1:])

    def give_away(self, session: Session) -> None:
        found = _puzzle(session.sitting)
        self._record(session, solved=False)
        _line_up(session, Deal.numbered(found.deal), _judge(found).solution(session.game.position))

    def _record(self, session: Session, *, solved: bool) -> None:
        sitting = session.sitting
        at_once, now = solved and not is_helped(sitting), session.moment.now
        attempt = session.records.history.practice.get(sitting.id)
        if not isinstance(
            attempt, Attempt
        ):  # Else that was the first try, whatever the clock says.
            attempt = Attempt(sitting.id, now, _puzzle(sitting).difficulty, at_once, solved)
        session.records.keep(attempt._replace(solved=solved))

    def ending(self, session: Session) -> tuple[str, str]:
        sitting, found = session.sitting, _puzzle(session.sitting)
        judge = _judge(found)
        if sitting.answer and not sitting.answer.right:
            cursor = sitting.answer.cursor
            before = sitting.game.positions[cursor - 1]
            return tr("Not that way"), words.failure(before, _failure(sitting, cursor))
        heading = tr("That is the solution") if "solver" in sitting.aids else tr("Solved!")
        if found.kind == "odds":
            lucky = judge.can_win(sitting.game.position)
            return heading, words.best_odds(judge.wins(judge.start), lucky=lucky)
        return heading, tr("Only the aces are left.")

    def facts(self, session: Session) -> list[str]:
        return [words.theme(_puzzle(session.sitting).theme)] if is_right(session.sitting) else []

    def onward(self, session: Session) -> Button:
        return sends(tr("Next puzzle"), session.next_puzzle)

    def steps(self, session: Session) -> list[Button]:
        return [*super().steps(session), share()]


def _verdict(judge: Judge, position: Position, move: Move) -> bool | None:
    if move not in judge.right_moves(position):
        return False
    return judge.is_solved(position, move) or None


def _line_up(session: Session, deal: Deal, line: Sequence[Move]) -> None:
    """Have these moves played next, one by one."""
    sitting, played = session.sitting, session.game.played
    sitting.game = Game(CLASSIC, deal, [*played, *line])
    sitting.game.seek(len(played))
    session.play_line()


MODE = PuzzleMode()
