import shutil
import sys
from pathlib import Path

import pytest

from aces_up.engine.rules import CLASSIC
from aces_up_train import compiler
from aces_up_train.compiler import ZIG, ToolError, build, find_compiler, run

ECHO = """#include "streams.h"
int main(void) {
    use_binary_streams();
    for (int byte; (byte = getchar()) != EOF;) putchar(byte);
}
"""


@pytest.fixture
def bare_machine(monkeypatch, tmp_path):
    """A folder that is all of PATH, and all that holds packages."""
    monkeypatch.delenv("CC", raising=False)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(compiler, "find_spec", lambda name: (tmp_path / name).exists())
    return tmp_path


def add_program(folder, name, status):
    if sys.platform == "win32":
        (folder / f"{name}.bat").write_text(f"@exit {status}\n")
    else:
        (folder / name).write_text(f"#!/bin/sh\nexit {status}\n")
        (folder / name).chmod(0o755)
    return shutil.which(name)


def test_the_compiler_that_is_found_makes_a_program_that_passes_every_byte(tmp_path):
    (tmp_path / "echo.c").write_text(ECHO)
    given = bytes(range(256)) + b"\r\n"
    assert run([build(tmp_path / "echo.c", CLASSIC, {})], given) == given


def test_each_kind_of_compiler_gives_way_to_the_next(bare_machine, monkeypatch):
    add_program(bare_machine, "cc", 1)
    with pytest.raises(ToolError, match=r"no C compiler.*build\.py test"):
        find_compiler()
    (bare_machine / "ziglang").mkdir()
    assert find_compiler() == ZIG
    clang = add_program(bare_machine, "clang", 0)
    assert find_compiler() == [clang]
    add_program(bare_machine, "mine", 0)
    monkeypatch.setenv("CC", "mine -g")
    assert find_compiler() == ["mine", "-g"]


def test_cc_may_be_a_path_as_the_system_writes_it(bare_machine, monkeypatch):
    program = add_program(bare_machine, "mine", 0)
    monkeypatch.setenv("CC", f'"{program}" -g' if " " in program else f"{program} -g")
    found, option = find_compiler()
    assert (Path(found), option) == (Path(program), "-g")
