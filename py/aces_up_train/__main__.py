"""Remake the data that ships with the game. Each command writes files inside the package."""

import argparse
import json
import sys
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from aces_up.analysis.coach.network import WEIGHTS
from aces_up.analysis.data import PROVED, PROVED_BASE, STARTERS, WIN_RATES, proved_file
from aces_up.analysis.levels import is_proved_level, offered
from aces_up.analysis.puzzles.collection import COLLECTION
from aces_up.engine.numbering import LAST_DEAL
from aces_up.engine.rules import RULE_SETS
from aces_up.player.daily import BASE, DAYS, SCHEDULE

from .compiler import ToolError
from .deals import daily_deals, find_proved, find_starters, pack_deals
from .puzzles.making import DEALS, EACH, SEED, make_puzzles
from .rates import TRIALS, trial_decks
from .twin import play_all
from .weights import RECIPES, pack, train

_INTERRUPTED = 130


def _weights(name: str, test_games: int) -> None:
    recipe = RECIPES[name]
    weights = train(RULE_SETS[name], recipe, test_games)
    (WEIGHTS / f"{name}.bin").write_bytes(pack(weights, recipe.shape))


def _starters(name: str) -> None:
    _update(STARTERS, name, find_starters(RULE_SETS[name]))


def _proved(name: str) -> None:
    rules = RULE_SETS[name]
    for level in offered(rules):
        if is_proved_level(rules, level):
            packed = pack_deals(PROVED_BASE, find_proved(rules, level))
            (PROVED / proved_file(rules, level)).write_bytes(packed)


def _rates(name: str) -> None:
    won = sum(game.won for game in play_all(RULE_SETS[name], trial_decks(TRIALS[name]), "coach"))
    _update(WIN_RATES, name, {"won": won, "played": TRIALS[name]})


def _daily() -> None:
    if SCHEDULE.exists():
        raise ToolError(f"{SCHEDULE} exists, and no release may change a date's deal")
    SCHEDULE.write_bytes(pack_deals(BASE, list(islice(daily_deals(), DAYS))))


def _puzzles(seed: int, each: int) -> None:
    last = LAST_DEAL - max(DEALS.values())
    if not 1 <= seed <= last:
        raise ToolError(f"--seed is a deal number, from 1 to {last}")
    make_puzzles(COLLECTION, seed, each)


def _update(path: Path, name: str, entry: object) -> None:
    """Replace one rule set's entry in a JSON file that has a line for each."""
    entries = json.loads(path.read_bytes()) | {name: entry}
    lines = (f"  {json.dumps(key)}: {json.dumps(value)}" for key, value in entries.items())
    path.write_bytes(("{\n" + ",\n".join(lines) + "\n}\n").encode())


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m aces_up_train", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    weights = commands.add_parser("weights", help="train the networks")
    starters = commands.add_parser("starters", help="find the starter deals of each level")
    proved = commands.add_parser("proved", help="find the proved deals that the page deals")
    rates = commands.add_parser("rates", help="measure the coach's win rates")
    commands.add_parser("daily", help="make the daily schedule, if its file is missing")
    puzzles = commands.add_parser("puzzles", help="find puzzles, and add those that are lacking")
    puzzles.add_argument(
        "--seed", type=int, default=SEED, metavar="DEAL", help="try the deals from this one on"
    )
    puzzles.add_argument(
        "--each", type=int, default=EACH, metavar="N", help="how many of each kind and difficulty"
    )
    for command, names in (
        (weights, RECIPES),
        (starters, TRIALS),
        (proved, TRIALS),
        (rates, TRIALS),
    ):
        command.add_argument("--rules", choices=list(names), help="one rule set (default: all)")
        command.set_defaults(names=names)
    weights.add_argument(
        "--test", type=int, default=0, metavar="N", help="then play N games in the trainer"
    )
    options = parser.parse_args(arguments)
    try:
        if options.command == "daily":
            _daily()
        elif options.command == "puzzles":
            _puzzles(options.seed, options.each)
        else:
            makers = {"starters": _starters, "proved": _proved, "rates": _rates}
            makers["weights"] = lambda name: _weights(name, options.test)
            for name in [options.rules] if options.rules else options.names:
                print(name, flush=True)
                makers[options.command](name)
    except ToolError as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return _INTERRUPTED
    return 0


if __name__ == "__main__":
    sys.exit(main())
