from itertools import permutations

import pytest

from aces_up.analysis.coach.table import (
    cannot_be_lost,
    canonical,
    dealt,
    is_hopeless,
    settle,
    short_deal,
    successors,
    table_of,
)
from aces_up.analysis.data import played_as
from aces_up.analysis.solver import solve
from aces_up.analysis.work import finish
from aces_up.engine.cards import cards_in
from aces_up.engine.moves import DEAL, Move
from aces_up.engine.play import advance, stock_of
from aces_up.engine.rules import RULE_SETS, Rules
from tests.analysis.coach.samples import every_rule_set, picture, positions, wanderings
from tests.naive import can_win

AUTOMATIC = [rules for rules in RULE_SETS.values() if rules.auto_discard]


@pytest.mark.parametrize("rules", AUTOMATIC, ids=lambda rules: rules.name)
def test_successors_are_the_engines_moves_but_for_mirror_images(rules):
    for position in positions(rules):
        short, table = short_deal(rules, position.unseen), table_of(position)
        played = {move: advance(position, move) for move in position.legal_moves() if move != DEAL}
        if any(after.is_won() for after in played.values()):
            continue  # the engine spreads the aces
        found = successors(rules, table, short)
        for step, after in found:
            assert after == table_of(played[Move(*step)])
        ours = {canonical(after, short) for after in (table, *(after for _, after in found))}
        assert ours == {canonical(table_of(p), short) for p in (position, *played.values())}


@pytest.mark.parametrize("rules", AUTOMATIC, ids=lambda rules: rules.name)
def test_the_quick_deal_is_the_engines(rules):
    for position, deck in wanderings(rules):
        if position.unseen and not (expected := advance(position, DEAL, deck)).is_won():
            assert dealt(position, deck) == expected


def test_settling_is_what_automatic_discards_do():
    for position in positions(RULE_SETS["free"]):
        if position.unseen:
            deck = cards_in(position.unseen)
            by_hand = advance(position, DEAL, deck)
            automatic = advance(position._replace(rules=played_as(position.rules)), DEAL, deck)
            assert settle(list(table_of(by_hand))) == table_of(automatic)


@every_rule_set
def test_the_solver_wins_nothing_that_is_called_hopeless(rules):
    late = [(p, deck) for p, deck in wanderings(rules, 20) if p.stock_size <= 12]
    hopeless = [(p, deck) for p, deck in late if is_hopeless(rules, table_of(p), p.unseen)]
    assert bool(hopeless) != cannot_be_lost(rules)
    for position, deck in hopeless:
        stock = stock_of(position, deck)
        for order in (stock, stock[::-1], bytes(sorted(stock))):
            assert not finish(solve(position, order, budget=2000)).winnable


@pytest.mark.parametrize(
    ("columns", "stock", "rules", "hopeless"),
    [
        ("2C AC | 2D AD | 2H AH | 2S AS", "3C 4C 5C 6C", "classic", True),
        ("2C AC | 2D AD | 2H AH | 2S AS", "3C 4C 5C 6C", "reserve", False),
        ("2C AC | 2D AD | 2H AH AS | 2S", "3C 4C 5C 6C", "classic", False),
        ("AC KC | AD KD | AH KH | AS KS", "3C 4C 5C 6C", "classic", True),
        ("AC | AD | AH | AS", "3C 4C 5C 6C", "classic", False),
        ("AC KC | AD | AH AS | -", "3D 4D 5D 6D", "classic", False),
        ("AC KC | AD | AH AS | -", "3D 4D 5D 6D", "aces-only", True),
        ("KC AC | AD | AH AS | -", "3D 4D 5D 6D", "aces-only", False),
    ],
)
def test_hopeless_tables(columns, stock, rules, hopeless):
    position = picture(columns, stock, rules)
    assert is_hopeless(position.rules, table_of(position), position.unseen) == hopeless


def test_an_ace_that_takes_a_run_along_is_not_hopeless():
    rules = Rules("mix", only_aces_fill_gaps=True, moves_runs=True)
    position = picture("AS AD TS | 7H 3D QC | AC TD | -", "AH")._replace(rules=rules)
    assert can_win(position, cards_in(position.unseen))
    assert not is_hopeless(rules, table_of(position), position.unseen)


def test_only_a_short_deal_tells_columns_apart():
    columns = picture("2C | 3D | 4H | 5S").columns
    tables = [(*order, b"") for order in permutations(columns)]
    assert len({canonical(table, 0) for table in tables}) == 1
    assert len({canonical(table, 2) for table in tables}) == 6
