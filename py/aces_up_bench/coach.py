"""How often the coach wins deals that it never trained on, beside greedy and casual."""

from aces_up.analysis.players import Player, autoplay
from aces_up.analysis.work import finish
from aces_up.engine.cards import WINNING_SCORE
from aces_up.engine.rules import RULE_SETS, Rules
from aces_up_train.twin import play_all

from ._figures import mean, paired_gain, print_table, share
from ._trials import FIRST_TRIAL, trial_decks

PLAYERS: tuple[Player, ...] = ("coach", "greedy", "casual")
TRIALS = {
    "classic": 500_000,
    "aces-only": 200_000,
    "reserve": 10_000,
    "five": 10_000,
    "russian": 50_000,
    "fortunes": 50_000,
}
"""How many deals a full run plays."""

_SAMPLE_SHARE = 10
_CHECKED_SHARE = 200


def run(full: bool) -> None:
    for name in TRIALS:
        _compare_players(RULE_SETS[name], full)


def _compare_players(rules: Rules, full: bool) -> None:
    """Print how each player does on the trial deals. Python replays a share, as a check."""
    count = TRIALS[rules.name] // (1 if full else _SAMPLE_SHARE)
    decks, checked = list(trial_decks(count)), count // _CHECKED_SHARE
    scores = {player: [game.score for game in play_all(rules, decks, player)] for player in PLAYERS}
    for player in PLAYERS:
        replayed = [finish(autoplay(rules, deck, player)).score for deck in decks[:checked]]
        if replayed != scores[player][:checked]:
            raise RuntimeError(f"the twin of {player} differs from the Python in {rules.name}")
    wins = {player: bytes(score == WINNING_SCORE for score in scores[player]) for player in PLAYERS}
    print(f"{rules.name}, deals {FIRST_TRIAL:,} to {FIRST_TRIAL + count - 1:,}", end=" ")
    print(f"(Python replayed the first {checked:,}, to the same scores):\n")
    print_table(
        ("player", "wins", "win rate", "coach's lead, points", "mean score"),
        (
            (
                player,
                f"{sum(won):,}",
                share(sum(won), count, 2),
                "" if player == "coach" else paired_gain(won, wins["coach"], 2),
                mean(scores[player]),
            )
            for player, won in wins.items()
        ),
    )
