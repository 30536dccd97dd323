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

from aces_up_site.project import SiteError
from aces_up_train.compiler import ToolError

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
    parser.add_argument("--against", metavar="REVISION", help="compare start-up and taps with it")
    options = parser.parse_args(arguments)
    if options.against and options.name:
        parser.error("--against is a benchmark of its own, and takes no name")
    print(
        f"{platform.python_implementation()} {platform.python_version()}, "
        f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    )
    try:
        if options.against:
            _run("_against", options.full, options.against)
        else:
            for name in [options.name] if options.name else names:
                _run(name, options.full)
    except (SiteError, ToolError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    return 0


def _run(name: str, full: bool, *arguments: str) -> None:
    benchmark = importlib.import_module(f"aces_up_bench.{name}")
    name = name.lstrip("_")
    print(f"\n## {name}\n\n{benchmark.__doc__}\n", flush=True)
    started = time.monotonic()
    benchmark.run(full, *arguments)
    print(f"({name} took {time.monotonic() - started:.0f} s)", flush=True)


if __name__ == "__main__":
    sys.exit(main())
