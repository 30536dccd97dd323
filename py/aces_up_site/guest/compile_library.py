"""Runs in Pyodide. Compiles the whole standard library, and notes what start-up imports."""

import sys

AT_START = [getattr(module, "__file__", None) or "" for module in sys.modules.values()]


def main() -> None:
    # Imported only now, so that they are not taken for part of start-up.
    import py_compile
    import zipfile
    from pathlib import Path

    archive = next(path for path in sys.path if path.endswith(".zip"))
    folder = "library"  # As LIBRARY in static/js/runtime/files.js.
    zipfile.ZipFile(archive).extractall("/tmp/library")
    for source in sorted(Path("/tmp/library").rglob("*.py")):
        name = source.relative_to("/tmp/library")
        py_compile.compile(
            str(source),
            f"/shared/library/{folder}/{name}c",
            str(name),
            doraise=True,
            optimize=2,
            invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
        )
    used = [f"{path.replace(archive, folder)}c" for path in AT_START if path.startswith(archive)]
    print("\n".join(used))
