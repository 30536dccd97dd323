"""The player's move and the coach's, each played out to the next deal."""

from typing import NamedTuple

from ...engine.moves import DEAL, Move
from ...engine.play import advance
from ...engine.position import Position
from ..coach import Option, weigh
from ..coach.last_deal import ENDING_BUDGET, endings, last_targets
from ..coach.table import table_of
from ..data import played_as
from ..review import Step
from ..review.grades import WHOLE
from ..work import Work
from .contrast import Contrast, contrast


class Line(NamedTuple):
    moves: tuple[Move, ...]
    """A move and the coach's play after it, up to and with the next deal, or to the end."""
    end: Position
    """Just before that deal, or at the end."""


class Orders(NamedTuple):
    """In how many orders of the last cards each line wins."""

    total: int
    better: int
    played: int
    losing: bytes | None
    """An order in which only the better line wins: the true one, if it is such."""
    came: bool = False
    """Whether `losing` is the true order."""


class Comparison(NamedTuple):
    option: Option
    better: Line
    played: Line
    orders: Orders | None
    """With one deal left, if both lines could be counted."""
    contrast: Contrast | None


def compare(position: Position, step: Step, stock: bytes, *, shifts: bool) -> Work[Comparison]:
    """Compare a move with the coach's best. The stock only chooses among the losing orders."""
    options = yield from weigh(position)
    others = (option for option in options if shifts or not position.is_lone_shift(option.move))
    option = next(others, options[0])
    onward = [] if step.move == DEAL else (yield from weigh(advance(position, step.move)))
    better = _line(position, option.plan)
    played = _line(position, (step.move, *(onward[0].plan if onward else ())))
    orders = yield from _orders(better.end, played.end, stock)
    if orders and not _agrees(orders, step):
        orders = None
    return Comparison(option, better, played, orders, contrast(better.end, played.end))


def _line(position: Position, moves: tuple[Move, ...]) -> Line:
    for move in moves:
        if move != DEAL:
            position = advance(position, move)
    return Line(moves, position)


def _orders(better: Position, played: Position, stock: bytes) -> Work[Orders | None]:
    wins = yield from _outcomes(better)
    also = yield from _outcomes(played)
    if not (any(wins.values()) and also):
        return None
    losing = [order for order, won in wins.items() if won and not also[order]]
    shown = stock if stock in losing else next(iter(losing), None)
    return Orders(len(wins), sum(wins.values()), sum(also.values()), shown, shown == stock)


def _outcomes(position: Position) -> Work[dict[bytes, bool]]:
    """Whether each order of the last deal can be won. Empty if that is not next, or not known."""
    rules, table = played_as(position.rules), table_of(position)
    outcomes = {}
    if last_targets(rules, table, position.unseen):
        for order, left, visited in endings(rules, table, position.unseen):
            if left and visited > ENDING_BUDGET:
                return {}
            outcomes[order] = not left
            yield
    return outcomes


def _agrees(orders: Orders, step: Step) -> bool:
    """Whether the grade rests on this count. Out of budget, the coach grades by an estimate."""
    loss = step.decision.loss if step.decision else 0
    return abs(WHOLE * (orders.better - orders.played) // orders.better - loss) <= 1
