"""Which moves are really different choices, to a player who cannot see the stock."""

from dataclasses import replace

from ...engine.moves import DEAL, DISCARD, Move
from ...engine.play import advance
from ...engine.position import Position

Outcome = tuple[tuple[bytes, ...], tuple[bytes, ...], bytes]
"""A table with its columns in a standard order: mirror images have the same outcome."""


def outcome(position: Position, move: Move) -> Outcome | None:
    """Where a move leads, or None for the deal. Equivalent moves have equal outcomes."""
    return None if move == DEAL else _table(_settled(advance(position, move)))


def is_detour(position: Position, move: Move) -> bool:
    """Whether the move decides nothing: a lone card's shift, or a discard that has to come."""
    return position.is_lone_shift(move) or outcome(position, move) == _table(_settled(position))


def is_decision(position: Position, move: Move) -> bool:
    """Whether the player chose among different things in making this move."""
    if _must_discard(position):
        # Discarding first keeps every choice open, so only a move that jumps ahead decides.
        return not is_detour(position, move)
    moves = [other for other in position.legal_moves() if not is_detour(position, other)]
    return len({outcome(position, other) for other in moves}) > 1


def _must_discard(position: Position) -> bool:
    return not position.rules.deal_while_beaten and bool(position.beaten())


def _settled(position: Position) -> Position:
    """The position after the discards that the rules demand before the next deal."""
    if not _must_discard(position):
        return position
    automatic = position._replace(rules=replace(position.rules, auto_discard=True))
    return advance(automatic, Move(position.beaten()[0], DISCARD))


def _table(position: Position) -> Outcome:
    # A short last deal reaches only the leftmost columns, which sets those apart from the rest.
    columns, stock = position.columns, position.stock_size
    foreseeable = not position.rules.deal_fills_gaps_only or stock < len(columns)
    reached = stock % len(columns) if foreseeable else 0
    return tuple(sorted(columns[:reached])), tuple(sorted(columns[reached:])), position.cell
