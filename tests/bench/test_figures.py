import pytest

from aces_up_bench._figures import (
    mean,
    mean_share,
    paired_gain,
    percentile,
    print_table,
    share,
    wilson,
)


def test_wilson_matches_the_textbook_value():
    assert wilson(10, 100) == pytest.approx((0.0552, 0.1744), abs=1e-4)


def test_wilson_stays_within_zero_and_one():
    assert wilson(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)
    assert wilson(10, 10) == pytest.approx((0.7225, 1), abs=1e-4)
    assert wilson(0, 0) == (0, 1)


def test_figures_carry_their_intervals():
    assert share(10, 100) == "10.0% (5.5 to 17.4)"
    assert share(0, 0) == "no sample"
    assert mean([1, 2, 3, 4]) == "2.50 ± 1.27"
    assert mean_share([0.1, 0.2, 0.3, 0.4]) == "25.0% ± 12.7"


@pytest.mark.parametrize(("percent", "expected"), [(0, 1), (50, 10), (95, 19), (100, 20)])
def test_percentile_is_the_nearest_rank(percent, expected):
    assert percentile(range(20, 0, -1), percent) == expected


def test_table_is_aligned_markdown(capsys):
    print_table(["rules", "n"], [["five", 200]])
    assert capsys.readouterr().out == "| rules | n   |\n| ----- | --- |\n| five  | 200 |\n\n"


def test_a_paired_gain_counts_only_the_deals_that_differ():
    assert paired_gain(b"\1\0" * 50, b"\1\0" * 50) == "+0.000 ± 0.000"
    assert paired_gain(b"\0\0" * 50, b"\1\0" * 50) == "+50.000 ± 9.800"
