"""Whether a translation follows the present English text, and whether it is faithful to it."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from pacbook.problems import Problem
from pacbook.publish.catalogues import LANGUAGE
from pacbook.publish.sources import FRONT_MATTER, Source
from pacbook.weave.document import Document
from pacbook.weave.kinds import KINDS

TRANSLATION_URI = re.compile(rf"(?P<stem>.*)\.(?P<language>{LANGUAGE})\.md")


def is_behind(translation: Source, original: Source) -> bool:
    return translation.meta.get("follows") != original.version


def record(path: Path, translation: Source, original: Source) -> None:
    """Writes into a translation's front matter that it follows the original as it is now."""
    front = FRONT_MATTER.match(translation.text.lstrip()) if translation.meta else None
    others = re.sub(r"(?m)^follows *:.*\n", "", front[1] if front else "")
    text = f"---\nfollows: {original.version}\n{others}---\n{translation.body}"
    draft = path.with_name(f".{path.name}.draft")
    draft.write_text(text, encoding="utf-8", newline="\n")
    draft.replace(path)


def differences(translation: Document, original: Document) -> Iterator[Problem]:
    """Word order is free, so what is cited is compared as a set; blocks keep their order."""
    ours, theirs = _cited(translation), _cited(original)
    for what in ours.keys() - theirs.keys():
        yield Problem(translation.file, ours[what], f"{what} is not in {original.file}")
    for what in theirs.keys() - ours.keys():
        yield Problem(translation.file, 1, f"{what} of {original.file}:{theirs[what]} is missing")
    absent = [(1, "no more")]
    pairs = zip(_outline(translation) + absent, _outline(original) + absent, strict=False)
    for (line, block), (original_line, wanted) in pairs:
        if block != wanted:
            cause = f"found {block} where {original.file}:{original_line} has {wanted}"
            yield Problem(translation.file, line, cause)
            break
    if translation.fences != original.fences:
        yield Problem(translation.file, 1, f"its fenced code differs from that of {original.file}")


def anchor_differences(translation: Document, anchors: Sequence[str]) -> Iterator[Problem]:
    """`anchors` are those of the original's headings, in order."""
    if len(translation.headings) != len(anchors):
        cause = f"it has {len(translation.headings)} headings, and its original {len(anchors)}"
        yield Problem(translation.file, 1, cause)
        return
    for (line, anchor), wanted in zip(translation.headings, anchors, strict=True):
        if anchor != wanted:
            cause = f"end this heading with {{#{wanted}}}, its anchor in every edition"
            yield Problem(translation.file, line, cause)


def _cited(document: Document) -> dict[str, int]:
    same_as = {"eq": "val", "ref*": "ref"}
    return {
        f"\\{same_as.get(atom.command, atom.command)}{{{atom.text}}}": atom.line
        for atom in document.commands("val", "eq", "claim", "lit", "ref", "ref*", "label")
    }


def _outline(document: Document) -> list[tuple[int, str]]:
    outline = []
    for block in document.blocks:
        shown = [block.argument] if KINDS[block.kind].shows else []
        fixed = [block.options[name] for name in ("label", "formats") if name in block.options]
        outline.append((block.line, f"'{' '.join([block.kind, *shown, *fixed])}'"))
    return outline
