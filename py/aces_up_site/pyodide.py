"""Runs Python under the pinned Pyodide, in Node."""

import zipfile
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from .project import Project
from .tools import run_node


def run_in_pyodide(
    project: Project,
    purpose: str,
    code: str,
    *,
    archives: Sequence[Path] = (),
    shared: Path | None = None,
) -> str:
    """Run code, which may use top-level `await`, and return what it printed.

    `archives` are gzipped tars that replace the standard library, as in the browser. The folder
    `shared` appears as /shared.
    """
    with TemporaryDirectory() as scratch:
        no_library = Path(scratch) / "empty.zip"
        zipfile.ZipFile(no_library, "w").close()
        job = {
            "code": code,
            "archives": list(archives),
            "library": no_library if archives else None,
            "shared": shared,
            "unpacker": project.sources / "static/js/runtime/files.js",
        }
        return run_node(project, purpose, "pyodide.mjs", job)
