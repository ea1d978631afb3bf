"""Small helpers that the kinds of block share."""

import re
from html import escape
from xml.etree.ElementTree import Element, SubElement

from pacbook.problems import Fault
from pacbook.weave.context import Context
from pacbook.weave.document import Block


def element(
    tag: str, css_class: str = "", text: str = "", parent: Element | None = None
) -> Element:
    made = Element(tag) if parent is None else SubElement(parent, tag)
    if css_class:
        made.set("class", css_class)
    made.text = text
    return made


def numbered(block: Block, context: Context) -> str:
    """A token for the block's name and number, as in "Figure 2.1"."""
    target = context.labels.target(context.page, block)
    assert target
    return context.woven.add(f'<span class="pb-number">{escape(target.title(context.page))}</span>')


def listed(block: Block, option: str, count: int, what: str) -> list[str]:
    """An option's entries, one for each of `count` things; empty if the option is absent."""
    if option not in block.options:
        return [""] * count
    entries = [entry.strip() for entry in re.split(r"(?<!\\)\|", block.options[option])]
    if len(entries) != count:
        raise Fault(f"'{option}' has {len(entries)} entries for {count} {what}; divide them by |")
    return entries
