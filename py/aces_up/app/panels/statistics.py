"""Statistics for one rule set and level, and the games behind them."""

from ...engine.rules import RULE_SETS
from ...player.fields import Fields, Json
from ...player.results import COUNTED_LEVELS, Result, counted
from ...player.statistics import daily_streak, summarise
from ..recording import grade_later
from ..session import Session
from ..vault import history_of
from ..wording import choices, records

_PAGE = 20


def show(session: Session, message: Fields) -> None:
    everything = counted(history_of(message, session.out).results.values())
    rules = message.choice("rules", RULE_SETS) if message.has("rules") else session.game.rules.name
    level = message.choice("level", ("", *COUNTED_LEVELS)) if message.has("level") else ""
    results = [r for r in everything if r.rules == rules and level in ("", r.level)]
    listed = results[::-1][: _PAGE * (message.whole("pages") if message.has("pages") else 1)]
    grade_later(session, listed)
    summary = summarise(results)
    session.out.panel = {
        "name": "statistics",
        "rules": rules,
        "level": level,
        "ruleSets": [(name, choices.RULE_SETS[name].label) for name in RULE_SETS],
        "levels": [
            ("", records.ALL_LEVELS),
            *((name, choices.LEVELS[name].label) for name in COUNTED_LEVELS),
        ],
        "tiles": [
            *records.tiles(summary, hard=level == "hard"),
            *records.daily_tiles(daily_streak(everything, session.moment.today)),
        ],
        "histogram": list(zip(records.band_labels(), summary.histogram, strict=True)),
        "accuracy": summary.accuracy,
        "games": [_row(result) for result in listed],
        "more": len(listed) < len(results),
        "counting": records.COUNTING_RULES,
    }


def _row(result: Result) -> Json:
    return {
        "id": result.id,
        "won": result.won,
        "outcome": records.outcome(result),
        "line": records.game_line(result),
        "ended": result.ended,
        "hasMoves": bool(result.moves),
    }
