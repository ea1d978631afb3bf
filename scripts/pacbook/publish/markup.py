"""Mends to a finished page, for screen readers, the language switcher and line breaks."""

import re

from pacbook.publish.excerpts import quotable

# Material's script puts each copy button in a navigation landmark of its own, without a name.
_NOT_LANDMARKS = (
    '<script>addEventListener("load",()=>document.querySelectorAll(".md-code__nav")'
    '.forEach(nav=>nav.role="none"))</script>'
)
_MENDS = [
    # Material takes each of these for the root of a site and requests a sitemap under it.
    # The switcher's own links already lead to the same page in each edition.
    (r'<link rel="alternate" href="[^"]*" hreflang="[^"]*">', ""),
    # The search dialog has no name: lend it that of its field.
    (r'(?s)(<div class="md-search" [^>]*role="dialog")(>.*?( aria-label="[^"]*"))', r"\1\3\2"),
    # Each language is named in that language.
    (r'( hreflang=("[^"]*"))( class="md-select__link")', r"\1 lang=\2\3"),
    (r"</body>", f"{_NOT_LANDMARKS}</body>"),
]
_FORMULA = r"<math>[^<]*(?:<(?!/math>)[^<]*)*</math>"
_FORMULA_AS_HEAD = re.compile(rf"(<th\b[^>]*>)({_FORMULA})")
_FORMULA_IN_SENTENCE = re.compile(
    rf'(?:{_FORMULA}|<span data-slot="\d+">{_FORMULA}</span>)(?:[.,;:?!·)\]]+|-\w+)'
)


def polish(html: str) -> str:
    """Mend a whole page."""
    for pattern, replacement in _MENDS:
        html = re.sub(pattern, replacement, html)
    html = _FORMULA_AS_HEAD.sub(_named, html)
    # Browsers would break the line between a formula and its full stop.
    return _FORMULA_IN_SENTENCE.sub(r'<span class="pb-unbroken">\g<0></span>', html)


def _named(head: re.Match[str]) -> str:
    """A screen reader repeats a head's name with each cell, and a formula has none."""
    text = quotable(head[2]).replace("<sub>", "_").replace("<sup>", "^")
    name = re.sub("</su[bp]>", " ", text).strip().replace('"', "&quot;")
    return head[1] + head[2].replace("<math>", f'<math aria-label="{name}">', 1)
