"""The review as the page gets it."""

import re
from itertools import pairwise

import pytest

from aces_up.analysis.coach.table import cannot_be_lost
from aces_up.analysis.data import is_quick_to_prove, starters
from aces_up.analysis.report import report_on
from aces_up.analysis.work import finish
from aces_up.engine.cards import card_names
from aces_up.engine.moves import move_names
from aces_up.engine.numbering import numbered_deck
from aces_up.engine.play import replay, status
from tests.analysis.coach.samples import every_rule_set
from tests.app.page import Page, coach_game
from tests.app.wording.games import erratic_game
from tests.decks import winning_line

LAST_MOVE = 462, "deal " * 10 + "2-4 deal deal 1-2 4-1"
LAST_DEAL = 53, "deal " * 6 + "4-3 4-3 2-4 " + "deal " * 5 + "3-2 deal"
SHIFT = 250, "2-4 deal 3-2 4-3 " + "deal " * 11
TOSS_UP = 107, "deal deal 1-3 deal deal 4-1 deal 4-3 2-4 1-2 deal deal deal 1-3 " + "deal " * 4
TWO_FAULTS = 1187, "deal 3-2 deal 2-1 " + "deal " * 7 + "3-1 deal 1-3 4-2 deal deal 4-3 1-4"


def played(deal, moves, rules="classic"):
    return Page(address=f"#deal={deal}&rules={rules}").play(moves)


def opening_point(panel):
    return panel["points"][panel["verdict"]["index"]]


def table(frame):
    return [re.findall(r"\w[CDHS]", pile) for pile in frame.split("|")]


def test_it_opens_on_the_turning_point_with_both_moves_played_out():
    point = opening_point(played(*LAST_MOVE).review())
    assert (point["title"], point["tag"], point["turned"]) == ("Move 15", "Mistake", True)
    yours, better = point["scenes"][point["scene"]]["boards"]
    assert (yours["heading"], yours["outcome"]) == ("Your move", "Loses")
    assert (better["heading"], better["outcome"]) == ("Better move", "Wins")
    assert table(yours["frames"][0]) == table(better["frames"][0])
    assert sorted(table(better["frames"][-1])) == [["AC"], ["AD"], ["AH"], ["AS"]]
    assert "ace of diamonds" in point["spoken"]


def test_with_one_deal_left_it_counts_the_orders_and_plays_one_that_loses():
    point = opening_point(played(*LAST_DEAL).review())
    _, after, losing = point["scenes"]
    assert [board["wins"] for board in after["boards"]] == [[0, 24], [6, 24]]
    assert "as they fell" in point["text"]
    assert [board["outcome"] for board in losing["boards"]] == ["Loses", "Wins"]
    assert losing["stock"]["cards"] == card_names(numbered_deck(LAST_DEAL[0])[-4:])
    assert sorted(after["stock"]["cards"]) == sorted(losing["stock"]["cards"])


def test_the_chance_says_what_a_fault_did_to_it_and_not_what_a_best_move_did():
    panel = played(*TWO_FAULTS).review()
    assert panel["chances"]
    assert "That choice cut it to" in opening_point(panel)["chance"]
    best = [point["chance"] for point in panel["points"] if point["grade"] == "best"]
    assert best
    assert not [text for text in best if "That choice" in text]


def test_a_proved_deal_leads_with_the_habit_and_gives_no_percentage():
    page = played(*LAST_DEAL).work(urgent=True)
    assert page.view["end"]["verdict"].endswith("Work on this habit: Plan the last deal.")
    panel = page.review()
    assert not panel["chances"]
    assert "%" not in str(panel)
    assert opening_point(panel)["counts"]["terms"][-1]["figures"] == ["0 orders", "6 orders"]


@pytest.mark.parametrize("reviewed", [False, True])
def test_a_win_after_trying_again_is_not_the_solvers(reviewed):
    page = played(*LAST_MOVE)
    if reviewed:
        page.press(opening_point(page.review())["again"])
    else:
        page.send("try_again", index=14)
    page.send("hint")
    assert "solver" not in page.note
    page.follow_hint()
    assert page.view["status"] == "won"
    assert "solver" not in page.view["end"]["line"]


def test_an_unfinished_game_that_is_reviewed_and_taken_back_has_had_help():
    page = played(53, "deal deal")
    identity = page.view["id"]
    page.send("new", confirmed=True)
    page.review(id=identity)
    page.send("take_back")
    assert page.games[identity]["aids"] == ["hint"]


def test_a_shift_that_let_the_win_go_is_named_and_explained():
    panel = played(*SHIFT).review()
    assert "alone in its column" in panel["verdict"]["text"]
    assert (opening_point(panel)["tag"], panel["verdict"]["index"]) == ("Shift", 0)


def test_a_toss_up_is_not_offered_as_a_better_move():
    panel = played(*TOSS_UP).review()
    point = opening_point(panel)
    assert (point["tag"], panel["details"]["index"]) == ("Toss-up", panel["verdict"]["index"])
    assert point["scenes"][0]["boards"][1]["heading"] == "The coach’s move"
    assert "better" not in point["again"]["send"]


def test_the_tally_counts_the_moves_that_are_tagged_as_faults():
    panel = played(*TWO_FAULTS).review()
    tags = [point["tag"] for point in panel["points"]]
    assert (tags.count("Mistake"), tags.count("Inaccuracy")) == (1, 1)
    assert "1 mistake and 1 inaccuracy" in panel["details"]["text"]


@pytest.mark.parametrize("past", [False, True])
def test_try_again_keeps_the_better_move_back_until_it_is_asked_for(past):
    page = played(*LAST_MOVE)
    identity = page.view["id"]
    if past:
        page.send("new")
        page.send("new")
    page.press(opening_point(page.review(id=identity))["again"])
    assert (page.view["marks"]["card"], page.view["id"] == identity) == (None, not past)
    assert "Can you find" in page.note
    page.press(page.view["note"]["actions"][0])
    assert page.view["marks"] == {"card": "AD", "pile": "1"}
    page.send("tap", pile=next(name for name, pile in page.piles.items() if pile[-1:] == ["AD"]))
    assert page.view["status"] == "won"


def test_trying_a_past_game_again_does_not_prompt_its_next_move():
    page = played(*LAST_MOVE)
    identity = page.view["id"]
    page.send("new")
    page.send("new")
    page.press(page.review(id=identity)["points"][3]["again"])
    assert "Next" not in (page.note or "")
    assert not page.view["can"]["redo"]


@pytest.mark.parametrize("move", ["2-1", "x9", "nonsense"])
def test_only_a_legal_move_is_marked(move):
    page = Page(address="#deal=462")
    assert page.send("mark", move=move)["refused"]
    assert page.view["marks"] == {"card": None, "pile": None}


def test_only_the_players_own_win_is_well_played():
    own = played(53, coach_game(53).moves)
    watched = Page(address="#deal=53")
    watched.send("watch")
    while watched.view["watching"]:
        watched.send("step")
    solved = played(*LAST_MOVE)
    solved.send("rescue", line=True)
    while solved.work(urgent=True).view["status"] == "playing":
        solved.send("redo")
    verdicts = [page.review()["verdict"]["text"] for page in (own, watched, solved)]
    assert [page.view["status"] for page in (own, watched, solved)] == ["won"] * 3
    assert ["Well played" in verdict for verdict in verdicts] == [True, False, False]


def test_the_review_and_go_back_name_the_same_last_chance():
    page = played(4, coach_game(4).moves)
    index = page.review()["hindsight"]["index"]
    page.send("rescue", line=False)
    assert page.work(urgent=True).piles == played(4, coach_game(4).moves[:index]).piles


@every_rule_set
def test_the_boards_start_from_the_position_and_lose_no_card_on_the_way(rules):
    compared = 0
    for number in starters(rules, "easy")[:10]:
        moves = erratic_game(rules, number, 1)
        positions = replay(rules, numbered_deck(number), moves)
        if status(positions[-1]) == "playing":
            continue
        page = played(number, move_names(moves), rules.name)
        page.send("review")
        page.work(lambda page=page: page.panel and page.panel["points"])
        for position, point in zip(positions, page.panel["points"], strict=True):
            piles = [*position.columns, *[position.cell] * rules.has_cell]
            for board in point["scenes"][point["scene"]]["boards"]:
                tables = [table(frame) for frame in board["frames"]]
                assert tables[0] == [card_names(pile) for pile in piles]
                cards = [{card for pile in each for card in pile} for each in tables]
                assert all(b <= a and len(a - b) <= 1 for a, b in pairwise(cards))
            for scene in point["scenes"][2:]:
                assert [board["outcome"] for board in scene["boards"]] == ["Loses", "Wins"]
            compared += len(point["scenes"]) > 1
        if compared >= (12 if is_quick_to_prove(rules) else 2):
            break
    assert compared or cannot_be_lost(rules)


def test_a_player_who_saw_the_stock_is_graded_exactly():
    lost, won = Page(address="#deal=4"), Page(address="#deal=4")
    for page, moves in ((lost, coach_game(4).moves), (won, winning_line(4))):
        page.send("show_stock")
        page.play(moves)
    panel = lost.review()
    said = " ".join(panel[part]["text"] for part in ("verdict", "details", "hindsight"))
    assert not re.search("luck|could not see", said)
    assert panel["verdict"]["index"] == panel["hindsight"]["index"]
    assert not [key for key in lost.work().storage if key.startswith("3:t:m-")]
    identity = lost.view["id"]
    lost.send("new")
    lost.send("new")
    lost.press(opening_point(lost.review(id=identity))["again"])
    assert lost.view["shownStock"]
    assert "unseen" not in lost.button("Show the better move").note
    lost.send("watch")
    assert lost.watch_out().view["status"] == "won"
    panel = won.review()
    assert {point["grade"] for point in panel["points"]} == {None, "best"}
    assert panel["accuracy"] == 100


def test_the_stored_accuracy_of_a_game_that_was_left_is_by_what_the_player_saw():
    page = Page(address="#deal=4")
    identity = page.view["id"]
    page.send("show_stock")
    page.play(winning_line(4)[:-1]).send("new", confirmed=True)
    assert "accuracy 100%" in page.work().ask("statistics")["games"][0]["line"]
    assert page.review(id=identity)["verdict"]["text"] == "This game can still be won."


def test_a_stored_accuracy_is_the_reviews():
    page = played(*TWO_FAULTS)
    shown = f"accuracy {page.review()['accuracy']}%"
    assert shown in str(page.work().ask("statistics")["games"][0])


@pytest.mark.parametrize("level", ["easy", "standard", "tricky", "hard"])
def test_a_picked_deal_is_reviewed_as_if_its_proof_had_been_walked(level):
    page = Page()
    page.send("new", level=level)
    session = page.lose().work()._handler.session
    game, seen = session.game, session.playthrough.face_up_from
    walked = report_on(game.rules, game.deal.deck, game.played, level=level, face_up_from=seen)
    assert session.advice.report == finish(walked)
