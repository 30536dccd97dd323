"""Redraws the PNG icons from static/icons/icon.svg: `python -m aces_up_dev.icons`."""

from playwright.sync_api import sync_playwright

from aces_up_site.project import Project

from .browsers import chromium_options

_FULL_BLEED = "#felt { rx: 0 }"
_SAFE_ZONE = "#cards { transform: translate(256px, 256px) scale(0.8) }"
_ICONS = {
    "icon-192.png": (192, ""),
    "icon-512.png": (512, ""),
    "apple-touch-icon.png": (180, _FULL_BLEED),
    "maskable-512.png": (512, _FULL_BLEED + _SAFE_ZONE),
}


def main() -> None:
    folder = Project.locate().sources / "static/icons"
    drawing = (folder / "icon.svg").read_text("utf-8")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(**chromium_options(playwright)).new_page()
        for name, (size, style) in _ICONS.items():
            page.set_viewport_size({"width": size, "height": size})
            page.set_content(f"<style>svg {{ position: fixed; inset: 0 }} {style}</style>{drawing}")
            page.screenshot(path=folder / name, omit_background=True)


if __name__ == "__main__":
    main()
