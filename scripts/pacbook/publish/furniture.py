"""What a page gets around its text: a chapter's heading line, notices and lists of handouts."""

import posixpath
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from html import escape, unescape
from urllib.parse import quote

from pacbook.catalogue import Catalogue
from pacbook.publish.editions import Standing
from pacbook.weave.page import Page

NOTICES = {
    Standing.BEHIND: "This translation is behind the English page, which has changed.",
    Standing.GAVE_WAY: "The translation is behind, so the English page stands in its place.",
    Standing.UNTRANSLATED: "This page is only in English.",
}
PLAIN_LINK = re.compile(
    r'(<a (?![^>]*class="(?:pb-|headerlink))[^>]*href="([^"]*)"[^>]*>.*?)</a>', re.DOTALL
)


@dataclass(frozen=True)
class Furniture:
    """`folder` is where the edition lies in the site: "" or "el/"."""

    catalogue: Catalogue
    folder: str
    pdf: bool
    solutions: bool

    def to_site(self, page_url: str, url: str) -> str:
        """From a page of this edition to an address given from the site's root."""
        depth = (self.folder + page_url).count("/")
        return "../" * depth + url or "./"

    def notice(self, standing: Standing, page_url: str) -> str:
        if standing not in NOTICES:
            return ""
        text = self._word(NOTICES[standing])
        if standing is not Standing.UNTRANSLATED:
            english = escape(self.to_site(page_url, page_url))
            text += f' <a href="{english}">{self._word("Read it in English.")}</a>'
        attributes = f'lang="{self.catalogue.language}" data-search-exclude'
        return f'<p class="pb-notice" {attributes}>{text}</p>'

    def chapter_line(self, page: Page, listing_url: str | None) -> str:
        links = self._handout_links(page, page.name)
        if listing_url:
            links.append(_download(page.link(listing_url), self._word("Code")))
        number = f'<span class="pb-chapter-number">{self._word("Chapter")} {page.number}</span>'
        downloads = f'<span class="pb-downloads pb-screen">{" ".join(links)}</span>'
        attributes = f'lang="{self.catalogue.language}" data-search-exclude'
        return f'<p class="pb-chapter" {attributes}>{number} {downloads}</p>'

    def handouts(self, page: Page, titles: Mapping[str, str]) -> str:
        """`titles` holds each chapter's title, as HTML, by its name."""
        if not self.pdf:
            return f"<p>{self._word('This build has no handouts.')}</p>"
        rows = "".join(
            f'<tr><th scope="row">{title}</th>'
            + "".join(f"<td>{link}</td>" for link in self._handout_links(page, name))
            + "</tr>"
            for name, title in {"book": self._word("The whole book"), **titles}.items()
        )
        return f'<div class="pb-handouts"><table><tbody>{rows}</tbody></table></div>'

    def in_english(self, text: str) -> str:
        return f"{text} ({self._word('in English')})"

    def mark_english_links(self, html: str, is_in_english: Callable[[str], bool]) -> str:
        def mark(link: re.Match[str]) -> str:
            return (
                f"{self.in_english(link[1])}</a>" if is_in_english(unescape(link[2])) else link[0]
            )

        return PLAIN_LINK.sub(mark, html)

    def _handout_links(self, page: Page, name: str) -> list[str]:
        copies = [("", "Handout (PDF)"), ("-solutions", "With solutions")][: 1 + self.solutions]
        stem = posixpath.join("pdf", self.catalogue.language, quote(name))
        return [
            _download(self.to_site(page.url, f"{stem}{suffix}.pdf"), self._word(text))
            for suffix, text in (copies if self.pdf else [])
        ]

    def _word(self, english: str) -> str:
        return escape(self.catalogue.translate(english))


def _download(address: str, text: str) -> str:
    return f'<a class="pb-download" href="{escape(address)}">{text}</a>'
