"""Lays the built parts out twice: as a folder of files, and as one file."""

import base64
import json
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from .archives import Files, compress
from .languages import Languages
from .media import media_type
from .messages.sources import ENGLISH
from .page import fill, for_single_file, for_site, inline_source, integrity
from .pages.guide import Guide
from .pages.search import PREVIEW, SITEMAP, game_tags, sitemap
from .project import fingerprint
from .runtime import Runtime

PAGE = "index.html"
SERVICE_WORKER = "sw.js"
SINGLE_FILE = "aces-up.html"
_MANIFEST = "manifest.webmanifest"
_NOTICES = "notices.txt"

_Place = Callable[[str, bytes], str]
"""Publishes some content under a name, and gives its URL."""


@dataclass(frozen=True)
class Parts:
    template: str
    address: str
    """Where the site will be published, ending in a slash, or empty if that is not known."""
    manifest: bytes
    notices: bytes
    icons: Files
    bundles: Files
    runtime: Runtime
    engine: Path
    languages: Languages
    pictures: Mapping[str, str]

    def code(self, name: str) -> str:
        return self.bundles[name].decode().strip()

    @property
    def media(self) -> Files:
        return {n: data for n, data in self.bundles.items() if not n.endswith((".js", ".css"))}


def site_files(parts: Parts) -> dict[str, bytes]:
    """Every file of the site by path, each after the files that it names."""
    translations, editions, prepared = parts.languages
    files = {_MANIFEST: parts.manifest, _NOTICES: parts.notices}
    files.update({f"icons/{name}": content for name, content in parts.icons.items()})
    files.update({f"assets/{name}": content for name, content in parts.media.items()})

    def place(name: str, content: bytes) -> str:
        path = PurePosixPath(name)
        url = str(path.with_stem(f"{path.stem}-{fingerprint(content)}"))
        files[url] = content
        return url

    def checked(attribute: str, name: str) -> str:
        content = parts.bundles[name]
        url = place(f"assets/{name}", content)
        return f'{attribute}="{url}" integrity="{integrity(content)}"'

    boot = parts.code("boot.js")
    policy = {
        "script-src": f"'self' 'wasm-unsafe-eval' {inline_source(boot)}",
        "img-src": "'self' data:",
        "connect-src": "'self' blob:",
        **{f"{kind}-src": "'self'" for kind in ("style", "font", "worker", "manifest")},
    }
    tags = [
        f'<link rel="stylesheet" {checked("href", "main.css")}>',
        f'<script type="module" {checked("src", "main.js")}></script>',
        *(
            f'<link rel="preload" href="assets/{name}" as="font" crossorigin>'
            for name in parts.media
            if name.endswith(".woff2")
        ),
        f'<link rel="manifest" href="{_MANIFEST}">',
        '<link rel="icon" href="icons/icon.svg" type="image/svg+xml">',
        '<link rel="apple-touch-icon" href="icons/apple-touch-icon.png">',
        *game_tags(parts.template, parts.address, editions),
    ]
    release = {
        "worker": place("assets/worker.js", parts.bundles["worker.js"]),
        "engine": _engine_files(parts, place, gzip_wasm=False),
        "serviceWorker": SERVICE_WORKER,
        "download": SINGLE_FILE,
        "notices": _NOTICES,
        "media": {re.split("[.-]", name)[0]: f"assets/{name}" for name in parts.media},
        "manifests": {tag: place(*_manifest_in(tag, parts)) for tag in (ENGLISH, *translations)},
    }
    books = f"first/{fingerprint(*prepared.books, *prepared.books.values())}"
    early = {"languages": _language_files(parts, place), "books": books}
    # The preview is for other sites, so no player needs it offline.
    hashes = {path: integrity(content) for path, content in files.items() if path != PREVIEW}
    styles = parts.code("pages.css")
    guide = Guide(editions, parts.pictures, styles, list(parts.media), parts.address)
    pages = guide.pages()
    template = for_site(parts.template)
    worker = parts.code("service-worker.js")
    unnamed_page = fill(template, policy, boot, early, release, tags)
    release["id"] = fingerprint(unnamed_page, worker, *hashes.values(), *pages.values())
    listing = json.dumps({"id": release["id"], "files": hashes, "guide": guide.paths})
    return {
        **files,
        # Only a first visit reads these, so they are not kept offline.
        **{f"{books}/{name}": content for name, content in prepared.books.items()},
        **{path + PAGE: content for path, content in pages.items()},
        **({SITEMAP: sitemap(parts.address, ["", *pages])} if parts.address else {}),
        SINGLE_FILE: _single_file(parts),
        PAGE: fill(template, policy, boot, early, release, tags),
        SERVICE_WORKER: f"const RELEASE = {listing};\n{worker}\n".encode(),
    }


def _single_file(parts: Parts) -> bytes:
    boot, styles = parts.code("boot.js"), parts.code("main.css")
    # Inside a script element this would begin an escape; esbuild has seen to "</script".
    script = parts.code("main.js").replace("<!--", "\\x3c!--")
    for name, content in parts.media.items():
        styles = re.sub(rf"(\./)?{re.escape(name)}", _data_url(name, content), styles)
    policy = {
        "script-src": f"data: 'wasm-unsafe-eval' {inline_source(boot)} {inline_source(script)}",
        "style-src": inline_source(styles),
        **{f"{kind}-src": "data:" for kind in ("img", "font", "connect", "worker")},
    }
    tags = [
        f"<style>{styles}</style>",
        f'<script type="module">{script}</script>',
        f'<link rel="icon" href="{_data_url("icon.svg", parts.icons["icon.svg"])}">',
    ]
    release = {
        "worker": _data_url("worker.js", parts.bundles["worker.js"]),
        "engine": _engine_files(parts, _data_url, gzip_wasm=True),
        "serviceWorker": None,
        "download": None,
        "notices": _data_url(_NOTICES, parts.notices),
        "media": {},
        "manifests": {},
    }
    template = for_single_file(parts.template)
    early = {"languages": _language_files(parts, _data_url), "books": None}
    return fill(template, policy, boot, early, release, tags)


def _engine_files(parts: Parts, place: _Place, *, gzip_wasm: bool) -> dict[str, object]:
    """The `EngineFiles` of static/js/runtime/types.d.ts."""

    def download(name: str, content: bytes, *, gzipped: bool = False) -> dict[str, object]:
        return {
            "name": PurePosixPath(name).name,
            "url": place(name, content),
            "size": len(content),
            "integrity": integrity(content),
            "gzipped": gzipped,
        }

    runtime = parts.runtime
    wasm = runtime.gzipped_wasm if gzip_wasm else runtime.wasm
    return {
        "script": download("runtime/pyodide.js", runtime.script.read_bytes()),
        "wasm": download("runtime/pyodide.wasm", wasm.read_bytes(), gzipped=gzip_wasm),
        # Not named .gz, which some servers would declare as an encoding for the browser to undo.
        "archives": [
            download("runtime/library.bin", runtime.archive.read_bytes(), gzipped=True),
            download("assets/engine.bin", parts.engine.read_bytes(), gzipped=True),
        ],
        "catalogues": {
            tag: download(
                f"languages/{tag}/messages.bin", compress(language.catalogue), gzipped=True
            )
            for tag, language in parts.languages.translations.items()
        },
    }


def _language_files(parts: Parts, place: _Place) -> dict[str, object]:
    """The `LanguageFiles` of static/js/runtime/types.d.ts."""
    return {
        tag: {
            "name": language.name,
            "url": place(f"languages/{tag}/page.json", language.words),
            "integrity": integrity(language.words),
        }
        for tag, language in parts.languages.translations.items()
    }


def _manifest_in(tag: str, parts: Parts) -> tuple[str, bytes]:
    """The path and content of a manifest whose app opens in this language. It is the same app,
    since an app's identity is its start address less the fragment."""
    manifest = json.loads(parts.manifest)
    manifest.update(start_url=f"../../#lang={tag}", scope="../../")
    manifest["icons"] = [{**icon, "src": f"../../{icon['src']}"} for icon in manifest["icons"]]
    folder = "assets" if tag == ENGLISH else "languages"
    return f"{folder}/{tag}/app.webmanifest", json.dumps(manifest).encode()


def _data_url(name: str, content: bytes) -> str:
    return f"data:{media_type(name)};base64,{base64.b64encode(content).decode()}"
