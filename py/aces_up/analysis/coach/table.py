"""The cards on the table, in a form that is quick to search. Tests hold it equal to the engine."""

from ...engine.cards import ACE, is_ace
from ...engine.moves import CELL
from ...engine.position import Position
from ...engine.rules import Rules

Table = tuple[bytes, ...]
"""The columns, and last the cell, which is empty where the rules have none."""

MoveFields = tuple[int, int, int]

_CARD_CODES = range(64)
SUIT_MASKS = tuple(0x1FFF << (suit << 4) for suit in range(4))
HIGHER = tuple(SUIT_MASKS[card >> 4] & -(2 << card) for card in _CARD_CODES)
LOWER = tuple(SUIT_MASKS[card >> 4] & (1 << card) - 1 for card in _CARD_CODES)
_ACES = bytes(suit << 4 | ACE for suit in range(4))
ACE_MASK = sum(1 << ace for ace in _ACES)


def table_of(position: Position) -> Table:
    return (*position.columns, position.cell)


def cards_left(table: Table) -> int:
    """How many cards on the table are not aces."""
    return len(b"".join(table).translate(None, _ACES))


def settle(piles: list[bytes]) -> Table:
    """Discard every beaten card. The list is used up."""
    shown = 0
    columns = range(len(piles) - 1)
    for index in columns:
        if piles[index]:
            shown |= 1 << piles[index][-1]
    # A discarded card may stay in `shown`: whatever beat it beats all that it would.
    again = True
    while again:
        again = False
        for index in columns:
            column = piles[index]
            while column and HIGHER[column[-1]] & shown:
                piles[index] = column = column[:-1]
                if column:
                    shown |= 1 << column[-1]
                    again = True
    return tuple(piles)


def dealt(position: Position, deck: bytes) -> Position:
    """The engine's deal under automatic discards, with no flights and no aces spread.

    Whole games, and so the search for deals, take up to a fifth less time with it.
    """
    rules, columns, cell, unseen, score = position
    piles, cards = [*columns, cell], len(b"".join(columns))
    for index, target in enumerate(position.deal_targets(), len(deck) - position.stock_size):
        piles[target] += deck[index : index + 1]
        unseen ^= 1 << deck[index]
        cards += 1
    columns = settle(piles)[:-1]
    return Position(rules, columns, cell, unseen, score + cards - len(b"".join(columns)))


def short_deal(rules: Rules, unseen: int) -> int:
    """The size of the last deal if it is next and misses some columns, else 0."""
    size = unseen.bit_count()
    return size if size < rules.columns else 0


def canonical(table: Table, short: int) -> Table:
    """One table for all its mirror images. Only a short deal tells columns apart."""
    if short:
        return (*sorted(table[:short]), *sorted(table[short:-1]), table[-1])
    return (*sorted(table[:-1]), table[-1])


def successors(rules: Rules, table: Table, short: int) -> list[tuple[MoveFields, Table]]:
    """Each move that is not a deal and makes a difference, with the settled table it leads to."""
    found: list[tuple[MoveFields, Table]] = []
    columns, cell = table[:-1], table[-1]
    if b"" in columns:
        gaps = [index for index, column in enumerate(columns) if not column]
        for gap in gaps if short else gaps[:1]:
            for source, column in enumerate(columns):
                movable = len(column) if short else len(column) - 1
                for length in range(1, (movable if rules.moves_runs else min(movable, 1)) + 1):
                    if not rules.only_aces_fill_gaps or is_ace(column[-length]):
                        piles = list(table)
                        piles[source], piles[gap] = column[:-length], column[-length:]
                        found.append(((source, gap, length), settle(piles)))
            if cell:
                piles = list(table)
                piles[gap], piles[-1] = cell, b""
                found.append(((CELL, gap, 1), settle(piles)))
    if rules.has_cell and not cell:
        for source, column in enumerate(columns):
            if column:
                piles = list(table)
                piles[source], piles[-1] = column[:-1], column[-1:]
                found.append(((source, CELL, 1), settle(piles)))
    return found


def cannot_be_lost(rules: Rules) -> bool:
    """Whether every position can be won. With more columns than suits, a full row always holds a
    beaten card, so there is always a gap to uncover the next card with."""
    return rules.columns > len(SUIT_MASKS) and not rules.only_aces_fill_gaps


def is_hopeless(rules: Rules, table: Table, unseen: int) -> bool:
    """Whether a quick proof shows that no order of the stock can be won.

    Suppose that the whole stock, and every card once uncovered, stayed in view to beat others.
    If even then no column empties, the cards that remain can never be reached. Where only aces
    fill gaps and no runs move, an empty column merely lets every ace step aside.
    """
    columns = list(table[:-1])
    room = b"" in columns or (rules.has_cell and not table[-1])
    shown, gone = unseen, [0] * len(columns)
    again = True
    while again:
        if room and (rules.moves_runs or not rules.only_aces_fill_gaps):
            return False
        again = False
        for index, column in enumerate(columns):
            while column:
                card = column[-1]
                if not shown >> card & 1:
                    shown |= 1 << card
                    again = True
                if HIGHER[card] & shown & ~gone[index]:
                    gone[index] |= 1 << card
                elif not (room and is_ace(card)):
                    break
                columns[index] = column = column[:-1]
                room = room or not column
                again = True
    return cards_left(tuple(columns)) > 0
