"""What the benchmarks of the coach share. They play by the compiled twin, so they need GCC."""

from collections.abc import Sequence

from aces_up.analysis.players import Player, autoplay
from aces_up.analysis.work import finish
from aces_up.engine.cards import WINNING_SCORE
from aces_up.engine.rules import Rules
from aces_up_train.rates import FIRST_TRIAL, TRIALS, trial_decks
from aces_up_train.twin import play_all

from ._figures import mean, print_table, share

PLAYERS: tuple[Player, ...] = ("coach", "greedy", "casual")

_SAMPLE_SHARE = 10
_CHECKED_SHARE = 200


def compare_players(rules: Rules, full: bool) -> None:
    """Print how each player does on the trial deals. Python replays a share, as a check."""
    count = TRIALS[rules.name] // (1 if full else _SAMPLE_SHARE)
    decks, checked = list(trial_decks(count)), count // _CHECKED_SHARE
    scores = {player: [game.score for game in play_all(rules, decks, player)] for player in PLAYERS}
    for player in PLAYERS:
        replayed = [finish(autoplay(rules, deck, player)).score for deck in decks[:checked]]
        if replayed != scores[player][:checked]:
            raise RuntimeError(f"the twin of {player} differs from the Python in {rules.name}")
    wins = {player: [score == WINNING_SCORE for score in scores[player]] for player in PLAYERS}
    print(f"{rules.name}, deals {FIRST_TRIAL:,} to {FIRST_TRIAL + count - 1:,}", end=" ")
    print(f"(Python replayed the first {checked:,}, to the same scores):\n")
    print_table(
        ("player", "wins", "win rate", "coach's lead, points", "mean score"),
        (
            (
                player,
                f"{sum(won):,}",
                share(sum(won), count, 2),
                "" if player == "coach" else _lead(wins["coach"], won),
                mean(scores[player]),
            )
            for player, won in wins.items()
        ),
    )


def _lead(ours: Sequence[bool], theirs: Sequence[bool]) -> str:
    """By how many percentage points one player leads another on the same deals."""
    return mean([100 * (won - also) for won, also in zip(ours, theirs, strict=True)])
