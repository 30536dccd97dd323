"""Every example in docs/terminal.md prints what the page says. `...` stands for anything."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

PAGE = (Path(__file__).parents[2] / "docs" / "terminal.md").read_text("utf-8")
EXAMPLES = re.findall(r"^\$ aces-up (.*)\n((?:(?!\$ |```).*\n)*)", PAGE, re.MULTILINE)
[DECKS] = re.findall(r"^\$ cat decks.txt\n((?:(?!\$ |```).*\n)*)", PAGE, re.MULTILINE)


@pytest.mark.parametrize(("command", "shown"), EXAMPLES, ids=[command for command, _ in EXAMPLES])
def test_example(aces_up, command, shown, tmp_path, monkeypatch):
    (tmp_path / "decks.txt").write_text(DECKS, "utf-8")
    monkeypatch.chdir(tmp_path)
    run = aces_up(*shlex.split(command))
    printed = run.out + run.err
    assert doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS), printed


def test_every_command_but_serve_has_an_example(aces_up):
    commands = set(re.findall(r"^    (\w+) ", aces_up("--help").out, re.MULTILINE))
    assert commands - {command.split()[0] for command, _ in EXAMPLES} == {"serve"}
