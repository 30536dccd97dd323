"""Reads each language's locale and catalogue as JSON, and prints what books.py stores."""

import json
import sys
from gettext import NullTranslations

from babel import Locale
from babel.lists import format_list

from aces_up import language
from aces_up.app.catalogue import Catalogue

from .limits import link_limits
from .walk import Walk, opening


class _Formats(language.Formats):
    """Lists as the browser's `Intl` writes them. No prepared reply has a date or a large number."""

    def __init__(self, locale: str) -> None:
        self._locale = Locale.parse(locale, sep="-")

    def listed(self, *items: str) -> str:
        return format_list(items, locale=self._locale)


def main() -> None:
    walk, openings, books = Walk(), {}, {}
    for tag, (locale, catalogue) in json.load(sys.stdin).items():
        language.use(Catalogue(catalogue) if catalogue else NullTranslations(), _Formats(locale))
        openings[tag], books[tag] = opening(), walk.book()
    json.dump({"openings": openings, "books": books, "limits": link_limits()}, sys.stdout)


main()
