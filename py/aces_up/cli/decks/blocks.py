"""Decks that run down the file: a few cards to a line, or side by side in columns."""

from itertools import pairwise

from ...engine.cards import DECK_SIZE, card_names, parse_deck
from .findings import Deck, Part, Unreadable, read_deck

_FEWEST_PARTS = 4
"""Fewer short lines than this are more likely to be damaged decks, each with its own message."""


def assemble(held: list[Part | Unreadable]) -> list[Deck | Unreadable]:
    """The decks of neighbouring parts. If any is damaged, blank lines set them apart."""
    parts = [item for item in held if isinstance(item, Part)]
    found = _read_block(parts)
    if not _all_whole(found):
        blocks: list[list[Part]] = [[]]
        for above, item in pairwise([held[0], *held]):
            if item.line > above.line + 1:
                blocks.append([])
            if isinstance(item, Part):
                blocks[-1].append(item)
        found = [each for block in blocks for each in _read_block(block)]
    errors = [item for item in held if isinstance(item, Unreadable)]
    return sorted([*found, *errors], key=lambda each: each.line)


def _read_block(parts: list[Part]) -> list[Deck | Unreadable]:
    """Decks that stand side by side in columns, or else follow one another in reading order."""
    cards = b"".join(part.cards for part in parts)
    if len(cards) % DECK_SIZE:
        # Cutting these into decks could fill one's gap with the first card of the next.
        if len(parts) < _FEWEST_PARTS:
            return [_checked(*part) for part in parts]
        counted = f"from here to line {parts[-1].line} there are {len(cards):,}"
        return [Unreadable(parts[0].line, f"a deck has {DECK_SIZE} cards, but {counted}")]
    lines = [part.line for part in parts for _ in part.cards]
    across = [
        _checked(lines[at], cards[at : at + DECK_SIZE]) for at in range(0, len(cards), DECK_SIZE)
    ]
    widths = {len(part.cards) for part in parts}
    if len(parts) % DECK_SIZE or len(widths) != 1 or widths == {1}:
        return across
    [width] = widths
    size = width * DECK_SIZE
    down = [
        _checked(lines[at], cards[at + column : at + size : width])
        for at in range(0, len(cards), size)
        for column in range(width)
    ]
    if _all_whole(across) and _all_whole(down):
        return [
            Unreadable(lines[0], "these decks read both across and down: write one on each line")
        ]
    return max(down, across, key=lambda found: sum(isinstance(each, Deck) for each in found))


def _all_whole(found: list[Deck | Unreadable]) -> bool:
    return all(isinstance(each, Deck) for each in found)


def _checked(line: int, cards: bytes) -> Deck | Unreadable:
    return read_deck(line, parse_deck, " ".join(card_names(cards)))
