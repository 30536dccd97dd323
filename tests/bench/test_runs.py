"""The benchmarks run, and leave the guide's counts alone."""

from importlib import import_module

import pytest

from aces_up_bench import _quoted, browser_patches
from aces_up_bench.__main__ import benchmark_names, main


@pytest.mark.full
@pytest.mark.parametrize(
    ("name", "row"), [("habits", "| habits up to last"), ("levels", "| tricky")]
)
def test_a_short_run_prints_its_tables(name, row, capsys):
    counts = _quoted.SOURCE.read_bytes()
    assert main([name]) == 0
    assert row in capsys.readouterr().out
    assert _quoted.SOURCE.read_bytes() == counts


def test_every_benchmark_loads():
    for name in [*benchmark_names(), "_against"]:
        assert callable(import_module(f"aces_up_bench.{name}").run)


def test_each_patch_can_still_be_taken_out(project):
    for edits in browser_patches._WITHOUT.values():
        for path, old, _ in edits:
            assert (project.sources / path).read_text("utf-8").count(old) == 1, (path, old)


def test_a_missing_compiler_is_named(monkeypatch, capsys):
    monkeypatch.setenv("CC", "no-such-compiler")
    assert main(["habits"]) == 1
    assert "no C compiler 'no-such-compiler'" in capsys.readouterr().err
