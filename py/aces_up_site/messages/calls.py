"""The calls of `tr`, `trn`, `trc` and `msgid` in Python and JavaScript.

Real parsers find them: Babel's own scanners lose a call that is among another's values.
"""

import ast
import json
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ..project import Project, parse_python
from ..tools import run_node

LITERALS = {"tr": 1, "trn": 2, "trc": 2, "msgid": 1}
"""How many of each function's first arguments are text for the catalogue."""


class Call(NamedTuple):
    path: str
    line: int
    function: str
    texts: list[str | None]
    """Those first arguments, with None for one that is not a literal."""
    looked_up: bool
    """Whether the first is a name or an item of a table, as one marked by `msgid` would be."""
    values: list[str] | None
    """The names that are given values, or None if the source does not spell them out."""


def python_calls(sources: Mapping[str, str]) -> Iterator[Call]:
    for path, source in sources.items():
        for node in ast.walk(parse_python(path, source)):
            if isinstance(node, ast.Call) and (function := _name(node.func)) in LITERALS:
                texts = [_literal(argument) for argument in node.args[: LITERALS[function]]]
                names = [keyword.arg for keyword in node.keywords if keyword.arg]
                values = names if len(names) == len(node.keywords) else None
                looked_up = any(map(_is_looked_up, node.args[:1]))
                yield Call(path, node.lineno, function, texts, looked_up, values)


def script_calls(project: Project, sources: Mapping[str, str]) -> list[Call]:
    job = {"sources": sources, "literals": LITERALS}
    found = run_node(project, "find the scripts' messages", "calls.mjs", job)
    return [Call(**call) for call in json.loads(found)]


def _name(node: ast.expr) -> str:
    match node:
        case ast.Name(name) | ast.Attribute(ast.Name("language"), name):
            return name
    return ""


def _literal(node: ast.expr) -> str | None:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def _is_looked_up(node: ast.expr) -> bool:
    match node:
        case ast.IfExp(_, either, other):
            return _is_looked_up(either) and _is_looked_up(other)
    return isinstance(node, ast.Name | ast.Attribute | ast.Subscript)
