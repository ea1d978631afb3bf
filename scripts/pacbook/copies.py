"""The packaged book, and editable copies of it."""

import re
import shutil
from pathlib import Path

from pacbook.problems import Fault

PACKAGE = Path(__file__).parent
# What a copy needs to build, preview and deploy where pacbook is not installed.
TOOLS = (
    ".github",
    ".gitignore",
    "pyproject.toml",
    "requirements.txt",
    "scripts/book.py",
    "scripts/wheel_hook.py",
)
CONTENTS = ("docs", "snippets", "mkdocs.yml")
TRANSLATED = ("*.el.md", "*.th.md", "catalogue.*.yml")


def packaged_book() -> Path:
    """A wheel carries the book inside the package; in a checkout it lies around it."""
    return PACKAGE / "book" if (PACKAGE / "book").is_dir() else PACKAGE.parents[1]


def write_copy(folder: Path, blank: bool, editions: bool) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise Fault(f"{folder} is not empty, so it is left as it is")
    book, templates = packaged_book(), PACKAGE / "templates"
    contents = templates / "starter" if blank else book
    for name in CONTENTS:
        _copy(contents / name, folder / name, *(() if editions else TRANSLATED))
    for name in TOOLS:
        _copy(book / name, folder / name)
    _copy(PACKAGE, folder / "scripts" / "pacbook", "book")
    _copy(templates / "README.md", folder / "README.md")
    if not editions:
        config = folder / "mkdocs.yml"
        settings = config.read_text(encoding="utf-8")
        config.write_text(re.sub(r"(?m)^ +languages:.*\n", "", settings), encoding="utf-8")


def _copy(source: Path, target: Path, *left_out: str) -> None:
    """Contents only: an installation may be read-only, and the copy is there to be edited."""
    if any(map(source.match, ("__pycache__", ".*_cache", *left_out))):
        return
    if source.is_dir():
        for entry in source.iterdir():
            _copy(entry, target / entry.name, *left_out)
    else:
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, target)
