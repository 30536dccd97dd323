import math
import random
import struct
import subprocess
from array import array
from pathlib import Path

import pytest

from aces_up.analysis.coach import CERTAIN, POINT
from aces_up.analysis.coach.features import FEATURES
from aces_up.analysis.coach.network import FIRST_BITS, LATER_BITS, WEIGHTS, Network
from aces_up.analysis.coach.table import is_hopeless, successors, table_of
from aces_up.engine.rules import CLASSIC, RULE_SETS
from aces_up_train.compiler import ToolError, build
from aces_up_train.weights import POINTS_PER_OUTPUT, RECIPES, Recipe, Shape, pack, train
from tests.analysis.coach.samples import picture, positions

TINY = Shape(8, 8, 8, 8)


def random_weights():
    """Weights that rounding leaves as they are, with every feature's row different."""
    rng = random.Random(1)
    first = [rng.randint(-30, 30) / 2**FIRST_BITS for _ in range(FEATURES * 24)]
    later = [rng.randint(-400, 400) / 2**LATER_BITS for _ in range(25 * 8 + 2 * 9)]
    return array("f", first + later)


def as_c_struct(position):
    columns = b"".join(struct.pack("15sB", column, len(column)) for column in position.columns)
    cell = position.cell or b"\xff"
    return columns + struct.pack("QcB6x", position.unseen, cell, position.score)


# The twin shares the trainer's moves and features, and is tested under every rule set.
@pytest.mark.parametrize(
    "name",
    [pytest.param(name, marks=() if name == "reserve" else pytest.mark.full) for name in RECIPES],
)
def test_the_trainer_and_the_coach_see_a_position_alike(name):
    rules, weights = RULE_SETS[name], random_weights()
    sample = [position for position in positions(rules, 20) if position.unseen]
    probe = build(Path(__file__).with_name("probe.c"), rules, TINY._asdict())
    given = weights.tobytes() + b"".join(map(as_c_struct, sample))
    lines = subprocess.check_output([probe], input=given).splitlines()
    network = Network(pack(weights, TINY))
    for position, line in zip(sample, lines, strict=True):
        logit, left_over, hopeless, children = map(float, line.split())
        table = table_of(position)
        chance, left = network.evaluate(table, position.unseen)
        assert chance / CERTAIN == pytest.approx(1 / (1 + math.exp(-logit)), abs=0.002)
        assert left / POINT == pytest.approx(POINTS_PER_OUTPUT * left_over, abs=0.01)
        assert is_hopeless(rules, table, position.unseen) == hopeless
        assert len(successors(rules, table, 0)) == children


def test_the_seed_decides_the_result():
    first, again, other = (train(CLASSIC, Recipe(TINY, 3000, 0.006, seed)) for seed in (1, 1, 2))
    assert first == again != other


def test_training_learns_that_buried_aces_are_bad():
    weights = train(CLASSIC, Recipe(TINY, 90_000, 0.02))

    def judged(columns):
        position = picture(columns, "2C 3C 4D 5D 6H 7H 8S 9S")
        return Network(pack(weights, TINY)).evaluate(table_of(position), position.unseen)

    tidy, buried = judged("AC | AD | AH | AS"), judged("KD 9C AC | QS AD | JH KC AH | TD KH AS")
    assert tidy[0] > 2 * buried[0]
    assert tidy[1] < buried[1]


def test_every_shipped_file_has_a_recipe():
    assert {path.stem for path in WEIGHTS.iterdir()} == set(RECIPES)


def test_a_missing_compiler_is_named(monkeypatch):
    monkeypatch.setenv("CC", "no-such-compiler")
    with pytest.raises(ToolError, match="no C compiler 'no-such-compiler'"):
        train(CLASSIC, RECIPES["classic"])
