"""Executes a script statement by statement, and collects what it leaves at the top level."""

import __future__

import ast
import io
import sys
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from types import ModuleType
from typing import Any

import matplotlib.pyplot as plt
from matplotlib.figure import Figure

from pacbook.problems import Fault
from pacbook.results import Cell, Drawing, Explorer, Run, Statement
from pacbook.run import explorers, structure
from pacbook.run.figures import draw
from pacbook.run.job import Job
from pacbook.run.ownership import Ownership
from pacbook.run.values import export
from pacbook.storage import read_text

MOST_PRINTED = 200_000


class Printed(io.StringIO):
    def write(self, text: str) -> int:
        if self.tell() + len(text) > MOST_PRINTED:
            raise Fault(f"it printed more than the limit of {MOST_PRINTED:,} characters")
        return super().write(text)

    def reconfigure(self, **_: object) -> None:
        """Scripts call this to print Greek on Windows. Here text is kept as text."""


class Script:
    """`before(line)` and `after()` frame each step, so that a fault can be traced to it."""

    def __init__(
        self,
        job: Job,
        ownership: Ownership,
        before: Callable[[int], None],
        after: Callable[[], None],
    ) -> None:
        self._job = job
        self._export = partial(export, ownership=ownership)
        self._before, self._after = before, after
        self._module = ModuleType("__main__")
        self._module.__file__ = str(job.path)
        self._flags = 0

    def run(self) -> Run:
        job = self._job
        source = read_text(job.path, job.file)
        tree = ast.parse(source, job.path)
        cells = structure.split_cells(source)
        sys.modules["__main__"], sys.argv = self._module, [str(job.path)]
        statements: list[Statement] = []
        literals: set[structure.Path] = set()
        sys.stdout = printed = Printed()
        for cell in cells:
            start = printed.tell()
            nodes = [node for node in tree.body if node.lineno in cell.span]
            for node in nodes:
                statement = structure.describe(node, literals)
                statements.append(self._execute(node, statement, cell, node is nodes[-1]))
                literals |= statement.literals
            cell.printed = printed.getvalue()[start:]
            if job.is_lab:
                figures = [plt.figure(number) for number in plt.get_fignums()]
                cell.drawings = [draw(figure, job.catalogues) for figure in figures]
                plt.close("all")
        run = Run(job.file, source.split("\n"), cells, statements, {}, {}, {})
        return run if job.is_lab else self._collect(run, tree)

    def _execute(self, node: ast.stmt, statement: Statement, cell: Cell, last: bool) -> Statement:
        names = vars(self._module)
        earlier = dict(names)
        self._before(node.lineno)
        if self._job.is_lab and last and isinstance(node, ast.Expr):
            value = eval(self._compile(ast.Expression(node.value), "eval"), names)
            silent = value is None or isinstance(value, Figure) or cell.code.endswith(";")
            cell.shown = "" if silent else repr(value)
        else:
            exec(self._compile(ast.Module([node], []), "exec"), names)
        self._after()
        # The text does not show what `import *`, `global` or `exec` binds.
        changed = [
            name for name in names if name not in earlier or earlier[name] is not names[name]
        ]
        return replace(statement, binds=dict.fromkeys(changed, node.lineno) | statement.binds)

    def _compile(self, tree: ast.Module | ast.Expression, mode: str) -> Any:
        code = compile(tree, self._job.path, mode, self._flags, dont_inherit=True)
        self._flags |= code.co_flags & __future__.annotations.compiler_flag
        return code

    def _collect(self, run: Run, tree: ast.Module) -> Run:
        lines = {name: line for step in run.statements for name, line in step.binds.items()}
        things = {name: thing for name, thing in vars(self._module).items() if name in lines}
        values = {name: self._export(thing) for name, thing in things.items()}
        animated = {name: thing for name, thing in things.items() if explorers.is_explorer(thing)}
        drawings: dict[str, Drawing] = {}
        evaluated: dict[str, Explorer] = {}
        for name, thing in things.items():
            in_explorer = any(thing is explorer.get("figure") for explorer in animated.values())
            if isinstance(thing, Figure) and not in_explorer:
                self._before(lines[name])
                drawings[name] = draw(thing, self._job.catalogues)
        for name, explorer in animated.items():
            self._before(lines[name])
            evaluated[name] = explorers.evaluate(explorer, tree, self._job.catalogues, self._export)
            self._after()
        return replace(run, values=values, drawings=drawings, explorers=evaluated)
