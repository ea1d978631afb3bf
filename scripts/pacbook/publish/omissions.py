"""Pages that a lecturer leaves out, and what becomes of the places that refer to them."""

import posixpath
import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any
from urllib.parse import unquote, urlsplit

from pacbook.catalogue import Catalogue
from pacbook.weave.document import Document, Link
from pacbook.weave.labels import labelled_words


def without(navigation: Any, omitted: Collection[str]) -> Any:
    """The `nav` of mkdocs.yml, less the omitted pages and any section that they leave empty."""
    if isinstance(navigation, dict):
        return {
            title: kept for title in navigation if (kept := without(navigation[title], omitted))
        }
    if isinstance(navigation, list):
        return [kept for item in navigation if (kept := without(item, omitted))]
    return None if navigation in omitted else navigation


@dataclass(frozen=True)
class Omissions:
    uris: Collection[str]
    # What each label of those pages was attached to, such as "Theorem".
    labels: Mapping[str, str]

    @classmethod
    def of(cls, documents: Mapping[str, Document]) -> "Omissions":
        labels = {posixpath.basename(uri).partition(".")[0]: "Chapter" for uri in documents}
        for document in documents.values():
            labels |= labelled_words(document)
        return cls(documents.keys(), labels)

    def unlinked(self, uri: str, document: Document, catalogue: Catalogue) -> Document:
        """The document with each link to an omitted page turned into plain text."""
        dead = self._links(uri, document)
        if not dead:
            return document
        targets = "|".join(re.escape(link.target) for link in dead)
        link = re.compile(rf"\[([^\[\]]*)\]\((?:{targets})\)(?:\{{.*?\}})?")
        marked = rf"\1 ({catalogue.translate('omitted')})"
        skeleton = [(link.sub(marked, text), block) for text, block in document.skeleton]
        links = [link for link in document.links if link not in dead]
        return replace(document, skeleton=skeleton, links=links)

    def mentions(self, uri: str, document: Document) -> Iterator[int]:
        yield from (link.line for link in self._links(uri, document))
        yield from (ref.line for ref in document.commands("ref", "ref*") if ref.text in self.labels)

    def _links(self, uri: str, document: Document) -> list[Link]:
        def source_of(link: Link) -> str:
            path = unquote(urlsplit(link.target).path)
            return posixpath.normpath(posixpath.join(posixpath.dirname(uri), path))

        return [link for link in document.links if self.uris and source_of(link) in self.uris]
