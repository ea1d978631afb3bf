"""Dichotomies, shattering, growth and VC dimension, by enumeration.

Here a class H is a test: H(points, labels) says whether some hypothesis
gives those labels to those points. So H may be infinite. Write your own,
take one from learntheory.shapes, or wrap a finite class in from_rules.

A search sees only the domain that it is given. Its answer is exact if
that domain is all of X, and otherwise only a lower bound.

The limits are 12 points in a set and 200,000 labellings in a search.
Work that would pass a limit raises a ValueError before it starts.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import combinations, product
from math import comb
from typing import TypeVar

from learntheory.arguments import integer

X = TypeVar("X")
Labels = tuple[int, ...]
Realizes = Callable[[Sequence[X], Labels], bool]

MAX_POINTS = 12
MAX_LABELLINGS = 200_000


def from_rules(rules: Iterable[Callable[[X], int]]) -> Realizes[X]:
    """The test for a finite class of functions from a point to 0 or 1."""
    listed = list(rules)
    if not listed:
        raise ValueError("rules must hold at least one function")

    def agrees(h: Callable[[X], int], x: X, y: int) -> bool:
        if (label := h(x)) not in (0, 1):
            raise ValueError(f"rules must return 0 or 1, not {label!r}")
        return label == y

    return lambda points, labels: any(
        all(agrees(h, x, y) for x, y in zip(points, labels, strict=True))
        for h in listed
    )


def dichotomies(H: Realizes[X], points: Sequence[X]) -> list[Labels]:
    """Every labelling that some hypothesis gives to these points."""
    _check_limit(len(points))
    found: list[Labels] = [()]
    for m in range(1, len(points) + 1):
        # If H cannot start a labelling, it cannot finish it either.
        longer = [(*start, y) for start in found for y in (0, 1)]
        found = [labels for labels in longer if H(points[:m], labels)]
    return found


def shatters(H: Realizes[X], points: Sequence[X]) -> bool:
    """Whether H realizes every labelling of these points."""
    _check_limit(len(points))
    every = product((0, 1), repeat=len(points))
    return all(H(points, labels) for labels in every)


def growth(H: Realizes[X], domain: Sequence[X], m: int) -> int:
    """The most dichotomies on any m points of the domain: at most Π(m)."""
    m = integer("m", m, least=0, most=len(domain))
    return max(len(dichotomies(H, points)) for points in _sets(domain, m))


def largest_shattered(H: Realizes[X], domain: Sequence[X]) -> tuple[X, ...]:
    """A largest set of points of the domain that H shatters.

    Its size is a lower bound on the VC dimension.
    """
    best: tuple[X, ...] = ()
    for m in range(1, len(domain) + 1):
        found = next((s for s in _sets(domain, m) if shatters(H, s)), None)
        if found is None:
            break  # a larger shattered set would contain one of size m
        best = found
    return best


def _sets(domain: Sequence[X], m: int) -> Iterable[tuple[X, ...]]:
    _check_limit(m)
    if comb(len(domain), m) * 2**m > MAX_LABELLINGS:
        raise ValueError(
            f"domain is too large: its sets of {m} points have more than "
            f"{MAX_LABELLINGS:,} labellings in all"
        )
    return combinations(domain, m)


def _check_limit(m: int) -> None:
    if m > MAX_POINTS:
        raise ValueError(f"points must number at most {MAX_POINTS}, not {m:,}")
