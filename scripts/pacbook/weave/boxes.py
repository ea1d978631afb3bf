"""Theorems, proofs, exercises and their like."""

from pacbook.problems import Fault
from pacbook.weave.context import Context
from pacbook.weave.document import Block
from pacbook.weave.elements import element, numbered
from pacbook.weave.page import Frame


def box(block: Block, context: Context) -> Frame:
    folds = block.kind in ("proof", "solution")
    folded = block.options.get("folded", "false").lower()
    if folded not in ("true", "false"):
        raise Fault("'folded' is true or false")
    root = element("details" if folds else "div", f"pb-box pb-{block.kind}")
    if block.kind == "proof" and folded == "false":
        root.set("open", "open")
    title = element("summary" if folds else "p", "pb-box-title", numbered(block, context), root)
    if block.argument:
        title.text = f"{title.text} "
        element("span", "pb-title", block.argument, title)
    return Frame(root, root)
