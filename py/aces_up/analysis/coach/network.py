"""The value network, in integers.

The first layer sums a row of weights for each feature: some of its units column by column, some
suit by suit, the rest over the whole table. Each sum passes a ReLU before the columns and the
suits are added up, so their order cannot matter. A second ReLU layer leads to two outputs.

A layer's units are lanes of one large integer, so that one `+` adds a whole row.
"""

import struct
import zlib
from functools import cache
from itertools import accumulate
from operator import mul
from pathlib import Path

from ...engine.errors import AcesUpError
from .features import FEATURES, describe
from .table import Table

CERTAIN = 1_000_000
"""The chance of a sure win."""
POINT = 1000
"""One card, in an expected score."""

WEIGHTS = Path(__file__).parent / "weights"

# A weights file is zlib data: HEADER (column, suit, table and second-layer units); the first
# layer's rows, as bytes that are offset by ZERO; then as little-endian 16-bit numbers the second
# layer's rows and its bias, and each output's row and its bias.
HEADER = struct.Struct("4B")
ZERO = 128
FIRST_BITS = 6  # fractional bits of the first layer's weights
LATER_BITS = 10  # and of all the others

_SECOND_BITS = FIRST_BITS + LATER_BITS
_OUTPUT_BITS = _SECOND_BITS + LATER_BITS
_FIRST_LANE, _SECOND_LANE = 16, 32

# The first output is the base-2 logarithm of the odds. _POWERS[i] is 2 ** (32 + i / 1024).
_ODDS_BITS = 10
_UNIT = 1 << 32
ROOT_OF_TWO = 4297875550
_POWERS = list(
    accumulate(range(1, 1 << _ODDS_BITS), lambda x, _: x * ROOT_OF_TWO // _UNIT, initial=_UNIT)
)


def _in_lanes(value: int, width: int, start: int, stop: int) -> int:
    return sum(value << lane * width for lane in range(start, stop))


class _Rows(dict[int, int]):
    """The first layer's rows, each unpacked when it is first needed."""

    def __init__(self, data: bytes, units: int) -> None:
        self._data, self._units = data, units
        self._zero = _in_lanes(ZERO, _FIRST_LANE, 0, units)

    def __missing__(self, feature: int) -> int:
        lanes = bytearray(2 * self._units)
        lanes[::2] = self._data[feature * self._units : (feature + 1) * self._units]
        row = self[feature] = int.from_bytes(lanes, "little") - self._zero
        return row


class Network:
    def __init__(self, packed: bytes) -> None:
        data = zlib.decompress(packed)
        by_column, by_suit, overall, second = HEADER.unpack_from(data)
        units = by_column + by_suit + overall
        end = HEADER.size + FEATURES * units
        self._row = _Rows(data[HEADER.size : end], units).__getitem__
        sign = 1 << _FIRST_LANE - 1
        self._signs = _in_lanes(sign, _FIRST_LANE, 0, units)
        self._column_signs = _in_lanes(sign, _FIRST_LANE, 0, by_column)
        self._suit_signs = _in_lanes(sign, _FIRST_LANE, by_column, by_column + by_suit)
        self._table_signs = self._signs - self._column_signs - self._suit_signs
        self._first_lanes = struct.Struct(f"<{units}H")

        outputs_at = end + 2 * (units + 1) * second
        *self._second, bias = (
            sum(weight << lane * _SECOND_LANE for lane, weight in enumerate(row))
            for row in struct.iter_unpack(f"<{second}h", data[end:outputs_at])
        )
        self._second_signs = _in_lanes(1 << _SECOND_LANE - 1, _SECOND_LANE, 0, second)
        self._second_bias = (bias << FIRST_BITS) + self._second_signs
        self._second_lanes = struct.Struct(f"<{second}I")
        self._odds, self._left = struct.iter_unpack(f"<{second + 1}h", data[outputs_at:])

    def evaluate(self, table: Table, unseen: int) -> tuple[int, int]:
        """If the player deals now: the chance of a win, never 0 or CERTAIN, and the number of
        cards other than aces expected to be left at the end, in POINTs."""
        # With its top bit added, a lane cannot borrow from the next, and that bit is its sign.
        signs, row_of = self._signs, self._row
        columns, suits = [signs] * len(table), [signs] * 5  # the last of each is NONE
        for column, suit, features in describe(table, unseen):
            row = sum(map(row_of, features))
            columns[column] += row
            suits[suit] += row
        whole = sum(suits) - 4 * signs
        pooled = 0
        for sums, wanted in (
            (columns[:-1], self._column_signs),
            (suits[:-1], self._suit_signs),
            ([whole], self._table_signs),
        ):
            for lanes in sums:
                positive = lanes & wanted
                pooled += lanes & positive - (positive >> _FIRST_LANE - 1)
        first = self._first_lanes.unpack(pooled.to_bytes(self._first_lanes.size, "little"))

        lanes = sum(map(mul, first, self._second), self._second_bias)
        positive = lanes & self._second_signs
        lanes &= positive - (positive >> _SECOND_LANE - 1)
        second = self._second_lanes.unpack(lanes.to_bytes(self._second_lanes.size, "little"))
        second += (1 << _SECOND_BITS,)
        log_odds = sum(map(mul, second, self._odds)) >> _OUTPUT_BITS - _ODDS_BITS
        return _chance(log_odds), sum(map(mul, second, self._left)) * POINT >> _OUTPUT_BITS


def _chance(log_odds: int) -> int:
    doublings, fraction = divmod(abs(log_odds), 1 << _ODDS_BITS)
    rarer = max(1, CERTAIN * _UNIT // (_UNIT + (_POWERS[fraction] << doublings)))
    return rarer if log_odds < 0 else CERTAIN - rarer


@cache
def network(name: str) -> Network:
    """The network of that name, read when it is first needed."""
    file = WEIGHTS / f"{name}.bin"
    if not file.exists():
        raise AcesUpError(f"no weights ship for {name!r}: see Retraining in docs/coach.md")
    return Network(file.read_bytes())
