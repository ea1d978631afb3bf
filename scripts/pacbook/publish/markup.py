"""Mends to Material's own markup, for screen readers and for the language switcher."""

import re

_MENDS = [
    # Material takes each of these for the root of a site and requests a sitemap under it.
    # The switcher's own links already lead to the same page in each edition.
    (r'<link rel="alternate" href="[^"]*" hreflang="[^"]*">', ""),
    # The search dialog has no name: lend it that of its field.
    (r'(?s)(<div class="md-search" [^>]*role="dialog")(>.*?( aria-label="[^"]*"))', r"\1\3\2"),
    # Each language is named in that language.
    (r'( hreflang=("[^"]*"))( class="md-select__link")', r"\1 lang=\2\3"),
]


def polish(html: str) -> str:
    """Mend a whole page."""
    for pattern, replacement in _MENDS:
        html = re.sub(pattern, replacement, html)
    return html
