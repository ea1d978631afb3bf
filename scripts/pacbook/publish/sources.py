"""A page's file: its front matter and its text."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from pacbook.problems import Problem, Stop
from pacbook.storage import digest, read_text

FRONT_MATTER = re.compile(r"---[ \t]*\n(.*?\n)?(?:\.\.\.|---)[ \t]*(?:\n|\Z)", re.DOTALL)
OWN_KEY = re.compile(r"^(?:snippet|chapter|follows) *:", re.MULTILINE)


@dataclass(frozen=True)
class Source:
    file: str
    text: str
    meta: dict[str, Any]
    body: str
    first_line: int = 1

    @property
    def is_woven(self) -> bool:
        return "snippet" in self.meta or isinstance(self.meta.get("chapter"), bool)

    @property
    def is_chapter(self) -> bool:
        return self.is_woven and self.meta.get("chapter") is not False

    @property
    def version(self) -> str:
        """What a translation records of the text that it follows."""
        return "sha256-" + digest(self.text.strip())[:12]

    def line_of(self, key: str) -> int:
        return self.line_with(f"{key}:")

    def line_with(self, text: str) -> int:
        return self.text.count("\n", 0, max(0, self.text.find(text))) + 1


def read_source(path: Path, file: str) -> Source:
    text = read_text(path, file)
    start = len(text) - len(text.lstrip())
    front = FRONT_MATTER.match(text, start)
    if not front or (start and not OWN_KEY.search(front[0])):
        return Source(file, text, {}, text)
    try:
        meta = yaml.safe_load(front[1] or "")
    except yaml.YAMLError:
        meta = None
    if not isinstance(meta, dict) and OWN_KEY.search(front[0]):
        cause = "the front matter is not valid YAML; write each line as 'key: value'"
        raise Stop(Problem(file, 1, cause + ", with the value in quotes if it holds a colon"))
    first_line = text.count("\n", 0, front.end()) + 1
    return Source(
        file, text, meta if isinstance(meta, dict) else {}, text[front.end() :], first_line
    )


def with_front_matter(meta: dict[str, Any], body: str) -> str:
    return f"---\n{yaml.safe_dump(meta, allow_unicode=True)}---\n{body}"
