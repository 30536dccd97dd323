"""Playing: a move makes a new position, and says where each card went."""

from collections.abc import Iterable
from functools import reduce
from itertools import accumulate
from typing import Literal, NamedTuple

from ..language import tr
from .cards import Card, mask_of
from .errors import IllegalMoveError
from .moves import CELL, DEAL, DISCARD, STOCK, Move
from .position import Position
from .refusals import refusal
from .rules import Rules

Status = Literal["playing", "won", "lost"]


class Flight(NamedTuple):
    """One card going from pile to pile. A discard names the card that beat it."""

    card: Card
    source: int
    target: int
    beater: Card | None = None


def opening(rules: Rules, deck: bytes, flights: list[Flight] | None = None) -> Position:
    """The first position of a deck, which may be shorter than 52 cards."""
    return advance(
        Position(rules, (b"",) * rules.columns, b"", mask_of(deck), 0), DEAL, deck, flights
    )


def stock_of(position: Position, deck: bytes) -> bytes:
    """The cards of the deck that are yet to be dealt, next card first."""
    return deck[len(deck) - position.stock_size :]


def play(
    position: Position, move: Move, deck: bytes, flights: list[Flight] | None = None
) -> Position:
    """Make a move with its automatic discards, or raise `IllegalMoveError` with the reason."""
    if move not in position.legal_moves():
        raise IllegalMoveError(refusal(position, move))
    return advance(position, move, deck, flights)


def advance(
    position: Position, move: Move, deck: bytes = b"", flights: list[Flight] | None = None
) -> Position:
    """Make a move that is known to be legal, and add its flights to the list.

    Only a deal reads `deck`, which is the whole deck or any tail of it that holds the stock.
    """
    log = [] if flights is None else flights
    after = _moved(position, move, deck, log)
    return _spread_aces(after, log) if after.is_won() else after


def _moved(position: Position, move: Move, deck: bytes, log: list[Flight]) -> Position:
    """The table after a move and its discards. A win's aces stay where they lie."""
    rules, _, cell, unseen, score = position
    columns = list(position.columns)
    if move.source == STOCK:
        for target, card in zip(position.deal_targets(), stock_of(position, deck), strict=False):
            columns[target] += bytes((card,))
            unseen ^= 1 << card
            log.append(Flight(card, STOCK, target))
    else:
        cards = position.pile(move.source)[-move.length :]
        if move.source == CELL:
            cell = b""
        else:
            columns[move.source] = columns[move.source][: -move.length]
        if move.target == DISCARD:
            score += 1
            log.append(Flight(cards[0], move.source, DISCARD, position.beater(move.source)))
        else:
            if move.target == CELL:
                cell = cards
            else:
                columns[move.target] = cards
            log += [Flight(card, move.source, move.target) for card in cards]
    if rules.auto_discard:
        score += _discard_beaten(columns, log)
    return Position(rules, tuple(columns), cell, unseen, score)


def replay(rules: Rules, deck: bytes, moves: Iterable[Move]) -> list[Position]:
    """The opening and the position after each move. An illegal move is reported by number."""
    positions = [opening(rules, deck)]
    for number, move in enumerate(moves, 1):
        if move not in positions[-1].legal_moves():
            raise _illegal(number, move, positions[-1])
        positions.append(advance(positions[-1], move, deck))
    return positions


def positions_along(start: Position, deck: bytes, moves: Iterable[Move]) -> list[Position]:
    """`start`, and the position after each move. The moves must be known to be legal."""
    return list(accumulate(moves, lambda before, move: advance(before, move, deck), initial=start))


def end_of(position: Position, plan: Iterable[Move]) -> Position:
    """The table on which one turn's moves deal, or end the game."""
    return reduce(advance, (move for move in plan if move != DEAL), position)


def up_to_the_win(rules: Rules, deck: bytes, moves: Iterable[Move]) -> list[Move]:
    """The moves, less those that spread the aces by hand once the game is won.

    Other programs log such moves, while here the aces spread by themselves. They must be legal on
    the table as the winning move left it. An illegal move is reported by number, as in `replay`.
    """
    table, kept = opening(rules, deck), []
    for number, move in enumerate(moves, 1):
        if table.is_won():
            is_spread = not table.cell and all(len(column) <= 1 for column in table.columns)
            allowed = [] if is_spread else table.transfers()
        else:
            allowed = table.legal_moves()
            kept.append(move)
        if move not in allowed:
            raise _illegal(number, move, table)
        table = _moved(table, move, deck, [])
    return kept


def _illegal(number: int, move: Move, position: Position) -> IllegalMoveError:
    values = {"number": str(number), "move": move, "cause": refusal(position, move)}
    return IllegalMoveError(tr("move {number} ({move}) is illegal: {cause}", **values))


def status(position: Position) -> Status:
    if position.is_won():
        return "won"
    return "playing" if position.unseen or _can_progress(position) else "lost"


def _can_progress(start: Position) -> bool:
    """With the stock gone: whether any sequence of moves uncovers or discards a card."""
    seen, todo = {start}, [start]
    while todo:
        position = todo.pop()
        for move in position.legal_moves():
            after = advance(position, move)
            if after.score > position.score or position.uncovers(move) is not None:
                return True
            if after not in seen:
                seen.add(after)
                todo.append(after)
    return False


def _discard_beaten(columns: list[bytes], log: list[Flight]) -> int:
    """Discard the leftmost beaten card until none is left; any order ends the same."""
    count = 0
    while True:
        highest: dict[int, Card] = {}
        for column in columns:
            if column and highest.get(column[-1] >> 4, -1) < column[-1]:
                highest[column[-1] >> 4] = column[-1]
        for index, column in enumerate(columns):
            if column and (beater := highest[column[-1] >> 4]) != column[-1]:
                log.append(Flight(column[-1], index, DISCARD, beater))
                columns[index] = column[:-1]
                count += 1
                break
        else:
            return count


def _spread_aces(won: Position, log: list[Flight]) -> Position:
    columns, gaps = list(won.columns), won.gaps()
    for source in range(len(columns)):
        while len(columns[source]) > 1 and gaps:
            log.append(Flight(columns[source][-1], source, gaps[0]))
            columns[gaps.pop(0)], columns[source] = columns[source][-1:], columns[source][:-1]
    cell = won.cell
    if cell and gaps:
        log.append(Flight(cell[0], CELL, gaps[0]))
        columns[gaps[0]], cell = cell, b""
    return won._replace(columns=tuple(columns), cell=cell)
