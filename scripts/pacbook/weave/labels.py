"""Numbers the boxes, figures and equations of a book, and resolves references to them."""

import posixpath
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from html import escape

from pacbook.problems import Fault, Problem, nearest
from pacbook.weave.document import Block, Document, Mark, in_solution
from pacbook.weave.kinds import EQUATION, KINDS, Kind
from pacbook.weave.page import Inset, Page

LABEL = re.compile(r"[\w:.-]+")


@dataclass(frozen=True)
class Target:
    page: Page
    line: int
    word: str
    number: str
    anchor: str
    in_solution: bool = False

    def title(self, reader: Page) -> str:
        return f"{reader.catalogue.translate(self.word)} {self.number}".strip()


class Labels:
    def __init__(self, pages: Sequence[Page], omitted: Mapping[str, str]) -> None:
        self._omitted = omitted
        self.problems: list[Problem] = []
        self._targets: dict[tuple[str, Block | Mark], Target] = {}
        self._labelled: dict[str, Target] = {}
        for page in pages:
            self._number(page)
        for page in pages:
            if page.number:
                chapter = Target(page, 1, "Chapter", str(page.number), "")
                self._labelled.setdefault(posixpath.basename(page.name), chapter)

    def target(self, page: Page, item: Block | Mark) -> Target | None:
        return self._targets.get((page.name, item))

    def reference(self, label: str, page: Page, block: Block | None, number_only: bool) -> Inset:
        if label in self._omitted and label not in self._labelled:
            word = "" if number_only else page.catalogue.translate(self._omitted[label])
            text = f"{word} ({page.catalogue.translate('omitted')})".strip()
            return Inset(escape(text), text)
        if label not in self._labelled:
            raise Fault(f"unknown label '{label}'{nearest(label, self._labelled)}")
        target = self._labelled[label]
        if target.in_solution and not in_solution(block):
            raise Fault("it points into a solution, which student copies leave out")
        title = target.title(page)
        is_bare = number_only or target.word == EQUATION.word
        text = (target.number or title) if is_bare else title.replace(" ", "\u00a0")
        same_page = target.page.name == page.name and target.anchor
        address = ("" if same_page else page.link(target.page.url)) + f"#{target.anchor}"
        link = f'<a class="pb-ref" href="{escape(address.removesuffix("#"))}">{escape(text)}</a>'
        return Inset(link, text)

    def _number(self, page: Page) -> None:
        counts: Counter[tuple[str, bool]] = Counter()
        for item, kind, label in sorted(_items(page.document), key=lambda entry: entry[0].line):
            hidden = in_solution(item if isinstance(item, Block) else item.block)
            counter = kind.counter or kind.word.lower()
            counts[counter, hidden] += 1
            # Inside solutions the count is separate, so that student copies have no gaps.
            number = ".".join(str(part) for part in (page.number, counts[counter, hidden]) if part)
            number = "S" * hidden + number
            anchor = label or f"{counter}-{number.replace('.', '-')}"
            shown = f"({number})" if kind is EQUATION else number if kind.counter else ""
            target = Target(page, item.line, kind.word, shown, anchor, hidden)
            self._targets[page.name, item] = target
            if label is not None:
                self._register(label, target)

    def _register(self, label: str, target: Target) -> None:
        first = self._labelled.setdefault(label, target)
        cause = None
        if first is not target:
            where = f"{first.page.document.file}:{first.line}"
            cause = f"duplicate label '{label}', first used at {where}"
        elif not LABEL.fullmatch(label):
            cause = f"the label '{label}' may hold only letters, digits and - _ : ."
        if cause:
            self.problems.append(Problem(target.page.document.file, target.line, cause))


def labelled_words(document: Document) -> dict[str, str]:
    """Each label of a page, with the name of what it is attached to."""
    return {label: kind.word for _, kind, label in _items(document) if label}


def _items(document: Document) -> Iterator[tuple[Block | Mark, Kind, str | None]]:
    for block in document.blocks:
        yield block, KINDS[block.kind], block.options.get("label")
    for mark in document.marks:
        if mark.mode == "display":
            for label in mark.commands("label")[:1]:
                yield mark, EQUATION, label.text
