"""The commands and their flags."""

from argparse import (
    SUPPRESS,
    ArgumentParser,
    ArgumentTypeError,
    Namespace,
    RawDescriptionHelpFormatter,
)
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from ..analysis.proof import BUDGET
from ..analysis.puzzles import KINDS
from ..analysis.solver import THOROUGH
from ..engine.errors import AcesUpError
from ..engine.levels import LEVELS
from ..engine.numbering import parse_deal_number
from ..engine.rules import CLASSIC, RULE_SETS, parse_rules
from ..player.journey import parse_stage
from ..player.links import parse_date
from . import answers, commands, puzzles
from .console import Console
from .inputs import parse_choice, parse_count, parse_whole_number
from .records import parse_moves_or_record

T = TypeVar("T")

_EXAMPLES = """\
examples:
  aces-up serve                          play in the browser
  aces-up solve 617                      can deal 617 be won, and how?
  aces-up prove 53                       does every line of sound moves win deal 53?
  aces-up pick --level hard --count 3    three deals that end with the stock face up
  aces-up COMMAND --help                 a command's flags
"""


def build_parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="aces-up",
        description="Aces Up solitaire: fair deals, a coach that never peeks and an exact solver.",
        epilog=_EXAMPLES,
        formatter_class=RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    _add_shared_flags(parser)
    parser.set_defaults(run=None, json=False, rules=CLASSIC)
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(name: str, run: Callable[[Namespace, Console], None], does: str) -> ArgumentParser:
        subparser = subparsers.add_parser(name, help=does, description=does, allow_abbrev=False)
        subparser.set_defaults(run=run)
        return subparser

    def about_a_deal(name: str, question: answers.Question, does: str) -> ArgumentParser:
        subparser = command(name, commands.answer_each_deal, does)
        subparser.set_defaults(question=question)
        deals = subparser.add_mutually_exclusive_group(required=True)
        deals.add_argument("deal", nargs="?", type=_deal, metavar="DEAL", help="a deal number")
        deals.add_argument("--decks", metavar="FILE", help="text, CSV or JSON; - is standard input")
        _add_shared_flags(subparser)
        return subparser

    about_a_deal("deal", answers.deal, "show a deal's cards and its opening")

    replay = about_a_deal("replay", answers.replay, "play moves and show the table")
    _add_moves(replay, "the moves to play")

    solve = about_a_deal("solve", answers.solve, "say whether a deal can be won, seeing the stock")
    solve.add_argument("--best", action="store_true", help="find the best score too")
    _add_moves(solve, "solve from the position after these moves")
    _add_budget(solve, THOROUGH, "STEPS")

    autoplay = about_a_deal("autoplay", answers.autoplay, "play a deal without seeing the stock")
    autoplay.add_argument("--player", type=_player, default="coach", help="coach (default), habits")

    prove = about_a_deal("prove", answers.prove, "say whether every line of sound moves wins")
    _add_level(prove, "easy allows inaccuracies too; hard asks only for a finale that can be won")
    _add_budget(prove, BUDGET, "POSITIONS")

    review = about_a_deal("review", answers.review, "tell a game's bad luck from its bad moves")
    _add_moves(review, "the game's moves", required=True)
    _add_level(review, "hard grades exactly once the stock is face up")

    _add_pick_flags(command("pick", commands.pick, "find deals of a level"))

    daily = command("daily", commands.daily, "show the daily challenge")
    daily.add_argument(
        "date", nargs="?", type=_checked(parse_date), metavar="YYYY-MM-DD", help="default: today"
    )
    daily.add_argument("--days", type=_count, default=1, metavar="N", help="how many days on end")
    _add_shared_flags(daily)

    journey = command("journey", commands.journey, "show the journey's stages")
    journey.add_argument(
        "stage", nargs="?", type=_checked(parse_stage), metavar="N", help="default: every stage"
    )
    _add_shared_flags(journey)

    _add_puzzle_flags(command("puzzle", puzzles.show_puzzles, "set a puzzle"))
    serve = command("serve", commands.serve, "play in the browser")
    serve.add_argument("--port", type=_number, metavar="N", help="0 takes any free port")
    serve.add_argument("--no-open", action="store_true", help="only print the address")
    return parser


def _checked(parse: Callable[[str], T]) -> Callable[[str], T]:
    """Make argparse report the parser's own cause."""

    def convert(text: str) -> T:
        try:
            return parse(text)
        except AcesUpError as error:
            raise ArgumentTypeError(error) from None

    return convert


_deal = _checked(parse_deal_number)
_count = _checked(parse_count)
_number = _checked(parse_whole_number)
_level = _checked(partial(parse_choice, "level", LEVELS))
_player = _checked(partial(parse_choice, "player", ("coach", "habits")))
_kind = _checked(partial(parse_choice, "kind of puzzle", KINDS))


def _add_shared_flags(parser: ArgumentParser) -> None:
    """These may stand on either side of the command, so neither side may set a default."""
    parser.add_argument(
        "--rules",
        type=_checked(parse_rules),
        default=SUPPRESS,
        metavar="NAME",
        help=f"{', '.join(RULE_SETS)} (default: {CLASSIC.name})",
    )
    parser.add_argument(
        "--json", action="store_true", default=SUPPRESS, help="print one JSON object a line"
    )


def _add_moves(parser: ArgumentParser, meaning: str, *, required: bool = False) -> None:
    parser.add_argument(
        "--moves",
        type=_checked(parse_moves_or_record),
        default=(),
        required=required,
        help=f'{meaning}, set apart by spaces or commas: "deal 3-1"; or an answer in JSON',
    )


def _add_budget(parser: ArgumentParser, default: int, unit: str) -> None:
    parser.add_argument(
        "--budget",
        type=_count,
        default=default,
        metavar=unit,
        help=f"give up, undecided, after this much search (default: {default:,})",
    )


def _add_level(parser: ArgumentParser, meaning: str) -> None:
    parser.add_argument(
        "--level",
        type=_level,
        default="standard",
        help=f"{meaning} (default: %(default)s)",
    )


def _add_pick_flags(pick: ArgumentParser) -> None:
    _add_level(pick, ", ".join(LEVELS))
    pick.add_argument(
        "--proved", action="store_true", help="refuse a level that these rules cannot prove"
    )
    pick.add_argument("--count", type=_count, default=1, metavar="N", help="how many deals")
    origin = pick.add_mutually_exclusive_group()
    origin.add_argument(
        "--seed", type=_number, metavar="N", help="the same seed picks the same deals"
    )
    origin.add_argument("--start", type=_deal, metavar="DEAL", help="look upward from this deal")
    _add_shared_flags(pick)


def _add_puzzle_flags(puzzle: ArgumentParser) -> None:
    origin = puzzle.add_mutually_exclusive_group()
    origin.add_argument("id", nargs="?", metavar="ID", help="default: one at random")
    origin.add_argument(
        "--seed", type=_number, metavar="N", help="the same seed draws the same puzzles"
    )
    puzzle.add_argument("--kind", type=_kind, help=", ".join(KINDS))
    puzzle.add_argument("--count", type=_count, default=1, metavar="N", help="how many puzzles")
    puzzle.add_argument("--solution", action="store_true", help="show the answer too")
    _add_shared_flags(puzzle)
