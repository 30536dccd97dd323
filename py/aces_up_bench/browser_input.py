"""From a tap to the frame that shows its result, and the frame rate of the animation."""

from itertools import islice
from statistics import fmean

from playwright.sync_api import Page

from aces_up.analysis.solver import solve
from aces_up.engine.moves import DEAL
from aces_up.engine.numbering import numbered_deck
from aces_up.engine.play import replay, stock_of
from aces_up.engine.rules import CLASSIC
from aces_up.player.settings import Settings
from aces_up_dev.driving import play, settle

from ._browser import (
    SPREAD,
    Lab,
    coach_moves,
    laboratory,
    spread,
    time_taps,
    wait_for_background_work,
)
from ._figures import percentile, print_table

_DEALS = 10
_CANDIDATES = range(1, 41)
_ENOUGH_STEPS = 400
_ANIMATED_DEAL = 1
_SLOWDOWNS = (1, 4)
_LATE_FRAME_MS = 25


def run(full: bool) -> None:
    rounds = 5 if full else 1
    with laboratory() as lab:
        with lab.game(Settings(level="random"), f"#deal={_ANIMATED_DEAL}") as page:
            wait_for_background_work(page)
            quiet = [tap["ms"] for tap in time_taps(page, _DEALS, rounds)]
            frames = _frame_rates(page, None if full else 8)
        rows = [
            ["no long work", *spread(quiet)],
            ["the solver working", *spread(_while_solving(lab, rounds))],
            ["the deal picker working", *spread(_while_picking(lab, rounds))],
        ]
    print("Until the frame with the engine's answer in it, not just the mark of the press.\n")
    print_table(["Tap, with", *SPREAD], rows)
    print_table(
        ["Page's CPU", "Frames", "Frames a second", "95th percentile gap", "Late frames"], frames[0]
    )
    print(f"A late frame is over {_LATE_FRAME_MS} ms after the last. Animated: {frames[1]}.\n")


def _while_solving(lab: Lab, rounds: int) -> list[float]:
    """Step to and fro between two positions that keep the solver busy; count only such taps."""

    def steps(number: int) -> int:
        deck = numbered_deck(number)
        searches = (solve(at, stock_of(at, deck)) for at in replay(CLASSIC, deck, [DEAL]))
        return min(len(list(islice(search, _ENOUGH_STEPS))) for search in searches)

    with lab.game(Settings(outlook=True), f"#deal={max(_CANDIDATES, key=steps)}") as page:
        taps = time_taps(page, 1, _DEALS * rounds)
    return [tap["ms"] for tap in taps if tap["before"]["view"]["outlook"]["state"] == "thinking"]


def _while_picking(lab: Lab, rounds: int) -> list[float]:
    """Easy deals are the rarest, so a new profile that wants them is busy for a while."""
    times = []
    for _ in range(rounds):
        # With no gap tip and no finished game, any work that is left is the picker's.
        with lab.game(Settings(level="easy", tips=False)) as page:
            times += [tap["ms"] for tap in time_taps(page, _DEALS, 1) if tap["after"]["working"]]
    return times


def _frame_rates(page: Page, move_count: int | None) -> tuple[list[list[str]], str]:
    moves = coach_moves(_ANIMATED_DEAL)[:move_count]
    session = page.context.new_cdp_session(page)

    def play_through(properties: str) -> list[float]:
        page.evaluate(f"probe.countFrames({properties})")
        play(page, moves)
        gaps: list[float] = page.evaluate("probe.frames")
        page.keyboard.type("u" * len(moves))
        settle(page)
        wait_for_background_work(page)
        return gaps

    # Listing the animations costs time, so it has a pass of its own.
    play_through("self.animated = new Set()")
    rows = []
    for slowdown in _SLOWDOWNS:
        session.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        gaps = play_through("")
        rows.append(
            [
                "full speed" if slowdown == 1 else f"slowed {slowdown} times",
                f"{len(gaps):,}",
                f"{1000 / fmean(gaps):.1f}",
                f"{percentile(gaps, 95):.1f} ms",
                f"{fmean(gap > _LATE_FRAME_MS for gap in gaps):.1%}",
            ]
        )
    return rows, ", ".join(sorted(page.evaluate("[...animated]")))
