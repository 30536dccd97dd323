import json
from functools import cache
from typing import NamedTuple

import pytest

from aces_up.cli.arguments import build_parser
from aces_up.cli.main import main

the_parser = cache(build_parser)


class Run(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def records(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def aces_up(capsys, monkeypatch):
    """Run the command in this process. Building its parser takes longer than most commands do."""
    monkeypatch.setattr("aces_up.cli.main.build_parser", the_parser)

    def run(*arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return Run(status, *capsys.readouterr())

    return run


@pytest.fixture
def record(aces_up):
    """The one JSON object of a command that succeeds."""

    def run(*arguments):
        result = aces_up(*arguments, "--json")
        assert (result.status, result.err) == (0, "")
        [only] = result.records
        return only

    return run
