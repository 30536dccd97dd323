"""Hard's rule: when the stock turns face up, and that a game keeps its terms wherever it goes."""

import json

import pytest

from aces_up import Game, deal
from aces_up.analysis.data import starters
from aces_up.engine.rules import RULE_SETS
from tests.app.page import Page, coach_game
from tests.app.saves import in_old_format, old_game
from tests.decks import winning_line

NUMBER = starters(RULE_SETS["classic"], "hard")[0]
LINK = f"#deal={NUMBER}&level=hard"
BY_HABITS = ("classic", "manual")
OTHERS = [name for name, rules in RULE_SETS.items() if starters(rules, "hard")][2:]


def split(moves):
    """Those before the deal that leaves 16 cards, and those from it on."""
    turn = [index for index, move in enumerate(moves) if move == "deal"][7]
    return moves[:turn], moves[turn:]


def line(rules="classic"):
    return split(winning_line(NUMBER, rules))


def shown(page):
    stock = page.view["shownStock"]
    return stock and [card for row in stock["rows"] for card in row]


def new_hard(rules="classic", **more):
    page = Page()
    page.send("new", level="hard", rules=rules, **more)
    return page


def assert_turns_up(page, rules="classic"):
    """From just before the turn."""
    assert (page.view["stock"]["left"], shown(page)) == (5, None)
    assert shown(page.play(line(rules)[1][:1])) == deal(NUMBER)[-16:]


def is_clean(page):
    return page.view["status"] == "won" and page.figures()["Clean wins"] == "1"


@pytest.mark.parametrize("rules", BY_HABITS)
def test_the_last_16_cards_turn_face_up_and_the_win_is_clean(rules):
    page, (before, after) = new_hard(rules), line(rules)
    assert page.view["deal"] == str(NUMBER)
    for move in before:
        assert shown(page.play([move])) is None
    assert_turns_up(page, rules)
    assert page.note.startswith("The last 16 cards turn face up")
    assert page.view["shownStock"]["label"] in page.reply["say"]
    assert page.view["banner"] is None
    assert is_clean(page.play(after[1:]))


@pytest.mark.parametrize("rules", BY_HABITS)
def test_nothing_tells_of_the_order_of_the_last_cards_before_they_turn(rules):
    """Two decks that differ only in that order get the same replies, but for their own names."""

    def heard(cards):
        game = old_game("".join(cards), level="hard", rules=rules, picked="hard")
        games = {"format": 3, "open": [game], "shelved": None, "shown": "g1", "home": ""}
        page, replies = Page({"3:games": json.dumps(games)}), []
        for move in (*split(coach_game(NUMBER, rules).moves)[0], "deal"):
            for kind, fields in (("hint", {}), ("tracker", {}), ("share", {"site": "site"})):
                replies.append(page.send(kind, **fields))
            replies += [page.play([move]).reply, page.work(urgent=True).reply]
        texts = (json.dumps(each | {"store": []}).replace("".join(cards), "") for each in replies)
        return list(map(json.loads, texts))

    cards = deal(NUMBER)
    one, other = heard(cards), heard(cards[:-16] + cards[:-17:-1])
    assert one[:-2] == other[:-2]
    assert one[-2] != other[-2]


def test_undo_hides_the_cards_again():
    page = new_hard().play([*line()[0], "deal"])
    page.send("undo")
    assert page.view["banner"]["text"] == "The last 16 cards will turn face up."
    assert_turns_up(page.reloaded())


def test_show_the_stock_is_still_an_aid():
    page = new_hard().button("Show the stock").reloaded()
    assert shown(page) == deal(NUMBER)[4:]
    end = page.play(winning_line(NUMBER)).work().view["end"]
    assert end["line"].startswith("Won with the stock shown")
    assert page.ask("statistics")["games"][0]["outcome"] == "Won with the stock shown"
    assert not any(key.startswith("3:t:") for key in page.storage)


@pytest.mark.parametrize("rules", OTHERS)
def test_other_rule_sets_show_the_whole_stock_as_no_aid(rules):
    page = new_hard(rules)
    number = int(page.view["deal"])
    assert (shown(page), page.view["banner"]) == (deal(number)[4:], None)
    assert shown(Page(address=page.shared("")[0]["text"])) == shown(page)
    assert is_clean(page.play(Game(number, rules).solve().moves))


def by_replay(page):
    identity = page.view["id"]
    page.send("new")
    page.send("replay", id=identity)
    return page.button("Watch it").watch_out()


WAYS = {
    "reload": Page.reloaded,
    "import": lambda page: Page().take_in(page.export()),
    "replay": by_replay,
    "link to the game": lambda page: Page(address=page.shared("")[1]["text"]).reloaded(),
    "link to the deal": lambda page: Page(address=page.shared("")[0]["text"]).play(line()[0]),
    "number": lambda _: new_hard(number=str(NUMBER)).play(line()[0]),
}


@pytest.mark.parametrize("way", WAYS)
def test_the_rule_goes_with_the_game(way):
    assert_turns_up(WAYS[way](new_hard().play(line()[0])))


def test_the_rule_goes_with_a_result_and_with_the_winning_line():
    page = Page(address=LINK).lose()
    other = Page().take_in(page.export())
    other.send("replay", id=page.view["id"])
    page.button("Show a winning line").work(urgent=True)
    for each in (page, other):
        while each.view["can"]["undo"]:
            each.send("undo")
        while each.view["stock"]["left"] > 4:
            assert shown(each) is None
            each.send("redo")
        assert shown(each) == deal(NUMBER)[-16:]


def test_a_deal_that_is_not_hard_cannot_be_given_the_rule():
    for address in ("#deal=617&level=hard", "#deal=617&level=hard&moves=deal"):
        page = Page(address=address)
        assert "it says that the deal is Hard, and it is not" in page.alerts[0]
        assert page.view["deal"] != "617"
    assert "can only be hard" in Page(address=f"#deal={NUMBER}&level=easy").alerts[0]
    page = new_hard(number="617").play(["deal"] * 8)
    assert (shown(page), page.view["address"]) == (None, "#deal=617")


def test_a_hard_deal_by_its_number_alone_has_no_rule():
    assert shown(Page(address=f"#deal={NUMBER}").play([*line()[0], "deal"])) is None


def test_cards_that_the_rule_has_shown_are_help_in_a_game_without_it():
    played = [*line()[0], "deal"]
    page = Page(address=f"#deal={NUMBER}").play(played)
    page.send("link", address=f"{LINK}&moves={','.join(played)}")
    assert shown(page)
    assert not is_clean(page.button("Back to your game").play(line()[1][1:]))

    page = new_hard("free")
    number = int(page.view["deal"])
    page.send("link", address=f"#deal={number}")
    assert page.games[page.view["id"]]["aids"] == ["seen"]


def test_a_link_to_ones_own_hard_game_is_no_help():
    page = new_hard().play([*line()[0], "deal"])
    page.send("link", address=page.shared("")[1]["text"])
    assert is_clean(page.button("Back to your game").play(line()[1][1:]))


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("source", ["storage", "export"])
@pytest.mark.parametrize("aids", [[], ["stock"]])
def test_a_game_of_an_older_release_keeps_its_terms(version, source, aids):
    moves, wanted = [*line()[0], "deal"], deal(NUMBER)[-16:] if aids else None
    page = in_old_format(version, source, own=old_game(NUMBER, moves, level="hard", aids=aids))
    assert (page.view["subtitle"], page.view["address"]) == ("Hard", f"#deal={NUMBER}")
    assert shown(page) == shown(page.reloaded()) == wanted
    assert bool(page.view["banner"]) != bool(aids)
    assert is_clean(page.play(line()[1][1:])) != bool(aids)


@pytest.mark.parametrize("source", ["storage", "export"])
def test_a_result_of_an_older_release_keeps_its_terms(source):
    moves = [*line()[0], "deal"]
    page = in_old_format(2, source, results={"g2": (NUMBER, moves, "hard", "abandoned")})
    page.send("replay", id="g2")
    page.button("Watch it").watch_out()
    assert (page.view["stock"]["left"], shown(page)) == (4, None)
