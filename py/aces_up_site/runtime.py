"""The runtime: Pyodide, and as much of its standard library as it needs to start.

It depends on the pinned Pyodide alone, so a release that changes only the game leaves it be.
"""

import json
from pathlib import Path

from .archives import compress, pack
from .bundle import esbuild
from .linking import with_exports_of, without_dynamic_linking
from .project import Project, code_fingerprint, fingerprint, read_tree
from .pyodide import files_imported, run_step
from .tools import announce

_STAND_INS = {
    "asyncio/__init__.py": "",
    "pyodide/__init__.py": "",
    "pyodide/_package_loader.py": (
        "import pathlib, site\n"
        "SITE_PACKAGES = DSO_DIR = pathlib.Path(site.getsitepackages()[0])\n"
        "def init_loaded_packages(): pass\n"
    ),
    "_pyodide/docstring.py": "def get_cmeth_docstring(function): return ''\n",
    "_colorize.py": (
        "class Plain(str):\n"
        "    def __getattr__(self, name): return self\n"
        "def get_theme(**options): return Plain()\n"
        "def can_colorize(**options): return False\n"
    ),
}
"""As it starts, Pyodide imports an event loop, a package installer, a writer of help texts and
the terminal's colours. The game uses none, and they are half of the library's download.
"""


class Runtime:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.script = folder / "pyodide.js"
        self.wasm = folder / "pyodide.wasm"
        self.gzipped_wasm = folder / "pyodide.wasm.gz"
        self.archive = folder / "start.tar.gz"
        """The modules that Pyodide imports as it starts."""
        self.library = folder / "whole"
        """The whole standard library, compiled, as it would lie in Python's file system."""
        self.library_archive = folder / "library.tar.gz"


def build_runtime(project: Project) -> Runtime:
    pinned = (project.node_modules / "pyodide/package.json").read_bytes()
    code = code_fingerprint(
        "runtime.py", "archives.py", "linking.py", "pyodide*.py", "node/pyodide.*"
    )
    key = fingerprint(pinned, code)
    return Runtime(project.cached("runtime", key, lambda out: _make(project, Runtime(out))))


def _make(project: Project, runtime: Runtime) -> None:
    announce("Compiling Python's standard library")
    call = f"compile_library({_STAND_INS!r})"
    run_step(project, "compile the standard library", call, runtime.folder)
    whole, stand_ins = read_tree(runtime.library), read_tree(runtime.folder / "stand-ins")
    runtime.library_archive.write_bytes(pack(whole, quickly=True))
    runtime.archive.write_bytes(pack(stand_ins))
    used = files_imported(project, [runtime.library_archive, runtime.archive], [])
    runtime.archive.write_bytes(pack({**{path: whole[path] for path in used}, **stand_ins}))

    package = project.node_modules / "pyodide"
    # The game loads no packages, so their index is left out of the lock.
    lock = {**json.loads((package / "pyodide-lock.json").read_bytes()), "packages": {}}
    core = runtime.folder / "core.mjs"
    scripts = ((package / name).read_text("utf-8") for name in ("pyodide.asm.mjs", "pyodide.mjs"))
    core.write_text(without_dynamic_linking(*scripts), "utf-8")
    entry = (
        'export { loadPyodide } from "./pyodide.mjs";'
        f"export {{ default as createPyodideModule }} from {json.dumps(str(core))};"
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
    wasm = (package / "pyodide.asm.wasm").read_bytes()
    runtime.wasm.write_bytes(with_exports_of(wasm, runtime.script.read_text("utf-8")))
    runtime.gzipped_wasm.write_bytes(compress(runtime.wasm.read_bytes()))
