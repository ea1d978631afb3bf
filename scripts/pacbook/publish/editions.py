"""Chooses the text of each page in one language, and weaves the edition."""

import posixpath
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from pacbook.catalogue import ORIGINAL, Catalogue
from pacbook.problems import Problem
from pacbook.publish.links import Addresses
from pacbook.publish.project import Project, snippet_of
from pacbook.publish.sources import Source
from pacbook.publish.translations import differences, is_behind
from pacbook.weave.book import weave_book
from pacbook.weave.labels import labelled_words
from pacbook.weave.page import Page, Setting, Woven


class Standing(Enum):
    CURRENT = auto()
    BEHIND = auto()
    # The English page stands in, for a translation that no longer builds or for none.
    GAVE_WAY = auto()
    UNTRANSLATED = auto()


@dataclass(frozen=True)
class Leaf:
    """A woven page of an edition."""

    source: Source
    original: Source
    standing: Standing
    woven: Woven


@dataclass(frozen=True)
class Edition:
    catalogue: Catalogue
    leaves: dict[str, Leaf]

    @property
    def problems(self) -> list[Problem]:
        return [problem for leaf in self.leaves.values() for problem in leaf.woven.problems]

    @property
    def chapters(self) -> dict[str, Leaf]:
        return {uri: leaf for uri, leaf in self.leaves.items() if leaf.woven.page.number}


def weave_edition(
    project: Project, language: str, order: Sequence[str], addresses: Addresses, setting: Setting
) -> Edition:
    """`order` is the woven pages as the navigation has them."""
    translations = project.manuscript.translations.get(language, {})
    standings = dict.fromkeys(
        order, Standing.CURRENT if language == ORIGINAL else Standing.UNTRANSLATED
    )
    for uri, translation in translations.items():
        behind = is_behind(translation, project.sources[uri])
        standings[uri] = Standing.BEHIND if behind else Standing.CURRENT
    while True:
        edition = _weave(project, language, standings, addresses, setting)
        if not (failing := list(_must_give_way(edition, project))):
            return edition
        standings |= dict.fromkeys(failing, Standing.GAVE_WAY)


def _weave(
    project: Project,
    language: str,
    standings: Mapping[str, Standing],
    addresses: Addresses,
    setting: Setting,
) -> Edition:
    catalogue = project.manuscript.catalogues[language]
    translations = project.manuscript.translations.get(language, {})
    chapters = [uri for uri in standings if project.sources[uri].is_chapter]
    sources, pages = [], []
    for uri, standing in standings.items():
        original = project.sources[uri]
        is_translated = uri in translations and standing is not Standing.GAVE_WAY
        sources.append(translations[uri] if is_translated else original)
        words = catalogue if is_translated else Catalogue()
        page = Page(
            name=posixpath.splitext(uri)[0],
            url=addresses.url(uri),
            document=project.omissions.unlinked(uri, project.document(sources[-1]), words),
            snippet=snippet_of(original),
            number=chapters.index(uri) + 1 if uri in chapters else None,
            catalogue=words,
        )
        pages.append(page)
    leaves = {}
    for uri, source, woven in zip(standings, sources, weave_book(pages, setting), strict=True):
        original = project.sources[uri]
        woven.problems += addresses.dead_links(uri, woven.page.document)
        if source is not original and standings[uri] is Standing.CURRENT:
            woven.problems += differences(woven.page.document, project.document(original))
        leaves[uri] = Leaf(source, original, standings[uri], woven)
    return Edition(catalogue, leaves)


def _must_give_way(edition: Edition, project: Project) -> Iterator[str]:
    """Translations that are behind and no longer build, or whose old labels break other pages."""
    behind = {uri: leaf for uri, leaf in edition.leaves.items() if leaf.standing is Standing.BEHIND}
    if failing := [uri for uri, leaf in behind.items() if leaf.woven.problems]:
        yield from failing
    elif edition.problems:
        for uri, leaf in behind.items():
            old, new = leaf.woven.page.document, project.document(leaf.original)
            if labelled_words(old).keys() != labelled_words(new).keys():
                yield uri
