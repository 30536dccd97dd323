"""How common each level is, how often three ways of playing win it, and what a find costs."""

import random
import time
from collections.abc import Sequence
from datetime import timedelta

from aces_up.analysis.data import played_as
from aces_up.analysis.levels import find_page_deal, offered, starters
from aces_up.analysis.players import Strategy, play_out
from aces_up.analysis.proof import Prover
from aces_up.analysis.work import Work, finish
from aces_up.engine.cards import is_ace
from aces_up.engine.levels import LEVELS
from aces_up.engine.moves import DEAL, Move
from aces_up.engine.numbering import numbered_deck
from aces_up.engine.play import advance
from aces_up.engine.position import Position
from aces_up.engine.rules import CLASSIC, RULE_SETS, Rules
from aces_up.player.daily import FIRST_DAY, daily_deal
from aces_up_train.deals import decks_of_level
from aces_up_train.rates import FIRST_TRIAL
from aces_up_train.twin import play_all

from ._figures import print_table, share

_SCANNED = {"easy": 150_000, "standard": 40_000, "hard": 4_000, "random": 1_000}
_PLAYED = 500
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


def random_sound_play(deck: bytes) -> Strategy:
    """Pick evenly among the sound moves. The deck is the seed."""
    prover, draw = Prover(deck), random.Random(deck)

    def choose(position: Position) -> Work[Move | None]:
        moves = yield from prover.allowed_moves(position)
        return draw.choice(moves) if moves else None

    return choose


def run(full: bool) -> None:
    part = 1 if full else _SAMPLE_SHARE
    found = {level: decks_of_level(CLASSIC, level, _SCANNED[level] // part) for level in LEVELS}
    print(f"Classic deals from {FIRST_TRIAL:,}, as plain `pick` finds them:\n")
    print_table(
        ("level", "scanned", "share of deals"),
        (
            (level, f"{_SCANNED[level] // part:,}", share(len(decks), _SCANNED[level] // part, 2))
            for level, decks in found.items()
            if level != "random"
        ),
    )
    dailies = [daily_deal(FIRST_DAY + timedelta(days)) for days in range(_PLAYED)]
    shipped = {
        "easy, on the page": starters(CLASSIC, "easy"),
        "standard, on the page": starters(CLASSIC, "standard"),
        "daily": dailies,
    }
    samples = {name: list(map(numbered_deck, numbers)) for name, numbers in shipped.items()}
    print("Wins under classic rules:\n")
    print_table(
        ("deals", "played", "random sound play", "greedy", "one-look"),
        ((name, *_wins(decks[: _PLAYED // part])) for name, decks in (samples | found).items()),
    )
    wanted = 10 if full else 1
    print(f"Mean CPU time to find a deal for the page, over the first {wanted}:\n")
    print_table(
        ("rules", *LEVELS[:-1]),
        (
            (rules.name, *(_time_to_find(rules, level, wanted) for level in LEVELS[:-1]))
            for rules in RULE_SETS.values()
            if rules == played_as(rules)
        ),
    )


def _wins(decks: Sequence[bytes]) -> list[str]:
    wins = (
        sum(finish(play_out(CLASSIC, deck, random_sound_play(deck))).won for deck in decks),
        sum(game.won for game in play_all(CLASSIC, decks, "greedy")),
        sum(finish(play_out(CLASSIC, deck, one_look)).won for deck in decks),
    )
    return [f"{len(decks):,}", *(share(won, len(decks)) for won in wins)]


def _time_to_find(rules: Rules, level: str, wanted: int) -> str:
    if level not in offered(rules):
        return "not offered"
    started, start = time.process_time(), FIRST_TRIAL
    for _ in range(wanted):
        start = finish(find_page_deal(rules, level, start)) + 1
    return f"{1000 * (time.process_time() - started) / wanted:,.0f} ms"
