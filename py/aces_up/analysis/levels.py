"""The levels that each rule set offers, and the search for their deals."""

from ..engine.errors import AcesUpError
from ..engine.levels import HARD, LEVELS, RANDOM
from ..engine.numbering import LAST_DEAL, numbered_deck
from ..engine.rules import Rules
from .data import is_quick_to_prove, starters
from .work import Work


def offered(rules: Rules) -> tuple[str, ...]:
    """The levels that these rules can supply."""
    return tuple(level for level in LEVELS if level == RANDOM or starters(rules, level))


def is_proved_level(rules: Rules, level: str) -> bool:
    """Whether sound play, with the cards that the level shows, must win its deals."""
    return level != RANDOM and (level == HARD or is_quick_to_prove(rules))


def shipped_level(rules: Rules, number: int | None) -> str | None:
    """The level for which this deal is shipped, if it is."""
    return next((level for level in LEVELS if number in starters(rules, level)), None)


def find_deal(rules: Rules, level: str, start: int) -> Work[int]:
    """The first deal number from `start` that has the level. After the last number comes 1."""
    # Imported late: a first visit needs only the starters, and should not wait for the coach.
    from .promises import has_level

    if level not in offered(rules):
        raise AcesUpError(f"{rules.name} has no {level} deals: choose {', '.join(offered(rules))}")
    number = start
    while not (yield from has_level(rules, numbered_deck(number), level)):
        number = number % LAST_DEAL + 1
        yield
    return number
