"""Reads a page line by line, telling code from prose and finding its blocks.

Markdown forgets line numbers, and the YAML of block options spoils ordinary sentences, so this
goes first. Each of pacbook's blocks reaches Markdown as `/// pacbook | index`.
"""

import re
from collections.abc import Collection
from dataclasses import dataclass

from pacbook.problems import nearest
from pacbook.weave.document import Block, Document
from pacbook.weave.inline import scan_prose
from pacbook.weave.kinds import KINDS, PROSE_OPTIONS

FENCE = re.compile(r"[ >]*(`{3,}(?=[^`]*$)|~{3,})")
SLASHES = re.compile(r"( *)(/{3,}) *(.*?) *")
HEADER = re.compile(r"([\w-]+) *(?:\| *(.*))?")
OPTION = re.compile(r"([\w-]+):(?: +(.*))?")
OPEN_COMMENT = re.compile(r" *<!--(?!.*-->)")
# Lists, definitions, footnotes, admonitions and tabs indent their content without making it code.
CONTAINER = re.compile(r"[-*+:] |\d+\. |\[\^.*\]:|!!!|\?\?\?|===|<\w")
# Longer than any fence an author types, and different at each depth.
OWN_FENCE = 20


@dataclass
class Open:
    slashes: str
    block: Block
    is_foreign: bool


def scan(file: str, text: str, first_line: int, foreign_kinds: Collection[str]) -> Document:
    return Scanner(file, text, first_line, foreign_kinds).read()


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


class Scanner:
    def __init__(self, file: str, text: str, first_line: int, foreign: Collection[str]) -> None:
        self._document = Document(file)
        self._lines = text.expandtabs(4).split("\n")
        self._first_line = first_line
        self._foreign_kinds = foreign
        self._position = 0
        self._prose_start = 0
        self._open: list[Open] = []
        self._content_indent = 0

    def read(self) -> Document:
        while self._position < len(self._lines):
            line = self._lines[self._position]
            if fence := FENCE.match(line):
                self._read_fence(fence[1])
            elif self._is_indented_code(line):
                self._keep_through(self._end_of_indent(self._content_indent + 4))
            elif OPEN_COMMENT.match(line):
                self._keep_through(self._find(r".*-->.*", "comment"))
            elif slashes := SLASHES.fullmatch(line):
                self._flush_prose()
                (self._open_block if slashes[3] else self._close_block)(*slashes.groups())
                self._prose_start = self._position
            else:
                self._follow_containers(line)
                self._position += 1
        self._flush_prose()
        for unclosed in self._open:
            cause = f"this {unclosed.block.kind} block is never closed; end it with ///"
            self._document.complain(unclosed.block.line, cause)
        numbered = enumerate(self._lines, start=self._first_line)
        self._document.lines_beyond_ascii = [pair for pair in numbered if not pair[1].isascii()]
        return self._document

    @property
    def _line(self) -> int:
        return self._first_line + self._position

    @property
    def _block(self) -> Block | None:
        return next((one.block for one in reversed(self._open) if not one.is_foreign), None)

    def _emit(self, text: str) -> None:
        self._document.skeleton.append((text, self._block))

    def _flush_prose(self) -> None:
        if lines := self._lines[self._prose_start : self._position]:
            line = self._first_line + self._prose_start
            self._emit(scan_prose(self._document, "\n".join(lines), line, self._block))
        self._prose_start = self._position

    def _keep_through(self, last: int) -> None:
        self._flush_prose()
        self._emit("\n".join(self._lines[self._position : last + 1]))
        self._position = self._prose_start = last + 1

    def _find(self, pattern: str, what: str) -> int:
        for index in range(self._position + 1, len(self._lines)):
            if re.fullmatch(pattern, self._lines[index]):
                return index
        self._document.complain(self._line, f"this {what} is never closed")
        return self._position

    def _end_of_indent(self, indent: int) -> int:
        """The last line of those after this one that are indented so far."""
        last = self._position
        while (following := self._lines[last + 1 : last + 2]) and following[0].strip():
            if _indent(following[0]) < indent:
                break
            last += 1
        return last

    def _read_fence(self, fence: str) -> None:
        last = self._find(rf"[ >]*{fence} *", "code fence")
        self._document.fences.append("\n".join(self._lines[self._position + 1 : last]))
        self._keep_through(last)

    def _after_a_blank(self) -> bool:
        return self._position == 0 or not self._lines[self._position - 1].strip()

    def _is_indented_code(self, line: str) -> bool:
        deep = _indent(line) >= self._content_indent + 4
        return deep and bool(line.strip()) and self._after_a_blank()

    def _follow_containers(self, line: str) -> None:
        level = _indent(line) // 4 * 4
        if CONTAINER.match(line.lstrip(" ")):
            self._content_indent = level + 4
        elif line.strip() and self._after_a_blank():
            self._content_indent = min(self._content_indent, level)

    def _open_block(self, indent: str, slashes: str, header: str) -> None:
        parts = HEADER.fullmatch(header)
        block = Block(parts[1].lower() if parts else header.split()[0], self._line, self._block)
        last = self._end_of_indent(len(indent) + 1)
        if parts and block.kind in KINDS:
            self._open.append(Open(slashes, block, is_foreign=False))
            self._read_heading(block, parts[2] or "", last)
            fence = "/" * (OWN_FENCE + len(self._open))
            self._emit(f"\n{indent}{fence} pacbook | {len(self._document.blocks)}\n")
            self._document.blocks.append(block)
        else:
            self._open.append(Open(slashes, block, is_foreign=True))
            if not parts:
                cause = f"write a block's first line as '/// {block.kind} | its title or name'"
                self._document.complain(block.line, cause)
            elif block.kind not in self._foreign_kinds:
                hint = nearest(block.kind, [*KINDS, *self._foreign_kinds])
                self._document.complain(block.line, f"unknown block '{block.kind}'{hint}")
            else:
                self._document.foreign_blocks.append(block)
                title = scan_prose(self._document, header, block.line, self._block)
                options = self._lines[self._position + 1 : last + 1]
                self._emit("\n".join([f"{indent}{slashes} {title}", *options]))
        self._position = last + 1

    def _read_heading(self, block: Block, argument: str, last: int) -> None:
        kind, document = KINDS[block.kind], self._document
        block.argument = argument
        if not kind.shows:
            block.argument = scan_prose(document, argument, block.line, block, heading=True)
        lines = self._lines[self._position + 1 : last + 1]
        found: list[tuple[int, str, list[str]]] = []
        for number, line in enumerate(lines, start=block.line + 1):
            option = OPTION.fullmatch(line.strip())
            if option and _indent(line) == _indent(lines[0]):
                found.append((number, option[1], [option[2] or ""]))
            elif found:
                found[-1][2].append(line.strip())
            else:
                cause = "expected 'option: value'; a block's content is not indented"
                document.complain(number, cause)
        known = (*kind.options, "label")
        for number, name, parts in found:
            value = re.sub(r"""(?s)\A(["'])((?:(?!\1).)*)\1\Z""", r"\2", "\n".join(parts).strip())
            if name in PROSE_OPTIONS:
                value = scan_prose(document, value, number, block, heading=True)
            if name not in known:
                hint = nearest(name, known) or f"; it takes {', '.join(known)}"
                document.complain(number, f"a {block.kind} block has no option '{name}'{hint}")
            block.options[name] = value.replace("\n", " ")

    def _close_block(self, indent: str, slashes: str, _: str) -> None:
        if not self._open or self._open[-1].slashes != slashes:
            self._document.complain(self._line, f"this {slashes} closes no block")
        else:
            own = "/" * (OWN_FENCE + len(self._open))
            self._emit(f"\n{indent}{slashes if self._open[-1].is_foreign else own}\n")
            self._open.pop()
        self._position += 1
