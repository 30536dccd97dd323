"""Every figure in the guide is a measured one, and the measurements are those of today's code.

The counts are in aces_up_bench/_quoted.json, which `bench tips --full` and `bench solver --full`
write. The coach's are those that the game itself shows.
"""

import json
import re
from functools import cache
from pathlib import Path

import pytest

from aces_up.analysis.data import WIN_RATES
from aces_up.analysis.solver import solve
from aces_up.analysis.work import finish
from aces_up.engine.numbering import numbered_deck
from aces_up.engine.play import opening, stock_of
from aces_up.engine.rules import CLASSIC
from aces_up_bench import _quoted, tips
from aces_up_train.twin import shuffles_won

GUIDE = Path(__file__).parents[2] / "static" / "guide"
PAGES = {
    path.stem: " ".join(re.sub(r"<[^>]*>", "", path.read_text("utf-8")).split())
    for path in GUIDE.glob("*.html")
}
COUNTS = _quoted.read()
COACH = json.loads(WIN_RATES.read_bytes())["classic"]
FIGURE = re.compile(
    r"\S+%|\d+ (?:[a-z]+ ){0,2}in \d+|\S+ million|\S+ times as"
    r"|(?:half|third|quarter) of (?:all|the way)"
)
FRACTIONS = {"a fifth": 1 / 5, "a quarter": 1 / 4, "a third": 1 / 3, "half": 1 / 2, "most": 2 / 3}
TIMES = {2: "two", 3: "three", 4: "four", 5: "five", 6: "six"}


def sentences(counts):
    """What each page must say, given these counts."""
    rate = {name: count.won / count.played for name, count in counts.items()}
    coach = COACH["won"] / COACH["played"]

    def pair(tip):
        return rate[f"without: {tip}"], rate[f"with: {tip}"]

    def gain(tip):
        without, with_it = pair(tip)
        return round(10_000 * (with_it - without))

    def lifts(tip):
        return "This rule alone lifts {:.1%} to {:.1%}.".format(*pair(tip))

    def about(name):
        return "about " + min(FRACTIONS, key=lambda words: abs(FRACTIONS[words] - rate[name]))

    casual, greedy = pair("compare what each move uncovers")
    idle, _ = pair("use a gap before dealing")
    _, best = pair("all three of the coach's rules")
    [shuffles] = {counts[name].played for name in tips.SERIES}
    way = "over" if best - greedy > (coach - greedy) / 2 else "under"
    shifts = "as often" if abs(gain("shift a lone card before dealing")) <= 2 else "differently"
    return {
        "strategy": [
            f"the highest card wins about 1 random deal in {round(1 / casual, -1):.0f}, "
            f"the four habits below win about 1 in {1 / greedy:.0f}, "
            f"and the coach about 1 in {1 / coach:.0f}.",
            f"on the same {shuffles / 10**6:g} million shuffles",
            f"wins under {idle + 0.0005:.1%} of deals, against {greedy:.1%}.",
            f"others add {gain('use it even when nothing is discarded')} wins in 10,000 deals",
            f"the highest card wins {casual:.1%}. Comparing wins {greedy:.1%}, "
            f"{TIMES.get(round(greedy / casual))} times as often.",
            "Ignoring aces wins {:.1%}. Moving them first wins {:.1%}.".format(
                *pair("give an ace its own column")
            ),
            f"you win {shifts} with shifts as without",
            f"{about('winnable without a shift')} of all deals can be won without a shift, "
            f"and {about('winnable')} with.",
            lifts("keep a way to a gap") + " 2. Work out",
            lifts("work out the last deal") + " 3. Hold a gap",
            f"about {gain('hold a gap in the last three deals')} more wins in 10,000 deals",
            f"together win {best:.1%}, {way} half of the way from greedy play to the coach",
        ],
        "faq": [
            f"{about('winnable')} of all shuffles can be won",
            f"the coach wins only about 1 random deal in {1 / coach:.0f}.",
            f"good play wins {'several' if coach > 2.5 * casual else 'two'} times as often",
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


@pytest.mark.parametrize("name", ["winnable", "with: keep a way to a gap"])
def test_a_changed_count_is_caught(name):
    changed = COUNTS | {name: COUNTS[name]._replace(won=COUNTS[name].won // 2)}
    assert list(disagreements(PAGES, changed))


def test_the_habits_still_win_as_recorded():
    played = cache(shuffles_won)
    for name, habits in tips.SERIES.items():
        count = COUNTS[name]
        assert sum(played(CLASSIC, count.sample_size, habits)) == count.won_in_sample, name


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
