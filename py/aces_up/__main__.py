"""`python -m aces_up` is the `aces-up` command."""

import sys

from .cli.main import main

if __name__ == "__main__":
    sys.exit(main())
