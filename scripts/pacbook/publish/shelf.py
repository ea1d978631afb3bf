"""Every edition, woven before any is written, so that one run lists the problems of all."""

from collections.abc import Iterator, Sequence

from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation

from pacbook.catalogue import ORIGINAL
from pacbook.problems import Problem
from pacbook.publish import labs, values
from pacbook.publish.editions import Standing, weave_edition
from pacbook.publish.fonts import missing_glyphs
from pacbook.publish.links import Addresses
from pacbook.publish.listings import listing_uri
from pacbook.publish.project import Project
from pacbook.publish.site import Site
from pacbook.publish.translations import anchor_differences
from pacbook.weave.page import Setting


class Shelf:
    def __init__(
        self,
        project: Project,
        languages: Sequence[str],
        navigation: Navigation,
        files: Files,
        solutions: bool,
    ) -> None:
        self.project = project
        published = [file for file in files if file.inclusion.is_included()]
        self.addresses = Addresses({file.src_uri: file.url for file in published})
        uris = [page.file.src_uri for page in navigation.pages] + sorted(project.sources)
        order = [uri for uri in dict.fromkeys(uris) if uri in project.sources]
        setting = Setting(
            snippets=project.manuscript.root / "snippets",
            runs=project.runs,
            listing_url=lambda script: self.addresses.url(listing_uri(script)),
            missing_glyphs=missing_glyphs,
            colour=project.colouring,
            solutions=solutions,
            omitted_labels=project.omissions.labels,
        )
        self.editions = {
            language: weave_edition(project, language, order, self.addresses, setting)
            for language in languages
        }
        leaves = self.editions[languages[0]].leaves.values()
        self.values = values.cited_values((leaf.woven for leaf in leaves), solutions)

    def problems(self, first: Site) -> Iterator[Problem]:
        """`first` is the edition that has just been rendered, and the only one so far."""
        yield from self.project.problems
        for lab in filter(None, self.project.labs.values()):
            yield from labs.figure_problems(lab)
        for leaf in first.edition.chapters.values():
            if leaf.woven.page.name == "book":
                yield Problem(leaf.original.file, 1, "book.pdf is the whole book; rename this page")
        has_english = first.edition.catalogue.language == ORIGINAL
        for edition in self.editions.values():
            yield from edition.problems
            for uri, leaf in edition.leaves.items():
                is_translation = leaf.source is not leaf.original
                if has_english and is_translation and leaf.standing is Standing.CURRENT:
                    anchors = first.heading_anchors(uri)
                    yield from anchor_differences(leaf.woven.page.document, anchors)

    def news(self) -> Iterator[str]:
        """What an author should hear after a build that succeeded."""
        for language, edition in self.editions.items():
            for uri, translation in self.project.manuscript.translations.get(language, {}).items():
                leaf = edition.leaves[uri]
                if leaf.standing is not Standing.CURRENT:
                    gave_way = leaf.standing is Standing.GAVE_WAY
                    outcome = " and no longer builds, so the English stands in" * gave_way
                    yield f"{translation.file} is behind {leaf.original.file}{outcome}"
        for uri, source in self.project.sources.items():
            mentions = self.project.omissions.mentions(uri, self.project.document(source))
            if lines := ", ".join(map(str, sorted(set(mentions)))):
                yield f"{source.file} refers to an omitted page (line {lines})"
        yield from values.changes(self.values, self.project.cache)
