"""Hints, verdicts and reviews in Chromium, on positions from the coach's games; and puzzles."""

from collections import defaultdict

from playwright.sync_api import Page

from aces_up.analysis.data import starters
from aces_up.engine.levels import FINALE, HARD, STANDARD
from aces_up.engine.numbering import numbered_deck
from aces_up.engine.play import replay
from aces_up.engine.rules import CLASSIC
from aces_up.player.settings import Settings
from aces_up_dev.driving import coach_moves, play, settle

from ._browser import UNDECIDED_DEAL, Lab, laboratory, python_megabytes
from ._figures import SPREAD, print_table, spread

_Times = dict[str, list[float]]

_FIRST_DEAL = 1001
_FURTHER_PUZZLES = 8
_SETTINGS = Settings(level="random", speed="instant", tips=False, sound=False)
_UNTIL_REPLY = """(test) => {
  const since = probe.replies.filter(({at}) => at > probe.inputAt);
  const fits = (reply) => "view" in reply && test(reply);
  const found = since.find(({text}) => fits(JSON.parse(text)));
  return found && {ms: found.at - probe.inputAt};
}"""
_DECIDED = "reply.view.outlook.state !== 'thinking'"


def run(full: bool) -> None:
    numbers = range(_FIRST_DEAL, _FIRST_DEAL + (40 if full else 4))
    times: _Times = defaultdict(list)
    with laboratory() as lab:
        _hints_and_reviews(lab, numbers, times)
        _hints_by_level(lab, len(numbers), times)
        memory = _verdicts(lab, numbers, times)
        for _ in range(5 if full else 1):
            _puzzles(lab, times)
    print(f"From the input to the engine's answer, over {len(numbers)} random deals.\n")
    print_table(["Request", *SPREAD], [[name, *spread(sample)] for name, sample in times.items()])
    print(memory)


def _hints_and_reviews(lab: Lab, numbers: range, times: _Times) -> None:
    with lab.game(_SETTINGS) as page:
        for number in numbers:
            _open(page, number)
            for move in coach_moves(number):
                name = "Hint" if times else "A visit's first hint, which may load the coach"
                times[name].append(_hint(page))
                play(page, [move])
            page.get_by_role("button", name="Review").click()
            times["Review, first results"].append(_until(page, "reply.panel?.points?.length"))
            times["Review, whole, with hindsight"].append(_until(page, "reply.panel?.hindsight"))
            page.go_back()  # Unlike Escape, this waits until the dialog's history entry is gone.
            page.wait_for_selector("dialog", state="hidden")


def _hints_by_level(lab: Lab, deals: int, times: _Times) -> None:
    """On shipped deals. A finale's first hint finds the line that the later ones follow."""
    with lab.game(_SETTINGS) as page:
        for number in starters(CLASSIC, STANDARD)[: deals // 2]:
            _open(page, number)
            for move in coach_moves(number):
                times["Hint, on a Standard deal"].append(_hint(page))
                play(page, [move])
        for number in starters(CLASSIC, HARD)[:deals]:
            _open(page, number, f"&level={HARD}")
            moves = coach_moves(number)
            stocks = [each.stock_size for each in replay(CLASSIC, numbered_deck(number), moves)]
            play(page, moves[: stocks.index(FINALE)])
            times["Hint, the first of a Hard finale"].append(_hint(page))
            play(page, moves[stocks.index(FINALE) :])


def _hint(page: Page) -> float:
    page.keyboard.press("h")
    return _until(page, "reply.view.note?.kind === 'hint'")


def _verdicts(lab: Lab, numbers: range, times: _Times) -> str:
    """Time the solver, and say how much memory it took."""
    with lab.game(_SETTINGS._replace(outlook=True)) as page:
        for number in numbers:
            _open(page, number)
            for move in coach_moves(number)[:-1]:
                play(page, [move])
                times["Verdict, with the move before it"].append(_until(page, _DECIDED))
            play(page, coach_moves(number)[-1:])
        usual = python_megabytes(page)
        _follow(page, UNDECIDED_DEAL)
        undecided = _until(page, "reply.view.outlook.state === 'undecided'")
        times["A search that uses up the page's budget, in `free`"].append(undecided)
        return f"Python's memory: {usual:.0f} MB, then {python_megabytes(page):.0f} MB in `free`.\n"


def _puzzles(lab: Lab, times: _Times) -> None:
    with lab.game(_SETTINGS) as page:
        for name in ["A visit's first puzzle", *["Next puzzle"] * _FURTHER_PUZZLES]:
            shown = page.text_content("#title")
            for button in ("Menu", "Puzzles", "Next puzzle"):
                page.get_by_role("button", name=button, exact=True).click()
                page.mouse.move(0, 0)  # Or the next press could be half of a double tap.
            times[name].append(_until(page, f"reply.view.title !== '{shown}'"))
            settle(page)


def _follow(page: Page, link: str) -> None:
    settle(page)
    page.evaluate(f"probe.inputAt = performance.now(); location.hash = '{link}'")


def _open(page: Page, number: int, options: str = "") -> None:
    _follow(page, f"#deal={number}{options}")
    _until(page, f"reply.view.deal === '{number}'")
    settle(page)


def _until(page: Page, condition: str) -> float:
    """Milliseconds from the last input to the first `reply` that meets the condition."""
    found = page.wait_for_function(f"() => ({_UNTIL_REPLY})((reply) => {condition})", polling=50)
    return float(found.json_value()["ms"])
