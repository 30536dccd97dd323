"""Checked access to JSON that comes from storage, from a file or from the page."""

import json
import re
from collections.abc import Container
from typing import TypeVar

from ..engine.errors import AcesUpError, quoted

T = TypeVar("T")

Json = dict[str, object]

FORMAT = 1
"""The version of everything that is stored or exported."""

_LARGEST = 2**53
_UNFINISHED = re.compile(r"[-\w\\]{0,5}\s*")
"""What follows the last good character of JSON that was cut: at most the start of a value."""


class SaveError(AcesUpError):
    """Stored or imported text that cannot be read."""


class NewerSaveError(SaveError):
    """Text in a later format than this release knows."""

    def __init__(self, version: int) -> None:
        super().__init__(f"it comes from a newer version of Aces Up (format {version})")


def to_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def check_format(version: int) -> None:
    if version > FORMAT:
        raise NewerSaveError(version)
    if version != FORMAT:
        raise SaveError(f"there is no format {version}")


def _number(text: str) -> float:
    """Some tools write 48 back as 48.0."""
    number = float(text)
    return int(number) if number.is_integer() else number


class Fields:
    """A JSON object whose getters raise `SaveError`, naming the field, on a wrong value."""

    def __init__(self, value: object) -> None:
        if not isinstance(value, dict):
            raise SaveError("it does not hold the expected fields")
        self.values: Json = value

    @classmethod
    def parse(cls, text: str) -> "Fields":
        try:
            value = json.loads(text, parse_float=_number)
        except json.JSONDecodeError as error:
            if _UNFINISHED.fullmatch(text, error.pos) or error.msg.startswith("Unterminated"):
                raise SaveError("it is cut off") from None
            raise SaveError(f"it is damaged on line {error.lineno}") from None
        except (ValueError, RecursionError):  # a number too long, or nesting too deep
            raise SaveError("it is damaged") from None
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
            raise SaveError(f"{quoted(name)} is out of range")
        return number

    def choice(self, name: str, choices: Container[str]) -> str:
        text = self.text(name)
        if text not in choices:
            raise SaveError(f"{quoted(name)} cannot be {quoted(text)}")
        return text

    def child(self, name: str) -> "Fields":
        return Fields(self._get(name, dict))

    def items(self, name: str, kind: type[T]) -> list[T]:
        items: list[T] = self._get(name, list)
        if any(type(item) is not kind for item in items):
            raise SaveError(f"{quoted(name)} holds the wrong kind of value")
        return items

    def children(self, name: str) -> list["Fields"]:
        return [Fields(item) for item in self.items(name, dict)]

    def texts(self, name: str) -> dict[str, str]:
        """An object whose values are all text."""
        child = self.child(name)
        return {key: child.text(key) for key in child.values}

    def _get(self, name: str, kind: type[T]) -> T:
        value = self.values.get(name)
        if type(value) is not kind:
            raise SaveError(f"{quoted(name)} is {'missing' if value is None else 'not valid'}")
        return value
