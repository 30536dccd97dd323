"""Build, serve, test, lint and benchmark Aces Up. See `python build.py --help`."""

import sys
from pathlib import Path

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Aces Up needs Python 3.11 or newer; this is " + sys.version.split()[0])
    sys.path.insert(0, str(Path(__file__).resolve().parent / "py"))
    from aces_up_dev.commands import main

    sys.exit(main())
