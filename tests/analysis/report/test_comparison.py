"""Every count and every contrast is checked against the engine."""

from collections import Counter
from functools import cache
from itertools import permutations
from typing import get_args

from aces_up.analysis.coach import options
from aces_up.analysis.levels import starters
from aces_up.analysis.report.comparison import compare
from aces_up.analysis.report.contrast import Kind
from aces_up.analysis.review import Step
from aces_up.analysis.review.grades import decide, worth
from aces_up.analysis.work import finish
from aces_up.engine.cards import beats, cards_in, is_ace
from aces_up.engine.moves import DEAL
from aces_up.engine.numbering import numbered_deck
from aces_up.engine.play import advance, opening, stock_of
from aces_up.engine.rules import RULE_SETS
from tests.naive import can_win

DEALS = {
    "classic": 25,
    "manual": 2,
    "free": 2,
    "aces-only": 5,
    "russian": 5,
    "fortunes": 2,
    "reserve": 1,
}


@cache
def faults():
    """Every fault that could be made on the coach's line of some deals, and the stock then."""
    found = []
    for name, count in DEALS.items():
        rules = RULE_SETS[name]
        for deck in map(numbered_deck, starters(rules, "standard")[:count]):
            position = opening(rules, deck)
            while choices := options(position):
                stock = stock_of(position, deck)
                for move in (option.move for option in choices[1:]):
                    onward = [] if move == DEAL else options(advance(position, move))
                    decision = decide(0, position, worth(position, move, choices, onward), choices)
                    if decision and decision.is_fault:
                        step = Step(0, move, 0, 0, 0, decision)
                        found.append((finish(compare(position, step, stock, shifts=True)), stock))
                position = advance(position, choices[0].move, deck)
    return found


def cards(table):
    return set(b"".join(table.columns) + table.cell)


def lies_on(table, card, below):
    return any(bytes((below, card)) in column for column in table.columns)


def is_bottom(table, card):
    return any(column[:1] == bytes((card,)) for column in table.columns)


def beaters(table, card):
    return sum(beats(other, card) for other in (*cards(table), *cards_in(table.unseen)))


def freed(better, played, card, below):
    return lies_on(played, card, below) and not lies_on(better, card, below)


def fills(better, played, card):
    return is_bottom(played, card) and len(better.gaps()) > len(played.gaps())


CLAIMS = {
    "wins": lambda b, p, n: b.is_won() and n == 48 - p.score > 0,
    "ace blocks": lambda b, p, n, ace, below: is_ace(ace) and freed(b, p, ace, below),
    "clears": lambda b, p, n, *gone: gone and set(gone) == cards(p) - cards(b),
    "ace fills gap": lambda b, p, n, ace: is_ace(ace) and fills(b, p, ace),
    "fills gap": lambda b, p, n, card: fills(b, p, card) and n == beaters(p, card) > 0,
    "fills cell": lambda b, p, n, card: p.cell == bytes((card,)) and not b.cell,
    "stubborn": lambda b, p, n, card, below: freed(b, p, card, below) and n == beaters(p, card),
    "spends": lambda b, p, n, card: (
        card in cards(b) - cards(p) and n == sum(beats(card, low) for low in cards_in(p.unseen))
    ),
    "firmer": lambda b, p, n, hard, easy: (
        is_bottom(p, hard) and is_bottom(b, easy) and beaters(p, hard) < beaters(b, easy)
    ),
    "buries": lambda b, p, n, card, below: freed(b, p, card, below),
}


def test_every_contrast_is_true_and_every_kind_occurs():
    kinds = Counter()
    for found, _ in faults():
        kinds[found.contrast.kind if found.contrast else "count" if found.orders else None] += 1
        if found.contrast:
            kind, named, number = found.contrast
            assert CLAIMS[kind](found.better.end, found.played.end, number, *named), found
    assert set(kinds) >= set(get_args(Kind))
    assert max(kinds.values()) < kinds.total() / 2
    assert kinds[None] < kinds.total() / 20


def wins(line, order):
    return can_win(advance(line.end, DEAL, bytes(order)), b"")


def test_the_orders_are_counted_as_a_naive_search_counts_them():
    counted = [
        (found, stock)
        for found, stock in faults()
        if found.orders and not found.better.end.rules.has_cell
    ]
    assert len(counted) > 10
    for found, stock in counted[:: len(counted) // 10]:
        orders = list(permutations(stock))
        totals = [
            sum(wins(line, order) for order in orders) for line in (found.better, found.played)
        ]
        assert list(found.orders[:3]) == [len(orders), *totals]
        assert wins(found.better, found.orders.losing)
        assert not wins(found.played, found.orders.losing)
        if wins(found.better, stock) and not wins(found.played, stock):
            assert found.orders.losing == stock
