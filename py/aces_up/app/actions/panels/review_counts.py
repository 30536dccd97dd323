"""The fold in the review that sets the counts of two tables side by side. This loads the coach."""

from ....analysis.coach.table import table_of
from ....analysis.habit_reasons import HabitReason, blockers, counted_cards, extra_cards
from ....analysis.habits import HABITS, Habit, free_columns
from ....engine.position import Position
from ....language import number, paragraph, tr, trn
from ...protocol.review import ReviewCounts, ReviewTerm
from ...wording import habits
from .review_scenes import picture_of


def counts(found: HabitReason) -> ReviewCounts:
    worse, better = found.worse_count, found.better_count
    in_play = HABITS if found.better.unseen else HABITS[:1]
    text = [tr("The table with fewer points is the better one.")]
    if better.last is not None:
        text.append(tr("With one deal left, the winning orders come first."))
    return {
        "text": paragraph((*text, tr("Choose a habit to see its cards."))),
        "headings": (tr("Your move"), tr("Better move")),
        "terms": [_term(found, habit) for habit in in_play if getattr(better, habit) is not None],
        "totals": (number(worse.points), number(better.points)),
    }


def _term(found: HabitReason, habit: Habit) -> ReviewTerm:
    worse, better = (
        trn("{count} order", "{count} orders", figure) if habit == "last" else number(figure)
        for figure in (getattr(found.worse_count, habit), getattr(found.better_count, habit))
    )
    return {
        "name": habits.name(habit),
        "figures": (worse, better),
        "pictures": (
            _marked(found.worse, found.better, habit),
            _marked(found.better, found.worse, habit),
        ),
        "decides": habit == found.habit,
    }


def _marked(table: Position, other: Position, habit: Habit) -> str:
    """Every card counts, so for `cards` only those that the other table has cleared are marked.
    For `way` it is the free columns, or if there is none, what blocks each."""
    if habit == "cards":
        return picture_of(table, extra_cards(table, other, habit))
    if habit != "way":
        return picture_of(table, counted_cards(table, habit))
    free = free_columns(table_of(table), table.unseen)
    cards = [card for column in free for card in table.columns[column]]
    return picture_of(table, cards if free else blockers(table), free)
