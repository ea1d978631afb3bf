"""Checks that the links on woven pages lead somewhere."""

import posixpath
import re
from collections.abc import Iterator, Mapping
from html import unescape
from urllib.parse import unquote, urlsplit

from pacbook.problems import Problem, nearest
from pacbook.storage import composed
from pacbook.weave.document import Document, Link

ANCHOR = re.compile(r"""<\w[^<>]*? (?:id|name)=["']([^"']*)""")
EXTERNAL = re.compile(r"[\w+.-]+:|/")


class Addresses:
    """The site's files: `urls` gives the address of each by its path under docs/."""

    def __init__(self, urls: Mapping[str, str]) -> None:
        self._urls = urls
        self._uris = {_normal(unquote(url)): uri for uri, url in urls.items()}

    def url(self, uri: str) -> str:
        return self._urls[uri].removeprefix("./")

    def dead_links(self, uri: str, document: Document) -> Iterator[Problem]:
        for link in _internal(document):
            if self.target(uri, link) is None:
                folder = posixpath.dirname(uri) or "."
                known = [posixpath.relpath(other, folder) for other in self._urls]
                hint = "" if link.is_raw else nearest(link.target, known)
                yield Problem(document.file, link.line, f"unknown link '{link.target}'{hint}")

    def dead_anchors(
        self, uri: str, document: Document, contents: Mapping[str, str]
    ) -> Iterator[Problem]:
        """`contents` holds the HTML of those pages whose anchors are to be checked."""
        for link in _internal(document):
            anchor, target = unquote(urlsplit(link.target).fragment), self.target(uri, link)
            if anchor and target and target in contents:
                anchors = {unescape(found) for found in ANCHOR.findall(contents[target])}
                if anchor not in anchors:
                    cause = f"unknown anchor '#{anchor}' in {target}{nearest(anchor, anchors)}"
                    yield Problem(document.file, link.line, cause)

    def target(self, uri: str, link: Link) -> str | None:
        path = unquote(urlsplit(link.target).path)
        if not path:
            return uri
        as_source = posixpath.normpath(posixpath.join(posixpath.dirname(uri), path))
        if not link.is_raw and as_source in self._urls:
            return as_source
        folder = posixpath.dirname(unquote(self.url(uri)))
        return self._uris.get(_normal(posixpath.join(folder, path)))


def _internal(document: Document) -> list[Link]:
    return [link for link in document.links if not EXTERNAL.match(link.target)]


def _normal(url: str) -> str:
    return composed(posixpath.normpath(url.removesuffix("index.html") or "."))
