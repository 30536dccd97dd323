"""How often each habit, given as the reason for a move, is right as advice."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator

from aces_up.analysis.coach import options
from aces_up.analysis.coach.table import is_hopeless, table_of
from aces_up.analysis.habit_reasons import CASES, FIGURES, by_the_count
from aces_up.analysis.review.grades import judge
from aces_up.engine.numbering import numbered_deck
from aces_up.engine.play import advance, end_of, opening
from aces_up.engine.position import Position
from aces_up.engine.rules import RULE_SETS, Rules

from ._figures import print_table, share

DEALS = {
    "classic": 4000,
    "free": 1000,
    "aces-only": 5000,
    "reserve": 300,
    "russian": 2000,
    "fortunes": 600,
}
"""`manual` has the tables of `classic`, and under `five` no move is a fault."""
SAMPLE = 100
"""A test plays this small a part of the deals again, to see that the figures are not stale."""

Pair = tuple[Position, Position]
"""The coach's table, and a table of the same turn that is a fault."""


def pairs_of(rules: Rules, number: int) -> Iterator[Pair]:
    """The pairs from the coach's game on this deal, while there is a stock and a chance."""
    deck = numbered_deck(number)
    position = opening(rules, deck)
    while position.unseen and not is_hopeless(rules, table_of(position), position.unseen):
        best, *others = options(position)
        grades = ((other, judge(0, best, other, routine=False)) for other in others)
        faults = [other for other, grade in grades if grade.is_fault and not grade.by_score]
        ends = (end_of(position, fault.plan) for fault in faults)
        # Mirror images are one table.
        for end in {(*sorted(end.columns), end.cell): end for end in ends}.values():
            yield end_of(position, best.plan), end
        position = advance(position, best.move, deck)


def tally(pairs: Iterable[Pair]) -> dict[str, list[int]]:
    """For each case, how often the count's favourite is the coach's table, and how often not."""
    found: Counter[tuple[str, bool]] = Counter()
    for good, fault in pairs:
        if reason := by_the_count(good, fault) or by_the_count(fault, good):
            found[reason.case, reason.better is good] += 1
    return {case: [found[case, True], found[case, False]] for case in CASES}


def measure(name: str, deals: int) -> dict[str, list[int]]:
    numbers = range(1, deals + 1)
    return tally(pair for number in numbers for pair in pairs_of(RULE_SETS[name], number))


def run(full: bool) -> None:
    sizes = {name: deals if full else deals // 10 for name, deals in DEALS.items()}
    figures = {name: measure(name, deals) for name, deals in sizes.items()}
    if full:
        lines = (
            f'  "{name}": ' + json.dumps(found | {"sample": measure(name, sizes[name] // SAMPLE)})
            for name, found in figures.items()
        )
        FIGURES.write_bytes(("{\n" + ",\n".join(lines) + "\n}\n").encode())
    print_table(
        ("rules", "deals", *CASES),
        (
            (name, f"{sizes[name]:,}", *(_cell(*counts) for counts in found.values()))
            for name, found in figures.items()
        ),
    )


def _cell(right: int, wrong: int) -> str:
    total = right + wrong
    return f"{share(right, total, digits=0)} of {total:,}" if total else "no sample"
