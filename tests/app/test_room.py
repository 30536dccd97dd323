"""Full storage, and a clock that was wrong. Neither costs a record by itself."""

from tests.app.page import Page, daily_line
from tests.app.saves import many_results
from tests.app.test_mistakes import mistake
from tests.decks import WINNABLE, losing_line, winning_line


def test_make_room_says_what_will_go_and_takes_only_that():
    results, mistakes = many_results(10), {f"3:t:{m.id}": m.line() for m in map(mistake, range(4))}
    page = Page(results | mistakes | {"aside:games:1": "{"})
    file, before = page.export(), dict(page.storage)
    moves, second_chances, aside = page.ask("room")["choices"]
    assert moves["text"].startswith("The moves of your oldest 5 games.")
    assert second_chances["text"].startswith("2 second chances")
    assert page.storage == before
    page.storage.is_full = True
    page.press(moves["actions"][0])
    assert [text.endswith("|") for text in page.results.values()] == [True] * 5 + [False] * 5
    assert page.storage.keys() == before.keys()
    page.press(second_chances["actions"][0])
    page.press(aside["actions"][0])
    assert before.keys() - page.storage.keys() == {*list(mistakes)[:2], "aside:games:1"}
    page.storage.is_full = False
    assert results.items() | mistakes.items() <= page.take_in(file).storage.items()


def test_play_goes_on_in_full_storage_and_the_export_is_whole():
    page = Page(many_results(3), f"#deal={WINNABLE}")
    before, page.storage.is_full = page.results, True
    page.play(winning_line()).work()
    assert page.results == before
    assert [
        game["hasMoves"] for game in Page().take_in(page.export()).ask("statistics")["games"]
    ] == [True] * 4


def test_a_game_stays_stored_while_its_result_has_no_room():
    page = Page(address="#deal=617").play("deal deal")
    page.storage.is_full = True
    page.play("deal").send("new")
    assert page.reloaded().view["deal"] == "617"


def test_a_loss_from_the_future_is_kept_and_does_not_end_the_streak():
    page = Page(address=f"#deal={WINNABLE}", today="2027-12-25").play(losing_line())
    for day in ("2026-12-24", "2026-12-25"):
        page.today = day
        page.send("daily")
        page.play(daily_line(day))
    figures = page.figures()
    assert [figures[name] for name in ("Played", "Current streak", "Daily streak")] == [
        "3",
        "2",
        "2 days",
    ]
    assert [game["won"] for game in page.panel["games"]] == [True, True, False]


def test_a_win_from_the_future_is_not_marked_by_later_help():
    page = Page(address=f"#deal={WINNABLE}", today="2027-12-25").play(winning_line())
    page.today = "2026-12-25"
    page.send("restart")
    assert page.play(losing_line()).take_in(page.export()).figures()["Clean wins"] == "1"


def solve(page):
    page.send("puzzle", id="7")
    shown = Page(address="#puzzle=7").button("Solution").watch_out().games["p-7"]
    return page.play(shown["moves"].split(",")[shown["start"] : shown["answer"]["cursor"]])


def test_a_puzzle_that_was_missed_by_a_wrong_clock_is_no_first_try():
    for wrong, right in (("2027-12-25", "2026-12-25"), ("2026-12-25", "2001-01-01")):
        page = Page(address="#puzzle=7", today=wrong)
        page.send("hint")
        missed, page.today = page.export(), right
        for each in (solve(page), solve(Page(today=right)).take_in(missed)):
            tiles = dict(each.ask("puzzles")["tiles"])
            assert (tiles["Solved"], tiles["At first try"]) == ("1", "0")
