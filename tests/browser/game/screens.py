"""A tour of every screen, in any language."""

from datetime import datetime
from functools import cache
from pathlib import Path

from babel.messages.pofile import read_po
from playwright.sync_api import expect

from aces_up.analysis.course import habitual_move
from aces_up.analysis.work import finish
from aces_up.engine.rules import CLASSIC
from aces_up.player.game import Game
from aces_up.player.journey import stages
from aces_up_site.messages.pseudo import TAG, pseudo
from tests.app.page import daily_line
from tests.app.test_dailies import won
from tests.app.test_puzzles import solution, some, wrong_line
from tests.browser.driver import Board
from tests.decks import WINNABLE, losing_line

LANGUAGES = Path(__file__).parents[3] / "static/languages"
TODAY = "2027-01-10"


@cache
def catalogue(tag):
    with (LANGUAGES / f"{tag}.po").open("rb") as file:
        return read_po(file)


class Reader(Board):
    """Takes the English name of a control, and presses it by its name in the language."""

    def __init__(self, board, tag="en"):
        super().__init__(board.page, board.site_url)
        self.tag = tag

    def word(self, english):
        if self.tag in ("en", TAG):
            return pseudo(english) if self.tag == TAG else english
        entry = catalogue(self.tag).get(english)
        return entry.string if entry and entry.string and not entry.fuzzy else english

    def click(self, name, within=None):
        super().click(self.word(name), within)
        expect(self.page.locator("[aria-busy]")).to_have_count(0)
        return self

    def choose(self, label):
        self.dialog.get_by_label(self.word(label), exact=True).check()
        return self.settle()

    def daily(self):
        self.page.locator("#daily").press("Enter")
        expect(self.dialog.locator(".month")).to_be_visible()
        return self

    def await_verdict(self):
        expect(self.page.locator(".end-verdict")).not_to_be_empty()


def screens(board):
    """Open the page, visit every screen, and yield its name."""
    board.page.clock.set_fixed_time(datetime.fromisoformat(f"{TODAY} 12:00"))
    board.page.add_init_script(f"localStorage['aces-up:language'] = '{board.tag}'")
    board.open()
    yield "first visit"
    yield from _the_journey(board)
    yield from _a_loss(board)
    yield from _the_daily(board)
    yield from _puzzles(board)
    yield from _dialogs(board)


@cache
def habit_line(deal, chapter, until=0):
    """The moves by which a chapter's habits play, until so many cards are left or to the end."""
    game = Game(CLASSIC, deal)
    while game.status == "playing" and not 0 < game.position.stock_size <= until:
        game.play(finish(habitual_move(chapter, game.position)))
    return [str(move) for move in game.played]


def stage_line(number, until=0):
    stage = stages()[number - 1]
    return habit_line(stage.deal, stage.chapter, until)


def win_stages(board, numbers):
    line = "1|classic|stage|1|w|48|60|1700000000000||1|100|"
    lines = {f"aces-up:3:r:stage-{number}-g0": line for number in numbers}
    board.page.evaluate("(lines) => Object.assign(localStorage, lines)", lines)


def _the_journey(board):
    win_stages(board, range(2, 11))
    to_question = stage_line(1, stages()[0].asks_at)
    expect(board.rush(to_question).note).to_have_attribute("data-kind", "question")
    yield "question"
    board.rush(stage_line(1)[len(to_question) :]).await_verdict()
    expect(board.page.locator("#end .seal")).to_be_visible()
    yield "chapter complete"
    board.click("Journey")
    yield "map"
    board.close()


def _a_loss(board):
    board.follow("#deal=0").follow(f"#deal={WINNABLE}").play(losing_line()[:3]).click("Hint")
    yield "alert and hint"
    board.click("Dismiss").follow("#deal=5")
    yield "leave your game?"
    board.close().rush(losing_line()[3:]).await_verdict()
    yield "loss"
    board.click("More")
    yield "loss, unfolded"
    board.click("Review")
    expect(board.dialog.locator(".hindsight")).not_to_contain_text("…")
    yield "review"
    board.close().menu("Statistics")
    yield "statistics"
    board.click("Practise this")
    yield "second chance"


def _the_daily(board):
    earlier = {f"aces-up:{key}": line for key, line in won("2027-01-04", 6).items()}
    board.page.evaluate("(lines) => Object.assign(localStorage, lines)", earlier)
    board.click("Back to your game").reload().await_verdict()
    yield "greeting"
    board.click("Play today’s deal").rush(daily_line(TODAY)).await_verdict()
    yield "won daily"
    board.click("Share").unfold()
    yield "share"
    board.close().daily()
    yield "calendar"
    board.close()


def _puzzles(board):
    (odds,), (face_up,) = some("odds"), some("open")
    board.follow(f"#puzzle={odds}")
    yield "odds"
    board.play(wrong_line(odds)).page.wait_for_selector("[data-status=lost]", state="attached")
    yield "odds, failed"
    board.follow(f"#puzzle={face_up}")
    yield "open cards"
    board.play(solution(face_up))
    yield "solved"
    board.menu("Puzzles")
    board.unfold()
    yield "puzzles"
    board.close()


def _dialogs(board):
    board.click("New game").unfold().choose("Fortunes")
    yield "new game"
    board.dialog.locator("[value=hard]").check()
    board.click("Start")
    expect(board.page.locator("#shown-stock")).to_be_visible()
    yield "shown stock"
    for item in ("Your data", "Settings"):
        board.menu(item)
        yield item
        board.close()
    board.menu("How to play")
    board.unfold()
    for chapter in ("Rules", "Five habits", "FAQ", "Keys"):
        board.choose(chapter)
        yield chapter
    board.close().click("Menu")
    yield "menu"
    board.close().press("c")
    yield "tracker"
