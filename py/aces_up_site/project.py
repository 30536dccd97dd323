"""Where the site's sources are, and where building them may write."""

import ast
import hashlib
import json
import os
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent

_KEPT_RESULTS = 4


class SiteError(Exception):
    """The site cannot be built or served. The message says why, and what to do."""


@dataclass(frozen=True)
class Project:
    sources: Path
    """Holds index.html, static/ and package.json."""
    game: Path
    """The aces_up package."""
    workspace: Path
    """Receives node_modules/, .cache/ and dist/."""

    @classmethod
    def locate(cls) -> "Project":
        """The checkout that this code is in, or else the sources that the wheel carries."""
        game = HERE.parent / "aces_up"
        if (HERE / "sources").is_dir():
            return cls(HERE / "sources", game, _user_cache())
        return cls(HERE.parents[1], game, HERE.parents[1])

    @property
    def cache(self) -> Path:
        return self.workspace / ".cache"

    @property
    def node_modules(self) -> Path:
        return self.workspace / "node_modules"

    @property
    def dist(self) -> Path:
        return self.workspace / "dist"

    @contextmanager
    def locked(self, name: str) -> Iterator[None]:
        """Wait for any other process that is doing the same job in this workspace."""
        try:
            self.cache.mkdir(parents=True, exist_ok=True)
            lock = (self.cache / f"{name}.lock").open("ab")
        except OSError as error:
            raise SiteError(f"cannot write to {self.cache}: {error.strerror}") from error
        with lock:
            _wait_for_lock(lock.fileno())
            yield

    def cached(self, step: str, key: str, make: Callable[[Path], None]) -> Path:
        """The folder that `make` fills, made only if this step has no result for this key."""
        results = self.cache / step
        folder = results / key
        if not folder.is_dir():
            partial = results / "partial"
            shutil.rmtree(partial, ignore_errors=True)
            partial.mkdir(parents=True)
            make(partial)
            partial.rename(folder)
        os.utime(folder)
        by_last_use = sorted(results.iterdir(), key=lambda path: path.stat().st_mtime)
        for stale in by_last_use[:-_KEPT_RESULTS]:
            shutil.rmtree(stale)
        return folder

    def cached_json(self, step: str, key: str, compute: Callable[[], object]) -> Any:
        """`cached`, for a step whose result is a JSON value."""

        def make(out: Path) -> None:
            (out / "result.json").write_bytes(json_bytes(compute()))

        return json.loads((self.cached(step, key, make) / "result.json").read_bytes())


def json_bytes(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()


def fingerprint(*parts: bytes | str) -> str:
    """A short name for this content."""
    digest = hashlib.sha256()
    for part in parts:
        digest.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return digest.hexdigest()[:12]


def code_fingerprint(*patterns: str) -> str:
    """That of these files of the build itself, so that editing a step makes it run again."""
    return fingerprint(
        *(path.read_bytes() for each in patterns for path in sorted(HERE.glob(each)))
    )


def read_tree(folder: Path) -> dict[str, bytes]:
    """Every file under a folder, by relative path and in a fixed order, less hidden leftovers."""
    paths = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
    return {
        name: path.read_bytes()
        for name, path in sorted(paths.items())
        if path.is_file()
        and not any(part.startswith((".", "__pycache__")) for part in name.split("/"))
    }


def parse_python(path: str, source: str | bytes) -> ast.Module:
    try:
        return ast.parse(source, path)
    except SyntaxError as error:
        raise SiteError(f"{path}, line {error.lineno}: {error.msg}") from error


def _user_cache() -> Path:
    if chosen := os.environ.get("ACES_UP_CACHE"):
        return Path(chosen).expanduser().resolve()
    usual = {"darwin": "Library/Caches", "win32": "AppData/Local"}.get(sys.platform, ".cache")
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / usual) / "aces-up"


def _wait_for_lock(descriptor: int) -> None:
    if sys.platform == "win32":
        import msvcrt

        while True:
            with suppress(OSError):  # Each try gives up after ten seconds.
                msvcrt.locking(descriptor, msvcrt.LK_LOCK, 1)
                break
    else:
        import fcntl

        fcntl.flock(descriptor, fcntl.LOCK_EX)
