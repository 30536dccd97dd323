"""The public API. It speaks in notation alone, so that the internals are free to change."""

from collections.abc import Sequence
from typing import NamedTuple

from .analysis.work import finish
from .engine import rules as _rules
from .engine.cards import card_names
from .engine.moves import Move, move_names, parse_move
from .engine.numbering import numbered_deck
from .engine.play import Status, up_to_the_win
from .player import game as _game

RULE_SETS = tuple(_rules.RULE_SETS)
"""The names of the rule sets."""


def deal(number: int) -> list[str]:
    """The 52 cards of a numbered deal, in dealing order."""
    return card_names(numbered_deck(number))


class Verdict(NamedTuple):
    """What the solver found. `winnable` is None if it could not decide."""

    winnable: bool | None
    moves: list[str]


class Game:
    """One game, from a deal number or from 52 cards, with unlimited Undo and Redo."""

    def __init__(self, deal: int | str | Sequence[str], rules: str = "classic") -> None:
        if isinstance(deal, int):
            cards = _game.Deal.numbered(deal)
        else:
            cards = _game.Deal.parse(deal if isinstance(deal, str) else " ".join(deal))
        self._game = _game.Game(_rules.parse_rules(rules), cards)
        self._since_the_win: list[Move] = []

    @property
    def columns(self) -> list[list[str]]:
        """Each column, bottom card first."""
        return [card_names(column) for column in self._game.position.columns]

    @property
    def reserve(self) -> str | None:
        """The card in the reserve cell."""
        return next(iter(card_names(self._game.position.cell)), None)

    @property
    def score(self) -> int:
        return self._game.position.score

    @property
    def status(self) -> Status:
        """`playing`, `won` or `lost`."""
        return self._game.status

    @property
    def moves(self) -> list[str]:
        """The moves played so far."""
        return move_names(self._game.played)

    def legal_moves(self) -> list[str]:
        """The moves that can be played. There are none once the game is over."""
        return move_names(self._game.position.legal_moves()) if self.status == "playing" else []

    def play(self, move: str) -> None:
        """Make a move, or raise `NotationError` or `IllegalMoveError` and change nothing.

        After a win, a move that spreads the aces by hand is accepted, and is not recorded.
        """
        game, parsed = self._game, parse_move(move)
        if game.position.is_won():
            up_to_the_win(game.rules, game.deal.deck, [*game.played, *self._since_the_win, parsed])
            self._since_the_win.append(parsed)
        else:
            game.play(parsed)

    def undo(self) -> bool:
        """Take back one move with its automatic discards, and say whether there was one."""
        return self._seek(self._game.cursor - 1)

    def redo(self) -> bool:
        """Make the last undone move again, and say whether there was one."""
        return self._seek(self._game.cursor + 1)

    def restart(self) -> None:
        self._seek(0)

    def hint(self) -> str | None:
        """The coach's move, chosen without seeing the stock. None once the game is over."""
        from .analysis.coach import advise

        option = advise(self._game.position)
        return str(option.move) if option else None

    def solve(self) -> Verdict:
        """Whether the game can still be won by one who sees the stock, and how."""
        from .analysis.solver import solve

        solution = finish(solve(self._game.position, self._game.stock))
        return Verdict(solution.winnable, move_names(solution.moves))

    def _seek(self, cursor: int) -> bool:
        before = self._game.cursor
        self._game.seek(cursor)
        if moved := self._game.cursor != before:
            self._since_the_win = []
        return moved
