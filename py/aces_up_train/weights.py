"""Train a network with the C trainer, and pack its weights as the integers that ship."""

import math
import os
import shlex
import shutil
import struct
import subprocess
import tempfile
import zlib
from array import array
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from aces_up.analysis.coach.features import FEATURES
from aces_up.analysis.coach.network import FIRST_BITS, HEADER, LATER_BITS, ZERO
from aces_up.engine.rules import Rules

TRAINER = Path(__file__).parent / "trainer"
POINTS_PER_OUTPUT = 8
"""The trainer learns the cards left over in this unit, which keeps that output near 1."""

# Without contraction into fused multiply-adds, the result does not depend on the processor.
_FLAGS = "-O3 -march=native -ffp-contract=off -fno-math-errno -fno-trapping-math -Wno-psabi"
_RULE_FIELDS = ("columns", "only_aces_fill_gaps", "has_cell", "deal_fills_gaps_only", "moves_runs")


class TrainingError(Exception):
    """A tool cannot do its work. The message says why."""


class Shape(NamedTuple):
    """The number of units of each kind: multiples of 8."""

    column_units: int
    suit_units: int
    table_units: int
    second_units: int


class Recipe(NamedTuple):
    shape: Shape
    positions: int
    rate: float
    seed: int = 1


LARGE = Shape(32, 16, 16, 32)
SMALL = Shape(16, 8, 8, 16)

RECIPES = {
    "classic": Recipe(LARGE, 130_000_000, 0.004),
    "aces-only": Recipe(SMALL, 10_000_000, 0.006),
    "reserve": Recipe(SMALL, 7_000_000, 0.006),
    "russian": Recipe(SMALL, 12_000_000, 0.006),
    "fortunes": Recipe(SMALL, 12_000_000, 0.006),
}
"""What made each shipped file."""


def build(source: Path, rules: Rules, shape: Shape, program: Path) -> None:
    """Compile a program that includes the trainer's headers, for one rule set and shape."""
    compiler = shlex.split(os.environ.get("CC") or "cc")
    if not shutil.which(compiler[0]):
        raise TrainingError(f"there is no C compiler {compiler[0]!r}: install GCC, or set CC")
    macros = {field: getattr(rules, field) for field in _RULE_FIELDS} | shape._asdict()
    macros["points_per_output"] = POINTS_PER_OUTPUT
    defines = [f"-D{name.upper()}={number:d}" for name, number in macros.items()]
    _run([*compiler, *_FLAGS.split(), *defines, f"-iquote{TRAINER}", source, "-lm", "-o", program])


def train(rules: Rules, recipe: Recipe, test_games: int = 0) -> Sequence[float]:
    """The trained weights. With `test_games`, the trainer reports a win rate on stderr."""
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder) / "train"
        build(TRAINER / "train.c", rules, recipe.shape, program)
        numbers = (recipe.seed, recipe.positions, recipe.rate, test_games)
        return array("f", _run([program, *map(str, numbers)]))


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


def _run(command: Sequence[str | Path]) -> bytes:
    done = subprocess.run(command, stdout=subprocess.PIPE, check=False)
    if done.returncode:
        raise TrainingError(f"{Path(command[0]).name} failed with status {done.returncode}")
    return done.stdout
