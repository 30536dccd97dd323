"""Build and run the C programs: the trainer, and the twin of the players."""

import os
import shlex
import shutil
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path

from aces_up.engine.rules import Rules

SOURCES = Path(__file__).parent / "native"

# Without contraction into fused multiply-adds, the result does not depend on the processor.
_FLAGS = "-O3 -march=native -ffp-contract=off -fno-math-errno -fno-trapping-math -Wno-psabi"
_RULE_FIELDS = ("columns", "only_aces_fill_gaps", "has_cell", "deal_fills_gaps_only", "moves_runs")


class ToolError(Exception):
    """A tool cannot do its work. The message says why."""


def build(source: Path, rules: Rules, macros: Mapping[str, object], program: Path) -> None:
    """Compile a program for one rule set. Macro names are put in capitals."""
    compiler = shlex.split(os.environ.get("CC") or "cc")
    if not shutil.which(compiler[0]):
        raise ToolError(f"there is no C compiler {compiler[0]!r}: install GCC, or set CC")
    macros = {**{field: int(getattr(rules, field)) for field in _RULE_FIELDS}, **macros}
    defines = [f"-D{name.upper()}={value}" for name, value in macros.items()]
    run([*compiler, *_FLAGS.split(), *defines, f"-iquote{SOURCES}", source, "-lm", "-o", program])


def run(command: Sequence[str | Path], given: bytes = b"") -> bytes:
    """What a program writes, given this input."""
    done = subprocess.run(command, input=given, stdout=subprocess.PIPE, check=False)
    if done.returncode:
        raise ToolError(f"{Path(command[0]).name} failed with status {done.returncode}")
    return done.stdout
