"""What each level promises about a deal. In each test, what rejects most cheaply comes first."""

from ..engine.levels import EASY, FINALE, HARD, RANDOM, STANDARD, TRICKY
from ..engine.play import opening, stock_of
from ..engine.rules import Rules
from .data import is_quick_to_prove, played_as
from .finale import Finale
from .habits import CERTAIN_SHARE, HABITS, share_won
from .players import Player, wins
from .proof import prover_for
from .solver import solve
from .work import Work

HARD_BUDGET = 20_000
"""The solver's budget for a Hard deal whose whole stock shows. An undecided one is passed over."""

PITFALLS = 5
"""The least number of decisions, on the coach's line of a proved Standard deal, at which some move
into a gap is a fault."""
PITFALLS_WITH_ACES_ONLY = 2
"""Fewer where only aces fill gaps: so few cards may move that five are all but never found."""

TRICKY_SHARE = CERTAIN_SHARE // 4
"""A player who only takes the most discards wins a Tricky deal at most this often."""
CRITICAL_TURNS = 2
"""A Hard finale has at least this many turns at which a choice loses the win."""


def has_level(rules: Rules, deck: bytes, level: str) -> Work[bool]:
    """Whether the deck keeps the level's promise."""
    if level == RANDOM:
        return True
    if level == HARD:
        return (yield from (_has_finale if rules.is_like_classic else _needs_sight)(rules, deck))
    if level not in (EASY, STANDARD, TRICKY):
        raise ValueError(f"{level!r} is not a level")
    start = opening(played_as(rules), deck)
    wanted: dict[Player, bool] = {"casual": True, "greedy": True} if level == EASY else {}
    wanted |= {"habits": True} if rules.is_like_classic else {}
    wanted |= {"coach": True, "casual": level == EASY}
    for player, must_win in wanted.items():
        if (yield from wins(start, deck, player)) != must_win:
            return False
    if level == TRICKY and (yield from share_won(start, deck, HABITS[:1])) > TRICKY_SHARE:
        return False
    return not is_quick_to_prove(rules) or (yield from _is_proved(rules, deck, level))


def _is_proved(rules: Rules, deck: bytes, level: str) -> Work[bool]:
    """Whether every allowed line wins, with enough to decide, and any habits agree."""
    prover = prover_for(rules, deck, level)
    start = opening(played_as(rules), deck)
    if not (yield from prover.prove(start)).proved:
        return False
    wanted = PITFALLS_WITH_ACES_ONLY if rules.only_aces_fill_gaps else PITFALLS
    if level != EASY and (yield from prover.count_pitfalls(start)) < wanted:
        return False
    if rules.is_like_classic and not (yield from prover.habits_agree(start)):
        return False
    # Discards by hand make a far longer walk, so it comes last.
    return rules.auto_discard or (yield from prover.keeps_promise(opening(rules, deck)))


def _has_finale(rules: Rules, deck: bytes) -> Work[bool]:
    """Whether the habits lead to a finale that can be won, but only by planning."""
    prover, finale = prover_for(rules, deck, HARD), Finale(deck[-FINALE:])
    start = opening(played_as(rules), deck)
    if (yield from wins(start, deck, "habits")) or not (yield from prover.keeps_promise(start)):
        return False
    for position in (yield from prover.sound_positions(start)):
        if position.stock_size == FINALE and (
            (yield from share_won(position, deck))
            or ((yield from finale.critical_turns(position)) or 0) < CRITICAL_TURNS
        ):
            return False
    return rules.auto_discard or (yield from prover.keeps_promise(opening(rules, deck)))


def _needs_sight(rules: Rules, deck: bytes) -> Work[bool]:
    """Whether the deal can be won with the stock in view, though the coach loses it."""
    start = opening(played_as(rules), deck)
    solution = yield from solve(start, stock_of(start, deck), budget=HARD_BUDGET, shifts=False)
    return solution.winnable is True and not (yield from wins(start, deck, "coach"))
