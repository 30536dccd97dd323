"""Checks a message against its declaration, so that an action can trust its fields."""

from functools import cache
from typing import Any, Literal, get_origin, get_type_hints


def invalid_field(message: dict[str, Any], shape: Any) -> str | None:
    """The name of a field that is missing or of the wrong kind, if there is one."""
    for name, kind in _kinds(shape).items():
        if type(message[name]) is not kind if name in message else name in shape.__required_keys__:
            return name
    return None


@cache
def _kinds(shape: Any) -> dict[str, object]:
    origins = {name: get_origin(hint) or hint for name, hint in get_type_hints(shape).items()}
    return {name: str if origin is Literal else origin for name, origin in origins.items()}
