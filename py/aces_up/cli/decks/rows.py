"""Telling the cards on one line of a decks file from the labels and headings around them."""

import csv
import re
from collections.abc import Callable
from itertools import pairwise

from ...engine.cards import DECK_SIZE, RANKS, SUITS, split_words

_CARD = f"(?:10|[{RANKS}])[{SUITS}]"
_CARDS = re.compile(f"(?:{_CARD})+", re.IGNORECASE)
_RUN_OF_CARDS = re.compile(f"(?:{_CARD}){{4}}", re.IGNORECASE)
_COLUMN_NAME = re.compile(r"(?:(?:\w+ )?card|deck)s?[\s_#]*\d*", re.IGNORECASE)
_CARD_NUMBER = re.compile(r"card[\s_#]*(\d\d?)", re.IGNORECASE)
_DELIMITERS = "\t;,"


def cells_of(line: str) -> list[str]:
    """The cells that hold something, without the line's `#` comment."""
    before = line.partition("#")[0]
    # In `Deal #617` the sign belongs to the label.
    if not split_words(before) or any(map(_is_cards, _words(before))):
        line = before
    delimiter = max(_DELIMITERS, key=re.sub('"[^"]*"', "", line).count)
    try:
        # One line at a time, so that a stray quote cannot swallow the decks below it.
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        cells = [line]
    return [cell.strip() for cell in cells if split_words(cell)]


def cards_of(cells: list[str]) -> list[str]:
    """The words from the first card to the last, with any damage that lies between them."""
    words = _words(" ".join(cells[_span(cells, _holds_cards)]))
    return words[_span(words, _is_cards)]


def with_damaged_ends(cells: list[str]) -> list[str]:
    """The line's cards, and any word at either end that is more like a typo than a label."""
    words = _words(" ".join(cells))
    span = _span(words, _is_cards)
    before, after = words[: span.start][-1:], words[span.stop :][:1]
    return [*filter(_is_nearly_a_card, before), *words[span], *filter(_is_nearly_a_card, after)]


def is_header(cells: list[str]) -> bool:
    """Whether cells without cards name a table's columns: `deck`, or `1st`, `2nd` and so on."""
    named = sum(bool(_COLUMN_NAME.fullmatch(cell)) for cell in cells)
    if 2 * named > len(cells) or (named and not could_be_a_deck(cells)):
        return True
    numbers = [list(map(int, re.findall(r"\d{1,4}", cell))) for cell in cells]
    return sum(left < right for left, right in pairwise(numbers)) >= DECK_SIZE - 1


def dealing_order(header: list[str]) -> list[int] | None:
    """The place in a row of each card in turn, where the header numbers them all."""
    numbers = [int(named[1]) for cell in header if (named := _CARD_NUMBER.fullmatch(cell))]
    if len(numbers) == len(set(numbers)) == DECK_SIZE:
        return sorted(range(DECK_SIZE), key=numbers.__getitem__)
    return None


def could_be_a_deck(cells: list[str]) -> bool:
    """Whether there is room in these cells for a deck in some other notation."""
    text = " ".join(cells)
    return len(text) >= 2 * DECK_SIZE or any(len(word) >= DECK_SIZE for word in text.split())


def _words(text: str) -> list[str]:
    return split_words(text.replace(":", " "))


def _is_cards(word: str) -> bool:
    return bool(_CARDS.fullmatch(word) or _RUN_OF_CARDS.search(word))


def _is_nearly_a_card(word: str) -> bool:
    return bool(_CARDS.search(word)) or (len(word) <= len("10D") and not word.isdecimal())


def _holds_cards(cell: str) -> bool:
    """The `as` of `Decks as dealt` is no ace of spades."""
    words = [word for word in _words(cell) if not word.isdecimal()]
    cards = [word for word in words if _is_cards(word)]
    return 2 * len(cards) >= len(words) > 0 or bool(_RUN_OF_CARDS.search("".join(cards)))


def _span(items: list[str], wanted: Callable[[str], bool]) -> slice:
    found = [index for index, item in enumerate(items) if wanted(item)]
    return slice(found[0], found[-1] + 1) if found else slice(0, 0)
