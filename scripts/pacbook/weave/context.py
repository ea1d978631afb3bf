"""All that weaving one page draws on, and the record that it leaves."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from pacbook.problems import Fault, Problem
from pacbook.weave.citations import Citer
from pacbook.weave.document import Block, in_solution
from pacbook.weave.labels import Labels
from pacbook.weave.lookup import AlreadyReported, Found, Scope
from pacbook.weave.page import Page, Setting, Woven


class Context:
    def __init__(
        self, page: Page, setting: Setting, labels: Labels, counts: Mapping[str, int]
    ) -> None:
        self.page, self.setting, self.labels = page, setting, labels
        self.woven = Woven(page, problems=list(page.document.problems))
        self.scope = Scope(setting.runs, page.snippet, counts)
        self.citer = Citer(page.catalogue, self.address)
        # For each explorer's block, the markup of its changing parts in every frame.
        self.slots: dict[Block, list[Sequence[str]]] = {}

    def address(self, file: str, line: int) -> str:
        if not file:
            return self.page.link("values.json")
        return f"{self.page.link(self.setting.listing_url(file))}#line-{line}"

    def cite(self, found: Found, block: Block | None) -> None:
        self.woven.cited.append((found, in_solution(block)))

    def publish(self, url: str, content: str, block: Block) -> str:
        """Adds a file to the site, and gives the link to it."""
        if self.setting.solutions or not in_solution(block):
            self.woven.files[url] = content
        return self.page.link(url)

    def check_glyphs(self, text: str) -> None:
        if missing := self.setting.missing_glyphs(text):
            listed = ", ".join(f"{glyph!r} (U+{ord(glyph):04X})" for glyph in sorted(missing)[:5])
            raise Fault(f"no font has a glyph for {listed}")

    @contextmanager
    def at(self, line: int, subject: str = "") -> Iterator[None]:
        """Turns a Fault into a problem at this line, and lets weaving go on."""
        try:
            yield
        except AlreadyReported:
            pass
        except Fault as fault:
            cause = f"{subject}: {fault}" if subject else str(fault)
            self.woven.problems.append(Problem(self.page.document.file, line, cause))
