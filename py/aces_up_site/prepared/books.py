"""The step of the build that prepares stage 1 in each language."""

import json
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from ..archives import Files, compress
from ..engine import game_files
from ..messages.sources import ENGLISH
from ..project import HERE, Project, code_fingerprint, fingerprint, json_bytes
from ..tools import announce, run

_WALK = "import runpy, sys; sys.path[:0] = sys.argv[1:]; runpy.run_module('aces_up_site.prepared')"


class Prepared(NamedTuple):
    openings: dict[str, object]
    """The reply that deals the first game, by the language's tag."""
    books: Files
    """Gzipped, as TAG.bin."""
    link_limits: object


def build_prepared(
    project: Project, babel: Path, languages: Mapping[str, tuple[str, str]]
) -> Prepared:
    """`languages` has the locale and the catalogue of each but English."""
    job = json.dumps({ENGLISH: ("en-GB", None), **languages})

    def walk() -> object:
        announce("Preparing the first game")
        # The host's Python gives the same replies as Pyodide, in a third of the time.
        paths = [project.game.parent, HERE.parent, babel]
        command: list[str | Path] = [sys.executable, "-c", _WALK, *paths]
        return json.loads(run("prepare the first game", command, project.workspace, job))

    game = game_files(project)
    key = fingerprint(code_fingerprint("prepared/*.py"), babel.name, job, *game, *game.values())
    found = project.cached_json("books", key, walk)
    books = {f"{tag}.bin": compress(json_bytes(book)) for tag, book in found["books"].items()}
    return Prepared(found["openings"], dict(sorted(books.items())), found["limits"])
