"""Runs Python under the pinned Pyodide, in Node."""

import zipfile
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from .project import HERE, Project
from .tools import run_node

_LIST_MODULES = """
import sys
for name in {names!r}:
    __import__(name)
for module in list(sys.modules.values()):
    if (spec := getattr(module, "__spec__", None)) and spec.has_location:
        print(spec.origin.lstrip("/"))
"""


def run_in_pyodide(
    project: Project,
    purpose: str,
    code: str,
    *,
    archives: Sequence[Path] = (),
    shared: Path | None = None,
) -> str:
    """Run code and return what it printed.

    `archives` are gzipped tars that replace the standard library, as in the browser. The folder
    `shared` appears as /shared. The code may call `speak(locale, path of a catalogue)`, to have the
    game word things as it does in the browser.
    """
    with TemporaryDirectory() as scratch:
        no_library = Path(scratch) / "empty.zip"
        zipfile.ZipFile(no_library, "w").close()
        job = {
            "code": code,
            "archives": list(archives),
            "library": no_library if archives else None,
            "shared": shared,
            "runtime": project.sources / "static/js/runtime",
        }
        return run_node(project, purpose, "pyodide.mjs", job)


def run_step(
    project: Project, purpose: str, call: str, shared: Path, archives: Sequence[Path] = ()
) -> None:
    """Call one of the functions of pyodide_steps.py."""
    code = (HERE / "pyodide_steps.py").read_text("utf-8") + call
    run_in_pyodide(project, purpose, code, archives=archives, shared=shared)


def files_imported(project: Project, archives: Sequence[Path], names: Sequence[str]) -> set[str]:
    """The archives' files that are in use once Pyodide has started and imported these modules."""
    code = _LIST_MODULES.format(names=names)
    text = run_in_pyodide(project, "import the game in Pyodide", code, archives=archives)
    return set(text.split())
