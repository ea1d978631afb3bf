"""The block that shows a list of rows."""

from dataclasses import replace
from xml.etree.ElementTree import Element

from pacbook.problems import Fault
from pacbook.results import Group, Opaque, Value
from pacbook.weave.context import Context
from pacbook.weave.document import Block
from pacbook.weave.elements import element, listed, numbered
from pacbook.weave.page import Frame

MOST_ROWS = 500


def table(block: Block, context: Context) -> Frame:
    found = context.scope.find(block.argument)
    rows = _rows(found.value)
    width = len(rows[0])
    if "columns" not in block.options:
        raise Fault("a table needs the option 'columns: first head | second head | ...'")
    has_row_heads = "rows" in block.options
    columns = listed(block, "columns", width + has_row_heads, "columns")
    formats = listed(block, "formats", width, "items in a row")
    row_heads = listed(block, "rows", len(rows), "rows")
    is_text = [any(isinstance(row[index], str) for row in rows) for index in range(width)]

    root = element("figure", "pb-table")
    caption = element("figcaption", parent=root)
    grid = element("table", parent=root)
    head = element("tr", parent=element("thead", parent=grid))
    for text, on_left in zip(columns, [True] * has_row_heads + is_text, strict=True):
        _cell(head, text, on_left, scope="col" if text else "")
    body = element("tbody", parent=grid)
    for index, row in enumerate(rows):
        line = element("tr", parent=body)
        if has_row_heads:
            _cell(line, row_heads[index], on_left=True, scope="row")
        for column, value in enumerate(row):
            place, text = f"[{index}][{column}]", ""
            with context.at(block.line, f"table item {block.argument}{place}"):
                if value is not None:
                    item = replace(found, value=value, name=found.name + place)
                    shown = context.citer.show(item, block.argument + place, formats[column])
                    context.check_glyphs(shown.plain())
                    context.cite(item, block)
                    text = context.woven.add(shown.html())
            _cell(line, text, is_text[column])
    return Frame(root, caption, numbered(block, context))


def _rows(value: Value) -> list[list[Value]]:
    rows = value.members if isinstance(value, Group) else [value]
    if len(rows) > MOST_ROWS:
        raise Fault(f"it has {len(rows):,} rows, over the limit of {MOST_ROWS}")
    if too_large := [row for row in rows if isinstance(row, Opaque) and "large" in row.what]:
        raise Fault(f"it is {too_large[0].what}; a table's limit is {MOST_ROWS} rows")
    cells = [row.members for row in rows if isinstance(row, Group)]
    if not cells or len(cells) < len(rows) or len({len(row) for row in cells}) > 1:
        raise Fault("it must be a list of rows, all of one length")
    return cells


def _cell(row: Element, text: str, on_left: bool, scope: str = "") -> None:
    cell = element("th" if scope else "td", text=text, parent=row)
    cell.set("style", f"text-align: {'left' if on_left else 'right'};")
    if scope:
        cell.set("scope", scope)
