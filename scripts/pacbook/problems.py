"""What stops a build, said the way a compiler would say it."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches


@dataclass(frozen=True, order=True)
class Problem:
    file: str
    line: int
    cause: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.cause}"


class Fault(Exception):
    """An author's mistake, raised where the cause is known and caught where the line is."""


class Stop(Exception):
    """A mistake whose place is known, and after which its file cannot be used."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.problem = problem


def report(problems: Iterable[Problem]) -> str:
    distinct = sorted(set(problems))
    count = "1 problem stops" if len(distinct) == 1 else f"{len(distinct)} problems stop"
    return "\n".join([f"{count} the build:", *map(str, distinct)])


def nearest(name: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown name: a suggestion, if anything is close."""
    matches = get_close_matches(name, sorted(known), n=1)
    return f"; did you mean '{matches[0]}'?" if matches else ""
