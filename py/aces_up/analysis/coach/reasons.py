"""A plain fact of a move, for when no habit is the reason for it. It is a value, not yet words.

A fact states only what the table shows or what the rules make certain, and gives no advice. Each
function below tries one kind, and gives None where that would not be true.
"""

from dataclasses import replace
from typing import Literal, NamedTuple

from ...engine.cards import Card, beats, is_ace
from ...engine.moves import CELL, DEAL, DISCARD, Move
from ...engine.play import advance, end_of
from ...engine.position import Position

Kind = Literal[
    # For dealing.
    "no ace on top",
    "nothing else",
    "discards later",
    "covers no card",
    "nothing to uncover",
    "nothing better",
    "misses gap",
    # For discarding.
    "discard wins",
    "discard opens gap",
    "discard uncovers",
    # For moving.
    "houses ace",
    "houses run",
    "prepares discard",
    "prepares ace",
    "frees cell",
    "cell opens gap",
    "cell uncovers",
    "uncovers",
    # For shifting a lone card.
    "changes cover",
    "avoids last deal",
    "meets last deal",
    "changes column",
    # With the stock face up.
    "lands in gap",
    "lands on",
    "deal clears",
]


class Reason(NamedTuple):
    kind: Kind
    cards: tuple[Card, ...] = ()
    """The cards that the reason is about, the chief one first."""
    number: int = 0
    """How many cards the next deal clears."""


class Clearing(NamedTuple):
    """The reason that the card which a move brings into play is beaten, or beats another."""

    card: Card
    other: Card
    from_cell: bool
    gone: int = 1
    opens_gap: bool = False
    wins: bool = False


def reason_for(position: Position, plan: tuple[Move, ...]) -> Reason | Clearing:
    """The most useful thing that is true of the plan's first move."""
    move = plan[0]
    if move == DEAL:
        return _for_dealing(position)
    if move.target == DISCARD:
        return _for_discarding(position, move)
    return (
        _clears(position, move)
        or _houses_an_ace(position, move)
        or _prepares(position, plan)
        or _uses_the_cell(position, move)
        or _uncovers(position, move)
        or _only_shifts(position, move)
    )


def foresee(position: Position, plan: tuple[Move, ...], stock: bytes) -> Reason | Clearing:
    """The reason for a player who sees the stock: mostly, what the plan's deal will do."""
    move, plain = plan[0], reason_for(position, plan)
    is_shift = position.is_lone_shift(move)
    if plan[-1] != DEAL or move.target == DISCARD or isinstance(plain, Clearing):
        return plain
    if len(plan) > 2 and not is_shift:
        return plain
    table = end_of(position, plan)
    landing = dict(zip(table.deal_targets(), stock, strict=False))
    in_gaps = [landing[gap] for gap in table.gaps() if gap in landing]
    if aces := list(filter(is_ace, in_gaps)):
        return Reason("lands in gap", (aces[0],))
    if move != DEAL and move.target in landing and (pile := table.columns[move.target]):
        return Reason("lands on", (landing[move.target], pile[-1]))
    if gone := _after(table, DEAL, discarding=True, stock=stock).score - table.score:
        return Reason("deal clears", number=gone)
    return Reason("lands in gap", (in_gaps[0],)) if in_gaps else plain


def lifted(position: Position, move: Move) -> Card:
    """The card that the move takes hold of: of a run, the bottom one."""
    return position.pile(move.source)[-move.length]


def _after(position: Position, move: Move, *, discarding: bool, stock: bytes = b"") -> Position:
    """The table after a move, with every discard made or with none, whatever the rules."""
    rules = replace(position.rules, auto_discard=discarding)
    return advance(position._replace(rules=rules), move, stock)


def _for_dealing(position: Position) -> Reason:
    rules, gaps = position.rules, position.gaps()
    moves = [move for move in position.legal_moves() if move != DEAL]
    if not moves:
        return Reason("no ace on top" if gaps and rules.only_aces_fill_gaps else "nothing else")
    if beaten := position.beaten():
        return Reason("discards later", (position.columns[beaten[0]][-1],))
    if gaps and rules.deal_fills_gaps_only:
        return Reason("covers no card")
    if all(position.uncovers(move) is None for move in moves):
        return Reason("nothing to uncover")
    if gaps and not set(gaps) & set(position.deal_targets()):
        return Reason("misses gap")
    return Reason("nothing better")


def _for_discarding(position: Position, move: Move) -> Reason:
    beater, below = position.beater(move.source), position.uncovers(move)
    assert beater is not None
    if advance(position, move).is_won():
        return Reason("discard wins", (beater,))
    if below is None:
        return Reason("discard opens gap", (beater,))
    return Reason("discard uncovers", (beater, below))


def _clears(position: Position, move: Move) -> Clearing | None:
    from_cell = move.source == CELL
    card = position.cell[0] if from_cell else position.uncovers(move)
    if card is None:
        return None
    moved = _after(position, move, discarding=False)
    other = moved.beater(move.target if from_cell else move.source)
    if other is None:
        other = next((pile[-1] for pile in moved.columns if pile and beats(card, pile[-1])), None)
    if other is None:
        return None
    settled = _after(position, move, discarding=True)
    if settled.is_won():
        return Clearing(card, other, from_cell, wins=True)
    if position.beaten():  # What follows is then not the work of this move alone.
        return Clearing(card, other, from_cell)
    opens_gap = len(settled.gaps()) > len(moved.gaps())
    return Clearing(card, other, from_cell, settled.score - position.score, opens_gap)


def _houses_an_ace(position: Position, move: Move) -> Reason | None:
    ace, below = lifted(position, move), position.uncovers(move)
    if not is_ace(ace) or below is None or move.target == CELL:
        return None
    return Reason("houses run" if move.length > 1 else "houses ace", (ace, below))


def _prepares(position: Position, plan: tuple[Move, ...]) -> Reason | None:
    """The plan's next move, which was not possible before this one, achieves something."""
    if len(plan) < 2 or plan[1] == DEAL or position.beaten() or position.is_lone_shift(plan[0]):
        return None
    move, follow_up = plan[:2]
    if follow_up.source != move.source and follow_up in position.legal_moves():
        return None
    moved = advance(position, move)
    card = lifted(moved, follow_up)
    if _after(moved, follow_up, discarding=True).score > moved.score:
        return Reason("prepares discard", (card,))
    if follow_up.length == 1 and _houses_an_ace(moved, follow_up):
        return Reason("prepares ace", (card,))
    return None


def _uses_the_cell(position: Position, move: Move) -> Reason | None:
    card, below = lifted(position, move), position.uncovers(move)
    if move.source == CELL:
        return Reason("frees cell", (card,))
    if move.target != CELL:
        return None
    if below is None:
        return Reason("cell opens gap", (card,))
    return Reason("cell uncovers", (card, below))


def _uncovers(position: Position, move: Move) -> Reason | None:
    below = position.uncovers(move)
    return None if below is None else Reason("uncovers", (below,))


def _only_shifts(position: Position, move: Move) -> Reason:
    cards = (position.columns[move.source][-1],)
    covered_there = move.target in _after(position, move, discarding=False).deal_targets()
    if move.source in position.deal_targets():
        return Reason("changes cover" if covered_there else "avoids last deal", cards)
    return Reason("meets last deal" if covered_there else "changes column", cards)
