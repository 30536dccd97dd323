"""Spares Pyodide its preparations for compiled extensions, of which the game has none.

For their sake it exports some 8,000 C symbols, registers each as it starts, names most in its
script, and compiles a wrapper for each function of WebGL.
"""

import re
from collections import Counter
from io import BytesIO

from .project import SiteError

_REPLACEMENTS = {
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
_WASM_HEADER = 8
_EXPORT_SECTION = b"\x07"


def without_dynamic_linking(script: str, loader: str) -> str:
    """Emscripten's script, less the symbols that neither it nor Pyodide's loader mentions."""
    declaration = _DECLARATION.search(script)
    if not declaration or any(script.count(old) != 1 for old in _REPLACEMENTS):
        raise SiteError("Pyodide's script is not laid out as linking.py expects")
    mentions = Counter(re.findall(r"\w+", script + loader))
    unused = {name for name in _EXPORT.findall(script) if mentions[name] <= _OWN_MENTIONS}
    kept = ",".join(name for name in declaration[1].split(",") if name not in unused)
    script = script.replace(declaration[0], f"var {kept};")
    script = _EXPORT.sub(lambda export: "" if export[1] in unused else export[0], script)
    for old, new in _REPLACEMENTS.items():
        script = script.replace(old, new)
    return script


def with_exports_of(wasm: bytes, script: str) -> bytes:
    """The WebAssembly, less the exports that `script` never names."""
    named = {word.encode() for word in re.findall(r"\w+", script)}
    file = BytesIO(wasm)
    file.seek(_WASM_HEADER)
    while file.read(1) != _EXPORT_SECTION:
        file.read(_read_number(file))
    head = wasm[: file.tell()]
    _read_number(file)  # The section's size.
    kept = []
    for _ in range(_read_number(file)):
        start = file.tell()
        name = file.read(_read_number(file))
        _kind, _index = file.read(1), _read_number(file)
        if name in named:
            kept.append(wasm[start : file.tell()])
    section = _number(len(kept)) + b"".join(kept)
    return head + _number(len(section)) + section + file.read()


def _read_number(file: BytesIO) -> int:
    """WebAssembly writes a number seven bits to a byte, lowest first. The eighth says "more"."""
    more, low = divmod(file.read(1)[0], 128)
    return low + (128 * _read_number(file) if more else 0)


def _number(value: int) -> bytes:
    more, low = divmod(value, 128)
    return bytes([128 + low]) + _number(more) if more else bytes([low])
