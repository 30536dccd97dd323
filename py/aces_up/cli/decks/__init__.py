"""Finding the decks in a decks file: in rows, in columns or in JSON."""

from .findings import Title, Unreadable
from .reading import find_decks

__all__ = ["Title", "Unreadable", "find_decks"]
