"""The yardstick for the solver's speed: exhaustive search of the classic rules with a visited set.

Its algorithm must stay as it is, or ratios from different releases could not be compared.
"""

RANKS, SUITS = "23456789TJQKA", "CDHS"
FLOOR = b"\xff"  # lies under every column, so that an empty one still has a top
Columns = tuple[bytes, ...]


def settle(columns: list[bytes]) -> Columns:
    """Discard beaten top cards until none is left."""
    while True:
        tops = [column[-1] for column in columns]
        changed = False
        for i, card in enumerate(tops):
            for other in tops:
                if card < other <= card | 15:
                    columns[i], changed = columns[i][:-1], True
                    break
        if not changed:
            return tuple(columns)


def winnable(deck: list[str]) -> bool:
    cards = [bytes([SUITS.index(name[1]) * 16 + RANKS.index(name[0])]) for name in deck]
    rows = [cards[i : i + 4] for i in range(0, 52, 4)]
    seen: set[tuple[int, Columns]] = set()

    def search(dealt: int, columns: Columns) -> bool:
        if (dealt, columns) in seen:
            return False
        seen.add((dealt, columns))
        if dealt == 13 and sum(map(len, columns)) == 8:
            return True
        for gap in range(4):
            if columns[gap] == FLOOR:
                for source in range(4):
                    if columns[source] != FLOOR:
                        moved = list(columns)
                        moved[gap] += columns[source][-1:]
                        moved[source] = columns[source][:-1]
                        if search(dealt, settle(moved)):
                            return True
        return dealt < 13 and search(
            dealt + 1,
            settle([a + b for a, b in zip(columns, rows[dealt])]),  # noqa: B905 (a keyword would slow it)
        )

    return search(0, (FLOOR,) * 4)
