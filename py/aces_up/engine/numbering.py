"""Deal numbers. Deal N has the same cards as game N in PySolFC, and may never change."""

import random
import re
import struct
from collections.abc import Sequence
from itertools import accumulate, pairwise

from ..language import tr
from .cards import ACE, DECK_SIZE
from .errors import NotationError, quoted

LAST_DEAL = 10**20 - 1

_FIRST_TWISTER_DEAL = 32000
_ACE_TO_KING = (ACE, *range(ACE))
_BY_RANK = bytes(suit << 4 | rank for rank in _ACE_TO_KING for suit in (0, 1, 2, 3))
_BY_SUIT = bytes(suit << 4 | rank for suit in (0, 3, 2, 1) for rank in _ACE_TO_KING)


def numbered_deck(number: int) -> bytes:
    """The deck of a deal number, in dealing order."""
    if not 1 <= number <= LAST_DEAL:
        raise NotationError(
            tr("there is no such deal: deal numbers run from 1 to {last}", last=str(LAST_DEAL))
        )
    if number < _FIRST_TWISTER_DEAL:
        cards, state = bytearray(_BY_RANK), number
        for i in range(DECK_SIZE - 1, 0, -1):
            state = (214013 * state + 2531011) % 2**31
            j = (state >> 16) % (i + 1)
            cards[i], cards[j] = cards[j], cards[i]
    else:
        # random() is the one method whose sequence Python promises to keep; shuffle() is not.
        cards, draw = bytearray(_BY_SUIT), random.Random(number).random
        for i in range(DECK_SIZE - 1, 0, -1):
            j = int(draw() * (i + 1))
            cards[i], cards[j] = cards[j], cards[i]
    return bytes(cards[::-1])


def parse_deal_number(text: str) -> int:
    """Read a deal number. Spaces, dashes or commas may group its digits, and `#` may lead."""
    word = text.replace("\ufeff", "").strip().removeprefix("#").strip()
    digits = re.sub(r"[\s,_\u2010-\u2015-]", "", word)
    if not (digits.isdecimal() and word[0].isdecimal()):
        raise NotationError(
            tr(
                "{text} is not a deal number: deal numbers run from 1 to {last}",
                text=quoted(text),
                last=str(LAST_DEAL),
            )
        )
    digits = digits.lstrip("0")
    if not 0 < len(digits) <= len(str(LAST_DEAL)) or not int(digits):
        raise NotationError(
            tr(
                "there is no deal {text}: deal numbers run from 1 to {last}",
                text=quoted(word),
                last=str(LAST_DEAL),
            )
        )
    return int(digits)


def pack_deals(numbers: Sequence[int]) -> bytes:
    """Rising deal numbers: the first in 32 bits, and each step to the next in 16, little-endian."""
    steps = [after - before for before, after in pairwise(numbers)]
    return struct.pack(f"<I{len(steps)}H", numbers[0], *steps)


def unpack_deals(packed: bytes) -> tuple[int, ...]:
    return tuple(accumulate(struct.unpack(f"<I{len(packed) // 2 - 2}H", packed)))
