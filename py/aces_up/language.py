"""Whole sentences in the reader's language, and the numbers and dates that go into them.

A message is an English sentence with named placeholders. The build extracts the literal first
arguments of the functions here. Only the page changes the language: the API and the terminal
always get English.
"""

from collections.abc import Iterable, Sequence
from datetime import date
from gettext import NullTranslations
from typing import Literal

DateStyle = Literal["day", "short day", "day and month", "month"]
"""25 December 2026, 25 Dec 2026, 25 Dec, and December 2026."""


_FULL_WIDTH_STOPS = "\u3002\uff01\uff1f"


class Formats:
    """Plain forms, for where there is no browser. The Worker supplies `Intl`'s in their place."""

    def number(self, value: float, decimals: int) -> str:
        return f"{value:,.{decimals}f}"

    def percent(self, points: float, decimals: int) -> str:
        return f"{points:.{decimals}f}%"

    def date(self, iso: str, style: DateStyle) -> str:
        return iso[:7] if style == "month" else iso

    def listed(self, *items: str) -> str:
        return " and ".join(filter(None, (", ".join(items[:-1]), *items[-1:])))


_catalogue = NullTranslations()
_formats = Formats()


def use(catalogue: NullTranslations, formats: Formats) -> None:
    """Word everything from now on with these."""
    global _catalogue, _formats
    _catalogue, _formats = catalogue, formats


def tr(message: str, /, **values: object) -> str:
    """The message, filled in. Whole numbers get their separators, so pass a deal number as text."""
    return _filled(_catalogue.gettext(message), values)


def trn(singular: str, plural: str, count: int, /, **values: object) -> str:
    """The form that suits `count`, which fills the placeholder of that name."""
    return _filled(_catalogue.ngettext(singular, plural, count), {**values, "count": count})


def trc(context: str, message: str, /, **values: object) -> str:
    """`tr`, for a word that English uses in more than one sense."""
    return _filled(_catalogue.pgettext(context, message), values)


def msgid(message: str) -> str:
    """Mark a message that is kept in a table, and goes through `tr` when it is shown."""
    return message


def number(value: float, decimals: int = 0) -> str:
    if not decimals and 0 <= value < 1000:  # The same in every language, and on the way of a tap.
        return str(round(value))
    return _formats.number(round(value, decimals), decimals)


def percent(points: float, decimals: int = 0) -> str:
    """`percent(4.2, 1)` is 4.2%."""
    return _formats.percent(round(points, decimals), decimals)


def day(value: date, style: DateStyle = "day") -> str:
    return _formats.date(value.isoformat(), style)


def listed(items: Sequence[str]) -> str:
    """A, B and C."""
    return _formats.listed(*items)


def paragraph(sentences: Iterable[str]) -> str:
    """Whole sentences in a row, less any empty ones. A full-width stop brings its own space."""
    spaced = (text if text[-1] in _FULL_WIDTH_STOPS else f"{text} " for text in sentences if text)
    return "".join(spaced).rstrip()


def duration(seconds: int) -> str:
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def _filled(text: str, values: dict[str, object]) -> str:
    if not values:
        return text
    return text.format_map(
        {name: number(value) if type(value) is int else value for name, value in values.items()}
    )
