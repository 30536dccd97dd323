"""Spares Pyodide's script its preparations for compiled extensions, of which the game has none.

For their sake it registers each of some 8,000 C symbols as it starts, and names most in its text.
"""

import re
from collections import Counter

from .project import SiteError

_REGISTER_ALL = "updateGOT(origExports);"
_REGISTER_IMPORTED = (
    "updateGOT(Object.fromEntries(Object.entries(origExports).filter(([name])=>name in GOT)));"
)
_EXPORT = re.compile(r'(?<=[;{])(_\w+)=Module\["\1"\]=wasmExports\["\w+"\](?:\.value>>>0)?;')
_DECLARATION = re.compile(r"var (_\w+(?:,\w+){1000,});")
_OWN_MENTIONS = 3
"""A symbol's declaration, and the two sides of its assignment."""


def without_dynamic_linking(script: str, loader: str) -> str:
    """Emscripten's script, less the symbols that neither it nor Pyodide's loader mentions."""
    declaration = _DECLARATION.search(script)
    if not declaration or script.count(_REGISTER_ALL) != 1:
        raise SiteError("Pyodide's script is not laid out as linking.py expects")
    mentions = Counter(re.findall(r"\w+", script + loader))
    unused = {name for name in _EXPORT.findall(script) if mentions[name] <= _OWN_MENTIONS}
    kept = ",".join(name for name in declaration[1].split(",") if name not in unused)
    script = script.replace(declaration[0], f"var {kept};")
    script = _EXPORT.sub(lambda export: "" if export[1] in unused else export[0], script)
    return script.replace(_REGISTER_ALL, _REGISTER_IMPORTED)
