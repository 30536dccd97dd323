"""The benchmarks of the players and the levels run, and leave the guide's counts alone."""

import pytest

from aces_up_bench import _quoted
from aces_up_bench.__main__ import main


@pytest.mark.full
@pytest.mark.parametrize(
    ("name", "row"), [("habits", "| habits up to last"), ("levels", "| tricky")]
)
def test_a_short_run_prints_its_tables(name, row, capsys):
    counts = _quoted.SOURCE.read_bytes()
    assert main([name]) == 0
    assert row in capsys.readouterr().out
    assert _quoted.SOURCE.read_bytes() == counts


def test_a_missing_compiler_is_named(monkeypatch, capsys):
    monkeypatch.setenv("CC", "no-such-compiler")
    assert main(["habits"]) == 1
    assert "no C compiler 'no-such-compiler'" in capsys.readouterr().err
