"""The page that shows a whole snippet, which each value links to."""

from collections.abc import Callable, Sequence
from html import escape

from pacbook.results import Run
from pacbook.weave.page import Woven


def listing_uri(file: str) -> str:
    return f"code/{file.removeprefix('snippets/').removesuffix('.py')}.md"


def listing(run: Run, pages: Sequence[Woven], solutions: bool, colour: Callable[[str], str]) -> str:
    source = "\n".join(run.lines).rstrip("\n")
    lines = dict(enumerate(colour(source).removesuffix("\n").split("\n"), start=1))
    numbers = lines.keys() if solutions else lines.keys() & _public_lines(run, pages)
    code = "".join(
        f'<span id="line-{number}" class="pb-line" data-line="{number}">{lines[number]}\n</span>'
        for number in sorted(numbers)
    )
    title = escape(run.file.removeprefix("snippets/"))
    return f'<h1>{title}</h1><div class="highlight pb-listing"><pre><code>{code}</code></pre></div>'


def _public_lines(run: Run, pages: Sequence[Woven]) -> set[int]:
    """What the text outside solutions shows or depends on. Anything else might be an answer."""
    names: dict[bool, set[str]] = {False: set(), True: set()}
    lines: dict[bool, set[int]] = {False: set(), True: set()}
    for page in pages:
        for found, in_solution in page.cited:
            names[in_solution].update([found.root] if found.run is run else [])
        for shown_run, span, in_solution in page.cells:
            lines[in_solution].update(span if shown_run is run else ())

    public, needed = lines[False], set(names[False])
    answers = lines[True]
    # Twice, since a function may read a name that is bound below it.
    for statement in [*reversed(run.statements)] * 2:
        if statement.first_line in public or needed & statement.binds.keys():
            public.update(range(statement.first_line, statement.last_line + 1))
            needed |= statement.reads
    for statement in run.statements:
        if names[True] & statement.binds.keys() and statement.first_line not in public:
            answers.add(statement.first_line)
    for cell in run.cells:
        if public.intersection(cell.span) and not (answers - public).intersection(cell.span):
            public.update([cell.first_line - 1, *cell.span])
    return public
