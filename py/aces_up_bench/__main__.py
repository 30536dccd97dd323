"""Run one benchmark, or all of them."""

import argparse
import importlib
import os
import pkgutil
import platform
import sys
import time
from collections.abc import Sequence
from pathlib import Path

_INTERRUPTED = 130


def benchmark_names() -> list[str]:
    modules = pkgutil.iter_modules([str(Path(__file__).parent)])
    return sorted(module.name for module in modules if not module.name.startswith("_"))


def main(arguments: Sequence[str] | None = None) -> int:
    names = benchmark_names()
    parser = argparse.ArgumentParser(
        prog="python build.py bench", description="Measure the figures in docs/benchmarks.md."
    )
    parser.add_argument("name", nargs="?", choices=names, help="one benchmark (default: all)")
    parser.add_argument("--full", action="store_true", help="use the samples that the docs quote")
    options = parser.parse_args(arguments)
    print(
        f"{platform.python_implementation()} {platform.python_version()}, "
        f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    )
    try:
        for name in [options.name] if options.name else names:
            _run(name, options.full)
    except KeyboardInterrupt:
        return _INTERRUPTED
    return 0


def _run(name: str, full: bool) -> None:
    benchmark = importlib.import_module(f"aces_up_bench.{name}")
    print(f"\n## {name}\n\n{benchmark.__doc__}\n", flush=True)
    started = time.monotonic()
    benchmark.run(full)
    print(f"({name} took {time.monotonic() - started:.0f} s)", flush=True)


if __name__ == "__main__":
    sys.exit(main())
