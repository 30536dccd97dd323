"""Aces Up solitaire. The names in `__all__` are the public API; all subpackages are private."""

from ._api import RULE_SETS, Game, Verdict, deal
from .engine.errors import AcesUpError, IllegalMoveError, NotationError

__all__ = [
    "RULE_SETS",
    "AcesUpError",
    "Game",
    "IllegalMoveError",
    "NotationError",
    "Verdict",
    "deal",
]
