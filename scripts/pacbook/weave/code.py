"""The blocks that show code: a cell, a library's function, or a module's reference."""

import ast
import re
from html import escape
from pathlib import Path
from textwrap import dedent

from pacbook.problems import Fault, Stop, nearest
from pacbook.storage import read_text
from pacbook.weave.context import Context
from pacbook.weave.document import Block, in_solution
from pacbook.weave.elements import element
from pacbook.weave.page import Frame

Definition = ast.FunctionDef | ast.ClassDef
DOTTED_NAME = re.compile(r"\w+(\.\w+)+")


def _code_box(code: str, context: Context) -> str:
    coloured = context.setting.colour(code)
    return f'<div class="highlight"><pre><span></span><code>{coloured}</code></pre></div>'


def code(block: Block, context: Context) -> Frame:
    if DOTTED_NAME.fullmatch(block.argument):
        source = _source_of(block.argument.split("."), context.setting.snippets)
        context.check_glyphs(source)
        html = _code_box(source, context)
    else:
        html = _cell(block, context)
    root = element("div", "pb-code", context.woven.add(html))
    return Frame(root, root)


def reference(block: Block, context: Context) -> Frame:
    module, rest, _ = _module(block.argument.split("."), context.setting.snippets)
    if rest:
        raise Fault("there is no such module under snippets/")
    html = _paragraphs(module)
    for name, node in _definitions(module).items():
        if not name.startswith("_"):
            html += _code_box(_signature(node), context) + _paragraphs(node)
    root = element("div", "pb-reference", context.woven.add(html))
    return Frame(root, root)


def _cell(block: Block, context: Context) -> str:
    script, _, name = block.argument.rpartition("/")
    run = context.scope.run(script)
    cells = [cell for cell in run.cells if name and cell.name == name]
    if not cells:
        hint = nearest(name, [cell.name for cell in run.cells if cell.name])
        raise Fault(f"unknown cell: {run.file} has no line '# %% {name}'{hint}")
    if len(cells) > 1:
        lines = " and ".join(str(cell.first_line - 1) for cell in cells)
        raise Fault(f"{run.file} opens a cell of this name on lines {lines}; rename one")
    (cell,) = cells
    context.check_glyphs(cell.code + cell.printed)
    context.woven.cells.append((run, cell.span, in_solution(block)))
    printed = cell.printed.rstrip()
    output = f'<pre class="pb-output" tabindex="0">{escape(printed)}</pre>' if printed else ""
    link = f'href="{context.address(run.file, cell.first_line)}" data-search-exclude'
    file = escape(run.file.removeprefix("snippets/"))
    origin = f'<a class="pb-origin pb-screen" {link}>{file}</a>'
    return _code_box(cell.code, context) + output + origin


def _module(parts: list[str], snippets: Path) -> tuple[ast.Module, list[str], str]:
    """The longest start of a dotted name that is a module, what is left, and the module's text."""
    for length in range(len(parts), 0, -1):
        stem = "/".join(parts[:length])
        for file in f"{stem}.py", f"{stem}/__init__.py":
            if (snippets / file).is_file():
                try:
                    text = read_text(snippets / file, f"snippets/{file}")
                    return ast.parse(text), parts[length:], text
                except (Stop, SyntaxError) as error:
                    raise Fault(f"snippets/{file} cannot be read: {error}") from None
    raise Fault(f"there is no module '{parts[0]}' under snippets/")


def _definitions(holder: ast.Module | Definition) -> dict[str, Definition]:
    return {node.name: node for node in holder.body if isinstance(node, Definition)}


def _source_of(parts: list[str], snippets: Path) -> str:
    module, rest, text = _module(parts, snippets)
    holder: ast.Module | Definition = module
    for name in rest:
        known = _definitions(holder)
        if name not in known:
            raise Fault(f"no function or class '{name}' is defined there{nearest(name, known)}")
        holder = known[name]
    if isinstance(holder, ast.Module):
        return text.strip("\n")
    first = min(node.lineno for node in [holder, *holder.decorator_list])
    return dedent("\n".join(text.split("\n")[first - 1 : holder.end_lineno]))


def _signature(node: Definition) -> str:
    if isinstance(node, ast.FunctionDef):
        returns = f" -> {ast.unparse(node.returns)}" if node.returns else ""
        return f"def {node.name}({ast.unparse(node.args)}){returns}"
    members = [ast.unparse(field) for field in node.body if isinstance(field, ast.AnnAssign)]
    for name, method in _definitions(node).items():
        if name == "__init__" or not name.startswith("_"):
            summary = (ast.get_docstring(method) or "").partition("\n")[0]
            members += [_signature(method), *([f"    # {summary}"] if summary else [])]
    return "\n    ".join([f"class {node.name}:", *members])


def _paragraphs(node: ast.Module | Definition) -> str:
    paragraphs = (escape(text) for text in (ast.get_docstring(node) or "").split("\n\n") if text)
    return re.sub(r"`([^`]+)`", r"<code>\1</code>", "".join(f"<p>{one}</p>" for one in paragraphs))
