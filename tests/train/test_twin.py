"""The figures and the shipped deals come from the twin, so it must play as the Python does."""

from functools import partial

import pytest

from aces_up.analysis import habits
from aces_up.analysis.coach.search import choose
from aces_up.analysis.data import starters
from aces_up.analysis.habits import HABITS
from aces_up.analysis.players import STRATEGIES, autoplay, play_out
from aces_up.analysis.promises import has_level
from aces_up.analysis.work import finish
from aces_up.engine.levels import EASY, HARD, STANDARD
from aces_up.engine.moves import DISCARD
from aces_up.engine.numbering import numbered_deck
from aces_up.engine.rules import CLASSIC
from aces_up_bench._trials import FIRST_TRIAL, trial_decks
from aces_up_train.twin import Game, deals_won, play_all, sift
from tests.analysis.coach.samples import every_rule_set

few_or_many = pytest.mark.parametrize("games", [15, pytest.param(300, marks=pytest.mark.full)])


def as_the_twin_writes(playout):
    return Game(playout.score, " ".join(str(m) for m in playout.moves if m.target != DISCARD))


@every_rule_set
@pytest.mark.parametrize("player", STRATEGIES)
@few_or_many
def test_the_twin_makes_the_same_moves(rules, player, games):
    decks = list(trial_decks(games))
    wanted = [as_the_twin_writes(finish(autoplay(rules, deck, player))) for deck in decks]
    assert play_all(rules, decks, player) == wanted


@few_or_many
def test_it_makes_the_same_moves_with_only_some_habits(games):
    decks = list(trial_decks(4 * games))
    played = set()
    for known in [*(HABITS[:size] for size in range(1, 5)), ("cards", "way", "last")]:
        strategy = partial(choose, study=partial(habits.study, known=known))
        wanted = [as_the_twin_writes(finish(play_out(CLASSIC, deck, strategy))) for deck in decks]
        assert play_all(CLASSIC, decks, known) == wanted
        played.add(tuple(wanted))
    assert len(played) == 5


@pytest.mark.parametrize("first", [32_000, FIRST_TRIAL, 2**32 - 600])
def test_it_numbers_the_deals_alike(first):
    numbers = range(first, first + 600)
    won = [game.won for game in play_all(CLASSIC, map(numbered_deck, numbers), "habits")]
    assert list(deals_won(CLASSIC, numbers, "habits")) == won
    assert sum(won) > 5


@pytest.mark.parametrize("level", [EASY, STANDARD, HARD])
@pytest.mark.parametrize("reach", [20, pytest.param(2000, marks=pytest.mark.full)])
def test_the_sieve_keeps_nearly_all_deals_of_a_level_and_few_others(level, reach):
    shipped = starters(CLASSIC, level)[0]
    numbers = range(shipped - reach, shipped + reach)
    wanted = {n for n in numbers if finish(has_level(CLASSIC, numbered_deck(n), level))}
    kept = set(sift(level, numbers))
    assert shipped in wanted & kept
    assert len(wanted & kept) >= 0.8 * len(wanted)
    assert len(kept - wanted) <= len(numbers) // 20
