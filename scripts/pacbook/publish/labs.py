"""A lab: a percent-format script that becomes a page, a notebook and a zip."""

import io
import json
import posixpath
import re
import zipfile
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from pacbook import storage
from pacbook.catalogue import ORIGINAL
from pacbook.palette import in_light_colours
from pacbook.problems import Problem
from pacbook.results import Cell, Drawing, Run
from pacbook.run.fingerprints import installation
from pacbook.weave.page import Page

CELL_BREAK = "<!--cell-->"
GAP = re.compile(r"(?:<p>)?PACBOOK(TEXT|FIGURE)(\d+)(?:</p>)?")
# mkdocs-jupyter's own look and its copy button; the site has both.
EXTRAS = re.compile(
    r"<(script|style)\b.*?</\1>|<!--.*?-->| tabindex=\"0\"|<a class=\"anchor-link\".*?</a>"
    r"|<div class=\"zeroclipboard-container\">.*?</clipboard-copy>\s*</div>"
    r"|<div[^>]* class=\"(?:clipboard-copy-txt|jp-\w+Prompt|jp-Collapser)\b[^>]*>.*?</div>",
    re.DOTALL,
)
# Made an ordinary code block, a cell gets the site's colours, scrolling and copy button.
CELL_CODE = re.compile(r'<div class="highlight-ipynb[^"]*"><pre>(.*?)</pre>', re.DOTALL)
KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}


def prose_of(run: Run) -> str:
    """The text cells as Markdown, each on the lines that it has in the file."""
    lines = []
    for cell in run.cells:
        lines += [CELL_BREAK] * (cell is not run.cells[0])
        lines += _uncommented(cell) if _is_text(cell) else [""] * len(cell.lines)
    return "\n".join(lines)


def figure_problems(run: Run) -> list[Problem]:
    return [
        Problem(run.file, cell.first_line, f"this cell's figure: {fault}")
        for cell in run.cells
        for drawing in cell.drawings
        for fault in drawing.faults.get(ORIGINAL, ())
    ]


def downloads(run: Run, page: Page, snippets: Path) -> dict[str, bytes]:
    """The notebook, and a zip of it with every package under snippets/, by their addresses."""
    notebook = _notebook(run, for_page=False).encode()
    contents = {f"{posixpath.basename(page.name)}.ipynb": notebook}
    for package in sorted(snippets.glob("*/__init__.py")):
        for module in sorted(package.parent.rglob("*.py")):
            contents[module.relative_to(snippets).as_posix()] = module.read_bytes()
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as packed:
        for name, content in contents.items():
            entry = zipfile.ZipInfo(name)  # dated 1980, so that builds give the same bytes
            entry.external_attr = 0o100644 << 16
            packed.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return {f"{page.name}.ipynb": notebook, f"{page.name}.zip": archive.getvalue()}


def content(run: Run, page: Page, woven_text: str, cache: Path) -> str:
    """mkdocs-jupyter's rendering, with the woven text and the figures put into its gaps."""
    texts = woven_text.split(CELL_BREAK)
    plots = [_plot(drawing) for cell in run.cells for drawing in cell.drawings]
    html = GAP.sub(
        lambda gap: (texts if gap[1] == "TEXT" else plots)[int(gap[2])],
        _rendered(_notebook(run, for_page=True), cache / "labs" / storage.digest(run.file)[:20]),
    )
    links = " ".join(
        f'<a class="pb-download" href="{escape(page.link(page.name + suffix))}" download>{text}</a>'
        for suffix, text in ((".ipynb", "Notebook"), (".zip", "Notebook with its library (zip)"))
    )
    return (
        f'<p class="pb-downloads" data-search-exclude>{links}</p><div class="pb-lab">{html}</div>'
    )


def _is_text(cell: Cell) -> bool:
    return "[markdown]" in cell.name or "[md]" in cell.name


def _uncommented(cell: Cell) -> list[str]:
    return [re.sub(r'^# ?|^r?"""$', "", line) for line in cell.lines]


def _plot(drawing: Drawing) -> str:
    alt = escape(f"Plot of the cell above: {', '.join(drawing.labels)}".removesuffix(": "))
    attributes = f'role="img" aria-label="{alt}" data-search-exclude'
    return f'<div class="pb-plot" {attributes}>{drawing.svg.get(ORIGINAL, "")}</div>'


def _notebook(run: Run, for_page: bool) -> str:
    cells: list[dict[str, Any]] = []
    count = figures = 0
    for index, cell in enumerate(run.cells):
        common = {"id": f"cell-{index}", "metadata": {}}
        if _is_text(cell):
            text = f"PACBOOKTEXT{index}" if for_page else "\n".join(_uncommented(cell)).strip()
            cells.append(common | {"cell_type": "markdown", "source": text})
        elif any(statement.first_line in cell.span for statement in run.statements):
            count += 1
            outputs: list[dict[str, Any]] = []
            if cell.printed:
                outputs.append({"output_type": "stream", "name": "stdout", "text": cell.printed})
            shown = [{"text/plain": cell.shown}] if cell.shown else []
            for drawing in cell.drawings:
                svg = {"image/svg+xml": in_light_colours(drawing.svg.get(ORIGINAL, ""))}
                shown.append({"text/html": f"PACBOOKFIGURE{figures}"} if for_page else svg)
                figures += 1
            outputs += [
                {"output_type": "display_data", "data": one, "metadata": {}} for one in shown
            ]
            code = {"source": cell.code, "execution_count": count, "outputs": outputs}
            cells.append(common | {"cell_type": "code"} | code)
    notebook = {"cells": cells, "metadata": {"kernelspec": KERNEL}}
    return json.dumps(notebook | {"nbformat": 4, "nbformat_minor": 5}, indent=1)


def _rendered(notebook: str, entry: Path) -> str:
    key = storage.digest(installation() + notebook)
    stored_key, html = storage.load(entry) or ("", "")
    if stored_key != key:
        from mkdocs_jupyter.convert import nb2html  # over a second, so only when a lab changed

        with TemporaryDirectory() as folder:
            path = Path(folder, "lab.ipynb")
            path.write_text(notebook, encoding="utf-8")
            html = EXTRAS.sub("", nb2html(str(path), execute=False))
        html = CELL_CODE.sub(r'<div class="highlight"><pre><code>\1</code></pre>', html)
        storage.store(entry, (key, html))
    return str(html)
