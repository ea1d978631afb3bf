"""Watches a running script for every file that it imports, reads, lists or looks for."""

import os
import sys
from collections.abc import Callable, Sequence
from functools import wraps
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from pacbook.run.fingerprints import fingerprint
from pacbook.run.job import Input
from pacbook.run.ownership import Ownership
from pacbook.storage import read_text

STARTS_A_PROCESS = {"subprocess.Popen", "os.system", "os.fork", "os.posix_spawn", "os.spawn"}
# These raise no audit event. The os.path ones are C functions of their own on Windows.
PROBES = [(os, "stat"), (os, "lstat"), (os, "access")]
PROBES_FOR_EXISTENCE = [(os.path, name) for name in ("exists", "isfile", "isdir")]


class SourceOnlyLoader(SourceFileLoader):
    """Skips bytecode, which Python trusts by size and time and so can miss a quick edit."""

    def __init__(self, fullname: str, path: str, shown_as: str) -> None:
        super().__init__(fullname, path)
        self.shown_as = shown_as

    def get_code(self, fullname: str) -> CodeType:
        source = read_text(Path(self.path), self.shown_as)
        return compile(source, self.path, "exec", dont_inherit=True)


class InputWatcher:
    def __init__(self, ownership: Ownership) -> None:
        self.inputs: dict[Input, str] = {}
        self.started_a_process = False
        self._ownership = ownership
        self._overwritten: set[str] = set()
        self._looking = False

    def install(self) -> None:
        sys.addaudithook(self._audit)
        sys.meta_path.insert(sys.meta_path.index(PathFinder), self)
        for probes, use in (PROBES, "measured"), (PROBES_FOR_EXISTENCE, "sought"):
            for module, name in probes:
                setattr(module, name, self._watched(getattr(module, name), use))

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        """Note each place where this module would be found, if a file were put there."""
        stem = name.rpartition(".")[2]
        for folder in sys.path if path is None else path:
            for candidate in f"{stem}.py", stem, f"{stem}/__init__.py":
                self._note("sought", os.path.join(folder, candidate))
        spec = PathFinder.find_spec(name, path, target)
        if spec and isinstance(spec.loader, SourceFileLoader):
            file = os.path.abspath(spec.loader.path)
            if self._ownership.is_authors(file):
                spec.loader = SourceOnlyLoader(name, file, self._ownership.name(file))
        return spec

    def _watched(self, probe: Callable[..., Any], use: str) -> Callable[..., Any]:
        @wraps(probe)
        def watched(path: Any, *arguments: Any, **options: Any) -> Any:
            self._note(use, path)
            return probe(path, *arguments, **options)

        return watched

    def _audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open":
            path, _, flags = arguments
            if not flags & (os.O_TRUNC | os.O_EXCL):
                self._note("read", path)
            elif not isinstance(path, int):
                self._overwritten.add(os.path.abspath(os.fsdecode(path)))
        elif event in ("os.listdir", "os.scandir"):
            # Imports list their folders too, but `find_spec` notes just the names that matter.
            if "importlib._bootstrap" not in sys._getframe(1).f_code.co_filename:
                self._note("listed", arguments[0] or ".")
        elif event == "sqlite3.connect":
            self._note("read", os.fsdecode(arguments[0]).removeprefix("file:").partition("?")[0])
        elif event in STARTS_A_PROCESS:
            self.started_a_process = True

    def _note(self, use: str, target: Any) -> None:
        if self._looking or not isinstance(target, str | bytes | os.PathLike):
            return
        path = os.path.abspath(os.fsdecode(target))
        if path in self._overwritten or not self._ownership.is_authors(path):
            return
        used = (use, self._ownership.name(path))
        if used not in self.inputs:
            # Taken now and not after the run, so that an edit made meanwhile is seen next time.
            self._looking = True
            try:
                self.inputs[used] = fingerprint(use, path)
            finally:
                self._looking = False
