"""Reading back what `--json` printed."""

import json

from ..engine.cards import DECK_SIZE, parse_deck
from ..engine.errors import NotationError
from ..engine.moves import Move, parse_moves
from ..engine.numbering import numbered_deck, parse_deal_number
from ..player.packing import MOST_MOVES

_DECODER = json.JSONDecoder()


def json_at_start(text: str) -> tuple[object, int]:
    """The JSON value that opens the text, and where it ends."""
    try:
        return _DECODER.raw_decode(text, len(text) - len(text.lstrip()))
    except json.JSONDecodeError as error:
        raise NotationError(
            f"this JSON is damaged: {error.msg.lower().removesuffix(' at')}"
        ) from None
    except (RecursionError, ValueError):
        raise NotationError("this JSON is nested too deeply, or has too long a number") from None


def each_record(value: object) -> list[object]:
    """A list holds several records, unless it is itself the cards of one deck."""
    if isinstance(value, list) and any(_is_record(item) for item in value):
        return value
    return [value]


def deck_of(record: object) -> bytes:
    """The deck of a list of cards, or of a record with a `deck` or else a `deal`."""
    match record:
        case {"deck": cards}:
            return parse_deck(_text_of(cards, "deck"))
        case {"deal": str(number) | int(number)}:
            return numbered_deck(parse_deal_number(str(number)))
        case dict():
            raise NotationError('this JSON has no "deck" and no "deal"')
        case _:
            return parse_deck(_text_of(record, "deck"))


def parse_moves_or_record(text: str) -> tuple[Move, ...]:
    """Moves in notation, or those of an answer from `solve`, `autoplay` or `review`."""
    text = text.replace("\ufeff", "").strip()
    moves = parse_moves(_notation_in(text) if text.startswith("{") else text)
    if len(moves) > MOST_MOVES:
        raise NotationError(f"a game has at most {MOST_MOVES:,} moves, but this has {len(moves):,}")
    return moves


def _notation_in(text: str) -> str:
    """The moves of an answer in JSON."""
    record, end = json_at_start(text)
    if text[end:]:
        raise NotationError("more follows the first JSON object: give the moves of one game")
    match record:
        case {"moves": moves}:
            return _text_of(moves, "moves")
        case {"steps": list(steps)} if all(isinstance(step, dict) for step in steps):
            return _text_of([step.get("move") for step in steps], "steps")
        case _:
            raise NotationError('this JSON has no "moves"')


def _is_record(value: object) -> bool:
    if isinstance(value, str):
        return len(value) >= 2 * DECK_SIZE
    return isinstance(value, list | dict)


def _text_of(value: object, key: str) -> str:
    if isinstance(value, list) and all(isinstance(word, str) for word in value):
        return " ".join(value)
    if isinstance(value, str):
        return value
    raise NotationError(f'"{key}" must be text, or a list of texts')
