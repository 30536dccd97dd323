"""Running part of a benchmark under the browser's Pyodide, in Node."""

from pathlib import Path

_PRELUDE = 'import sys; sys.dont_write_bytecode = True; sys.path.insert(0, "/shared")\n'


def print_from_pyodide(code: str) -> None:
    """Print what the code prints. It can import any of the project's packages."""
    # Imported late: Pyodide imports this module too, and cannot load the site's builder.
    from aces_up_site.project import Project
    from aces_up_site.pyodide import run_in_pyodide

    packages = Path(__file__).parents[1]
    print(run_in_pyodide(Project.locate(), "run the benchmark", _PRELUDE + code, shared=packages))
