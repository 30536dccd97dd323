"""The one other release that tests publish, since each takes long to build."""

import shutil

from aces_up_site.assemble import build
from tests.site.copies import append, copy_of
from tests.site.translations import RUSSIAN, po

CARDS = ("{count} test card", "{count} test cards")
COUNTS = (1, 3, 11, 21, 12000)
IN_PYTHON = f"""from aces_up.language import trn
def handle(text, handle=handle):
    import js
    js.counted = lambda: "|".join(trn({CARDS[0]!r}, {CARDS[1]!r}, count) for count in {COUNTS})
    return handle(text)"""
"""It waits for a message, since no snapshot can be made of a Python that holds a JS object."""
IN_THE_PAGE = f"""import {{ trn }} from "./language.js";
self.counted = {list(COUNTS)}.map((count) => trn({CARDS[0]!r}, {CARDS[1]!r}, count));
document.documentElement.dataset.next = "yes";"""
TRANSLATED = {
    CARDS: ("{count} карта", "{count} карты", "{count} карт"),
    "Hint": "Совет",
    "Deal {number}": "Сдача {number}",
    "Columns": "Колонки",
}


def build_next_release(project, folder):
    """Its script, its engine and a page of its guide differ, and its only translation is a little
    Russian. The page has `counted`, and the Worker `counted()`, which word `CARDS` for `COUNTS`."""
    edited = copy_of(project, folder)
    append(edited.game / "app/handler.py", IN_PYTHON)
    append(folder / "static/js/next.js", IN_THE_PAGE)
    append(folder / "static/js/main.js", 'import "./next.js";')
    append(folder / "static/pages/rules.html", "<p>Next edition</p>")
    languages = folder / "static/languages"
    shutil.rmtree(languages)
    languages.mkdir()
    (languages / "ru.po").write_text(po(RUSSIAN, TRANSLATED), "utf-8")
    return build(edited, folder / "dist")
