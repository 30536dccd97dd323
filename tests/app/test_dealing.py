"""New game: the levels on offer, and the supply of their deals."""

import json

import pytest

from aces_up.analysis.data import starters
from aces_up.analysis.levels import offered
from aces_up.engine.rules import CLASSIC, RULE_SETS
from tests.app.page import Page
from tests.app.saves import in_old_format, old_game


def supply_of(page):
    return json.loads(page.storage["3:supply"])


def test_tricky_is_offered_where_the_habits_are_taught():
    sets = Page().ask("chooser")["ruleSets"]
    offers = [each["name"] for each in sets if "tricky" in (row["name"] for row in each["levels"])]
    assert offers == ["classic", "manual"]


def test_tricky_is_remembered_through_a_visit_to_other_rules():
    page = Page()
    page.send("new", level="tricky")
    page = page.reloaded()
    assert page.send("new")["view"]["subtitle"] == "Tricky"
    assert page.send("new", rules="russian")["view"]["subtitle"].startswith("Standard")
    page.send("new", rules="five", level="easy")
    assert page.reloaded().send("new", rules="manual")["view"]["subtitle"].startswith("Tricky")


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_new_game_deals_at_once_at_every_level(rules):
    page, deals = Page(), set()
    for level in offered(rules) * 3:
        reply = page.send("new", rules=rules.name, level=level)
        assert (page.games[page.view["id"]]["level"], bool(reply["events"])) == (level, True)
        deals.add(page.view["deal"])
    assert len(deals) == len(offered(rules)) * 3


@pytest.mark.parametrize("level", ["easy", "standard", "tricky", "hard"])
def test_the_device_finds_more_when_the_shipped_deals_run_out(level):
    """The search starts just short of a deal that is known to have the level."""
    pool = starters(CLASSIC, level)
    supply = {"format": 3, "counter": pool[-1] - 3, "queued": {}, "used": [*pool[3:], pool[0]]}
    page = Page({"3:supply": json.dumps(supply), "3:settings": f'{{"format":3,"level":"{level}"}}'})
    page.work(lambda: supply_of(page)["queued"])
    [found] = supply_of(page)["queued"][f"classic/{level}"]
    assert page.send("new")["view"]["deal"] == str(found)
    assert page.games[page.view["id"]]["picked"] == level


@pytest.mark.parametrize(
    ("version", "kept"), [(1, ["free/hard"]), (2, ["free/hard", "russian/standard"])]
)
def test_an_older_releases_queues_go_where_their_level_now_asks_more(version, kept):
    keys = ["classic/standard", "classic/hard", "manual/easy", "free/hard", "russian/standard"]
    queues = {key: [100 + index] for index, key in enumerate(keys)}
    supply = {
        "format": version,
        "counter": 900,
        "used": [2],
        "ready" if version == 1 else "found": queues,
    }
    page = in_old_format(
        version,
        "storage",
        own=old_game(617, ["deal"], level="standard"),
        results={"g2": (618, ["deal"], "standard", "abandoned")},
        supply=json.dumps(supply),
    )
    assert supply_of(page)["queued"] == {key: queues[key] for key in kept}
    assert (page.view["deal"], page.figures()["Abandoned"], page.alerts) == ("617", "1", [])
    assert int(page.send("new")["view"]["deal"]) in starters(CLASSIC, "standard")


@pytest.mark.parametrize("is_on", [True, False])
def test_the_tracker_comes_for_the_last_two_deals_unless_that_is_off(is_on):
    page = Page(address="#deal=617")
    page.set(late_tracker=is_on)
    left = [page.view["stock"]["left"] for _ in range(12) if page.play("deal").view["tracker"]]
    assert left == ([2, 1] if is_on else [])
