import ast

import pytest

from books import ROOT

ABOVE = ("mkdocs", "pacbook.publish", "pacbook.cli", "learntheory")


def imports_of(folder):
    for path in (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize(
    ("folder", "forbidden"),
    [
        ("scripts/pacbook/run", (*ABOVE, "pacbook.weave", "markdown")),
        ("scripts/pacbook/weave", (*ABOVE, "pacbook.run", "matplotlib", "numpy", "subprocess")),
        ("scripts/pacbook/publish", ("pacbook.cli", "learntheory", "matplotlib", "numpy")),
        ("snippets", ("pacbook", "mkdocs")),
        ("docs/labs", ("pacbook", "mkdocs", "figures")),
    ],
)
def test_imports_run_one_way(folder, forbidden):
    imported = set(imports_of(folder))
    assert imported
    assert [name for name in imported if name.startswith(forbidden)] == []
