"""What is asked of a worker, and what it answers."""

from dataclasses import dataclass, field
from pathlib import Path

from pacbook.catalogue import Catalogue
from pacbook.problems import Problem
from pacbook.results import Run

# How a script touched a path ("read", "listed", ...), and the path.
Input = tuple[str, str]


@dataclass(frozen=True)
class Job:
    root: Path
    file: str
    catalogues: tuple[Catalogue, ...] = (Catalogue(),)
    is_lab: bool = False

    @property
    def path(self) -> Path:
        return self.root / self.file

    @property
    def snippets(self) -> Path:
        return self.root / "snippets"


@dataclass(frozen=True)
class Outcome:
    result: Run | Problem
    # The state of each input when the script used it; None when they cannot all be known.
    inputs: dict[Input, str] | None = None
    stderr: str = ""
    labels: frozenset[str] = field(default_factory=frozenset)
