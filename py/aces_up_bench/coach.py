"""How often the coach wins classic deals that it never trained on, beside greedy and casual."""

from aces_up.analysis.coach.network import WEIGHTS
from aces_up.engine.rules import CLASSIC

from ._figures import print_table
from ._trials import compare_players


def run(full: bool) -> None:
    compare_players(CLASSIC, full)
    print_table(
        ("weights", "bytes, compressed"),
        ((path.stem, f"{path.stat().st_size:,}") for path in sorted(WEIGHTS.glob("*.bin"))),
    )
