"""The ways to play a game. Each is a file here, whose `MODE` answers for it.

A game's `mode` is the name of that file, and is saved with it.
"""

from functools import cache
from importlib import import_module
from pathlib import Path

from ...player.playthrough import OWN, Playthrough, mode_and_level
from ...player.results import Result
from ...player.saves import Checks
from ._base import Mode
from ._counted import Counted, Series
from ._exercise import Exercise

__all__ = [
    "CHECKS",
    "Counted",
    "Mode",
    "Series",
    "counted_modes",
    "exercise_of",
    "filed_under",
    "find_mode",
    "mode_of",
]


def _names() -> list[str]:
    stems = (path.name.partition(".")[0] for folder in __path__ for path in Path(folder).iterdir())
    return sorted(filter(str.isalpha, stems), key=lambda name: (name != OWN, name))


@cache
def _named(name: str) -> Mode:
    mode: Mode = import_module(f"{__name__}.{name}").MODE
    return mode


@cache
def find_mode(name: str) -> Mode | None:
    return _named(name) if name in _names() else None


def mode_of(playthrough: Playthrough) -> Mode:
    return _named(playthrough.mode)


def exercise_of(playthrough: Playthrough) -> Exercise | None:
    mode = mode_of(playthrough)
    return mode if isinstance(mode, Exercise) else None


def counted_modes() -> list[Counted]:
    return [mode for mode in map(_named, _names()) if isinstance(mode, Counted)]


@cache
def filed_under(category: str) -> Counted | None:
    """The mode whose results have this category."""
    mode = find_mode(mode_and_level(category)[0])
    return mode if isinstance(mode, Counted) and category in mode.categories else None


def _fits(playthrough: Playthrough) -> bool:
    return bool((mode := find_mode(playthrough.mode)) and mode.fits(playthrough))


def _owns(result: Result) -> bool:
    return bool((mode := filed_under(result.level)) and mode.owns(result.id))


CHECKS = Checks(_fits, _owns)
