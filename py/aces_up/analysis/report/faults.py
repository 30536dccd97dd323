"""The kinds of fault, so that a player's habits can be counted. The names are stored: keep them."""

from typing import Literal

from ...engine.cards import is_ace
from ...engine.moves import DEAL, DISCARD, Move
from ...engine.position import Position
from ..coach.reasons import lifted
from ..review import Decision

FaultKind = Literal["dealt", "filled", "card", "ace", "finish", "discard"]
"""`dealt`: dealt past a useful move. `filled`: used room that was better kept. `card`: chose the
wrong card for it. `ace`: left an ace on a card. `finish`: any fault once the stock is empty.
`discard`: discarded too soon or too late, which few rule sets allow."""


def kind_of_fault(position: Position, fault: Decision) -> FaultKind:
    """What was wrong with a move, given the position before it."""
    played, better = fault.move, fault.best.move
    if not position.unseen:
        return "finish"
    if DISCARD in (played.target, better.target):
        return "discard"
    if _lifts_an_ace(position, better) and not _lifts_an_ace(position, played):
        return "ace"
    if played == DEAL:
        return "dealt"
    return "filled" if better == DEAL else "card"


def _lifts_an_ace(position: Position, move: Move) -> bool:
    return position.uncovers(move) is not None and is_ace(lifted(position, move))
