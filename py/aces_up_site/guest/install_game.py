"""Runs in Pyodide. Installs the game's wheel with micropip, and compiles what was installed."""

import py_compile
import shutil
import site
import sys
import zipfile
from pathlib import Path

SHARED = Path("/shared")


async def main() -> None:
    zipfile.ZipFile(next(SHARED.glob("micropip-*.whl"))).extractall("/tmp/tools")
    sys.path.append("/tmp/tools")
    micropip = __import__("micropip")
    await micropip.install(f"emfs:{next(SHARED.glob('aces_up-*.whl'))}", deps=False)

    packages = Path(site.getsitepackages()[0])
    for path in sorted((packages / "aces_up").rglob("*")):
        target = SHARED / "root" / path.relative_to("/")
        if path.suffix == ".py":
            py_compile.compile(
                str(path),
                f"{target}c",
                str(path.relative_to(packages)),
                doraise=True,
                optimize=2,
                invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
            )
        elif path.is_file():
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, target)
    print(packages)
