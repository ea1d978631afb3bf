"""Syntax colouring, remembered between builds: the lexer alone takes a tenth of a quick one."""

from pathlib import Path

import pygments

from pacbook import storage


class Colouring:
    def __init__(self, cache: Path) -> None:
        self._entry = cache / f"colouring-{pygments.__version__}"
        self._earlier: dict[str, str] = storage.load(self._entry) or {}
        self._used: dict[str, str] = {}

    def __call__(self, code: str) -> str:
        """Python as HTML, line for line."""
        if code not in self._used:
            self._used[code] = self._earlier.get(code) or _colour(code)
        return self._used[code]

    def save(self) -> None:
        if self._used != self._earlier:
            storage.store(self._entry, self._used)


def _colour(code: str) -> str:
    from pygments.formatters.html import HtmlFormatter
    from pygments.lexers.python import PythonLexer

    return pygments.highlight(code, PythonLexer(stripnl=False), HtmlFormatter(nowrap=True))
