"""New game: the levels and rule sets to choose from."""

from ...engine.rules import RULE_SETS
from ...player.fields import Fields
from ...player.results import LEVELS
from ..session import Session
from ..wording import choices


def show(session: Session, _: Fields) -> None:
    from ...analysis.levels import coach_win_rate, offered

    session.out.panel = {
        "name": "chooser",
        "levels": [{"name": name, **choices.LEVELS[name]._asdict()} for name in LEVELS],
        "notOffered": choices.NOT_OFFERED,
        "ruleSets": [
            {
                "name": name,
                **choices.RULE_SETS[name]._asdict(),
                "rate": choices.win_rate(coach_win_rate(rules)),
                "levels": offered(rules),
            }
            for name, rules in RULE_SETS.items()
        ],
    }
