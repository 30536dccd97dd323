"""Every figure in the guide is a measured one, and the measurements are those of today's code.

The counts are in aces_up_bench/_quoted.json, which `bench habits --full` and `bench solver --full`
write.
"""

import re
from pathlib import Path

import pytest

from aces_up.analysis.habits import HABITS
from aces_up.analysis.solver import solve
from aces_up.analysis.work import finish
from aces_up.engine.numbering import numbered_deck
from aces_up.engine.play import opening, stock_of
from aces_up.engine.rules import CLASSIC
from aces_up_bench import _quoted, habits
from aces_up_bench._trials import shares_won, shipped_decks

GUIDE = Path(__file__).parents[2] / "static" / "guide"
PAGES = {
    path.stem: " ".join(re.sub(r"<[^>]*>", "", path.read_text("utf-8")).split())
    for path in GUIDE.glob("*.html")
}
COUNTS = _quoted.read()
FIGURE = re.compile(
    r"\S+%|\d+ (?:[a-z]+ ){0,2}in \d+|\S+ million|\S+ times as"
    r"|(?:half|third|quarter) of (?:all|the way)"
)
FRACTIONS = {"a fifth": 1 / 5, "a quarter": 1 / 4, "a third": 1 / 3, "half": 1 / 2, "most": 2 / 3}


def sentences(counts):
    """What each page must say, given these counts."""
    rate = {name: count.won / count.played for name, count in counts.items()}
    nearest = min(FRACTIONS, key=lambda words: abs(FRACTIONS[words] - rate["winnable"]))
    return {
        "strategy": [
            f"clearing the most wins {rate['most discards, standard']:.0%} of Standard deals "
            f"and {rate['most discards, tricky']:.0%} of Tricky ones.",
            f"it wins {rate['habits up to cards']:.1%}, "
            f"all five habits {rate['habits up to last']:.1%}, and the coach {rate['coach']:.1%}.",
        ],
        "faq": [
            f"about {nearest} of all shuffles can be won",
            f"the coach wins only about 1 random deal in {1 / rate['coach']:.0f}.",
        ],
    }


def disagreements(pages, counts):
    """The sentences that the guide lacks, and the figures that it has besides."""
    expected = sentences(counts)
    for name, text in pages.items():
        for sentence in expected.get(name, []):
            if sentence not in text:
                yield f"{name} should say: {sentence}"
            text = text.replace(sentence, "")
        yield from (f"{name} has no source for: {figure}" for figure in FIGURE.findall(text))


def test_the_guide_says_what_was_measured():
    assert {"strategy", "faq"} <= set(PAGES)
    assert not list(disagreements(PAGES, COUNTS))


def test_a_new_figure_or_a_changed_one_is_caught():
    for page in PAGES:
        assert list(disagreements(PAGES | {page: PAGES[page] + " It wins 9%."}, COUNTS))
    for figure in FIGURE.finditer(text := PAGES["strategy"]):
        changed = f"{text[: figure.start()]}9{text[figure.start() :]}"
        assert list(disagreements(PAGES | {"strategy": changed}, COUNTS))


@pytest.mark.parametrize("name", ["winnable", "coach", "most discards, tricky"])
def test_a_changed_count_is_caught(name):
    changed = COUNTS | {name: COUNTS[name]._replace(won=COUNTS[name].won // 2)}
    assert list(disagreements(PAGES, changed))


@pytest.mark.parametrize("player", habits.PLAYERS)
def test_the_players_still_win_as_recorded(player):
    count = COUNTS[player]
    assert sum(habits.random_deals_won(player, count.sample_size)) == count.won_in_sample


@pytest.mark.parametrize("level", habits.POOLS)
def test_the_most_discards_still_win_the_shipped_deals_as_recorded(level):
    count = COUNTS[f"most discards, {level}"]
    shares = shares_won(shipped_decks(level, count.sample_size), HABITS[:1])
    assert sum(shares) == pytest.approx(count.won_in_sample, abs=0.001)


@pytest.mark.parametrize(
    ("name", "shifts"), [("winnable", True), ("winnable without a shift", False)]
)
def test_the_solver_still_wins_as_recorded(name, shifts):
    won = 0
    for deck in map(numbered_deck, range(1, COUNTS[name].sample_size + 1)):
        start = opening(CLASSIC, deck)
        won += finish(solve(start, stock_of(start, deck), shifts=shifts)).winnable
    assert won == COUNTS[name].won_in_sample


def test_a_run_replaces_its_own_counts_alone(monkeypatch, tmp_path):
    (tmp_path / "counts.json").write_bytes(_quoted.SOURCE.read_bytes())
    monkeypatch.setattr(_quoted, "SOURCE", tmp_path / "counts.json")
    _quoted.write({"winnable": [True, False, None, True] * _quoted.SAMPLE})
    assert _quoted.read() == COUNTS | {"winnable": (2 * _quoted.SAMPLE, 4 * _quoted.SAMPLE, 2)}
