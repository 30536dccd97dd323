"""New game: the levels and rule sets to choose from."""

from ....analysis.levels import offered
from ....engine.rules import RULE_SETS, Rules
from ...protocol.messages import Plain
from ...protocol.panels import RuleSetChoice
from ...state.session import Session
from ...wording import choices


def show(session: Session, _: Plain) -> None:
    session.out.panel = {
        "name": "chooser",
        "ruleSets": [_rule_set(rules) for rules in RULE_SETS.values()],
    }


def _rule_set(rules: Rules) -> RuleSetChoice:
    return {
        "name": rules.name,
        "label": choices.rules(rules.name),
        "line": choices.rules_line(rules.name),
        "picture": choices.rules_picture(rules.name),
        "levels": [
            {
                "name": level,
                "label": choices.level(level),
                "promise": choices.promise(level, rules),
            }
            for level in offered(rules)
        ],
    }
