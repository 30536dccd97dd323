"""A stand-in for GitHub Pages that counts what it sends, and misbehaves on request."""

import socket
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from fnmatch import fnmatch
from http import HTTPStatus
from pathlib import Path
from threading import Event, Lock, Thread
from typing import Literal, NamedTuple, TypeVar
from urllib.parse import urlsplit

from aces_up_site.server import SiteHandler, SiteServer

T = TypeVar("T")
Failure = Literal["missing", "corrupt", "cut", "hang"]

_SUB_PATH = "/games/aces-up/"
_POLL_SECONDS = 0.05
_PACKET = 4096


class Sent(NamedTuple):
    name: str
    size: int


class Link:
    """A slow network, which all connections share. A browser's own throttle misses its Workers."""

    def __init__(self, bits_per_second: float, latency: float) -> None:
        self._speed, self.latency = bits_per_second / 8, latency
        self._lock, self._free_at = Lock(), 0.0

    def transmit(self, size: int) -> None:
        """Wait until these bytes would have passed, allowing for a sleep that ran over."""
        with self._lock:
            start = max(self._free_at, time.monotonic() - _PACKET / self._speed)
            self._free_at = done = start + size / self._speed
        time.sleep(max(0.0, done - time.monotonic()))


class _Handler(SiteHandler):
    server: "Host"

    def setup(self) -> None:
        super().setup()
        self.server.connections.add(self.connection)

    def finish(self) -> None:
        self.server.connections.discard(self.connection)
        super().finish()

    def requested_name(self) -> str | None:
        is_folder = urlsplit(self.path).path.endswith("/")
        return None if is_folder and not self.server.has_index else super().requested_name()

    def send_file(self, name: str, content: bytes) -> None:
        if self.server.link:
            time.sleep(self.server.link.latency)
        match self.server.once.pop(name, None) or self.server.failure_of(name):
            case "missing":
                self.send_error(HTTPStatus.NOT_FOUND)
            case "corrupt":
                damaged = bytearray(content)
                damaged[len(content) // 2] ^= 0xFF
                super().send_file(name, bytes(damaged))
            case _:
                super().send_file(name, content)

    def send_body(self, name: str, body: bytes) -> None:
        failure = self.server.failure_of(name)
        self.server.sent.append(Sent(name, len(body)))
        half = len(body) // 2
        self._write(body[:half])
        if failure == "hang":
            self.server.resume.wait()
        if failure == "cut":
            self.close_connection = True
        else:
            self._write(body[half:])

    def _write(self, data: bytes) -> None:
        if not (link := self.server.link):
            self.wfile.write(data)
            return
        for start in range(0, len(data), _PACKET):
            link.transmit(len(packet := data[start : start + _PACKET]))
            self.wfile.write(packet)


class Host(SiteServer):
    """Set `folder` to publish another release, and `failures[pattern]` to spoil matching files."""

    handler = _Handler
    cache_control = "max-age=600"

    def __init__(self, folder: Path, prefix: str) -> None:
        super().__init__(folder, prefix=prefix)
        self.failures: dict[str, Failure] = {}
        self.once: dict[str, Literal["missing", "corrupt"]] = {}
        """Failures that befall only the next request for a file, by its name."""
        self.prefaces: dict[str, bytes] = {}
        """Code to put before the scripts that match a pattern."""
        self.has_index = True
        """Whether the folder's own address gives the page."""
        self.link: Link | None = None
        self.sent: list[Sent] = []
        self.resume = Event()
        """Lets the downloads that hang go on."""
        self.connections: set[socket.socket] = set()

    def failure_of(self, name: str) -> Failure | None:
        return _matching(self.failures, name)

    def read(self, name: str) -> bytes | None:
        content = super().read(name)
        return content and (_matching(self.prefaces, name) or b"") + content

    def stop(self) -> None:
        """Be gone: refuse new connections, and drop the open ones."""
        self.shutdown()
        self.server_close()
        for connection in list(self.connections):
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)
        self.resume.set()


def _matching(by_pattern: dict[str, T], name: str) -> T | None:
    # A copy, because the test's thread may change the original.
    return next((v for pattern, v in by_pattern.copy().items() if fnmatch(name, pattern)), None)


@contextmanager
def hosted(folder: Path, prefix: str = _SUB_PATH) -> Iterator[Host]:
    host = Host(folder, prefix)
    Thread(target=host.serve_forever, args=[_POLL_SECONDS], daemon=True).start()
    try:
        yield host
    finally:
        host.stop()
