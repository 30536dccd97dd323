"""Runs Python on exactly what the browser gets, under Pyodide in Node.

`python -m aces_up_dev.shipped < script.py` runs a file that way.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from aces_up_site.archives import pack
from aces_up_site.engine import build_engine
from aces_up_site.project import Project, SiteError, read_tree
from aces_up_site.pyodide import run_in_pyodide
from aces_up_site.runtime import build_runtime
from aces_up_site.tools import install_node_packages


def run_shipped(project: Project, code: str) -> str:
    """What the code prints. It can import the game, and only the library modules that ship."""
    install_node_packages(project)
    with TemporaryDirectory() as scratch:
        archives = [Path(scratch, name) for name in ("runtime", "engine", "on-demand")]
        with project.locked("build"):
            runtime = build_runtime(project)
            engine = build_engine(project, runtime)
            contents = [runtime.archive.read_bytes(), engine.archive.read_bytes()]
            contents.append(pack(read_tree(engine.on_demand), quickly=True))
        for path, content in zip(archives, contents, strict=True):
            path.write_bytes(content)
        return run_in_pyodide(project, "run the code in Pyodide", code, archives=archives)


if __name__ == "__main__":
    try:
        print(run_shipped(Project.locate(), sys.stdin.read()), end="")
    except SiteError as error:
        sys.exit(f"error: {error}")
