"""The difference between two JSON values. `patched` in static/js/bridge/book.js applies it."""

from typing import Any


def difference(old: Any, new: Any) -> Any:
    """An object holds the differences of the members that changed, and a list's shorter `length`.
    A list holds a whole new value. Anything else is itself the new value.
    """
    if isinstance(old, list) and isinstance(new, list) and new:
        changes = _changes(dict(enumerate(old)), dict(enumerate(new)))
        return {**changes, "length": len(new)} if len(new) < len(old) else changes
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() <= new.keys():
        return _changes(old, new)
    return [new] if isinstance(new, dict | list | tuple) else new


def _changes(old: dict[Any, Any], new: dict[Any, Any]) -> dict[Any, Any]:
    return {
        key: difference(old.get(key), value)
        for key, value in new.items()
        if key not in old or old[key] != value
    }
