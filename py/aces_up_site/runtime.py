"""The runtime: Pyodide, and as much of its standard library as it needs to start.

It depends on the pinned Pyodide alone, so a release that changes only the game leaves it be.
"""

import json
import shutil
from dataclasses import dataclass
from pathlib import Path

from .archives import compress, tar
from .bundle import esbuild
from .project import HERE, Project, fingerprint, read_tree
from .pyodide import run_in_pyodide
from .tools import announce

_RECIPE = ("runtime.py", "archives.py", "guest/compile_library.py")


@dataclass(frozen=True)
class Runtime:
    folder: Path

    @property
    def script(self) -> Path:
        return self.folder / "pyodide.js"

    @property
    def wasm(self) -> Path:
        return self.folder / "pyodide.wasm"

    @property
    def gzipped_wasm(self) -> Path:
        return self.folder / "pyodide.wasm.gz"

    @property
    def archive(self) -> Path:
        """The modules that Pyodide imports as it starts."""
        return self.folder / "start.tar.gz"

    @property
    def library(self) -> Path:
        """The whole standard library, compiled, as it would lie in Python's file system."""
        return self.folder / "library"

    @property
    def library_archive(self) -> Path:
        return self.folder / "library.tar.gz"

    @property
    def start_list(self) -> Path:
        """The paths in `archive`, one a line."""
        return self.folder / "start.txt"


def build_runtime(project: Project) -> Runtime:
    pinned = (project.node_modules / "pyodide/package.json").read_bytes()
    key = fingerprint(pinned, *((HERE / name).read_bytes() for name in _RECIPE))
    return Runtime(project.cached("runtime", key, lambda out: _make(project, Runtime(out))))


def _make(project: Project, runtime: Runtime) -> None:
    announce("Compiling Python's standard library")
    code = (HERE / "guest/compile_library.py").read_text("utf-8") + "main()"
    at_start = run_in_pyodide(project, "compile the standard library", code, shared=runtime.folder)
    library = read_tree(runtime.library)
    runtime.start_list.write_text(at_start)
    runtime.archive.write_bytes(compress(tar({path: library[path] for path in at_start.split()})))
    runtime.library_archive.write_bytes(compress(tar(library)))

    package = project.node_modules / "pyodide"
    shutil.copyfile(package / "pyodide.asm.wasm", runtime.wasm)
    runtime.gzipped_wasm.write_bytes(compress(runtime.wasm.read_bytes()))
    # The game loads no packages, so their index is left out of the lock.
    lock = {**json.loads((package / "pyodide-lock.json").read_bytes()), "packages": {}}
    entry = (
        'export { loadPyodide } from "./pyodide.mjs";'
        'export { default as createPyodideModule } from "./pyodide.asm.mjs";'
        f"export const lock = {json.dumps(lock)};"
    )
    options = {
        "stdin": {"contents": entry, "resolveDir": package},
        "outfile": runtime.script,
        "external": ["node:*", "ws"],
        "minify": False,
        "minifyWhitespace": True,
        "banner": {"js": "/*! Pyodide, under the Mozilla Public License 2.0: see notices.txt */"},
    }
    esbuild(project, [options])
