"""Why a move is illegal, in a player's words. `Position.legal_moves` alone decides that it is."""

from ..language import tr, trn
from .cards import beats, card_label, is_ace
from .moves import CELL, DEAL, DISCARD, Move
from .position import Position


def refusal(position: Position, move: Move) -> str:
    """The reason why this illegal move is refused."""
    if position.is_won():
        return tr("The game is already won")
    if move == DEAL:
        return _no_deal(position)
    for pile in (move.source, move.target):
        if pile >= position.rules.columns:
            return tr("There is no column {column}", column=pile + 1)
        if pile == CELL and not position.rules.has_cell:
            return tr("These rules have no reserve cell")
    if move.source == CELL and not position.cell:
        return tr("The reserve cell is empty")
    if not position.pile(move.source):
        return tr("Column {column} is empty", column=move.source + 1)
    if move.length > 1 and not (position.rules.moves_runs and min(move.source, move.target) >= 0):
        return tr("Only the top card of a column plays")
    if move.length > len(position.pile(move.source)):
        return trn(
            "Column {column} has fewer than {count} card",
            "Column {column} has fewer than {count} cards",
            move.length,
            column=move.source + 1,
        )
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
        return tr("There is no gap to move the {card} to", card=card_label(card))
    return tr("Nothing beats the {card}, and there is no gap to move it to", card=card_label(card))


def _no_deal(position: Position) -> str:
    for index, column in enumerate(position.columns):
        if (beater := position.beater(index)) is not None:
            cards = {"card": card_label(column[-1]), "beater": card_label(beater)}
            if position.unseen:
                return tr("Discard the {card} first: the {beater} beats it", **cards)
            return tr("The stock is empty. Discard the {card}: the {beater} beats it", **cards)
    return _without_stock(position)


def _without_stock(position: Position) -> str:
    """What is left to do, once the stock is empty and nothing is beaten."""
    uncovering = [move for move in position.transfers() if position.uncovers(move) is not None]
    if any(move.target != CELL for move in uncovering):
        if position.rules.only_aces_fill_gaps:
            return tr("The stock is empty. Move an ace into a gap to uncover the card under it")
        return tr("The stock is empty. Move a card into a gap to uncover the one under it")
    if uncovering:
        return tr("The stock is empty. Move a card to the reserve cell to uncover the one under it")
    if position.cell and position.gaps():
        held, tops = position.cell[0], [column[-1] for column in position.columns if column]
        if any(beats(held, top) or beats(top, held) for top in tops):
            return tr(
                "The stock is empty. Move the {card} from the reserve cell into a gap",
                card=card_label(held),
            )
    return tr("The stock is empty, and no move uncovers a card: the game is over")


def _no_discard(position: Position, pile: int) -> str:
    card = position.pile(pile)[-1]
    if is_ace(card):
        return tr("Aces are high: nothing beats an ace")
    if pile == CELL:
        return tr("A card in the reserve cell cannot be beaten: it leaves only to a gap")
    return tr(
        "Nothing beats the {card}: no other column shows a higher card of its suit",
        card=card_label(card),
    )


def _no_transfer(position: Position, move: Move) -> str:
    if move.source == move.target:
        return tr("The card is already there")
    if move.target == CELL:
        return tr("The reserve cell is full")
    if position.columns[move.target]:
        return tr(
            "Column {column} is not empty: a card can move only into a gap", column=move.target + 1
        )
    return tr("Only an ace may fill a gap")
