"""Spares Pyodide's script its preparations for compiled extensions, of which the game has none.

For their sake it registers each of some 8,000 C symbols as it starts, names most in its text, and
compiles a wrapper for each function of WebGL.
"""

import re
from collections import Counter

from .project import SiteError

_SPARED = {
    # Offering the symbols to extensions, by name and by address. Only `main` is looked up.
    'mergeLibSymbols(wasmExports,"main");': "wasmImports.main=wasmExports.__main_argc_argv;",
    "updateGOT(origExports);": "",
    # Listing every function, so that one that an extension adds again is given its old address.
    "updateTableMap(0,wasmTable.length)": "",
    "if(entry.value==-1){": 'if(entry.value==-1&&!symName.startsWith("emscripten_gl")){',
}
_EXPORT = re.compile(r'(?<=[;{])(_\w+)=Module\["\1"\]=wasmExports\["\w+"\](?:\.value>>>0)?;')
_DECLARATION = re.compile(r"var (_\w+(?:,\w+){1000,});")
_OWN_MENTIONS = 3
"""A symbol's declaration, and the two sides of its assignment."""


def without_dynamic_linking(script: str, loader: str) -> str:
    """Emscripten's script, less the symbols that neither it nor Pyodide's loader mentions."""
    declaration = _DECLARATION.search(script)
    if not declaration or any(script.count(old) != 1 for old in _SPARED):
        raise SiteError("Pyodide's script is not laid out as linking.py expects")
    mentions = Counter(re.findall(r"\w+", script + loader))
    unused = {name for name in _EXPORT.findall(script) if mentions[name] <= _OWN_MENTIONS}
    kept = ",".join(name for name in declaration[1].split(",") if name not in unused)
    script = script.replace(declaration[0], f"var {kept};")
    script = _EXPORT.sub(lambda export: "" if export[1] in unused else export[0], script)
    for old, new in _SPARED.items():
        script = script.replace(old, new)
    return script
