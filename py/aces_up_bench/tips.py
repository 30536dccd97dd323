"""What each tip of the strategy guide is worth: players with and without it, on the same deals."""

from functools import cache

from aces_up.engine.cards import DECK_SIZE
from aces_up.engine.rules import CLASSIC
from aces_up_train.twin import Contestant, Habits, shuffles_won

from . import _quoted
from ._figures import paired_gain, print_table, share

GREEDY = Habits()
WAY_TO_A_GAP = Habits(way_to_a_gap=320)
TWO_RULES = WAY_TO_A_GAP._replace(works_out_last_deal=True)
THREE_RULES = TWO_RULES._replace(late_gap=120)

# Each habit, the player without it and the player with it.
TIPS: dict[str, tuple[Contestant, Contestant]] = {
    "use a gap before dealing": (Habits(least_discards=DECK_SIZE), GREEDY),
    "use it even when nothing is discarded": (Habits(least_discards=1), GREEDY),
    "compare what each move uncovers": ("casual", GREEDY),
    "give an ace its own column": (Habits(ace=0), GREEDY),
    "shift a lone card before dealing": (GREEDY, Habits(shifts_lone_cards=True)),
    "keep a way to a gap": (GREEDY, WAY_TO_A_GAP),
    "work out the last deal": (GREEDY, Habits(works_out_last_deal=True)),
    "hold a gap in the last three deals": (GREEDY, Habits(late_gap=THREE_RULES.late_gap)),
    "hold a late gap, on top of the other two": (TWO_RULES, THREE_RULES),
    "all three of the coach's rules": (GREEDY, THREE_RULES),
}
SERIES = {
    f"{side}: {tip}": habits
    for tip, pair in TIPS.items()
    for side, habits in zip(("without", "with"), pair, strict=True)
}


def run(full: bool) -> None:
    games = 3_000_000 if full else 400_000
    played = cache(lambda habits: shuffles_won(CLASSIC, games, habits))
    results = {tip: (played(plain), played(apt)) for tip, (plain, apt) in TIPS.items()}
    if full:
        _quoted.write({name: played(habits) for name, habits in SERIES.items()})
    print(f"classic, {games:,} shuffles:\n")
    print_table(
        ("habit", "wins without", "wins with", "gain, in points"),
        (
            (tip, *(share(sum(won), games, digits=2) for won in pair), paired_gain(*pair))
            for tip, pair in results.items()
        ),
    )
