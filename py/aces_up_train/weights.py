"""Train a network with the C trainer, and pack its weights as the integers that ship."""

import math
import struct
import tempfile
import zlib
from array import array
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from aces_up.analysis.coach.features import FEATURES
from aces_up.analysis.coach.network import FIRST_BITS, HEADER, LATER_BITS, ZERO
from aces_up.engine.rules import Rules

from .compiler import SOURCES, build, run

POINTS_PER_OUTPUT = 8
"""The trainer learns the cards left over in this unit, which keeps that output near 1."""


class Shape(NamedTuple):
    """The number of units of each kind: multiples of 8."""

    column_units: int
    suit_units: int
    table_units: int
    second_units: int


class Stage(NamedTuple):
    """A run of self-play. Its step size warms up to `rate`, and falls to zero at `horizon`."""

    seed: int
    positions: int
    horizon: int
    rate: float


class Recipe(NamedTuple):
    shape: Shape
    stages: tuple[Stage, ...]


LARGE = Shape(32, 16, 16, 32)
SMALL = Shape(16, 8, 8, 16)


def in_one_stage(positions: int, rate: float = 0.006, seed: int = 1) -> Recipe:
    return Recipe(SMALL, (Stage(seed, positions, positions, rate),))


RECIPES = {
    "classic": Recipe(
        LARGE, (Stage(1, 55_506_944, 130_000_000, 0.004), Stage(2, 22_000_000, 22_000_000, 0.002))
    ),
    "aces-only": in_one_stage(10_000_000),
    "reserve": in_one_stage(7_000_000),
    "russian": in_one_stage(12_000_000),
    "fortunes": in_one_stage(12_000_000),
}
"""What made each shipped file."""


def train(rules: Rules, recipe: Recipe, test_games: int = 0) -> Sequence[float]:
    """The trained weights. With `test_games`, the trainer reports win rates on stderr."""
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder) / "train"
        macros = recipe.shape._asdict() | {"points_per_output": POINTS_PER_OUTPUT}
        build(SOURCES / "train.c", rules, macros, program)
        weights = b""
        for stage in recipe.stages:
            weights = run([program, *map(str, stage), str(test_games)], weights)
        return array("f", weights)


def pack(weights: Sequence[float], shape: Shape) -> bytes:
    """The contents of a weights file."""
    width = shape.second_units
    first_end = FEATURES * (sum(shape) - width)
    *later, odds_bias, left_bias = weights[first_end:]
    second, odds, left = later[: -2 * width], later[-2 * width : -width], later[-width:]
    data = [
        HEADER.pack(*shape),
        bytes(ZERO + round(weight * 2**FIRST_BITS) for weight in weights[:first_end]),
        _shorts(second, 1),
        _shorts([*odds, odds_bias], math.log2(math.e)),
        _shorts([*left, left_bias], POINTS_PER_OUTPUT),
    ]
    return zlib.compress(b"".join(data), 9)


def _shorts(weights: Iterable[float], scale: float) -> bytes:
    return b"".join(struct.pack("<h", round(w * scale * 2**LATER_BITS)) for w in weights)
