"""Every count, and every word of a habit as a reason, is checked against the engine."""

import re
from collections import Counter
from functools import cache
from itertools import permutations

from aces_up.analysis.coach import options
from aces_up.analysis.data import starters
from aces_up.analysis.habit_reasons import reliable_cases
from aces_up.analysis.habits import HABITS
from aces_up.analysis.report import compare
from aces_up.analysis.review import decision_on
from aces_up.analysis.work import finish
from aces_up.app.actions.panels.review_counts import counts
from aces_up.app.wording import habits
from aces_up.app.wording.habit_reasons import advice
from aces_up.app.wording.review_moves import why
from aces_up.engine.cards import beats, card_label, card_name, cards_in, is_ace, parse_card
from aces_up.engine.moves import DEAL
from aces_up.engine.numbering import numbered_deck
from aces_up.engine.play import advance, opening, stock_of
from aces_up.engine.rules import RULE_SETS
from tests.naive import can_win

DEALS = {
    "classic": 40,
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
                    decision = finish(decision_on(position, move, choices))
                    if decision and decision.is_fault:
                        work = compare(position, move, decision, stock, rules.is_like_classic)
                        found.append((finish(work), stock))
                position = advance(position, choices[0].move, deck)
    return found


def cards(table):
    return set(b"".join(table.columns) + table.cell)


def is_stubborn(table, card):
    return not (is_ace(card) or any(beats(other, card) for other in cards_in(table.unseen)))


def lies_on(table, card, below):
    return any(bytes((below, card)) in column for column in table.columns)


def is_blocked(table, column):
    return any(is_ace(card) or is_stubborn(table, card) for card in column)


def has_way_out(table):
    return not all(is_blocked(table, column) for column in table.columns)


def has_ace_in_every_column(table):
    return all(any(map(is_ace, column)) for column in table.columns)


def only_on(table, other, named):
    return named and set(named) <= cards(table) - cards(other)


def keeps_free(better, worse, column):
    return not (is_blocked(better, better.columns[column - 1]) or has_way_out(worse))


# Each is given the better table, the worse, and the cards and the numbers in the words.
CLAIMS = {
    r"leaves the .* on the table, though|this way, the .* (goes|go)$": (
        lambda b, w, *gone: set(gone) == cards(w) - cards(b)
    ),
    r"more cards go": lambda b, w, n: n == len(cards(w) - cards(b)),
    r"an ace traps|gets off the": lambda b, w, ace, below: (
        is_ace(ace) and lies_on(w, ace, below) and not lies_on(b, ace, below)
    ),
    r"fails to clear it|clear it now": lambda b, w, card: (
        is_stubborn(w, card) and only_on(w, b, [card])
    ),
    r"leaves an ace in every column": lambda b, w: has_ace_in_every_column(w) and has_way_out(b),
    r"an ace or a stubborn card in every": lambda b, w, *named: (
        all(is_stubborn(w, card) for card in named) and has_way_out(b) and not has_way_out(w)
    ),
    r"free of aces": lambda b, w, column: (
        keeps_free(b, w, column) and any(map(is_ace, w.columns[column - 1]))
    ),
    r"free of it": lambda b, w, card, column: (
        keeps_free(b, w, column) and is_stubborn(w, card) and card in w.columns[column - 1]
    ),
    r"It does keep a way out": lambda b, w: has_way_out(w) and not has_way_out(b),
    r"It does get": lambda b, w, ace, below: lies_on(b, ace, below) and not lies_on(w, ace, below),
    r"It does clear": lambda b, w, *gone: only_on(b, w, gone),
}


def explained():
    return [found for found, _ in faults() if found.reason]


def test_all_that_is_said_of_a_habit_is_true_and_every_kind_occurs():
    seen = Counter()
    for found in explained():
        for sentence in (*why(found).split(". "), advice(found.reason)):
            words = re.findall(r"\w+[♣♦♥♠]|\d+", sentence)
            named = [int(word) if word.isdigit() else parse_card(word) for word in words]
            for pattern in (pattern for pattern in CLAIMS if re.search(pattern, sentence)):
                assert CLAIMS[pattern](found.better.end, found.played.end, *named), sentence
                seen[pattern] += 1
    assert set(seen) == set(CLAIMS)
    assert {found.habit for found in explained()} == set(HABITS)


def test_a_reason_misses_no_blocked_table_no_stubborn_card_and_no_merit():
    for found in explained():
        text, better, worse = why(found), found.better.end, found.played.end
        assert habits.name(found.habit) in text
        if not (worse.unseen and worse.rules.is_like_classic):
            continue
        if has_ace_in_every_column(worse) and has_way_out(better):
            assert "an ace in every column" in text
        stubborn = [card for card in cards(worse) - cards(better) if is_stubborn(worse, card)]
        if found.reason.worse_count.stubborn > found.reason.better_count.stubborn:
            assert any(re.search(f"can beat [^.]*{card_label(card)}", text) for card in stubborn)
        terms = zip(found.reason.worse_count[:4], found.reason.better_count[:4], strict=True)
        assert ("counts for less" in text) == any(theirs < ours for theirs, ours in terms)


def test_other_rules_give_only_the_reasons_that_measure_as_right():
    others = [found for found, _ in faults() if not found.better.end.rules.is_like_classic]
    for found in others:
        end = found.better.end
        if found.reason and end.unseen:
            assert found.reason.case in reliable_cases(end.rules)
        if not found.reason and end.unseen and not found.orders:
            assert "the coach sees further" in why(found)
    assert {bool(found.reason) for found in others} == {True, False}


def test_the_fold_adds_up_and_marks_the_cards_that_it_counts():
    for found in explained():
        fold = counts(found.reason)
        terms = {term["name"]: term for term in fold["terms"]}
        assert [name for name in terms if terms[name]["decides"]] == [habits.name(found.habit)]
        terms.pop(habits.name("last"), None)
        for side, table in enumerate((found.played.end, found.better.end)):
            points = [int(term["figures"][side]) for term in terms.values()]
            assert (points[0], str(sum(points))) == (len(cards(table)), fold["totals"][side])
            if term := terms.get(habits.name("stubborn")):
                marked = set(re.findall(r"(\w\w)\*", term["pictures"][side]))
                assert marked == {card_name(c) for c in cards(table) if is_stubborn(table, c)}
                assert term["figures"][side] == str(2 * len(marked))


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
