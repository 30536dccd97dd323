"""Writes the protocol's TypeScript types from its Python declarations, or checks that they agree.

`python -m aces_up_dev.protocol` writes static/js/protocol.d.ts. With `--check`, as in lint, it
fails if that file is out of date, or if a message has no route of its own shape.
"""

import sys
import textwrap
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from aces_up.app.protocol.messages import Message, Request, WorkRequest
from aces_up.app.protocol.panels import Panel
from aces_up.app.protocol.replies import Need, Reply, WorkReply
from aces_up.app.routes import every_route
from aces_up.player.settings import CHOICES, Settings
from aces_up_site.project import Project

TYPES = Project.locate().sources / "static/js/protocol.d.ts"

_HEAD = "// Made from py/aces_up/app/protocol/ by `python -m aces_up_dev.protocol`. Do not edit.\n"
_SIMPLE = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}
_UNIONS = {Message: "Message", Panel: "Panel"}


class _Writer:
    def __init__(self) -> None:
        self.declared: dict[str, str] = {}

    def name(self, hint: Any) -> str:
        origin, parts = get_origin(hint), get_args(hint)
        if hint in _SIMPLE:
            return _SIMPLE[hint]
        if is_typeddict(hint) or hint is Settings:
            return self._record(hint)
        if origin is Annotated:
            whole = self.name(parts[1])
            return f"Partial<{whole}>" if "partial" in parts else whole
        if origin is Literal:
            return " | ".join(f'"{value}"' for value in parts)
        if origin in (Union, UnionType):
            return self._union(parts)
        if origin is list:
            return f"Array<{self.name(parts[0])}>"
        if origin is tuple:
            return f"[{', '.join(map(self.name, parts))}]"
        if origin is dict:
            return f"Record<string, {self.name(parts[1])}>"
        if len(parts) == 1:  # NotRequired
            return self.name(parts[0])
        raise TypeError(f"{hint} cannot cross the bridge")

    def _union(self, parts: tuple[Any, ...]) -> str:
        for union, name in _UNIONS.items():
            if set(members := get_args(union)) <= set(parts):
                if name not in self.declared:
                    self.declared[name] = ""
                    lines = "".join(f"\n  | {self.name(member)}" for member in members)
                    self.declared[name] = f"export type {name} ={lines};"
                return " | ".join([name, *(self.name(p) for p in parts if p not in members)])
        return " | ".join(map(self.name, parts))

    def _record(self, shape: Any) -> str:
        name: str = shape.__name__
        if name not in self.declared:
            self.declared[name] = ""
            lines = []
            for key, hint in get_type_hints(
                shape, None, {"Panel": Panel}, include_extras=True
            ).items():
                if shape is Settings and key in CHOICES and key != "rules":  # No script names one.
                    hint = Literal[CHOICES[key]]
                mark = "?" if key in getattr(shape, "__optional_keys__", ()) else ""
                lines.append(f"  {key}{mark}: {self.name(hint)};\n")
            about = "" if shape is Settings else " ".join((shape.__doc__ or "").split())
            comment = "".join(f"// {line}\n" for line in textwrap.wrap(about, 97))
            self.declared[name] = f"{comment}export type {name} = {{\n{''.join(lines)}}};"
        return name


def declarations() -> str:
    writer = _Writer()
    for root in (Request, WorkRequest, Reply, Need, WorkReply):
        writer.name(root)
    return "\n".join([_HEAD, *(f"{text}\n" for text in writer.declared.values())])


def misrouted() -> list[str]:
    """The types of message whose declaration and route differ."""
    declared = {
        (kind, shape)
        for shape in get_args(Message)
        for kind in get_args(get_type_hints(shape)["type"])
    }
    routed = {(kind, route.shape) for kind, route in every_route().items()}
    return sorted({kind for kind, _ in declared ^ routed})


def main() -> str | None:
    if kinds := misrouted():
        return f"declared and routed differently: {', '.join(kinds)}"
    if "--check" not in sys.argv:
        TYPES.write_text(declarations(), "utf-8", newline="\n")
    elif TYPES.read_text("utf-8") != declarations():
        return f"{TYPES.name} is out of date: run PYTHONPATH=py python -m aces_up_dev.protocol"
    return None


if __name__ == "__main__":
    sys.exit(main())
