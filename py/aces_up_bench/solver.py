"""How many deals can be won with the stock known, and how long the solver takes to say so."""

import time

from aces_up.analysis.solver import DEFAULT, solve
from aces_up.analysis.work import finish
from aces_up.engine.numbering import numbered_deck
from aces_up.engine.play import opening, replay, stock_of
from aces_up.engine.rules import CLASSIC, RULE_SETS, Rules

from . import _quoted
from ._figures import print_table, share

_SLOW_RULES = ("free", "reserve", "five", "russian", "fortunes")


def run(full: bool) -> None:
    deals, few = (5000, 200) if full else (500, 8)
    rows = []

    def measure(
        label: str, rules: Rules, count: int, budget: int, shifts: bool
    ) -> list[bool | None]:
        started = time.process_time()
        found = [_verdict(rules, number, budget, shifts) for number in range(1, count + 1)]
        each = f"{1000 * (time.process_time() - started) / count:,.0f} ms"
        rows.append([label, *(share(found.count(kind), count) for kind in (True, None)), each])
        return found

    winnable = measure("classic and manual", CLASSIC, deals, DEFAULT, True)
    plain = measure("the same, no lone card shifted", CLASSIC, deals, DEFAULT, False)
    measure("aces-only", RULE_SETS["aces-only"], deals, DEFAULT, True)
    for name in _SLOW_RULES:
        measure(name, RULE_SETS[name], few, DEFAULT // 10, True)
    if full:
        _quoted.write({"winnable": winnable, "winnable without a shift": plain})
    print(f"Deals 1 to {deals:,} on the page's budget; from free down, 1 to {few} on a tenth.\n")
    print_table(["Rules", "Winnable", "Undecided", "Mean CPU time"], rows)


def _verdict(rules: Rules, number: int, budget: int, shifts: bool) -> bool | None:
    """Whether the deal can be won. The engine replays a winning line, as a check."""
    deck = numbered_deck(number)
    start = opening(rules, deck)
    winnable, moves, _ = finish(solve(start, stock_of(start, deck), budget=budget, shifts=shifts))
    if winnable and not replay(rules, deck, moves)[-1].is_won():
        raise SystemExit(f"The line for {rules.name} deal {number} does not win.")
    return winnable
