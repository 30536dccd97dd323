"""Builds the site as it was in another revision, or as it would be after an edit."""

import shutil
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from aces_up_site.project import Project, SiteError
from aces_up_site.tools import run

_NOT_SOURCES = shutil.ignore_patterns(".*", "node_modules", "dist", "tests", "__pycache__")


class Edit(NamedTuple):
    path: str
    old: str
    new: str


def site_of_revision(revision: str, folder: Path) -> Path:
    """Build a revision's site with its own build.py and pins, and return the site's folder."""
    archive = folder / "sources.zip"
    command = ["git", "archive", f"--output={archive}", "--end-of-options", revision]
    run(f"check out {revision}", command, Project.locate().sources)
    shutil.unpack_archive(archive, folder)
    return _built(folder)


def edited_site(edits: Iterable[Edit], folder: Path) -> Path:
    project = Project.locate()
    shutil.copytree(project.sources, folder, ignore=_NOT_SOURCES)
    shutil.copytree(project.cache, folder / project.cache.name)
    shutil.copytree(project.node_modules, folder / project.node_modules.name, symlinks=True)
    for path, old, new in edits:
        source = (folder / path).read_text("utf-8")
        if source.count(old) != 1:
            raise SiteError(f"{path} must hold {old!r} once, for the benchmark to edit it")
        (folder / path).write_text(source.replace(old, new), "utf-8")
    return _built(folder)


def _built(folder: Path) -> Path:
    run("build the other site", [sys.executable, "build.py"], folder)
    return folder / "dist"
