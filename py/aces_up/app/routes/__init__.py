"""Which action answers each message, what kind it is, and what history it needs."""

from . import table
from .route import Route


def every_route() -> dict[str, Route]:
    from . import dialogs  # No start waits for their code.

    return table.ROUTES | dialogs.ROUTES


def find_route(kind: str) -> Route | None:
    return table.ROUTES.get(kind) or every_route().get(kind)
