"""Build steps that run inside Pyodide, because the host's Python would write other bytecode.

The text of this file is run there, followed by a call. /shared is a folder of the host's.
"""

import py_compile
import shutil
import site
import sys
import zipfile
from pathlib import Path

SHARED = Path("/shared")


def compile_tree(source: Path, target: Path) -> None:
    """Copy a folder, with bytecode in place of source. Docstrings and assertions are dropped."""
    for path in sorted(source.rglob("*")):
        name = path.relative_to(source)
        if path.suffix == ".py":
            py_compile.compile(
                str(path),
                f"{target / name}c",
                str(name),
                doraise=True,
                optimize=2,
                invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
            )
        elif path.is_file():
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, target / name)


def compile_library(stand_ins: dict[str, str]) -> None:
    """Write the standard library to whole/library, and the stand-ins to stand-ins/library."""
    zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))).extractall("/whole")
    for name, source in stand_ins.items():
        path = Path("/stand-ins", name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(source, "utf-8")
    for folder in ("whole", "stand-ins"):
        compile_tree(Path("/", folder), SHARED / folder / "library")


async def install_game() -> None:
    """Install the game's wheel with micropip, and write the result, compiled, under root/."""
    zipfile.ZipFile(next(SHARED.glob("micropip-*.whl"))).extractall("/tools")
    sys.path.append("/tools")
    micropip = __import__("micropip")
    await micropip.install(f"emfs:{next(SHARED.glob('aces_up-*.whl'))}", deps=False)
    packages = Path(site.getsitepackages()[0])
    shutil.rmtree(next(packages.glob("aces_up-*.dist-info")))
    compile_tree(packages, SHARED / "root" / packages.relative_to("/"))
