"""A mode that counts is one file."""

import sys

import pytest

from aces_up.app import modes
from tests.app.page import Page
from tests.decks import WINNABLE, winning_line

LADDER = f"""
from aces_up.app.modes import Series
from aces_up.engine.errors import NotationError
from aces_up.player.game import Deal

DEALS = {{"rung-1": 617, "rung-2": {WINNABLE}}}


class Ladder(Series):
    categories = {{"ladder": "Ladder"}}

    def owns(self, identity):
        return identity in DEALS

    def identity(self, name):
        if not self.owns(f"rung-{{name}}"):
            raise NotationError("there is no such rung")
        return f"rung-{{name}}"

    def name(self, game):
        return game.id.removeprefix("rung-")

    def deal(self, session, identity):
        return Deal.numbered(DEALS[identity])

    def title(self, game):
        return f"Rung {{self.name(game)}}"

    def listed_as(self, result):
        return result.id

    def shared(self, session, result):
        return {{"label": "Your climb", "line": "", "text": f"I climbed {{result.id}}", "url": ""}}


MODE = Ladder()
"""


@pytest.fixture
def ladder(tmp_path, monkeypatch):
    (tmp_path / "ladder.py").write_text(LADDER)
    monkeypatch.setattr(modes, "__path__", [*modes.__path__, str(tmp_path)])
    yield
    del sys.modules["aces_up.app.modes.ladder"]
    for remembered in (modes._named, modes.find_mode, modes.filed_under):
        remembered.cache_clear()


def test_it_plays_waits_counts_reloads_and_travels(ladder):
    page = Page(address="#deal=5").play("deal")
    page.send("link", address="#ladder=1")
    page.play("deal deal").send("link", address="#ladder=2")
    page = page.play(winning_line()[:3]).reloaded().play(winning_line()[3:])
    assert (page.view["title"], page.view["end"]["heading"]) == ("Rung 2", "Well done, you won!")
    assert [page.shared("site")[0][name] for name in ("text", "url")] == [
        "I climbed rung-2",
        "site#ladder=2",
    ]

    for each in (page.reloaded(), Page().take_in(page.export())):
        assert each.figures(level="ladder")["Clean wins"] == "1"
        assert ["ladder", "Ladder"] in each.panel["levels"]
        assert each.panel["games"][0]["line"].startswith("Ladder · rung-2")
        assert each.send("link", address="#ladder=1")["view"]["stock"]["left"] == 10
        assert each.button("Back to your game").view["deal"] == "5"
        each.send("link", address="#ladder=3")
        assert ["no such rung" in alert for alert in each.alerts] == [True]
