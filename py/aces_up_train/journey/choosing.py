"""Choosing each chapter's stages: the liveliest of its first candidates, in rising difficulty."""

from collections.abc import Iterator
from itertools import count, islice
from typing import NamedTuple

from aces_up.analysis.course import habitual_move
from aces_up.analysis.promises import has_level
from aces_up.analysis.proof import Prover
from aces_up.analysis.work import finish
from aces_up.engine.levels import EASY, HARD, STANDARD, TRICKY
from aces_up.engine.moves import DEAL
from aces_up.engine.numbering import numbered_deck
from aces_up.engine.play import replay
from aces_up.engine.rules import CLASSIC

from ..twin import sift
from .promises import keeps_promise
from .rating import Rating, question_turns, rate

FIRST_STAGE_DEAL = 30_000_000
_DEALS_PER_CHAPTER = 7_000_000
_BATCH = 5000
_FIRST_CHAPTER = "cards"
_FIRST_QUESTION = range(24, 37)
"""The sizes of the stock at which stage 1 may ask: by then it has shown how to use a gap."""
_FIRST_STAGE_POSITIONS = 80
"""The most that sound play can reach in stage 1, whose replies a first visit downloads."""


class Plan(NamedTuple):
    level: str
    stages: int
    candidates: int
    """How many deals that keep the promise are compared. Some kinds are rare."""


PLANS = {
    "cards": Plan(EASY, 10, 300),
    "ace": Plan(STANDARD, 10, 60),
    "stubborn": Plan(STANDARD, 10, 24),
    "way": Plan(STANDARD, 10, 100),
    "last": Plan(STANDARD, 15, 90),
    "together": Plan(TRICKY, 15, 65),
    "open": Plan(HARD, 10, 50),
    "shift": Plan(HARD, 10, 60),
    "deep": Plan(HARD, 10, 50),
}


class Candidate(NamedTuple):
    rating: Rating
    number: int


def chapter_lines(chapter: str) -> list[str]:
    """The chapter's lines in the file of stages."""
    level, stages, wanted = PLANS[chapter]
    found = [*islice(_candidates(chapter), wanted)]
    lively = sorted(found, key=lambda candidate: (candidate.rating.dullness, candidate.number))
    is_first = chapter == _FIRST_CHAPTER
    openers = sorted(filter(_suits_a_newcomer, found) if is_first else lively[: -wanted // 4])
    asked = ((each, _question(chapter, numbered_deck(each.number))) for each in openers)
    first, asks_at = next((each, turn) for each, turn in asked if turn)
    least = first.rating.difficulty
    harder = [each for each in lively if each != first and each.rating.difficulty >= least]
    rest = [f"{chapter} {level} {each.number}" for each in sorted(harder[: stages - 1])]
    return [f"{chapter} {level} {first.number} {asks_at}", *rest]


def _candidates(chapter: str) -> Iterator[Candidate]:
    level = PLANS[chapter].level
    for first in count(FIRST_STAGE_DEAL + _DEALS_PER_CHAPTER * [*PLANS].index(chapter), _BATCH):
        for number in sift(level, range(first, first + _BATCH)):
            deck = numbered_deck(number)
            if keeps_promise(chapter, deck) and finish(has_level(CLASSIC, deck, level)):
                yield Candidate(rate(chapter, deck), number)


def _question(chapter: str, deck: bytes) -> int | None:
    """The stock's size at which a chapter's first stage would ask its question, if any suits."""
    turns = question_turns(chapter, deck)
    if chapter == _FIRST_CHAPTER:
        turns = [turn for turn in turns if turn in _FIRST_QUESTION]
    elif chapter != "last":  # Before the last deal, `last` would outweigh the chapter's habit.
        turns = [turn for turn in turns if turn > CLASSIC.columns]
    return next(iter(turns), None)


def _suits_a_newcomer(candidate: Candidate) -> bool:
    """Whether it can be stage 1. It opens with no gap, so a first tap shifts no card. Its first
    deal discards, and by its second there is a gap to use."""
    deck = numbered_deck(candidate.number)
    start, *early = replay(CLASSIC, deck, [DEAL, DEAL])
    return (
        not start.gaps()
        and early[0].score > 0
        and any(finish(habitual_move(_FIRST_CHAPTER, position)) != DEAL for position in early)
        and len(finish(Prover(deck).sound_positions(start))) <= _FIRST_STAGE_POSITIONS
    )
