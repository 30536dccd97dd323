"""From a tap to the frame that shows its result, and the frame rate of the animation."""

from statistics import fmean

from playwright.sync_api import Page

from aces_up.player.settings import Settings
from aces_up_dev.driving import coach_moves, keys_for, play, settle

from ._browser import UNDECIDED_DEAL, Lab, laboratory, time_taps, wait_for_background_work
from ._figures import SPREAD, percentile, print_table, spread

_DEALS = 10
_ANIMATED_DEAL = 1
_WON_DEAL = 53
_SLOWDOWNS = (1, 4)
_LATE_FRAME_MS = 25


def run(full: bool) -> None:
    rounds = 5 if full else 1
    with laboratory() as lab:
        with lab.game(Settings(level="random"), f"#deal={_ANIMATED_DEAL}") as page:
            wait_for_background_work(page)
            quiet = [tap["ms"] for tap in time_taps(page, _DEALS, rounds)]
        rows = [
            ["no long work", *spread(quiet)],
            ["the solver working", *spread(_while_solving(lab, rounds))],
        ]
        frames = _frame_rates(lab, None if full else 8)
    print("Until the frame with the engine's answer in it, not just the mark of the press.\n")
    print_table(["Tap, with", *SPREAD], rows)
    print_table(
        ["Moving", "Page's CPU", "Frames", "Frames a second", "95th percentile gap", "Late frames"],
        frames,
    )
    print(f"A late frame is over {_LATE_FRAME_MS} ms after the last.\n")


def _while_solving(lab: Lab, rounds: int) -> list[float]:
    """Step to and fro between two positions that keep the solver busy; count only such taps."""
    with lab.game(Settings(outlook=True), UNDECIDED_DEAL) as page:
        taps = time_taps(page, 1, _DEALS * rounds)
    return [tap["ms"] for tap in taps if tap["before"]["view"]["outlook"]["state"] == "thinking"]


def _frame_rates(lab: Lab, move_count: int | None) -> list[list[str]]:
    """A row for play and for the cascade at each speed."""
    moves, win = coach_moves(_ANIMATED_DEAL)[:move_count], coach_moves(_WON_DEAL)

    def play_through(page: Page) -> None:
        page.keyboard.type("u" * len(moves))
        _rest(page)
        page.evaluate("probe.countFrames()")
        play(page, moves)

    def cascade(page: Page) -> None:
        page.keyboard.type("u")
        _rest(page)
        play(page, win[-1:])
        page.evaluate("probe.countFrames()")
        page.wait_for_function("() => !document.querySelector('.cascade')", polling=500)

    rows = []
    scenes = (("play", _ANIMATED_DEAL, (), play_through), ("cascade", _WON_DEAL, win, cascade))
    for name, deal, lead_in, scene in scenes:
        with lab.game(Settings(level="random"), f"#deal={deal}") as page:
            page.keyboard.type("".join(map(keys_for, lead_in)))
            scene(page)  # Once unmeasured, so that no row has the costs of a first time.
            session = page.context.new_cdp_session(page)
            for slowdown in _SLOWDOWNS:
                session.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
                scene(page)
                rows.append([name, *_frame_figures(slowdown, page.evaluate("probe.frames"))])
    return rows


def _rest(page: Page) -> None:
    settle(page)
    wait_for_background_work(page)


def _frame_figures(slowdown: int, gaps: list[float]) -> list[str]:
    return [
        "full speed" if slowdown == 1 else f"slowed {slowdown} times",
        f"{len(gaps):,}",
        f"{1000 / fmean(gaps):.1f}",
        f"{percentile(gaps, 95):.1f} ms",
        f"{fmean(gap > _LATE_FRAME_MS for gap in gaps):.1%}",
    ]
