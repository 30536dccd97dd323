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
from ...player.playthrough import Playthrough
from ...player.practice import PUZZLE, Attempt, attempts_in, standing
from ...player.results import SEEN
from ...player.saves import practice_key
from ..protocol.view import Button, Note, Notice, ShownStock, note, sends
from ..state.session import Session
from ..wording import puzzles as words
from ..wording import stock
from ._base import share, way_back
from ._exercise import Exercise, is_helped, is_right, show_solution

NAME = "puzzle"


def set_up(identity: str) -> Playthrough:
    found = puzzle(identity)
    game = Game(CLASSIC, Deal.numbered(found.deal), found.moves)
    return Playthrough(PUZZLE + found.id, NAME, game, start=game.cursor)


def _puzzle(playthrough: Playthrough) -> Puzzle:
    return puzzle(playthrough.id.removeprefix(PUZZLE))


_judge = lru_cache(maxsize=1)(Judge)
_refutation = lru_cache(maxsize=1)(Judge.refutation)


def _failure(playthrough: Playthrough, cursor: int) -> Refutation:
    """How the move that led to this cursor fails."""
    game, judge = playthrough.game, _judge(_puzzle(playthrough))
    return _refutation(judge, game.positions[cursor - 1], game.moves[cursor - 1])


class PuzzleMode(Exercise):
    def fits(self, playthrough: Playthrough) -> bool:
        """Whether its moves are the puzzle's own, and were judged as its answer says."""
        try:
            found = _puzzle(playthrough)
        except AcesUpError:
            return False
        game, judge, answer = playthrough.game, _judge(found), playthrough.answer
        same_stock = found.kind == "odds" or game.deal.deck == judge.deck
        if not (playthrough.id.startswith(PUZZLE) and same_stock):
            return False
        line = range(playthrough.start, answer.cursor if answer else game.cursor)
        verdicts = (_verdict(judge, game.positions[index], game.moves[index]) for index in line)
        expected = [None] * len(line) if not answer else [*[None] * (len(line) - 1), answer.right]
        return game.positions[playthrough.start] == judge.start and all(
            verdict is wanted for verdict, wanted in zip(verdicts, expected, strict=True)
        )

    def needs(self, playthrough: Playthrough) -> list[str]:
        """Every puzzle's record: any move may end this one, and the ending gives the level."""
        return [practice_key(f"{PUZZLE}*")]

    def title(self, playthrough: Playthrough) -> str:
        return tr("Puzzle {number}", number=_puzzle(playthrough).id)

    def kind(self, playthrough: Playthrough) -> str:
        return words.difficulty(_puzzle(playthrough).difficulty)

    def link(self, playthrough: Playthrough) -> Link:
        return Link(Named(NAME, _puzzle(playthrough).id))

    def status(self, playthrough: Playthrough) -> Status:
        """A right choice is no loss, whatever cards then come."""
        status = playthrough.game.status
        return "playing" if status == "lost" and is_right(playthrough) else status

    def shown_stock(self, playthrough: Playthrough) -> ShownStock | None:
        if _puzzle(playthrough).kind == "odds":
            return stock.in_no_order(playthrough.game.position)
        return stock.in_order(playthrough.game)

    def banner(self, session: Session) -> Notice | None:
        return way_back(words.kind(_puzzle(session.playthrough).kind))

    def note(self, session: Session) -> Note | None:
        if session.playthrough.answer:
            return None
        return note("info", words.task(_puzzle(session.playthrough).kind), show_solution())

    def own_hint(self, session: Session) -> tuple[Move | None, Note] | None:
        """The theme first, if that is news to the player, and then the move."""
        from ..wording.coach import next_step

        found, position = _puzzle(session.playthrough), session.game.position
        self._record(session, solved=False)
        at_the_start = session.game.cursor == session.playthrough.start
        is_news = found.theme not in ("look-ahead", session.settings.puzzle_theme)
        if at_the_start and is_news and not is_helped(session.playthrough):
            return None, note("hint", words.theme(found.theme), show_solution())
        move = _judge(found).right_moves(position)[0]
        return move, note("hint", next_step(position, move), show_solution())

    def judge(self, playthrough: Playthrough, move: Move) -> bool | None:
        return _verdict(_judge(_puzzle(playthrough)), playthrough.game.position, move)

    def answered(self, session: Session, right: bool) -> None:
        playthrough = session.playthrough
        self._record(session, solved=right and "solver" not in playthrough.aids)
        if not right:
            failure = _failure(playthrough, playthrough.game.cursor)
            _line_up(session, Deal(failure.deck), failure.line[1:])

    def give_away(self, session: Session) -> None:
        found = _puzzle(session.playthrough)
        self._record(session, solved=False)
        _line_up(session, Deal.numbered(found.deal), _judge(found).solution(session.game.position))

    def _record(self, session: Session, *, solved: bool) -> None:
        """Keep how the puzzle went. `SEEN` marks a try that comes after the first."""
        playthrough = session.playthrough
        at_once, now = solved and not is_helped(playthrough), session.moment.now
        attempt = session.records.history.practice.get(playthrough.id)
        if not isinstance(attempt, Attempt):
            attempt = Attempt(playthrough.id, now, _puzzle(playthrough).difficulty, at_once, solved)
        elif not is_helped(playthrough):  # Else it may be this try's own help that was recorded.
            playthrough.aids.add(SEEN)
        session.records.keep(attempt._replace(solved=solved))

    def ending(self, session: Session) -> tuple[str, str]:
        playthrough, found = session.playthrough, _puzzle(session.playthrough)
        judge = _judge(found)
        if playthrough.answer and not playthrough.answer.right:
            cursor = playthrough.answer.cursor
            before = playthrough.game.positions[cursor - 1]
            return tr("Not that way"), words.failure(before, _failure(playthrough, cursor))
        heading = tr("That is the solution") if "solver" in playthrough.aids else tr("Solved!")
        if found.kind == "odds":
            lucky = judge.can_win(playthrough.game.position)
            return heading, words.best_odds(judge.wins(judge.start), lucky=lucky)
        return heading, tr("Only the aces are left.")

    def facts(self, session: Session) -> list[str]:
        playthrough = session.playthrough
        theme = [words.theme(_puzzle(playthrough).theme)] if is_right(playthrough) else []
        return [*theme, *_level_change(session)]

    def onward(self, session: Session) -> Button:
        return sends(tr("Next puzzle"), session.next_puzzle)

    def steps(self, session: Session) -> list[Button]:
        return [*super().steps(session), share()]


def _level_change(session: Session) -> list[str]:
    """What this try did to the level. Nothing is known of one whose record has been erased."""
    playthrough = session.playthrough
    if SEEN in playthrough.aids:
        return [tr("Only the first try moves your level.")]
    attempts = attempts_in(session.records.history.practice.values(), session.moment.now)
    return [
        words.level_change(standing(attempts[:index]), attempt, helped=is_helped(playthrough))
        for index, attempt in enumerate(attempts)
        if attempt.id == playthrough.id
    ]


def _verdict(judge: Judge, position: Position, move: Move) -> bool | None:
    if move not in judge.right_moves(position):
        return False
    return judge.is_solved(position, move) or None


def _line_up(session: Session, deal: Deal, line: Sequence[Move]) -> None:
    """Have these moves played next, one by one."""
    playthrough, played = session.playthrough, session.game.played
    playthrough.game = Game(CLASSIC, deal, [*played, *line])
    playthrough.game.seek(len(played))
    session.play_line()


MODE = PuzzleMode()
