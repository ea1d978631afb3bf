"""Finds the maths, commands, links and headings in a stretch of prose."""

import re
from typing import Literal

from pacbook.problems import nearest
from pacbook.weave import numerals, tex
from pacbook.weave.document import COMMANDS, Atom, Block, Document, Link, Mark, token

WITHIN_PARAGRAPH = r"(?!\n[ ]*\n)"
PIECE = re.compile(
    rf"""(?P<dollar>\\\$)
    |(?P<code>\\[^A-Za-z]
        |(?<!`)(?P<ticks>`+)(?!`)(?:{WITHIN_PARAGRAPH}.)+?(?<!`)(?P=ticks)(?!`)
        |<!--.*?-->
        |<(?P<tag>code|pre|script|style)\b.*?</(?P=tag)>)
    |\$\$(?P<display>(?:\\.|[^$\\])+)\$\$
    |(?P<unclosed>\$\$)
    |\$(?!\s)(?P<inline>(?:{WITHIN_PARAGRAPH}(?:\\.|[^$\\`]))+)(?<!\s)\$(?!\d)
    |{tex.COMMAND}
    |(?P<unknown>(?:\\[A-Za-z]+|/(?:val|eq|claim))(?=\{{)|(?<![\w:])\\[A-Za-z]+)""",
    re.VERBOSE | re.DOTALL,
)
LINK = re.compile(
    r"""\]\(\s*(?:<([^>]*)>|((?:[^\s()]|\([^\s()]*\))+))
    |^\ {0,3}\[(?!\^)[^\]]+\]:\ *<?([^\s>]+)
    |<\w[^<>]*\b(?:href|src)=["']([^"']*)""",
    re.VERBOSE | re.MULTILINE,
)
HEADING = re.compile(r"^#{1,6}.*?(?:\{:? *#([^\s}]+).*\})? *$", re.MULTILINE)
IMAGE_WITHOUT_ALT = re.compile(r"!\[\s*\][(\[]")

SIGNS = {"<=": "≤", ">=": "≥", "&le;": "≤", "&ge;": "≥", "&lt;": "<", "&gt;": ">", "<sup>": "^"}
SIGNS |= {"²": "^", "³": "^", "−": "-", "!=": "≠"}
SIGN = "|".join(map(re.escape, SIGNS)) + r"|[=≈≠≤≥+×·/^]"
# A bare < or > counts only between spaces: otherwise it belongs to a tag or a quotation.
SIGN_BEFORE = re.compile(rf"({SIGN}|(?<=[^\s>] )[<>-](?= ))[\s*_]*\Z")
SIGN_AFTER = re.compile(rf"[*_%]* *({SIGN}|(?<= )[<>-](?= ))")
REACH = 12


def scan_prose(
    document: Document, text: str, first_line: int, block: Block | None, heading: bool = False
) -> str:
    """Adds what it finds to the document, and returns the text with tokens for the marks."""
    skeleton, prose = [], []
    end, line = 0, first_line
    previous: Mark | None = None
    for piece in PIECE.finditer(text):
        gap = text[end : piece.start()]
        line += gap.count("\n")
        mark = None
        if mode := _mode(piece):
            atoms = _atoms(piece, mode, line, quoted=_is_quoted(text, piece.start()))
            mark = Mark(mode, atoms, line, block, heading)
            _look_around(mark, text, piece, previous if not gap.strip(" *_\n") else None)
            for number, cause in numerals.in_formula(mark):
                document.complain(number, cause)
            document.marks.append(mark)
        elif piece["unclosed"]:
            document.complain(line, "this $$ is never closed")
        elif name := piece["unknown"]:
            document.complain(line, _about_unknown(name))
        kept = "$" if piece["dollar"] else piece[0]
        skeleton += [gap, token(len(document.marks) - 1) if mark else kept]
        prose += [gap, re.sub(r"[^\n]", "\0", piece[0])]
        end, line, previous = piece.end(), line + piece[0].count("\n"), mark
    _read_prose(document, "".join([*prose, text[end:]]), first_line)
    return "".join([*skeleton, text[end:]])


def _mode(piece: re.Match[str]) -> Literal["prose", "inline", "display"] | None:
    if piece["display"]:
        return "display"
    return "inline" if piece["inline"] else "prose" if piece["command"] else None


def _is_quoted(text: str, position: int) -> bool:
    return text[text.rfind("\n", 0, position) + 1 : position].lstrip().startswith(">")


def _atoms(piece: re.Match[str], mode: str, line: int, quoted: bool) -> list[Atom]:
    if mode == "prose":
        return [Atom(piece["argument"].strip(), line, piece["command"])]
    return tex.split(re.sub(r"\n[ >]*", "\n", piece[mode]) if quoted else piece[mode], line)


def _look_around(mark: Mark, text: str, piece: re.Match[str], touching: Mark | None) -> None:
    """A relation may be spelt in the prose, or in a formula that ends just before the mark."""
    if mark.mode == "display":
        return
    if sign := SIGN_BEFORE.search(text, max(0, piece.start() - REACH), piece.start()):
        mark.before = [Atom(SIGNS.get(sign[1], sign[1]))]
    if sign := SIGN_AFTER.match(text, piece.end()):
        mark.after = [Atom(SIGNS.get(sign[1], sign[1]))]
    if touching and touching.mode != "display":
        last, first = tex.significant(touching.atoms)[-1:], tex.significant(mark.atoms)[:1]
        mark.before = [atom for atom in last if tex.is_sign(atom) and not atom.command]
        touching.after = [atom for atom in first if tex.is_sign(atom) and not atom.command]


def _about_unknown(written: str) -> str:
    name = written[1:]
    if name in COMMANDS:
        return f"write this command as \\{name}{{...}}, on one line"
    hint = nearest(f"\\{name}", [f"\\{command}" for command in COMMANDS])
    return f"unknown command {written} in prose{hint or '; TeX belongs between $ signs'}"


def _read_prose(document: Document, prose: str, first_line: int) -> None:
    """`prose` has its code, maths and commands blanked out, and its line breaks intact."""

    def line_of(position: int) -> int:
        return first_line + prose.count("\n", 0, position)

    for numeral in numerals.in_prose(prose):
        document.complain(line_of(numeral.start()), numerals.about(numeral[0]))
    for link in LINK.finditer(prose):
        target = "".join(link.groups(""))
        document.links.append(Link(line_of(link.start()), target, is_raw=link[4] is not None))
    for heading in HEADING.finditer(prose):
        document.headings.append((line_of(heading.start()), heading[1] or ""))
    for image in IMAGE_WITHOUT_ALT.finditer(prose):
        document.complain(line_of(image.start()), "this image has no alt text; put it in the [ ]")
