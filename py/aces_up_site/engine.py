"""The engine: the game's wheel, installed and compiled, with the library modules that it needs."""

import ast
import shutil
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from .archives import Files, pack, packed_names, write_wheel
from .project import Project, code_fingerprint, fingerprint, parse_python, read_tree
from .pyodide import files_imported, run_step
from .runtime import Runtime
from .tools import announce, download_wheel

_MICROPIP = (
    "micropip==0.11.1 "
    "--hash=sha256:768de165adb8e66906039d8fec4127a57f522dfdf8e6fbff877a4616941ecfd3"
)
_TERMINAL_ONLY = ("aces_up/cli/", "aces_up/__main__.py")
_UNICODE = ("8_sig", "16", "16_be", "16_le", "32", "32_be", "32_le")
_IMPORTED_UNSEEN = (
    *("copyreg", "linecache", "struct", "traceback", "warnings"),
    *(f"encodings.utf_{name}" for name in _UNICODE),
)
"""What Python itself imports in mid-call, with no import statement in the game to show it."""


def game_files(project: Project) -> Files:
    """The sources of the game's package, less those that only the terminal needs."""
    everything = {f"aces_up/{name}": content for name, content in read_tree(project.game).items()}
    return {name: data for name, data in everything.items() if not name.startswith(_TERMINAL_ONLY)}


def build_engine(project: Project, runtime: Runtime) -> Path:
    """The engine's archive."""
    files = game_files(project)

    def make(out: Path) -> None:
        (out / "engine.tar.gz").write_bytes(pack(_installed(project, runtime, files)))

    code = code_fingerprint("engine.py")
    key = fingerprint(runtime.folder.name, code, *files, *files.values())
    return project.cached("engine", key, make) / "engine.tar.gz"


def _installed(project: Project, runtime: Runtime, files: Files) -> Files:
    announce("Installing the game in Pyodide")
    imports = _imports(files)
    with TemporaryDirectory() as scratch:
        shared = Path(scratch)
        write_wheel(shared, "aces_up", files)
        shutil.copy(_micropip(project), shared)
        library = runtime.library_archive
        run_step(project, "install the game", "await install_game()", shared, [library])
        shipped = read_tree(shared / "root")

        # A second Python, because micropip has filled the first with imports of its own.
        game = shared / "game.tar.gz"
        game.write_bytes(pack(shipped, quickly=True))
        used = files_imported(project, [library, runtime.archive, game], imports)

    for path in used - packed_names(runtime.archive) - shipped.keys():
        shipped[path] = (runtime.library / path).read_bytes()
    return shipped


def _imports(files: Files) -> list[str]:
    """Every module of the game, and all that they import, inside functions too."""
    names = set(_IMPORTED_UNSEEN)
    for path, source in files.items():
        if not path.endswith(".py"):
            continue
        names.add(".".join(PurePosixPath(path).with_suffix("").parts).removesuffix(".__init__"))
        for node in ast.walk(parse_python(path, source)):
            if isinstance(node, ast.Import):
                names.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                names.add(node.module)
    return sorted(names)


def _micropip(project: Project) -> Path:
    def download(out: Path) -> None:
        download_wheel(project, _MICROPIP, out)

    return next(project.cached("micropip", fingerprint(_MICROPIP), download).glob("*.whl"))
