"""The browser's Python must give the very same advice, or a level's promise could fail there."""

from pathlib import Path

import aces_up
from aces_up_site.pyodide import run_in_pyodide

SEARCH_PATH = "import sys; sys.dont_write_bytecode = True; sys.path.insert(0, '/shared')\n"
REPORT = """
from aces_up.analysis.coach import options
from aces_up.analysis.players import autoplay
from aces_up.analysis.work import finish
from aces_up.engine.numbering import numbered_deck
from aces_up.engine.play import replay
from aces_up.engine.rules import RULE_SETS

for rules in RULE_SETS.values():
    for deck in map(numbered_deck, (2, 123456789)):
        for position in replay(rules, deck, finish(autoplay(rules, deck)).moves):
            print([(str(o.move), o.chance, o.score) for o in options(position)])
"""


def test_pyodide_agrees_with_cpython_to_the_last_digit(project, capsys):
    exec(REPORT, {})
    here = capsys.readouterr().out.splitlines()
    packages = Path(aces_up.__file__).parents[1]
    there = run_in_pyodide(project, "ask the coach", SEARCH_PATH + REPORT, shared=packages)
    assert len(here) > 200
    assert there.splitlines() == here
