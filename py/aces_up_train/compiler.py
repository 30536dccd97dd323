"""Build and run the C programs: the trainer, and the twin of the players."""

import os
import platform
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
_FLAGS = ["-O3", "-ffp-contract=off", "-fno-math-errno", "-fno-trapping-math", "-Wno-psabi"]
# Wider vectors are only for speed. Older compilers for Apple's processors refuse this flag, and
# with it GCC on Windows misaligns vectors on the stack, so that the program crashes.
if platform.machine() == "x86_64" and sys.platform != "win32":
    _FLAGS.append("-march=native")
_SUFFIX = ".exe" if sys.platform == "win32" else ""
_USUAL_COMPILERS = ("cc", "gcc", "clang")
_RULE_FIELDS = ("columns", "only_aces_fill_gaps", "has_cell", "deal_fills_gaps_only", "moves_runs")


class ToolError(Exception):
    """A tool cannot do its work. The message says why."""


def find_compiler() -> list[str]:
    """The command that compiles C: `CC`, the machine's own, or else Zig's from its wheel."""
    # The backslashes of a Windows path would be read as escapes.
    if chosen := shlex.split(os.environ.get("CC", "").replace(os.sep, "/")):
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
    """Whether it works with our options. A Mac has a `cc` that only offers to install one, Linux
    may lack the headers, and a `clang` that uses Microsoft's linker finds no `-lm`."""
    with TemporaryDirectory() as folder:
        Path(folder, "trial.c").write_bytes(b"#include <stdio.h>\nint main(void) { return 0; }\n")
        command = [program, *_FLAGS, "trial.c", "-lm"]
        return not subprocess.run(command, cwd=folder, capture_output=True).returncode


def build(source: Path, rules: Rules, macros: Mapping[str, object]) -> Path:
    """Compile a program for one rule set, and return its path. Macro names are put in capitals."""
    rules.require_only({*_RULE_FIELDS, "auto_discard", "deal_while_beaten"}, "the C code")
    macros = {**{field: int(getattr(rules, field)) for field in _RULE_FIELDS}, **macros}
    defines = [f"-D{name.upper()}={value}" for name, value in macros.items()]
    return _compiled(source, *find_compiler(), *_FLAGS, *defines)[0]


@cache
def _compiled(source: Path, *command: str) -> tuple[Path, "TemporaryDirectory[str]"]:
    """The program, and its folder: the cache keeps that from being deleted until Python exits."""
    folder = TemporaryDirectory()
    program = Path(folder.name, f"{source.stem}{_SUFFIX}")
    run([*command, f"-iquote{SOURCES}", source, "-lm", "-o", program])
    return program, folder


def run(command: Sequence[str | Path], given: bytes = b"") -> bytes:
    """What a program writes, given this input."""
    done = subprocess.run(command, input=given, stdout=subprocess.PIPE, check=False)
    if done.returncode:
        raise ToolError(f"{Path(command[0]).name} failed with status {done.returncode}")
    return done.stdout
