"""Runs Python on exactly what the browser gets, under Pyodide in Node.

`python -m aces_up_dev.shipped < script.py` runs a file that way.
"""

import sys

from aces_up.player.text import decode
from aces_up_site.engine import build_engine
from aces_up_site.project import Project, SiteError
from aces_up_site.pyodide import run_in_pyodide
from aces_up_site.runtime import build_runtime
from aces_up_site.tools import install_node_packages


def run_shipped(project: Project, code: str) -> str:
    """What the code prints. It can import the game, and only the library modules that ship."""
    install_node_packages(project)
    with project.locked("build"):
        runtime = build_runtime(project)
        archives = [runtime.archive, build_engine(project, runtime)]
    return run_in_pyodide(project, "run the code in Pyodide", code, archives=archives)


if __name__ == "__main__":
    try:
        printed = run_shipped(Project.locate(), decode(sys.stdin.buffer.read()))
        sys.stdout.buffer.write(printed.encode())
    except SiteError as error:
        sys.exit(f"error: {error}")
