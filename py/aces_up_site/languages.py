"""Everything that the build makes once for each language."""

import shutil
import sys
from pathlib import Path
from typing import Any, NamedTuple

from .messages.sources import ENGLISH, Sources
from .pages.guide import Edition
from .prepared.books import Prepared, build_prepared
from .project import Project, code_fingerprint, fingerprint, json_bytes
from .tools import download_wheel

BABEL = (
    "babel==2.19.0 --hash=sha256:6d49734aed1d595b2c065d012174df8c83964692f26fc461702281634dd7555b"
)


class Translation(NamedTuple):
    name: str
    """What it calls itself. The pseudo-language has none."""
    words: bytes
    """The `Words` of static/js/runtime/types.d.ts."""
    catalogue: bytes
    """What `aces_up.app.catalogue` reads."""


class Languages(NamedTuple):
    translations: dict[str, Translation]
    """By tag. English has none, since it is in the sources."""
    editions: dict[str, Edition]
    """The sources of the guide's plain pages, by tag. The pseudo-language has none."""
    prepared: Prepared


def use_babel(project: Project) -> Path:
    """Put the pinned Babel on the import path, and return its folder. Hold the build's lock."""

    def unpack(out: Path) -> None:
        shutil.unpack_archive(wheel := download_wheel(project, BABEL, out), out, "zip")
        wheel.unlink()

    folder = project.cached("babel", fingerprint(BABEL), unpack)
    if str(folder) not in sys.path:
        sys.path.insert(0, str(folder))
    return folder


def build_languages(project: Project) -> Languages:
    sources, babel = Sources.read(project), use_babel(project)
    compiled = _compiled(sources)
    catalogues = {tag: (its["words"]["locale"], its["catalogue"]) for tag, its in compiled.items()}
    prepared = build_prepared(project, babel, catalogues)
    translations, editions = {}, {ENGLISH: Edition("English", sources.guide | sources.pages)}
    for tag, its in sorted(compiled.items()):
        name, words = its["name"], its["words"]
        words["prepared"]["opening"] = prepared.openings[tag]
        translations[tag] = Translation(name, json_bytes(words), its["catalogue"].encode())
        if tag in sources.translations:
            editions[tag] = Edition(name, its["pages"])
    return Languages(translations, editions, prepared)


def _compiled(sources: Sources) -> Any:
    from .messages.compiling import compile_all  # It imports Babel.

    code = code_fingerprint("messages/*.py", "page.py", "node/calls.mjs")
    key = fingerprint(BABEL, code, *sources.texts, *sources.texts.values())
    return sources.project.cached_json("languages", key, lambda: compile_all(sources))
