"""What the network is told about a table that is about to be dealt on.

No feature names a rank, a suit or a column. A card is described by how many higher and lower
cards of its suit are still in play, and where. A feature is one cell of a small table of such
counts, each capped. aces_up_train/native/features.h is the twin of this file.
"""

from .table import HIGHER, LOWER, SUIT_MASKS, Table

# Where each table of features starts, and what it crosses.
ESCAPE = 0  # higher cards unseen, in other columns, beneath and above; level; depth
TIMING = ESCAPE + 6 * 7 * 3 * 2 * 3 * 3  # deals left; higher cards unseen; others' places; level
PREY = TIMING + 12 * 8 * 5 * 2  # lower cards unseen, in other columns and beneath; standing; depth
PLACE = PREY + 8 * 3 * 3 * 3 * 3  # deals left; level; depth; standing
TOP = PLACE + 4 * 5 * 5 * 4  # for a top card: higher and lower cards unseen; level
HEIGHT = TOP + 13 * 13 * 2  # for a column: deals left; height
SUIT = HEIGHT + 12 * 10  # for a suit: deals left; cards unseen; where its ace lies
CELL = SUIT + 12 * 14 * 5  # for the cell's card: higher and lower cards unseen and on the table
CELL_TIMING = CELL + 6 * 4 * 4 * 3  # for the cell's card: deals left; standing
STOCK = CELL_TIMING + 12 * 4  # cards unseen; gaps
FEATURES = STOCK + 52 * 3

NONE = -1

Group = tuple[int, int, tuple[int, ...]]
"""The column and the suit that some features count toward (or NONE), and those features."""

# _UP_TO[cap][n] is min(n, cap), several times quicker.
_UP_TO = [[min(n, cap) for n in range(53)] for cap in range(12)]


def describe(table: Table, unseen: int) -> list[Group]:
    """The features of a table. The stock must not be empty."""
    columns, cell = table[:-1], table[-1]
    stock = unseen.bit_count()
    time = _UP_TO[11][(stock - 1) // len(columns)]
    masks, on_table, tops, seconds = [], 1 << cell[0] if cell else 0, 0, 0
    for column in columns:
        mask = 0
        for card in column:
            mask |= 1 << card
        masks.append(mask)
        on_table |= mask
        if column:
            tops |= 1 << column[-1]
            if len(column) > 1:
                seconds |= 1 << column[-2]

    groups: list[Group] = []
    aces = [0] * len(SUIT_MASKS)
    to2, to3, to4, to5, _, to7 = _UP_TO[2:8]
    for index, column in enumerate(columns):
        groups.append((index, NONE, (HEIGHT + time * 10 + _UP_TO[9][len(column)],)))
        above, beneath, depth = masks[index], 0, len(column)
        others = on_table ^ above
        for level, card in enumerate(column):
            depth -= 1
            higher, lower = HIGHER[card], LOWER[card]
            higher_unseen, lower_unseen = (
                (higher & unseen).bit_count(),
                (lower & unseen).bit_count(),
            )
            standing = higher_unseen + (higher & on_table).bit_count()  # 0 for an ace
            higher_beneath = to2[(higher & beneath).bit_count()]
            higher_above = 1 if higher & above else 0
            reach = places = 0
            if rivals := higher & others:
                reach = 1 if rivals & tops else 2 if rivals & seconds else 3
                reach += 3 if rivals & rivals - 1 else 0
                places = 1
            if higher_beneath or higher_above:
                places += 2
            elif not standing:
                places = 4
                aces[card >> 4] = 1 + (level > 0) + 2 * (depth > 0)
            escape = ((to5[higher_unseen] * 7 + reach) * 3 + higher_beneath) * 2 + higher_above
            prey = to7[lower_unseen] * 3 + to2[(lower & others).bit_count()]
            prey = prey * 3 + to2[(lower & beneath).bit_count()]
            features: tuple[int, ...] = (
                ESCAPE + (escape * 3 + to2[level]) * 3 + to2[depth],
                TIMING + ((time * 8 + to7[higher_unseen]) * 5 + places) * 2 + (level > 0),
                PREY + (prey * 3 + to2[standing]) * 3 + to2[depth],
                PLACE + ((time // 3 * 5 + to4[level]) * 5 + to4[depth]) * 4 + to3[standing],
            )
            if not depth:
                features += (TOP + (higher_unseen * 13 + lower_unseen) * 2 + (level > 0),)
            groups.append((index, card >> 4, features))
            beneath |= 1 << card
            above ^= 1 << card

    if cell:
        groups.append((NONE, cell[0] >> 4, _cell_features(cell[0], on_table, unseen, time)))
    for suit, mask in enumerate(SUIT_MASKS):
        supply = time * 14 + (unseen & mask).bit_count()
        groups.append((NONE, suit, (SUIT + supply * 5 + aces[suit],)))
    groups.append((NONE, NONE, (STOCK + stock * 3 + to2[columns.count(b"")],)))
    return groups


def _cell_features(card: int, on_table: int, unseen: int, time: int) -> tuple[int, int]:
    def count(mask: int, cap: int) -> int:
        return min(mask.bit_count(), cap)

    higher, lower = HIGHER[card], LOWER[card]
    to_come = count(higher & unseen, 5) * 4 + count(lower & unseen, 3)
    return (
        CELL + (to_come * 4 + count(lower & on_table, 3)) * 3 + count(higher & on_table, 2),
        CELL_TIMING + time * 4 + count(higher & (on_table | unseen), 3),
    )
