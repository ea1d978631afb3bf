"""Fits Material's settings, navigation and finished pages to an edition."""

import re
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure import StructureItem
from mkdocs.structure.files import File

from pacbook.catalogue import ORIGINAL, Catalogue
from pacbook.publish.catalogues import translate_if_known
from pacbook.publish.fonts import web_fonts

ASSETS = "assets/pacbook"
SITE_STYLE = f"{ASSETS}/site.css"
# Material would make a switcher's link relative to the edition's root, which it has to leave.
SWITCHER_LINK = re.compile(r'href="pacbook:([\w-]+)"')


def folder_of(language: str) -> str:
    return "" if language == ORIGINAL else f"{language}/"


def asset_files(config: MkDocsConfig) -> list[File]:
    folders = {ASSETS: Path(__file__).with_name("assets"), f"{ASSETS}/fonts": web_fonts()}
    return [
        File.generated(
            config, f"{url}/{path.relative_to(folder).as_posix()}", abs_src_path=str(path)
        )
        for url, folder in folders.items()
        for path in sorted(folder.rglob("*"))
        if path.is_file()
    ]


def translate_settings(config: MkDocsConfig, catalogue: Catalogue) -> None:
    config.theme["language"] = catalogue.language
    config.extra_javascript.append(f"{ASSETS}/search.js")
    for key in ("site_name", "site_description", "copyright"):
        config[key] = config[key] and translate_if_known(catalogue, config[key])
    palettes = config.theme.get("palette")
    for palette in palettes if isinstance(palettes, list) else ():
        if toggle := palette.get("toggle"):
            toggle["name"] = translate_if_known(catalogue, toggle.get("name", ""))
    toc = config.mdx_configs.setdefault("toc", {})
    toc["permalink_title"] = catalogue.translate("Permanent link")


def translate_navigation(items: Iterable[StructureItem], catalogue: Catalogue) -> None:
    for item in items:
        if item.title:
            item.title = translate_if_known(catalogue, item.title)
        translate_navigation(getattr(item, "children", None) or (), catalogue)


def add_switcher(config: MkDocsConfig, catalogues: Mapping[str, Catalogue]) -> None:
    config.extra["alternate"] = [
        {
            "name": catalogue.entries.get("Name of this language", "English"),
            "link": f"pacbook:{language}",
            "lang": language,
        }
        for language, catalogue in catalogues.items()
    ]


def point_switcher(html: str, address_of: Callable[[str], str]) -> str:
    """`address_of` takes an edition's folder, and gives the link to this page in it."""
    return SWITCHER_LINK.sub(lambda link: f'href="{address_of(folder_of(link[1]))}"', html)


def link_assets(html: str, page_url: str) -> str:
    assets = "../" * page_url.count("/") + ASSETS
    style = f'<link rel="stylesheet" href="{assets}/pacbook.css">'
    script = f'<script defer src="{assets}/pacbook.js"></script>'
    return html.replace("</head>", f"{style}{script}</head>", 1)


def mark_as_english(html: str) -> str:
    return html.replace("<article ", f'<article lang="{ORIGINAL}" ', 1)
