"""The counts that the guide quotes. Full runs write them, and a test holds the guide to them."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

SOURCE = Path(__file__).with_suffix(".json")
SAMPLE = 200
"""A test plays this small a part of each series again, to see that its count is not stale."""


class Count(NamedTuple):
    won: float
    played: int
    won_in_sample: float
    """Among the first `sample_size` games."""

    @property
    def sample_size(self) -> int:
        return self.played // SAMPLE


def read() -> dict[str, Count]:
    return {name: Count(**count) for name, count in json.loads(SOURCE.read_bytes()).items()}


def write(results: Mapping[str, Sequence[float | None]]) -> None:
    """Record how many games of each series were won, and keep the other series.

    A game with ties broken evenly is won by a fraction. An undecided one is None.
    """
    counts = read() | {
        name: Count(_won(games), len(games), _won(games[: len(games) // SAMPLE]))
        for name, games in results.items()
    }
    lines = (
        f"  {json.dumps(name)}: {json.dumps(counts[name]._asdict())}" for name in sorted(counts)
    )
    SOURCE.write_bytes(("{\n" + ",\n".join(lines) + "\n}\n").encode())


def _won(games: Sequence[float | None]) -> float:
    return round(sum(filter(None, games)), 3)
