"""Why a move is illegal, in a player's words. `Position.legal_moves` alone decides that it is."""

from .cards import card_label, is_ace
from .moves import CELL, DEAL, DISCARD, Move
from .position import Position


def refusal(position: Position, move: Move) -> str:
    """The reason why this illegal move is refused."""
    if position.is_won():
        return "The game is already won"
    if move == DEAL:
        return _no_deal(position)
    for pile in (move.source, move.target):
        if pile >= position.rules.columns:
            return f"There is no column {pile + 1}"
        if pile == CELL and not position.rules.has_cell:
            return "These rules have no reserve cell"
    if not position.pile(move.source):
        return f"{_pile_label(move.source)} is empty"
    if move.length > 1 and not (position.rules.moves_runs and move.target >= 0):
        return "Only the top card of a column plays"
    if move.length > len(position.pile(move.source)):
        return f"{_pile_label(move.source)} has fewer than {move.length} cards"
    if move.target == DISCARD:
        return _no_discard(position, move.source)
    return _no_transfer(position, move)


def why_stuck(position: Position, pile: int, length: int) -> str:
    """The reason why the card `length` from the top of this pile has no move at all."""
    if position.is_won() or (length > 1 and not position.rules.moves_runs):
        return refusal(position, Move(pile, DISCARD, length))
    if gaps := position.gaps():
        return refusal(position, Move(pile, gaps[0], length))
    card = position.pile(pile)[-length]
    if position.rules.auto_discard or is_ace(card) or length > 1:
        return f"There is no gap to move the {card_label(card)} to"
    return f"Nothing beats the {card_label(card)}, and there is no gap to move it to"


def _pile_label(pile: int) -> str:
    return "The reserve cell" if pile == CELL else f"Column {pile + 1}"


def _no_deal(position: Position) -> str:
    for index, column in enumerate(position.columns):
        if position.unseen and (beater := position.beater(index)) is not None:
            return f"Discard the {card_label(column[-1])} first: the {card_label(beater)} beats it"
    return "The stock is empty"


def _no_discard(position: Position, pile: int) -> str:
    card = position.pile(pile)[-1]
    if is_ace(card):
        return "Aces are high: nothing beats an ace"
    if pile == CELL:
        return "A card in the reserve cell cannot be beaten: it leaves only to a gap"
    return f"Nothing beats the {card_label(card)}: no other column shows a higher card of its suit"


def _no_transfer(position: Position, move: Move) -> str:
    if move.source == move.target:
        return "The card is already there"
    if move.target == CELL:
        return "The reserve cell is full"
    if position.columns[move.target]:
        return f"Column {move.target + 1} is not empty: a card can move only into a gap"
    return "Only an ace may fill a gap"
