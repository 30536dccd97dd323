"""Copies of the project that a test may edit."""

import shutil

from aces_up_site.project import Project

FILES = ("index.html", "package.json", "package-lock.json", "LICENSE", "NOTICES.md")
SKIP = shutil.ignore_patterns("__pycache__")


def copy_of(project, folder):
    """It shares the project's node_modules and caches, so only an edit's own steps run again."""
    for name in FILES:
        shutil.copy(project.sources / name, folder)
    shutil.copytree(project.sources / "static", folder / "static")
    shutil.copytree(project.game, folder / "py/aces_up", ignore=SKIP)
    return Project(folder, folder / "py/aces_up", project.workspace)


def append(path, line):
    with path.open("a", encoding="utf-8") as file:
        file.write(f"\n{line}\n")
