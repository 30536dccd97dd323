"""Other tabs: those without Python yet, those of an older release, and those in full storage."""

import json
from itertools import permutations

import pytest

from tests.app.page import Page, Storage, coach_game, daily_line
from tests.app.saves import FIRST_DEAL, journal, storage_of

WIN = coach_game(FIRST_DEAL).moves
IDENTITY = "stage-1-g0123456789ab"


def lines(page):
    return sorted(game["moves"] for game in page.games.values() if game["moves"])


def test_a_page_goes_on_exactly_where_its_journal_ends():
    page = Page(journal=journal("deal deal undo hint"))
    assert (page.view["id"], page.view["subtitle"]) == (IDENTITY, "First steps")
    assert (page.view["note"]["kind"], page.view["can"]["redo"]) == ("hint", True)
    assert (page.view["elapsed"], page.reply["events"]) == (3000, [])
    assert page.games[IDENTITY]["aids"] == ["hint", "undo"]


def test_a_newcomer_who_has_won_early_is_not_yet_offered_the_daily():
    view = Page(journal=journal(WIN)).view
    assert (view["end"]["heading"], view["banner"]) == ("Well done, you won!", None)


def test_a_journal_without_play_names_the_first_deal():
    assert Page(journal=journal()).view["deal"] == str(FIRST_DEAL)


@pytest.mark.parametrize("play", [WIN[:3], WIN, ["hint"]], ids=["moves", "win", "hint"])
@pytest.mark.parametrize("first", ["", "#deal=617"])
@pytest.mark.parametrize("is_up_first", [False, True])
def test_play_in_a_tab_that_was_closed_early_is_kept(play, first, is_up_first):
    storage, own = Storage(), None if first else journal(game="g00000000000a")
    if is_up_first:
        page = Page(storage, first, journal=own)
        storage["early:second"] = journal(play)
        page.send("sync")
    else:
        storage["early:second"] = journal(play)
        page = Page(storage, first, journal=own)
        if page.panel:  # The link asks before it ends that game.
            first = ""
    assert "early:second" not in storage
    assert page.figures()["Won"] == str(int(play == WIN))
    if play == WIN[:3] or not first:
        game = page.games[IDENTITY]
        assert (game["moves"].split(",") if game["moves"] else game["aids"]) == play
    assert page.view["deal"] == (first.removeprefix("#deal=") or str(FIRST_DEAL))


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_tabs_that_went_different_ways_from_one_journal_lose_neither(order):
    ways = [WIN[:1], WIN[:7], ["deal"] * 7]
    assert WIN[:7] != ways[2]
    storage = Storage()
    for index in order:
        storage[f"early:{index}"] = journal(ways[index])
        page = Page(storage, journal=journal(ways[index]))
    assert lines(page) == sorted(",".join(way) for way in ways[1:])


def test_a_tab_that_plays_on_after_its_journal_was_taken_in_makes_no_second_game():
    page, begun = Page(), WIN[:2]
    assert begun != ["deal", "deal"]
    for play in (begun, [*begun, "undo"], [*begun, "undo", "deal"]):
        page.storage["early:second"] = journal(play)
        page.send("sync")
    assert lines(page) == ["deal,deal"]


def test_take_back_cannot_replace_a_game_that_came_from_another_tab():
    page = Page(address="#deal=617").play("deal")
    page.send("new")
    page.storage["early:second"] = journal("deal undo")
    page.send("sync")
    assert page.send("undo")["refused"]
    assert page.send("take_back")["view"]["deal"] == str(FIRST_DEAL)


@pytest.mark.parametrize("changes", [None, [], {"theme": None}, {"theme": "plaid"}])
def test_a_bad_entry_costs_only_itself(changes):
    written = json.loads(journal("deal deal"))
    for values in ({"table": "walnut"}, changes):
        entry = {"message": {"type": "set", "changes": values}, "elapsed": 0, "now": 0}
        written["entries"].insert(1, entry)
    written["entries"].insert(1, changes)
    page = Page({"early:tab": json.dumps(written)})
    assert (lines(page), page.view["settings"]["table"]) == (["deal,deal"], "walnut")


def test_the_journal_of_format_2_is_played_through():
    entry = {"message": {"type": "tap", "pile": "stock"}, "clock": {"id": "g", "elapsed": 1500}}
    page = Page({"early": json.dumps({"deal": "20007735", "entries": [entry | {"table": ""}]})})
    assert (page.view["deal"], page.view["elapsed"], lines(page)) == ("20007735", 1500, ["deal"])


class OldTab:
    """It writes the keys of format 2, as a tab does that was open before an update."""

    def __init__(self):
        self.page = Page(storage_of(2), today="2026-12-20")
        self.saves = {name: json.loads(storage_of(2)[name]) for name in ("games", "settings")}

    def writes(self, **own):
        self.saves["games"]["own"] |= own
        self.page.storage |= {name: json.dumps(save) for name, save in self.saves.items()}
        self.page.send("sync")
        return self.page


def test_an_old_tabs_moves_results_and_settings_are_taken_in():
    old = OldTab()
    old.saves["settings"]["theme"] = "light"
    old.page.set(table="green")
    old.page.storage["r:g1"] = "1|1|classic|random|7|lost|30|60|5||1|50|deal,deal"
    page = old.writes(moves="x1,deal,deal,x1", cursor=4)
    assert (page.view["stock"]["left"], page.figures()["Played"]) == (10, "12")
    assert [page.view["settings"][name] for name in ("theme", "table")] == ["light", "green"]
    assert "games" in page.storage  # or the two tabs would write in turn for ever
    assert "games" not in page.reloaded().storage


def test_an_old_tab_that_only_saves_again_undoes_nothing():
    old = OldTab()
    old.page.send("new")
    before = old.page.play("deal").games
    assert old.writes(elapsed=9999).games == before


def test_a_game_that_an_old_tab_began_waits_beside_the_one_here():
    old = OldTab()
    old.page.send("redo")
    old.page.play("x1")
    page = old.writes(id="g2", deal="618", rules="classic", moves="deal", cursor=1)
    assert page.view["deal"] == "617"
    assert page.button("Go to it").view["deal"] == "618"
    assert page.button("Go to it").view["deal"] == "617"


@pytest.mark.parametrize(
    "link", ["#puzzle=2", "#deal=617&moves=deal", "#deal=617", "#daily=2026-12-25"]
)
def test_a_link_in_a_second_tab_leaves_the_puzzle_in_the_first(link):
    first = Page(address="#puzzle=7")
    second = first.second_tab(link)
    title = second.view["title"]
    first.send("sync")
    assert (first.view["title"], first.reloaded().view["title"]) == ("Puzzle 7", "Puzzle 7")
    assert second.send("sync")["view"]["title"] == title
    assert not second.reply["store"]


@pytest.mark.parametrize(
    ("lost", "link"), [("#stage=3", "#stage=5"), ("#daily=2026-12-20", "#daily=2026-12-21")]
)
def test_a_link_in_a_second_tab_leaves_the_ending_in_the_first(lost, link):
    first = Page(address=lost).lose()
    second = first.second_tab(link)
    assert (first.send("sync")["view"]["address"], first.note) == (lost, None)
    assert (second.send("sync")["view"]["address"], second.reply["store"]) == (link, [])
    second.send("reset")
    assert first.send("sync")["view"]["id"] == second.view["id"]


def test_a_tab_follows_a_stage_that_is_restarted_in_another():
    first = Page(address="#stage=3").play("deal")
    second = first.second_tab()
    second.send("restart")
    assert first.send("sync")["view"]["id"] == second.view["id"]
    assert second.send("sync")["store"] == []


def test_a_slow_tabs_first_stage_waits_beside_a_stage_that_was_opened_by_link():
    page = Page(address="#stage=5")
    page.storage["early:second"] = journal("deal")
    assert (page.send("sync")["view"]["title"], lines(page)) == ("Stage 5", ["deal"])


@pytest.mark.parametrize("is_asleep", [False, True])
@pytest.mark.parametrize(
    ("shown", "moves", "link"),
    [
        ("#puzzle=345", ["1-2"], "#puzzle=345"),
        ("#puzzle=345", ["1-2"], "#stage=9"),
        ("#stage=1", WIN, "#stage=9"),
        ("#daily=2026-12-20", daily_line("2026-12-20"), "#daily=2026-12-25"),
    ],
)
def test_a_link_in_a_second_tab_changes_no_table_in_the_first(shown, moves, link, is_asleep):
    first = Page(address=shown).play(moves)
    table = first.view["title"], first.piles
    first.second_tab(link)
    if is_asleep:  # A phone drops such a tab, and loads it again later.
        first = first.reloaded()
    first.send("sync")
    assert (first.view["title"], first.piles) == table


def test_two_tabs_that_played_in_full_storage_both_keep_their_moves():
    first = Page(address="#deal=617")
    second = first.second_tab("#daily=2026-12-25")
    first.send("sync")
    first.storage.is_full = True
    for tab in (first, second):
        assert tab.play("deal deal").pending
    first.storage.is_full = False
    first.play("deal")
    assert lines(second.play("deal")) == ["deal,deal,deal"] * 2


def test_work_between_a_need_and_its_answer_does_not_hide_another_tabs_move():
    first = Page(address=f"#deal={FIRST_DEAL}")
    second = first.second_tab()
    handle = second._handler.handle

    def with_work_after_a_need(text):
        answer = handle(text)
        if "need" in json.loads(answer):
            second._handler.session.out.due = True
            handle(json.dumps({"work": "any"}))
        return answer

    second._handler.handle = with_work_after_a_need
    first.play(WIN[:1])
    second.send("tap", pile="stock")
    assert "another tab" in second.note
    assert second.piles == first.piles
