"""Exact tests of whether a kind of shape can realize a labelling.

A shape gives the label 1 to the points in it, its edge included, and 0
to the rest. Each test covers every shape of its kind, with no grid and
no rounding, and serves as a class for learntheory.shattering.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import combinations, product

from learntheory.arguments import Number, exact

Point = Sequence[Number]
Exact = int | Fraction
Vector = tuple[Exact, ...]


def rays(points: Sequence[Number], labels: Sequence[int]) -> bool:
    """Whether some ray x ≥ t holds just the points labelled 1."""
    ones, zeros = _split([[x] for x in points], labels)
    return all(zero < one for one in ones for zero in zeros)


def intervals(points: Sequence[Number], labels: Sequence[int]) -> bool:
    """Whether some interval a ≤ x ≤ b holds just the points labelled 1."""
    return rectangles([[x] for x in points], labels)


def rectangles(points: Sequence[Point], labels: Sequence[int]) -> bool:
    """Whether the tightest box around the 1s leaves out every 0.

    The box is axis-aligned, in any number of dimensions.
    """
    ones, zeros = _split(points, labels)
    box = [(min(axis), max(axis)) for axis in zip(*ones, strict=True)]
    return not ones or not any(
        all(low <= x <= high for x, (low, high) in zip(p, box, strict=True))
        for p in zeros
    )


def half_planes(points: Sequence[Point], labels: Sequence[int]) -> bool:
    """Whether some half-plane holds just the points labelled 1."""
    return any(_lines(*_split(points, labels, dimensions=2)))


def convex_sets(points: Sequence[Point], labels: Sequence[int]) -> bool:
    """Whether the convex hull of the 1s, in the plane, leaves out every 0."""
    ones, zeros = _split(points, labels, dimensions=2)
    return all(any(_lines(ones, [zero])) for zero in zeros)


def separating_line(
    points: Sequence[Point], labels: Sequence[int]
) -> Vector | None:
    """(a, b, c) with ax + by ≥ c at just the 1s, or None if there is none.

    If both labels occur, it is the line that stays furthest from the points.
    """
    ones, zeros = _split(points, labels, dimensions=2)

    def squared_margin(line: Vector) -> Fraction:
        a, b, c = line
        gaps = ((a * x + b * y - c) ** 2 for x, y in ones + zeros)
        return Fraction(min(gaps, default=0), a * a + b * b)

    return max(_lines(ones, zeros), key=squared_margin, default=None)


def _lines(ones: list[Vector], zeros: list[Vector]) -> Iterator[Vector]:
    """Some lines that separate the two groups, if any line does."""
    if not ones:
        yield 1, 0, max((x for x, _ in zeros), default=0) + 1
    elif not zeros:
        yield 1, 0, min(x for x, _ in ones) - 1
    else:
        for a, b in _directions(ones, zeros):
            high = min(a * x + b * y for x, y in ones)
            low = max(a * x + b * y for x, y in zeros)
            if low < high:
                yield a, b, Fraction(low + high, 2)


def _directions(ones: list[Vector], zeros: list[Vector]) -> Iterator[Vector]:
    """Directions of which one separates the two hulls, if they are apart.

    The shortest path between them joins two corners, or is square to a side.
    """
    for (x, y), (u, v) in product(ones, zeros):
        yield x - u, y - v
    for group in (ones, zeros):
        for (x, y), (u, v) in combinations(group, 2):
            yield y - v, u - x
            yield v - y, x - u


def _split(
    points: Sequence[Point], labels: Sequence[int], dimensions: int = 0
) -> tuple[list[Vector], list[Vector]]:
    """The points labelled 1 and those labelled 0, as exact numbers."""
    if len(labels) != len(points) or not set(labels) <= {0, 1}:
        raise ValueError("labels must give each point a 0 or a 1")
    groups: dict[int, list[Vector]] = {0: [], 1: []}
    for point, label in zip(points, labels, strict=True):
        if not hasattr(point, "__len__"):
            raise ValueError(f"points must be like (x, y), not {point!r}")
        dimensions = dimensions or len(point)
        if len(point) != dimensions:
            raise ValueError(f"points must each have {dimensions} coordinates")
        # Whole numbers are left as they are, being far quicker than fractions.
        groups[label].append(
            tuple(x if type(x) is int else exact("points", x) for x in point)
        )
    return groups[1], groups[0]
