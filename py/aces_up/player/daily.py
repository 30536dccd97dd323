"""The daily challenge: one deal for each date, the same for everyone. No date's deal may change."""

import struct
from datetime import date
from pathlib import Path

DAILY = "daily"
"""The name of its mode, and its category among results."""

FIRST_DAY = date(2026, 1, 1)
LAST_DAY = date(2045, 12, 31)
DAYS = (LAST_DAY - FIRST_DAY).days + 1

SCHEDULE = Path(__file__).parent / "daily.bin"
"""For each day, how far its deal number lies past the one before, as 16 bits, little-endian."""
BASE = 100_000
"""What the first day counts from."""


def daily_deal(day: date) -> int:
    """The deal number of a date. Outside its twenty years, the schedule repeats."""
    index = (day.toordinal() - FIRST_DAY.toordinal()) % DAYS
    steps: tuple[int, ...] = struct.unpack_from(f"<{index + 1}H", SCHEDULE.read_bytes())
    return BASE + sum(steps)
