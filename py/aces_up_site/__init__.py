"""Private. Assembles the static site and serves it. The browser never loads this package."""

from .server import serve

__all__ = ["serve"]
