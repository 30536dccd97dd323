"""Levels: what each promises about a deal, and the search for deals that keep the promise."""

from collections.abc import Callable, Sequence

from ..engine.levels import LEVELS
from ..engine.numbering import LAST_DEAL, numbered_deck
from ..engine.play import opening, stock_of
from ..engine.rules import Rules
from .data import is_quick_to_prove, lowest_deals, played_as, proved_deals
from .work import Work

PROVED_LEVELS = ("easy", "standard")

HARD_BUDGET = 20_000
"""The solver's budget for proving a hard deal. A deal that it leaves undecided is passed over."""

PITFALLS = 5
"""The least number of decisions on the coach's line of the page's standard deal at which some move
into a gap is a fault."""
PITFALLS_WITH_ACES_ONLY = 2
"""So few cards may move under these rules that five are all but never found."""


def offered(rules: Rules) -> tuple[str, ...]:
    """The levels that these rules can supply."""
    return tuple(level for level in LEVELS if level == "random" or lowest_deals(rules, level))


def is_proved_level(rules: Rules, level: str) -> bool:
    """Whether the page's deals of this level are proved."""
    return is_quick_to_prove(rules) and level in PROVED_LEVELS and level in offered(rules)


def starters(rules: Rules, level: str) -> Sequence[int]:
    """The shipped deals that the page deals first. Empty for `random` or a level not offered."""
    return (proved_deals if is_proved_level(rules, level) else lowest_deals)(rules, level)


def has_level(rules: Rules, deck: bytes, level: str) -> Work[bool]:
    """Whether the deck keeps the level's promise. The test that rejects most cheaply is first."""
    # Imported late: a first visit needs only the starters, and should not wait for these.
    from .players import wins
    from .solver import solve

    rules = played_as(rules)
    if level == "easy":
        return (
            (yield from wins(rules, deck, "casual"))
            and (yield from wins(rules, deck, "greedy"))
            and (yield from wins(rules, deck, "coach"))
        )
    if level == "standard":
        return (yield from wins(rules, deck, "coach")) and not (
            yield from wins(rules, deck, "casual")
        )
    if level == "hard":
        start = opening(rules, deck)
        solution = yield from solve(start, stock_of(start, deck), budget=HARD_BUDGET, shifts=False)
        return solution.winnable is True and not (yield from wins(rules, deck, "coach"))
    if level == "random":
        return True
    raise ValueError(f"{level!r} is not a level: choose {', '.join(LEVELS)}")


def suits_page(rules: Rules, deck: bytes, level: str) -> Work[bool]:
    """Whether the deck has the level and, where that is proved, passes the further tests."""
    return (yield from has_level(rules, deck, level)) and (
        not is_proved_level(rules, level) or (yield from passes_further_tests(rules, deck, level))
    )


def passes_further_tests(rules: Rules, deck: bytes, level: str) -> Work[bool]:
    """Whether the deck is proved for the level and, if standard, has enough to decide."""
    from .proof import Prover, allowed_at

    prover, automatic = Prover(deck, allowed_at(level)), played_as(rules)
    start = opening(automatic, deck)
    if not (yield from prover.prove(start)).proved:
        return False
    wanted = PITFALLS_WITH_ACES_ONLY if rules.only_aces_fill_gaps else PITFALLS
    if level == "standard" and (yield from prover.count_pitfalls(start)) < wanted:
        return False
    return (yield from prover.prove(opening(rules, deck))).proved is True


def find_deal(rules: Rules, level: str, start: int) -> Work[int]:
    """The first deal number from `start` that has the level. After the last number comes 1."""
    return _first(has_level, rules, level, start)


def find_page_deal(rules: Rules, level: str, start: int) -> Work[int]:
    """The same for a deal that suits the page."""
    return _first(suits_page, rules, level, start)


def _first(
    test: Callable[[Rules, bytes, str], Work[bool]], rules: Rules, level: str, start: int
) -> Work[int]:
    if level not in offered(rules):
        raise ValueError(f"{rules.name} has no {level} deals: choose {', '.join(offered(rules))}")
    number = start
    while not (yield from test(rules, numbered_deck(number), level)):
        number = number % LAST_DEAL + 1
        yield
    return number
