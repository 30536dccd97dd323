from datetime import timedelta

import pytest

from aces_up.analysis.coach.network import Network
from aces_up.analysis.coach.table import table_of
from aces_up.analysis.data import starters
from aces_up.analysis.levels import offered
from aces_up.engine.numbering import numbered_deck, unpack_deals
from aces_up.engine.play import opening
from aces_up.engine.rules import CLASSIC, RULE_SETS
from aces_up.player import daily
from aces_up_train import __main__ as tool
from aces_up_train import deals
from aces_up_train.weights import Recipe, Shape


def test_weights_writes_a_file_that_the_coach_can_read(tmp_path, monkeypatch, capfd):
    monkeypatch.setattr(tool, "WEIGHTS", tmp_path)
    monkeypatch.setitem(tool.RECIPES, "classic", Recipe(Shape(8, 8, 8, 8), 3000, 0.006))
    assert tool.main(["weights", "--rules", "classic", "--test", "10"]) == 0
    assert "of 10 games" in capfd.readouterr().err
    start = opening(CLASSIC, numbered_deck(1))
    network = Network((tmp_path / "classic.bin").read_bytes())
    assert min(network.evaluate(table_of(start), start.unseen)) > 0


@pytest.fixture
def small_search(tmp_path, monkeypatch):
    """Write deals to a scratch folder, and sift few at a time."""
    monkeypatch.setattr(deals, "_BATCH", 500)
    monkeypatch.setattr(tool, "starters_file", lambda rules, level: tmp_path / level)
    monkeypatch.setattr(tool, "schedule_file", lambda level: tmp_path / level)
    return lambda: {file.name: unpack_deals(file.read_bytes()) for file in tmp_path.iterdir()}


@pytest.mark.parametrize("name", ["classic", "aces-only", "five"])
def test_starters_remakes_the_start_of_the_shipped_deals(small_search, monkeypatch, name):
    for counts in (deals._CLASSIC_STARTERS, deals._PROVED_STARTERS):
        for level in counts:
            monkeypatch.setitem(counts, level, 1)
    monkeypatch.setattr(deals, "_OTHER_STARTERS", 1)
    assert tool.main(["starters", "--rules", name]) == 0
    rules = RULE_SETS[name]
    assert small_search() == {level: starters(rules, level)[:1] for level in offered(rules)[:-1]}


def test_daily_remakes_the_first_week_but_never_overwrites_it(small_search, monkeypatch, capsys):
    monkeypatch.setattr(deals, "WEEKS", 1)
    assert tool.main(["daily"]) == 0
    week = [daily.daily_deal(daily.FIRST_WEEK + timedelta(days)) for days in range(7)]
    assert small_search() == {
        level: tuple(deal.number for deal in week if deal.level == level) for level in daily.WEEK
    }
    assert tool.main(["daily"]) == 2
    assert "no release may change a date's deal" in capsys.readouterr().err
