"""Each stage keeps its chapter's promise, and the tool remakes the list."""

import hashlib

import pytest

from aces_up.analysis.course import OPEN_CHAPTERS, habits_outgrown, habits_taught
from aces_up.analysis.data import starters
from aces_up.analysis.habits import CERTAIN_SHARE, HABITS, share_won
from aces_up.analysis.promises import has_level
from aces_up.analysis.puzzles.collection import COLLECTION
from aces_up.analysis.work import finish
from aces_up.engine.levels import LEVELS
from aces_up.engine.play import opening
from aces_up.engine.rules import CLASSIC
from aces_up.player.journey import STAGES, chapters, stages
from aces_up.player.supply import FIRST_COUNTERS
from aces_up_train.journey.choosing import chapter_lines
from aces_up_train.journey.promises import keeps_promise
from aces_up_train.journey.rating import question_turns, rate

every_chapter = pytest.mark.parametrize("chapter", chapters())


def test_no_stage_has_changed_its_number_or_its_deal():
    deals = " ".join(str(stage.deal_number) for stage in stages())
    digest = "1af26d68c084ed215bc5b2e5079751800252af04fed3e884badb981581cdbfdb"
    assert hashlib.sha256(deals.encode()).hexdigest() == digest


def test_the_chapters_follow_the_habits_and_no_deal_is_met_elsewhere():
    assert [*chapters()] == [*HABITS, "together", *OPEN_CHAPTERS]
    assert [stage for chapter in chapters().values() for stage in chapter] == stages()
    numbers = {stage.deal_number for stage in stages()}
    assert len(numbers) == len(stages()) == 100
    assert not numbers & {int(line.split()[1]) for line in COLLECTION.read_text().splitlines()}
    shipped = max(number for level in LEVELS for number in starters(CLASSIC, level))
    assert shipped < min(numbers) < max(numbers) < FIRST_COUNTERS.start


@every_chapter
@pytest.mark.parametrize("step", [5, pytest.param(1, marks=pytest.mark.full)])
def test_each_stage_keeps_its_promise_and_they_rise(chapter, step):
    first, *rest = chapters()[chapter]
    sample = [first, *rest[::-step][::-1]]
    for stage in sample:
        deck = stage.deal.deck
        assert finish(has_level(CLASSIC, deck, stage.level))
        assert keeps_promise(chapter, deck)
        start, outgrown = opening(CLASSIC, deck), habits_outgrown(chapter)
        won = finish(share_won(start, deck, habits_taught(chapter)))
        assert won == (0 if chapter in OPEN_CHAPTERS else CERTAIN_SHARE)
        assert not outgrown or finish(share_won(start, deck, outgrown)) < CERTAIN_SHARE / 2
    difficulties = [rate(chapter, stage.deal.deck).difficulty for stage in sample]
    assert difficulties == sorted(difficulties)
    assert difficulties[0] < difficulties[-1]
    assert first.asks_at in question_turns(chapter, first.deal.deck)
    assert {stage.asks_at for stage in rest} == {None}


@pytest.mark.full
@every_chapter
def test_the_tool_remakes_the_list(chapter):
    shipped = [line for line in STAGES.read_text().splitlines() if line.split()[0] == chapter]
    assert chapter_lines(chapter) == shipped
