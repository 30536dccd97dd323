"""A start does little, and what it does ahead of the player leaves no trace."""

import json
import subprocess
import sys

import pytest

from aces_up.app.actions.warming import warm_up
from aces_up.app.handler import Handler
from tests.app.page import Page
from tests.decks import WINNABLE
from tests.imports import modules_loaded_by


def test_the_table_plays_without_the_dialogs_code():
    play = """
from tests.app.page import Page
page = Page(address="#deal=617").play("deal")
page.send("undo")
"""
    before, after = modules_loaded_by(play), modules_loaded_by(play + 'page.ask("statistics")')
    assert {"aces_up.app.routes.dialogs", "aces_up.app.protocol.panels"} <= after - before


@pytest.fixture
def page():
    return Page(address=f"#deal={WINNABLE}").play("deal")


def test_the_rehearsal_leaves_the_players_game_alone(page):
    piles, games, stock = page.piles, page.games, page.view["stock"]
    page.work().send("sync")
    assert (page.piles, page.view["stock"], page.games) == (piles, stock, games)
    assert (page.results, page.alerts) == ({}, [])


def test_the_rehearsal_really_deals_and_undoes(page):
    spare, replies = Handler(), []

    handle = spare.handle

    def listen(text):
        answer = handle(text)
        replies.append(json.loads(answer))
        return answer

    spare.handle = listen
    list(warm_up(page._handler.session, spare))
    left = [reply["view"]["stock"]["left"] for reply in replies if "view" in reply]
    assert (left[0], left[1], left[-1]) == (12, 11, 12)


_REHEARSE = """
from aces_up.app.actions.warming import rehearse_everything
from aces_up.app.handler import Handler
rehearse_everything(Handler)
"""
_PLAY_IN_BRACKETS = """
import gettext
from aces_up import language
from tests.app.page import Page

class Brackets(gettext.NullTranslations):
    def gettext(self, message):
        return f"<{message}>"

language.use(Brackets(), language.Formats())
page = Page(today="2027-01-01")
for kind in "hint daily hint puzzle solution chooser calendar journey puzzles statistics".split():
    print(page.send(kind))
print(page.send("link", address="#deal=1", confirmed=True), page.send("hint"))
"""


def test_the_snapshots_rehearsal_changes_no_later_reply_in_another_language(project):
    def replies(code):
        script = f"import sys; sys.path.insert(0, 'py')\n{code}"
        return subprocess.check_output([sys.executable, "-c", script], cwd=project.sources)

    assert replies(_REHEARSE + _PLAY_IN_BRACKETS) == replies(_PLAY_IN_BRACKETS)


def test_the_snapshots_rehearsal_leaves_nothing_of_the_page_to_import(project):
    files = [*project.game.glob("a[np]*/**/[a-z]*.py"), *project.game.glob("player/[a-z]*.py")]
    names = {".".join(f.relative_to(project.game.parent).with_suffix("").parts) for f in files}
    assert "aces_up.app.modes.puzzle" in names
    assert names <= modules_loaded_by(_REHEARSE)
