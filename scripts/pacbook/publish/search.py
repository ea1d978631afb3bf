"""Teach Material's search to read Greek and Thai. `assets/search.js` does the same to queries."""

import json
import re
import shutil
from pathlib import Path

_THAI_RUN = re.compile("[\u0e01-\u0e5b]+")
_WORD_BREAK = "\u200b"
# Material's trimmer knows only Latin letters, so punctuation has to separate words instead.
_SEPARATOR = r"[\s\u200b\-–—,.:;·!?()\[\]«»“”‘’\"/]+"
_SCRIPT = Path(__file__).with_name("assets") / "search.js"
_LUNR_LANGUAGE = "pacbook"


def improve_index(index: Path, language: str) -> None:
    """Rewrite an edition's `search/search_index.json`, leaving its excerpts as they read."""
    if language not in ("el", "th"):
        return
    search = json.loads(index.read_bytes())
    search["config"].update(lang=[_LUNR_LANGUAGE], separator=_SEPARATOR, pipeline=[])
    if language == "th":
        # A Thai term is several words, and one of them in a title must not outweigh them all.
        search["config"]["fields"]["title"]["boost"] = 3
        for entry in search["docs"]:
            for field in ("title", "text"):
                entry[field] = _THAI_RUN.sub(_with_word_breaks, entry[field])
    index.write_bytes(json.dumps(search, ensure_ascii=False, separators=(",", ":")).encode())
    # Material's search worker loads the index's language from this folder.
    languages = index.parent.parent / "assets/javascripts/lunr/min"
    shutil.copyfile(_SCRIPT, languages / f"lunr.{_LUNR_LANGUAGE}.min.js")


def _with_word_breaks(run: re.Match[str]) -> str:
    from icu4py.breakers import WordBreaker  # only a Thai edition pays for ICU

    return _WORD_BREAK + _WORD_BREAK.join(WordBreaker(run[0], "th")) + _WORD_BREAK
