"""Splits each catalogue into what Python needs, what the page needs, and the plain pages."""

from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import Any

from babel import Locale
from babel.messages.catalog import Catalog, Message

from aces_up.app.catalogue import key_of

from ..project import json_bytes
from . import catalogues, pseudo
from .catalogues import forms
from .markup import translated_guide
from .sources import PAGE, Sources


def compile_all(sources: Sources) -> dict[str, dict[str, Any]]:
    """Each language's `name`, `catalogue`, `words` and `pages`, by tag. English fills any holes."""
    english = catalogues.template(sources, sources.calls())
    catalogs = {
        tag: catalogues.translation(sources, tag, english)[0] for tag in sources.translations
    }
    catalogs[pseudo.TAG] = catalogues.pseudo_translation(english)
    return {tag: _compile(sources, catalog, tag) for tag, catalog in catalogs.items()}


def _compile(sources: Sources, catalog: Catalog, tag: str) -> dict[str, Any]:
    for_python = {
        key_of(forms(message.id)[0], message.context): forms(message.string)
        for message in _used_in(catalog, "py/")
    }
    for_scripts = {
        "\x04".join(filter(None, (message.context, forms(message.id)[0]))): forms(message.string)
        for message in _used_in(catalog, "static/js/", PAGE)
    }
    blocks = {
        message.id: forms(message.string)[0]
        for message in _used_in(catalog, "static/guide/", "static/pages/")
    }
    pages = {
        path: translated_guide(text, lambda block: blocks.get(block, block))
        for path, text in (sources.guide | sources.pages).items()
    }
    return {
        "name": "" if tag == pseudo.TAG else _own_name(tag),
        "catalogue": json_bytes({"plural": catalog.plural_expr, "messages": for_python}).decode(),
        "words": {
            "tag": tag,
            "locale": pseudo.LOCALE if tag == pseudo.TAG else tag,
            "plurals": catalogues.plural_forms(catalog),
            "messages": for_scripts,
            "prepared": {PurePosixPath(path).stem: pages[path] for path in sources.guide},
        },
        "pages": pages,
    }


def _own_name(tag: str) -> str:
    name = Locale.parse(tag, sep="-").display_name or tag
    return name[0].upper() + name[1:]


def _used_in(catalog: Catalog, *places: str) -> Iterator[Message]:
    return (m for m in catalog if any(path.startswith(places) for path, _ in m.locations))
