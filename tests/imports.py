"""What a piece of code imports when it runs in a new interpreter."""

import subprocess
import sys
from pathlib import Path

_ROOT = Path(__file__).parents[1]


def modules_loaded_by(code):
    script = f"import sys\nsys.path.insert(0, 'py')\n{code}\nprint(*sys.modules)"
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=_ROOT, text=True)
    return set(printed.split())
