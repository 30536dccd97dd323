"""Rule sets. They are data: code asks what a rule set allows, never what it is called."""

from collections.abc import Mapping, Set
from dataclasses import dataclass, fields
from types import MappingProxyType

from ..language import tr
from .errors import AcesUpError, NotationError, quoted


@dataclass(frozen=True, slots=True)
class Rules:
    """One way to play. The defaults are the classic game."""

    name: str
    columns: int = 4
    auto_discard: bool = True
    """Beaten cards go by themselves, after the opening and after every move."""
    deal_while_beaten: bool = False
    """The stock deals even though a beaten card shows."""
    only_aces_fill_gaps: bool = False
    has_cell: bool = False
    """One reserve cell holds any top card, out of play, until it leaves to a gap."""
    deal_fills_gaps_only: bool = False
    """While there are gaps, a deal goes to those alone."""
    moves_runs: bool = False
    """Any run of cards off the top of a column may move into a gap."""

    def __post_init__(self) -> None:
        # The coach and the solver both take it that the cell's card can leave to any gap.
        if self.has_cell and self.only_aces_fill_gaps:
            raise AcesUpError(f"{self.name}: a cell cannot go with gaps that only aces fill")

    @property
    def is_like_classic(self) -> bool:
        """Whether at most the manner of discarding differs. The habits win such games' deals."""
        return self.differences() <= {"auto_discard"}

    def differences(self) -> set[str]:
        """The names of the fields in which these rules differ from the classic game."""
        options = (field for field in fields(self) if field.name != "name")
        return {field.name for field in options if getattr(self, field.name) != field.default}

    def require_only(self, known: Set[str], player: str) -> None:
        """Refuse rules that `player`, which makes its own moves, would get wrong.

        `known` names the fields that those moves obey.
        """
        if unknown := ", ".join(sorted(self.differences() - known)):
            raise AcesUpError(f"{player} cannot play {self.name!r}: it does not know {unknown}")
        # They all assume that a beaten card stays beaten, but its beater could go to the cell.
        if self.has_cell and not self.auto_discard:
            raise AcesUpError(f"{player} cannot play {self.name!r}: a cell needs auto_discard")

    def __hash__(self) -> int:
        # Positions are cache keys and carry their rules, so this is on a hot path.
        return hash(self.name)


CLASSIC = Rules("classic")

RULE_SETS: Mapping[str, Rules] = MappingProxyType(
    {
        rules.name: rules
        for rules in (
            CLASSIC,
            Rules("manual", auto_discard=False),
            Rules("free", auto_discard=False, deal_while_beaten=True),
            Rules("aces-only", only_aces_fill_gaps=True),
            Rules("reserve", has_cell=True),
            Rules("five", columns=5),
            Rules("russian", deal_fills_gaps_only=True),
            Rules("fortunes", moves_runs=True),
        )
    }
)


def parse_rules(text: str) -> Rules:
    """The rule set of that name, in any case."""
    rules = RULE_SETS.get("-".join(text.lower().replace("_", " ").split()))
    if rules is None:
        raise NotationError(
            tr(
                "{text} is not a rule set: choose {names}",
                text=quoted(text),
                names=", ".join(RULE_SETS),
            )
        )
    return rules
