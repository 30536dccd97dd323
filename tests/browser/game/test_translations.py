"""The longest and the widest languages fit a small phone, on every screen."""

import pytest

from tests.browser.driver import PHONE
from tests.browser.game.screens import LANGUAGES, Reader, screens
from tests.browser.game.test_layout import flaws

ALWAYS = ("de", "ru", "ja")
TAGS = [
    pytest.param(path.stem, marks=() if path.stem in ALWAYS else pytest.mark.full)
    for path in sorted(LANGUAGES.glob("*.po"))
]


@pytest.mark.parametrize("tag", TAGS)
def test_nothing_is_cut_off_or_overlaps(new_board, tag):
    board = Reader(new_board(PHONE), tag)
    wrong = {name: found for name in screens(board) if (found := flaws(board))}
    assert board.page.get_attribute("html", "lang") == tag
    assert wrong == {}
