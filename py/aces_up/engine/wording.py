"""The error that tells a player of a refusal."""

from .errors import IllegalMoveError


def refused(reason: str) -> IllegalMoveError:
    return IllegalMoveError(reason)
