"""Going through a decks file, line by line.

Only what cannot be a damaged deck is passed over. Few lines are held at a time, so a file of any
shape takes little more memory than its text.
"""

import re
from collections.abc import Iterator
from itertools import chain

from ...engine.cards import DECK_SIZE, parse_cards, parse_deck
from ...engine.errors import NotationError
from .. import records
from . import rows
from .blocks import assemble
from .findings import Deck, Part, Title, Unreadable, Words, read_deck

_LONGEST_LINE = 1_000_000
_MOST_TITLES = 10
_WIDEST_PART = DECK_SIZE // 2
_MOST_PARTS = 200 * DECK_SIZE
_SPREADSHEET_ERROR = re.compile(r"#[A-Z]+[!?/]")
"""A row that opens with `#REF!` or `#N/A` must be reported, not skipped as a comment."""
_BEFORE_JSON = re.compile(r"[\s\ufeff]*(?=[{\[])")
_AFTER_JSON = re.compile(r"[\s,]*(#.*)?")


_Line = Deck | Unreadable | Words | Part


def find_decks(text: str) -> Iterator[Deck | Unreadable | Title]:
    """Each deck or unreadable line, by the line on which it begins."""
    held: list[Part | Unreadable] = []
    for item in _without_headings(_read_lines(text)):
        if isinstance(item, Part) or (held and isinstance(item, Unreadable)):
            held.append(item)
            if len(held) == _MOST_PARTS:
                yield from assemble(held)
                held.clear()
        else:
            yield from assemble(held)
            held.clear()
            yield item
    yield from assemble(held)


def _read_lines(text: str) -> Iterator[_Line]:
    start, number = 0, 1
    while start < len(text):
        end = _end_of_line(text, start)
        if end - start > _LONGEST_LINE:
            cause = f"it is over {_LONGEST_LINE:,} characters long: write one deck on each line"
            yield Unreadable(number, cause)
        elif before := _BEFORE_JSON.match(text, start, end):
            try:
                value, end = _read_json(text, before.end(), end)
            except NotationError as error:
                if text[before.end()] == "{":
                    yield Unreadable(number, str(error))
                else:  # A bracket may also open a label, or a list that is not JSON.
                    yield from _read_row(text[start:end], number)
            else:
                for record in records.each_record(value):
                    yield read_deck(number, records.deck_of, record)
        else:
            yield from _read_row(text[start:end], number)
        number += text.count("\n", start, end) + 1
        start = end + 1


def _end_of_line(text: str, start: int) -> int:
    end = text.find("\n", start)
    return len(text) if end < 0 else end


def _read_json(text: str, start: int, end: int) -> tuple[object, int]:
    """The value that begins on this line, and the end of its last line."""
    try:
        value, length = records.json_at_start(text[start:end])
    except NotationError:
        value, length = records.json_at_start(text[start : start + _LONGEST_LINE])
    end = _end_of_line(text, start + length)
    if not _AFTER_JSON.fullmatch(text, start + length, end):
        raise NotationError("more follows this JSON object: write one on each line")
    return value, end


def _read_row(line: str, number: int) -> Iterator[_Line]:
    if _SPREADSHEET_ERROR.match(line):
        yield read_deck(number, parse_deck, line)
        return
    cells = rows.cells_of(line)
    words = rows.cards_of(cells)
    if not words:
        if cells:
            yield Words(number, cells)
        return
    try:
        cards = parse_cards(" ".join(words))
    except NotationError as error:
        yield Unreadable(number, str(error))
        return
    if len(cards) <= _WIDEST_PART:
        yield Part(number, cards)
    elif len(cards) == len(set(cards)) == DECK_SIZE:
        yield Deck(number, cards)
    else:
        words = rows.with_damaged_ends(cells) if len(cards) < DECK_SIZE else words
        yield read_deck(number, parse_deck, " ".join(words))


def _without_headings(lines: Iterator[_Line]) -> Iterator[Deck | Unreadable | Title | Part]:
    """Words are a heading if cards soon follow them, or if they repeat one. Others are errors."""
    top: list[Words] = []
    first: list[_Line] = []
    for line in lines:
        if not isinstance(line, Words) or len(top) == _MOST_TITLES:
            first.append(line)
            break
        top.append(line)
    cards_follow = bool(first) and not isinstance(first[0], Words)
    headers = [words.cells for words in top if rows.is_header(words.cells)]
    for words in top:
        if words.cells in headers:
            continue
        is_title = cards_follow and not rows.could_be_a_deck(words.cells)
        yield Title(words.line, " ".join(words.cells)) if is_title else _no_cards(words)
    order = next(filter(None, map(rows.dealing_order, headers)), None)
    for line in chain(first, lines):
        if order and isinstance(line, Deck):
            yield Deck(line.line, bytes(line.cards[place] for place in order))
        elif not isinstance(line, Words):
            yield line
        elif line.cells not in headers:
            yield _no_cards(line)


def _no_cards(words: Words) -> Deck | Unreadable:
    return read_deck(words.line, parse_deck, " ".join(words.cells))
