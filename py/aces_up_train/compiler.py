"""Build and run the C programs: the trainer, and the twin of the players."""

import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from aces_up.engine.rules import Rules

SOURCES = Path(__file__).parent / "native"
ZIG = [sys.executable, "-m", "ziglang", "cc"]

# Without contraction into fused multiply-adds, the result does not depend on the processor.
_FLAGS = "-O3 -march=native -ffp-contract=off -fno-math-errno -fno-trapping-math -Wno-psabi"
_USUAL_COMPILERS = ("cc", "gcc", "clang")
_RULE_FIELDS = ("columns", "only_aces_fill_gaps", "has_cell", "deal_fills_gaps_only", "moves_runs")


class ToolError(Exception):
    """A tool cannot do its work. The message says why."""


def find_compiler() -> list[str]:
    """The command that compiles C: `CC`, the machine's own, or else Zig's from its wheel."""
    if chosen := shlex.split(os.environ.get("CC", "")):
        if not shutil.which(chosen[0]):
            raise ToolError(f"there is no C compiler {chosen[0]!r}: correct CC, or unset it")
        return chosen
    for name in _USUAL_COMPILERS:
        if (program := shutil.which(name)) and _compiles(program):
            return [program]
    if find_spec("ziglang"):
        return ZIG
    raise ToolError(
        "there is no C compiler: set CC, or use the Python in .venv, "
        "where `python build.py test` installs one"
    )


@cache
def _compiles(program: str) -> bool:
    """A Mac has a `cc` that only offers to install one, and Linux may lack the headers."""
    with TemporaryDirectory() as folder:
        Path(folder, "trial.c").write_text("#include <stdio.h>\nint main(void) { return 0; }\n")
        return not subprocess.run([program, "trial.c"], cwd=folder, capture_output=True).returncode


def build(source: Path, rules: Rules, macros: Mapping[str, object], program: Path) -> None:
    """Compile a program for one rule set. Macro names are put in capitals."""
    rules.require_only({*_RULE_FIELDS, "auto_discard", "deal_while_beaten"}, "the C code")
    macros = {**{field: int(getattr(rules, field)) for field in _RULE_FIELDS}, **macros}
    defines = [f"-D{name.upper()}={value}" for name, value in macros.items()]
    options = [*_FLAGS.split(), *defines, f"-iquote{SOURCES}"]
    run([*find_compiler(), *options, source, "-lm", "-o", program])


def run(command: Sequence[str | Path], given: bytes = b"") -> bytes:
    """What a program writes, given this input."""
    done = subprocess.run(command, input=given, stdout=subprocess.PIPE, check=False)
    if done.returncode:
        raise ToolError(f"{Path(command[0]).name} failed with status {done.returncode}")
    return done.stdout
