import gzip
from collections import Counter
from datetime import date, timedelta
from hashlib import sha256

import pytest

import aces_up
from aces_up.analysis.data import starters
from aces_up.analysis.puzzles import (
    DIFFICULTIES,
    KINDS,
    THEMES,
    catalogue,
    collection,
    days,
    of_the_day,
    puzzle,
)
from aces_up.engine.levels import LEVELS
from aces_up.engine.moves import move_names
from aces_up.engine.rules import CLASSIC
from tests.imports import modules_loaded_by

FIRST_DAY = date(2026, 1, 1)
# Links and saves hold ids, so neither of these may ever be edited. Later puzzles get their own.
FIRST_1875 = "5874bd9e695200df711b026c8d2ea236"
TWENTY_YEARS = "eb66088465b9ecf52cff8bcfbe339c75"


def fingerprint(rows):
    return sha256("\n".join(" ".join(map(str, row)) for row in rows).encode()).hexdigest()[:32]


def threes(count):
    return [of_the_day(FIRST_DAY + timedelta(days)) for days in range(count)]


def test_no_id_has_changed_its_meaning():
    puzzles = [puzzle(str(number)) for number in range(1, 1876)]
    rows = ((p.id, p.kind, p.deal, p.difficulty, *move_names(p.moves)) for p in puzzles)
    assert fingerprint(rows) == FIRST_1875


def test_no_date_has_changed_its_puzzles():
    assert fingerprint(threes(7305)) == TWENTY_YEARS


def test_puzzles_that_are_added_change_no_date(monkeypatch):
    before = threes(30)
    longer = [*catalogue(), *(entry._replace(id=f"9{entry.id}") for entry in catalogue())]
    monkeypatch.setattr(days, "catalogue", lambda: longer)
    monkeypatch.setattr(days, "_pool", days._pool.__wrapped__)
    assert threes(30) == before


def test_each_day_has_each_kind_from_easy_to_hard():
    for three in [*threes(800), of_the_day(date.min), of_the_day(date.max)]:
        easy, middling, hard = puzzles = [puzzle(id) for id in three]
        assert {each.kind for each in puzzles} == set(KINDS)
        assert easy.difficulty < middling.difficulty < hard.difficulty


def test_no_puzzle_of_the_day_comes_back_within_a_year():
    last_seen = {}
    for day, three in enumerate(threes(3000)):
        for id in three:
            assert day - last_seen.get(id, -366) >= 366
            last_seen[id] = day


def test_the_collection_is_large_varied_and_small():
    counts = Counter((entry.kind, entry.difficulty) for entry in catalogue())
    assert all(counts[kind, level] >= 100 for kind in KINDS for level in DIFFICULTIES)
    assert {entry.theme for entry in catalogue()} == set(THEMES)
    assert len(gzip.compress(collection.COLLECTION.read_bytes())) <= 60_000


def test_the_catalogue_agrees_with_the_puzzles():
    for entry in catalogue():
        found = puzzle(entry.id)
        assert entry == (found.id, found.kind, found.difficulty, found.theme)


def test_no_puzzle_shares_its_deal_with_another_or_with_a_game_that_the_page_deals():
    deals = [puzzle(entry.id).deal for entry in catalogue()]
    assert len(set(deals)) == len(deals)
    # The dailies lie below the shipped deals.
    assert min(deals) > max(number for level in LEVELS for number in starters(CLASSIC, level))


@pytest.mark.parametrize("id", ["", "0", "01", "-1", "1.0", "99999", "abc", "٣", "9" * 5000])
def test_an_unknown_id_is_refused_with_the_range(id):
    cause = f"there is no puzzle “.*”: puzzles run from 1 to {len(catalogue())}$"
    with pytest.raises(aces_up.AcesUpError, match=cause):
        puzzle(id)


def test_judging_loads_neither_the_coach_nor_the_solver():
    code = """
from aces_up.analysis.puzzles import Judge, puzzle
judge = Judge(puzzle("1"))
judge.solution(judge.start)
"""
    loaded = modules_loaded_by(code)
    assert "aces_up.analysis.puzzles.judge" in loaded
    assert not {"aces_up.analysis.coach", "aces_up.analysis.solver"} & loaded
