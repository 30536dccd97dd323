"""Remake the data that ships with the game. Each command writes files inside the package."""

import argparse
import sys
from collections.abc import Sequence

from aces_up.analysis.coach.network import WEIGHTS
from aces_up.analysis.data import starters, starters_file
from aces_up.analysis.puzzles.collection import COLLECTION
from aces_up.engine.numbering import LAST_DEAL, pack_deals
from aces_up.engine.rules import RULE_SETS
from aces_up.player.daily import WEEK, schedule_file
from aces_up.player.journey import STAGES

from .compiler import ToolError
from .deals import find_dailies, find_starters, levels_of
from .journey.choosing import PLANS, chapter_lines
from .puzzles.making import DEALS, EACH, SEED, make_puzzles
from .weights import RECIPES, pack, train

_INTERRUPTED = 130


def _weights(name: str, test_games: int) -> None:
    recipe = RECIPES[name]
    weights = train(RULE_SETS[name], recipe, test_games)
    (WEIGHTS / f"{name}.bin").write_bytes(pack(weights, recipe.shape))


def _starters(name: str) -> None:
    rules = RULE_SETS[name]
    for level in levels_of(rules):
        starters_file(rules, level).write_bytes(pack_deals(find_starters(rules, level)))
        starters.cache_clear()


def _daily() -> None:
    if not (missing := [level for level in set(WEEK) if not schedule_file(level).exists()]):
        raise ToolError("the schedule exists, and no release may change a date's deal")
    for level in missing:
        schedule_file(level).write_bytes(pack_deals(find_dailies(level)))


def _puzzles(seed: int, each: int) -> None:
    last = LAST_DEAL - max(DEALS.values())
    if not 1 <= seed <= last:
        raise ToolError(f"--seed is a deal number, from 1 to {last}")
    make_puzzles(COLLECTION, seed, each)


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m aces_up_train", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    weights = commands.add_parser("weights", help="train the networks")
    deals = commands.add_parser("starters", help="find the deals that each level starts with")
    commands.add_parser("daily", help="make the daily schedule, if its files are missing")
    commands.add_parser("journey", help="choose the journey's stages, the same every time")
    puzzles = commands.add_parser("puzzles", help="find puzzles, and add those that are lacking")
    puzzles.add_argument(
        "--seed", type=int, default=SEED, metavar="DEAL", help="try the deals from this one on"
    )
    puzzles.add_argument(
        "--each", type=int, default=EACH, metavar="N", help="how many of each kind and difficulty"
    )
    with_deals = [name for name in RULE_SETS if name != "manual"]
    for command, names in ((weights, RECIPES), (deals, with_deals)):
        command.add_argument("--rules", choices=list(names), help="one rule set (default: all)")
        command.set_defaults(names=names)
    weights.add_argument(
        "--test", type=int, default=0, metavar="N", help="then play N games in the trainer"
    )
    options = parser.parse_args(arguments)
    try:
        if options.command == "daily":
            _daily()
        elif options.command == "journey":
            lines = (line for chapter in PLANS for line in chapter_lines(chapter))
            STAGES.write_bytes("".join(f"{line}\n" for line in lines).encode())
        elif options.command == "puzzles":
            _puzzles(options.seed, options.each)
        else:
            for name in [options.rules] if options.rules else options.names:
                print(name, flush=True)
                if options.command == "weights":
                    _weights(name, options.test)
                else:
                    _starters(name)
    except ToolError as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return _INTERRUPTED
    return 0


if __name__ == "__main__":
    sys.exit(main())
