"""Train a network with the C trainer, and pack its weights as the integers that ship."""

import math
import struct
import zlib
from array import array
from collections.abc import Iterable, Sequence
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


class Recipe(NamedTuple):
    """A run of self-play. Its step size warms up to `rate`, and then falls to zero."""

    shape: Shape
    positions: int
    rate: float
    seed: int = 1


LARGE = Shape(48, 24, 24, 32)
SMALL = Shape(16, 8, 8, 16)

RECIPES = {
    "classic": Recipe(LARGE, 200_000_000, 0.004),
    "aces-only": Recipe(SMALL, 15_000_000, 0.006),
    "reserve": Recipe(SMALL, 7_000_000, 0.006),
    "russian": Recipe(SMALL, 20_000_000, 0.006),
    "fortunes": Recipe(SMALL, 12_000_000, 0.006),
}
"""The training run that made each shipped weights file."""


def train(rules: Rules, recipe: Recipe, test_games: int = 0) -> Sequence[float]:
    """The trained weights. With `test_games`, the trainer reports a win rate on stderr."""
    macros = recipe.shape._asdict() | {"points_per_output": POINTS_PER_OUTPUT}
    arguments = (recipe.seed, recipe.positions, recipe.rate, test_games)
    return array("f", run([build(SOURCES / "train.c", rules, macros), *map(str, arguments)]))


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
