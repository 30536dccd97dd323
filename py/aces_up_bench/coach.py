"""How often the coach wins classic deals that it never trained on, beside greedy and casual."""

from aces_up.analysis.coach.network import WEIGHTS
from aces_up.analysis.players import autoplay
from aces_up.analysis.work import finish
from aces_up.engine.rules import CLASSIC
from aces_up_train.rates import outcomes, trial_decks

from ._figures import mean, print_table, share
from ._trials import PLAYERS, deal_range, lead, trial_count

_SCORED_SHARE = 20
"""A lost game is played out, for its score, in one deal of this many."""


def run(full: bool) -> None:
    count = trial_count(CLASSIC, full)
    scored = count // _SCORED_SHARE
    results = {player: outcomes(CLASSIC, player, count) for player in PLAYERS}
    print(f"Wins on {deal_range(count)}; scores on the first {scored:,} of them.\n")
    print_table(
        ("player", "wins", "win rate", "coach's lead, points", "mean score"),
        (
            (
                player,
                f"{sum(won):,}",
                share(sum(won), count, 2),
                "" if player == "coach" else lead(results["coach"], won),
                mean([finish(autoplay(CLASSIC, d, player)).score for d in trial_decks(scored)]),
            )
            for player, won in results.items()
        ),
    )
    print_table(
        ("weights", "bytes, compressed"),
        ((path.stem, f"{path.stat().st_size:,}") for path in sorted(WEIGHTS.glob("*.bin"))),
    )
