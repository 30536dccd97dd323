"""Checked access to JSON that comes from storage or from a file."""

import json
import re
from collections.abc import Container, Iterator
from typing import TypeVar

from ..engine.errors import AcesUpError, quoted
from ..language import tr

T = TypeVar("T")

Json = dict[str, object]
Unreadable = list[tuple[object, AcesUpError]]
"""The parts of a save that could not be read, each with the cause."""

FORMAT = 3
"""The version of everything that is stored or exported. Every earlier one is read too."""

_LARGEST = 2**53
_UNFINISHED = r"[-\w\\]{0,5}\s*"
"""What follows the last good character of JSON that was cut: at most the start of a value."""


class SaveError(AcesUpError):
    """Stored or imported text that cannot be read."""


class NewerSaveError(SaveError):
    """Text in a later format than this release knows."""

    def __init__(self, version: int) -> None:
        super().__init__(
            tr("it comes from a newer version of Aces Up (format {version})", version=str(version))
        )


class TooLongError(SaveError):
    """A game with more moves than any play needs."""

    def __init__(self, limit: int) -> None:
        super().__init__(tr("a game in it has more than {limit} moves", limit=limit))


def to_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def check_format(version: int) -> None:
    if version > FORMAT:
        raise NewerSaveError(version)
    if version < 1:
        raise SaveError(tr("there is no format {version}", version=str(version)))


def bad_line() -> SaveError:
    return SaveError(tr("one of its values is not valid"))


def not_valid(name: str) -> SaveError:
    return SaveError(tr("{name} is not valid", name=quoted(name)))


class Fields:
    """A JSON object whose getters raise `SaveError`, naming the field, on a wrong value."""

    def __init__(self, value: object) -> None:
        if not isinstance(value, dict):
            raise SaveError(tr("it does not hold the expected fields"))
        self.values: Json = value

    @classmethod
    def parse(cls, text: str) -> "Fields":
        try:
            value = json.loads(text)
        except json.JSONDecodeError as error:
            if re.fullmatch(_UNFINISHED, text[error.pos :]) or error.msg.startswith("Unterminated"):
                raise SaveError(tr("it is cut off")) from None
            raise SaveError(tr("it is damaged on line {line}", line=error.lineno)) from None
        except (ValueError, RecursionError):  # a number too long, or nesting too deep
            raise SaveError(tr("it is damaged")) from None
        return cls(value)

    def has(self, name: str) -> bool:
        return self.values.get(name) is not None

    def text(self, name: str) -> str:
        return self._get(name, str)

    def flag(self, name: str) -> bool:
        return self._get(name, bool)

    def whole(self, name: str, most: int = _LARGEST) -> int:
        number = self._get(name, int)
        if not 0 <= number <= most:
            raise SaveError(tr("{name} is out of range", name=quoted(name)))
        return number

    def choice(self, name: str, choices: Container[str]) -> str:
        text = self.text(name)
        if text not in choices:
            raise SaveError(tr("{name} cannot be {value}", name=quoted(name), value=quoted(text)))
        return text

    def child(self, name: str) -> "Fields":
        return Fields(self._get(name, dict))

    def items(self, name: str, kind: type[T]) -> list[T]:
        return [_checked(name, item, kind) for item in self._get(name, list)]

    def children(self, name: str) -> Iterator["Fields"]:
        """One at a time, so that a bad list is refused at its first bad member."""
        return (Fields(_checked(name, item, dict)) for item in self._get(name, list))

    def texts(self, name: str) -> dict[str, str]:
        """An object whose values are all text."""
        child = self.child(name)
        return {key: child.text(key) for key in child.values}

    def _get(self, name: str, kind: type[T]) -> T:
        value = self.values.get(name)
        if value is None:
            raise SaveError(tr("{name} is missing", name=quoted(name)))
        return _checked(name, value, kind)


def _checked(name: str, value: object, kind: type[T]) -> T:
    if type(value) is float and value.is_integer():  # Some tools write 48 back as 48.0.
        value = int(value)
    if type(value) is not kind:
        raise not_valid(name)
    return value
