"""How common each level is, and how a simple player who has no part in defining them fares."""

import time

from aces_up.analysis.data import played_as
from aces_up.analysis.levels import LEVELS, find_deal, has_level, offered
from aces_up.analysis.players import Player, play_out
from aces_up.analysis.work import Work, finish
from aces_up.engine.cards import is_ace
from aces_up.engine.moves import DEAL, Move
from aces_up.engine.play import advance
from aces_up.engine.position import Position
from aces_up.engine.rules import CLASSIC, RULE_SETS, Rules
from aces_up_train.rates import FIRST_TRIAL, trial_decks
from aces_up_train.twin import play_all

from ._figures import mean, print_table, share

_SCANNED = {"easy": 150_000, "standard": 40_000, "hard": 4_000, "random": 20_000}
_MUST_WIN: dict[str, Player] = {"easy": "casual", "standard": "coach"}
"""The compiled twin weeds out the deals that this player loses; `has_level` judges the rest."""
_SAMPLE_SHARE = 20


def one_look(position: Position) -> Work[Move | None]:
    """The independent player, for classic rules. Looking one move ahead, it fills a gap with an
    ace, else with the card whose move discards most, from the shortest column that has two."""
    yield from ()

    def appeal(move: Move) -> tuple[bool, int, int]:
        column = position.columns[move.source]
        return is_ace(column[-1]), advance(position, move).score, -len(column)

    moves = [move for move in position.legal_moves() if position.uncovers(move) is not None]
    return max(moves, key=appeal, default=DEAL if position.unseen else None)


def run(full: bool) -> None:
    print(f"Classic deals from {FIRST_TRIAL:,}:\n")
    print_table(
        ("level", "scanned", "found", "share of deals", "one-look wins", "its mean score"),
        (_level(level, _SCANNED[level] // (1 if full else _SAMPLE_SHARE)) for level in LEVELS),
    )
    wanted = 10 if full else 2
    print(f"Mean CPU time to find a deal, over the first {wanted} from there:\n")
    print_table(
        ("rules", *LEVELS[:-1]),
        (
            (rules.name, *(_time_to_find(rules, level, wanted) for level in LEVELS[:-1]))
            for rules in RULE_SETS.values()
            if rules == played_as(rules)
        ),
    )


def _level(level: str, scanned: int) -> list[str]:
    decks = list(trial_decks(scanned))
    if level in _MUST_WIN:
        tried = play_all(CLASSIC, decks, _MUST_WIN[level])
        decks = [deck for deck, game in zip(decks, tried, strict=True) if game.won]
    games = [
        finish(play_out(CLASSIC, deck, one_look))
        for deck in decks
        if finish(has_level(CLASSIC, deck, level))
    ]
    return [
        level,
        f"{scanned:,}",
        f"{len(games):,}",
        share(len(games), scanned, 2),
        share(sum(game.won for game in games), len(games)),
        mean([game.score for game in games], 1),
    ]


def _time_to_find(rules: Rules, level: str, wanted: int) -> str:
    if level not in offered(rules):
        return "not offered"
    started, start = time.process_time(), FIRST_TRIAL
    for _ in range(wanted):
        start = finish(find_deal(rules, level, start)) + 1
    return f"{1000 * (time.process_time() - started) / wanted:.0f} ms"
