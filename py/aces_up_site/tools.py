"""The outside programs that the build runs: Node, npm and pip."""

import json
import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from importlib.util import find_spec
from pathlib import Path

from .project import HERE, Project, SiteError, fingerprint

_OLDEST_NODE = 20
_GET_NODE = f"install Node.js {_OLDEST_NODE} or newer, with npm, from https://nodejs.org"


def announce(step: str) -> None:
    """Say that something slow has begun."""
    print(f"{step}...", file=sys.stderr, flush=True)


def run(purpose: str, command: Sequence[str | Path], cwd: Path, stdin: str = "") -> str:
    """Run a program and return what it printed. A failure says what could not be done."""
    done = subprocess.run(
        command, cwd=cwd, input=stdin, capture_output=True, encoding="utf-8", errors="replace"
    )
    if done.returncode:
        raise SiteError(f"could not {purpose}:\n{(done.stderr or done.stdout).strip()}")
    return done.stdout


def node_program(name: str) -> str:
    """The path of `node` or `npm`."""
    path = shutil.which(name)
    if path is None:
        raise SiteError(f"building the site needs {name}, which is not on PATH: {_GET_NODE}")
    return path


def run_node(project: Project, purpose: str, script: str, job: Mapping[str, object]) -> str:
    """Run one of the scripts in node/. It reads its job as JSON."""
    text = json.dumps({"modules": project.node_modules, **job}, default=str)
    return run(purpose, [node_program("node"), HERE / "node" / script], project.workspace, text)


def install_node_packages(project: Project, *, dev: bool = False) -> None:
    """Make node_modules/ match the lock file.

    Linters and test tools are installed only with `dev`; a later plain install keeps them.
    """
    pins = {n: (project.sources / n).read_bytes() for n in ("package.json", "package-lock.json")}
    key = fingerprint(*pins.values())
    stamp = project.node_modules / ".installed"
    # npm empties node_modules/ first, so it must not run beside a build.
    with project.locked("build"):
        installed = stamp.read_text("utf-8") if stamp.is_file() else ""
        dev = dev or installed.endswith("True")
        if installed == f"{key} {dev}":
            return
        version = run("start Node", [node_program("node"), "--version"], project.workspace).strip()
        if int(version.lstrip("v").split(".")[0]) < _OLDEST_NODE:
            raise SiteError(f"Node {version} is too old to build the site: {_GET_NODE}")
        announce("Installing the pinned npm packages")
        if project.workspace != project.sources:
            for name, content in pins.items():
                (project.workspace / name).write_bytes(content)
        # The card package names React as a peer, but only its pictures are used.
        options = ["--ignore-scripts", "--legacy-peer-deps", "--no-audit", "--no-fund"]
        scope = "--include=dev" if dev else "--omit=dev"
        command = [node_program("npm"), "ci", scope, *options]
        run("install the npm packages (this needs the network once)", command, project.workspace)
        stamp.write_text(f"{key} {dev}", "utf-8")


def make_venv(folder: Path) -> Path:
    """The Python of the virtual environment in this folder, which is made if it is not there."""
    programs = folder / ("Scripts" if sys.platform == "win32" else "bin")
    # pip comes last, so an environment without it is one whose making was cut short.
    if not shutil.which("pip", path=programs):
        purpose = "make a virtual environment (Debian and Ubuntu need the package python3-venv)"
        run(purpose, [sys.executable, "-m", "venv", folder], folder.parent)
    return programs / ("python.exe" if sys.platform == "win32" else "python")


def download_wheel(project: Project, pin: str, folder: Path) -> Path:
    """Fetch a pure-Python wheel, given as a line of a requirements file with its hash."""
    with project.locked("pip"):
        python = sys.executable if find_spec("pip") else make_venv(project.cache / "pip")
    (folder / "requirements.txt").write_text(pin, "utf-8")
    # It may be for Pyodide's Python, which is newer than the host's may be.
    options = ["--no-deps", "--python-version", "3.14", "--only-binary", ":all:"]
    pip = ["-m", "pip", "--disable-pip-version-check", "download", *options]
    purpose = f"download {pin.split()[0]} (this needs the network once)"
    run(purpose, [python, *pip, "--requirement", "requirements.txt"], folder)
    return next(folder.glob("*.whl"))
