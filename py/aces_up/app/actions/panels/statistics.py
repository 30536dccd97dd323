"""Statistics, by rule set and level, and the games behind them."""

from ....engine.rules import RULE_SETS
from ....language import tr
from ....player.practice import mistakes_in
from ....player.results import Result, counted
from ....player.statistics import most_broken_habit, summarise
from ...modes import counted_modes, filed_under
from ...modes.mistake import habit_of
from ...protocol.messages import Filter
from ...protocol.panels import Focus, PastGame
from ...protocol.view import opens, sends
from ...state.session import Session
from ...wording import choices, habits
from ...wording import statistics as words
from ..recording import grade_later

_PAGE = 20


def show(session: Session, message: Filter) -> None:
    everything = counted(session.records.history.results.values(), session.moment.now)
    rules, level = message.get("rules", ""), message.get("level", "")
    results = [r for r in everything if rules in ("", r.rules) and level in ("", r.level)]
    listed = results[::-1][: _PAGE * message.get("pages", 1)]
    mixed = len({result.rules for result in results}) > 1
    grade_later(session, listed)
    summary = summarise(results)
    session.out.panel = {
        "name": "statistics",
        "rules": rules,
        "level": level,
        "ruleSets": [("", tr("All rules")), *((name, choices.rules(name)) for name in RULE_SETS)],
        "levels": [
            ("", tr("All levels")),
            *(
                (name, tr(label))
                for mode in counted_modes()
                for name, label in mode.categories.items()
            ),
        ],
        "focus": _focus(session, results),
        "leading": words.LEADING_TILES,
        "tiles": [
            *words.tiles(summary),
            *words.daily_tiles(session.dailies(), session.moment.today),
        ],
        "histogram": list(zip(words.band_labels(), summary.histogram, strict=True)),
        "games": [_row(result, mixed) for result in listed],
        "more": len(listed) < len(results),
        "counting": words.counting_rules(),
    }


def _focus(session: Session, results: list[Result]) -> Focus | None:
    mistakes = mistakes_in(session.records.history.practice.values())
    if not (trend := most_broken_habit(results, mistakes, habit_of)):
        return None
    habit, games, now, before = trend
    latest_first = sorted(mistakes, key=lambda mistake: mistake.found, reverse=True)
    if any(not mistake.mastered and habit_of(mistake) == habit for mistake in latest_first):
        action = sends(tr("Practise this"), {"type": "mistake", "kind": habit})
    else:
        action = opens(tr("Puzzles"), "puzzles")
    return {
        "habit": habits.name(habit),
        "picture": habits.picture(habit),
        "lines": [habits.lesson(habit), words.trend(games, now, before)],
        "action": action,
    }


def _row(result: Result, with_rules: bool) -> PastGame:
    mode = filed_under(result.level)
    assert mode
    rules = choices.rules(result.rules) if with_rules else ""
    names = (tr(mode.categories[result.level]), rules, mode.listed_as(result))
    return {
        "id": result.id,
        "won": result.won,
        "outcome": words.outcome(result),
        "line": words.game_line(result, names),
        "ended": result.ended,
        "hasMoves": bool(result.moves),
    }
