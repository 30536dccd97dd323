"""The shipped engine, with its trimmed standard library, under real Pyodide."""

import json
from pathlib import Path

import pytest

from aces_up_dev.shipped import run_shipped
from aces_up_site.project import SiteError
from tests.site import transcript

LIBRARY_USES = r"""
import datetime, random, re, traceback, warnings
print(datetime.datetime.strptime("2027-01-15", "%Y-%m-%d").strftime("%A %d %B"))
print(random.Random("text seeds go through hashlib").getrandbits(64))
print(["é".encode(name).hex() for name in ("utf-16", "utf-16-be", "utf-8-sig", "latin-1")])
print(re.compile(r"\N{EM DASH}").pattern)
with warnings.catch_warnings(record=True) as caught:
    warnings.warn("careful")
print(caught[0].message, traceback.format_exception_only(ValueError("wrong")))
"""


def test_deals_the_coach_and_a_whole_session_are_the_same_as_in_cpython(project):
    code = Path(transcript.__file__).read_text("utf-8") + "print(transcript())"
    there, here = json.loads(run_shipped(project, code)), json.loads(transcript.transcript())
    assert there.keys() == here.keys()
    for part in here:
        assert there[part] == here[part], f"{part} differs"
    assert any(reply["panel"] and reply["panel"].get("hindsight") for reply in there["session"])


def test_what_the_library_imports_in_mid_call_is_shipped(project, capsys):
    exec(LIBRARY_USES, {})
    assert run_shipped(project, LIBRARY_USES) == capsys.readouterr().out


def test_the_runner_has_only_what_ships(project):
    with pytest.raises(SiteError, match="No module named 'email'"):
        run_shipped(project, "import email")
