"""Help belongs to the deal: a win is not clean on cards that were seen in another game."""

import pytest

from aces_up import deal
from aces_up.player.journey import stages
from tests.app.page import Page, coach_game, daily_line
from tests.decks import WINNABLE, winning_line

DAY = "2026-12-25"
DEAL, DECK, DAILY = f"#deal={WINNABLE}", f"#deck={''.join(deal(WINNABLE))}", f"#daily={DAY}"
REPLAY = f"{DEAL}&moves={','.join(winning_line())}"
STAGE_DEAL = stages()[1].deal_number
STAGE_LINE = coach_game(STAGE_DEAL).moves


def open_link(page, address):
    page.send("link", address=address, confirmed=True)
    return page


def is_clean(page, moves=None):
    line = page.play(moves or winning_line()).view["end"]["line"]
    assert "clean" in line or "an earlier look at this deal" in line
    return "clean" in line


def watch(page):
    open_link(page, REPLAY).button("Watch it").watch_out().send("home")


def play(page):
    open_link(page, DEAL).play(winning_line()).send("new")


def play_as_a_deck(page):
    open_link(page, DECK).play("deal").send("new")


def take_a_hint(page):
    open_link(page, DEAL).send("hint")
    page.send("new")


@pytest.mark.parametrize("look", [watch, play, play_as_a_deck, take_a_hint])
@pytest.mark.parametrize("way", ["link", "deck", "number", "import"])
def test_a_deal_that_was_seen_gives_no_clean_win(look, way):
    look(page := Page())
    page = Page().take_in(page.export()) if way == "import" else page.reloaded()
    if way == "number":
        page.send("new", number=str(WINNABLE))
    elif look is play_as_a_deck or way != "deck":
        open_link(page, DEAL)
    else:
        open_link(page, DECK)
    assert not is_clean(page)


@pytest.mark.parametrize("elsewhere", ["this tab", "another tab", "another device"])
def test_watching_the_game_that_is_open_is_help(elsewhere):
    page = Page(address=DEAL).play(winning_line()[:1])
    watch(other := {"this tab": page, "another tab": page.second_tab()}.get(elsewhere) or Page())
    page.take_in(other.export())
    assert not is_clean(page, winning_line()[1:])


def test_a_replay_from_statistics_helps_the_game_that_is_taken_back():
    page = Page(address=DEAL).play(winning_line()[:1])
    identity = page.view["id"]
    page.send("new")
    page.send("replay", id=identity)
    page.send("watch")
    page.watch_out().send("home")
    page.send("take_back")
    assert not is_clean(page, winning_line()[1:])


@pytest.mark.parametrize("begun", [0, 1])
def test_a_friends_moves_are_help_with_the_daily(begun):
    page = Page(address=DAILY * begun).play(daily_line(DAY)[:begun])
    open_link(page, f"{DAILY}&moves={','.join(daily_line(DAY))}")
    assert not is_clean(open_link(page, DAILY), daily_line(DAY)[begun:])


def test_playing_a_daily_by_its_number_first_is_help():
    page = Page(address=f"#deal={Page(address=DAILY).view['deal']}").play(daily_line(DAY))
    assert not is_clean(open_link(page, DAILY), daily_line(DAY))


@pytest.mark.parametrize(
    ("waiting", "played"),
    [(DAILY, "#deal={}"), (f"#deal={STAGE_DEAL}", "#stage=2")],
)
@pytest.mark.parametrize("begun", [0, 1])
def test_a_game_that_counts_is_help_to_another_that_waits_on_its_cards(waiting, played, begun):
    page = Page(address=waiting)
    line = coach_game(page.view["deal"]).moves
    open_link(page.play(line[:begun]), played.format(page.view["deal"])).play(line)
    assert not is_clean(open_link(page, waiting), line[begun:])


def test_a_restarted_stage_is_help_in_a_game_of_its_number():
    page = Page(address="#stage=2").play(STAGE_LINE[:-1])
    page.send("restart")
    page.send("stage", number=3)
    assert not is_clean(open_link(page.play("deal"), f"#deal={STAGE_DEAL}"), STAGE_LINE)


@pytest.mark.parametrize(
    ("begun", "shown", "hinted", "stars"),
    [(0, None, True, 3), (1, 5, False, 3), (1, 1, True, 1), (1, None, False, 1)],
    ids=["a win before", "cards meanwhile", "a hint meanwhile", "a win meanwhile"],
)
def test_an_attempt_at_a_stage_is_helped_only_while_it_goes_on(begun, shown, hinted, stars):
    page = Page(address="#stage=2").play(STAGE_LINE[:begun])
    open_link(page, f"#deal={STAGE_DEAL}&moves={','.join(STAGE_LINE[:shown])}")
    if hinted:
        page.send("hint")
    page.send("home")
    end = page.play(STAGE_LINE[begun:]).view["end"]
    assert (end["reward"]["stars"], "with no help" in end["line"]) == (stars, stars == 3)


def test_a_link_to_ones_own_moves_or_to_another_deal_is_no_help():
    page = Page(address=DEAL).play(winning_line()[:3])
    open_link(page, page.shared("")[-1]["text"])
    open_link(page, "#deal=617&moves=deal").send("home")
    assert is_clean(page.take_in(page.export()), winning_line()[3:])


def test_watching_a_clean_win_afterwards_leaves_it_clean():
    watch(page := Page(address=DEAL).play(winning_line()))
    page.send("undo")
    page.send("redo")
    assert page.take_in(page.export()).figures()["Clean wins"] == "1"


def test_new_game_passes_over_a_deal_that_was_seen():
    first = Page()
    first.send("new")
    page = Page(address=f"#deal={first.view['deal']}&moves=deal")
    page.send("new")
    assert page.view["deal"] != first.view["deal"]


def test_an_import_deals_anew_where_the_untouched_first_game_is_known():
    other = Page().play("deal")
    known = other.view["deal"]
    page = Page().take_in(other.lose().export())
    assert page.view["deal"] != known
    assert page.games[page.view["id"]]["aids"] == []
