import json
from datetime import timedelta

import pytest

from aces_up.analysis.coach.network import Network
from aces_up.analysis.coach.table import table_of
from aces_up.analysis.data import lowest_deals, proved_deals
from aces_up.engine.numbering import numbered_deck
from aces_up.engine.play import opening
from aces_up.engine.rules import CLASSIC, RULE_SETS
from aces_up.player import daily
from aces_up_train import __main__ as tool
from aces_up_train import deals
from aces_up_train.weights import SMALL, Recipe


@pytest.fixture
def redirect(tmp_path, monkeypatch):
    """Point one of the tool's outputs away from the package."""

    def to_scratch(constant):
        monkeypatch.setattr(tool, constant, tmp_path / constant)
        return tmp_path / constant

    return to_scratch


def test_weights_writes_a_file_that_the_coach_can_read(redirect, monkeypatch, capfd):
    folder = redirect("WEIGHTS")
    folder.mkdir()
    monkeypatch.setitem(tool.RECIPES, "classic", Recipe(SMALL, 3000, 0.006))
    assert tool.main(["weights", "--rules", "classic", "--test", "10"]) == 0
    assert "of 10 games" in capfd.readouterr().err
    start = opening(CLASSIC, numbered_deck(1))
    network = Network((folder / "classic.bin").read_bytes())
    assert min(network.evaluate(table_of(start), start.unseen)) > 0


def test_starters_remakes_one_rule_set_and_keeps_the_rest(redirect):
    path = redirect("STARTERS")
    path.write_text('{"classic": {"easy": [7]}}')
    assert tool.main(["starters", "--rules", "five"]) == 0
    shipped = list(lowest_deals(RULE_SETS["five"], "easy"))
    assert json.loads(path.read_text()) == {"classic": {"easy": [7]}, "five": {"easy": shipped}}


def test_proved_remakes_the_start_of_the_shipped_deals(redirect, monkeypatch):
    folder = redirect("PROVED")
    folder.mkdir()
    monkeypatch.setattr(deals, "_BATCH", 500)
    monkeypatch.setattr(deals, "CLASSIC_PROVED", {"easy": 1, "standard": 2})
    assert tool.main(["proved", "--rules", "classic"]) == 0
    for level, count in deals.CLASSIC_PROVED.items():
        shipped = tool.pack_deals(tool.PROVED_BASE, proved_deals(CLASSIC, level)[:count])
        assert (folder / f"classic-{level}.bin").read_bytes() == shipped


def test_rates_counts_wins(redirect, monkeypatch):
    path = redirect("WIN_RATES")
    path.write_text("{}")
    monkeypatch.setitem(tool.TRIALS, "five", 5)
    assert tool.main(["rates", "--rules", "five"]) == 0
    assert json.loads(path.read_text()) == {"five": {"won": 5, "played": 5}}


def test_daily_remakes_the_schedule_but_never_overwrites_it(redirect, monkeypatch, capsys):
    shipped = [daily.daily_deal(daily.FIRST_DAY + timedelta(days)) for days in range(3)]
    path = redirect("SCHEDULE")
    monkeypatch.setattr(tool, "DAYS", 3)
    assert tool.main(["daily"]) == 0
    assert path.read_bytes() == tool.pack_deals(daily.BASE, shipped)
    assert tool.main(["daily"]) == 2
    assert "no release may change a date's deal" in capsys.readouterr().err
