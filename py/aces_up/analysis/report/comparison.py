"""The player's move and a better one, each played out to the next deal."""

from typing import NamedTuple

from ...engine.moves import DEAL, Move
from ...engine.play import advance, end_of
from ...engine.position import Position
from .. import habits
from ..coach import weigh
from ..coach.last_deal import ENDING_BUDGET, endings, last_targets
from ..coach.table import table_of
from ..data import is_quick_to_prove, played_as
from ..habit_reasons import HabitReason, habit_reason
from ..hints import Plan, habits_plan
from ..review import Decision, decision_on
from ..work import Work


class Line(NamedTuple):
    moves: tuple[Move, ...]
    """A move and the play after it, up to and with the next deal, or to the end."""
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
    better: Line
    played: Line
    orders: Orders | None = None
    """Given only with one deal left, and if both lines could be counted."""
    reason: HabitReason | None = None
    stock: bytes | None = None
    """The stock, if it lay face up. The better line then leads to a win, and the other does not."""

    @property
    def habit(self) -> habits.Habit | None:
        return self.reason.habit if self.reason else None


def compare(
    position: Position,
    move: Move,
    decision: Decision | None,
    stock: bytes,
    by_habits: bool,
    *,
    shifts: bool = True,
) -> Work[Comparison | None]:
    """Compare a move with the one that a hint gives. None if the habits ask for this very move.

    The stock only chooses among the losing orders.
    """
    fell_short = decision is not None and decision.grade != "best"
    is_fine = decision is not None and decision.grade == "fine"
    if by_habits and is_fine and move in (yield from habits.preferred_moves(position)):
        return None
    options = yield from weigh(position)
    if by_habits:
        better = _line(position, (yield from habits_plan(position, options)))
    else:
        others = (option for option in options if shifts or not position.is_lone_shift(option.move))
        better = _line(position, next(others, options[0]).plan)
    played = _line(position, (yield from _best_play(position, move)))
    reason = None
    if fell_short:
        # A habit is to blame only if no play after the move could have made up for it. A cell or
        # runs allow too much play to count it all.
        fairest = played
        if is_quick_to_prove(position.rules):
            fairest = _line(position, (yield from habits.line_after(position, move)))
        if reason := habit_reason(better.end, fairest.end, by_habits=by_habits):
            played = fairest
    orders = yield from _orders(better.end, played.end, stock)
    # Out of budget the coach grades by an estimate, which an exact count may contradict.
    if orders and (orders.played > orders.better or (orders.played < orders.better) != fell_short):
        orders = None
    if reason and reason.habit == "last" and not orders:
        reason = None
    return Comparison(better, played, orders, reason)


def compare_alone(position: Position, move: Move) -> Work[Comparison | None]:
    """Compare a move outside its game, as in a second chance. None unless it is a fault."""
    options = yield from weigh(position)
    decision = (yield from decision_on(position, move, options)) if options else None
    if not (decision and decision.is_fault):
        return None
    return (yield from compare(position, move, decision, b"", position.rules.is_like_classic))


def _best_play(position: Position, move: Move) -> Work[Plan]:
    onward = [] if move == DEAL else (yield from weigh(advance(position, move)))
    return (move, *(onward[0].plan if onward else ()))


def _line(position: Position, plan: Plan) -> Line:
    return Line(plan, end_of(position, plan))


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
