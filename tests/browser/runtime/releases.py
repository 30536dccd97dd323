"""The one edited engine that tests publish, since each takes long to build."""

from tests.site.copies import append, copy_of

CARDS = ("{count} test card", "{count} test cards")
COUNTS = (1, 3, 11, 21, 12000)
IN_PYTHON = f"""import sys
from aces_up.language import trn
if sys.platform == "emscripten":
    import js
    js.counted = lambda: "|".join(trn({CARDS[0]!r}, {CARDS[1]!r}, count) for count in {COUNTS})"""


def with_another_engine(project, folder):
    """A copy of the project whose Worker has `counted()`, which words `CARDS` for `COUNTS`."""
    edited = copy_of(project, folder)
    append(edited.game / "app/handler.py", IN_PYTHON)
    return edited
