"""Levels: what each promises about a deal, and the search for deals that keep the promise."""

from ..engine.numbering import LAST_DEAL, numbered_deck
from ..engine.play import opening, stock_of
from ..engine.rules import Rules
from .data import coach_win_rate, played_as, starters
from .work import Work

__all__ = ["LEVELS", "coach_win_rate", "find_deal", "has_level", "offered", "starters"]

LEVELS = ("easy", "standard", "hard", "random")

HARD_BUDGET = 20_000
"""The solver's budget for proving a hard deal. A deal that it leaves undecided is passed over."""


def offered(rules: Rules) -> tuple[str, ...]:
    """The levels that these rules can supply."""
    return tuple(level for level in LEVELS if level == "random" or starters(rules, level))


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


def find_deal(rules: Rules, level: str, start: int) -> Work[int]:
    """The first deal number from `start` that has the level. After the last number comes 1."""
    if level not in offered(rules):
        raise ValueError(f"{rules.name} has no {level} deals: choose {', '.join(offered(rules))}")
    number = start
    while not (yield from has_level(rules, numbered_deck(number), level)):
        number = number % LAST_DEAL + 1
        yield
    return number
