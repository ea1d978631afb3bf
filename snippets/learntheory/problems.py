"""Finite learning problems, and the true and empirical risk.

The points are numbered 0, 1, ..., n - 1 and the labels are 0 and 1. A
hypothesis h is a tuple with the label h[x] for each point x. A sample is
a sequence of examples (x, y), in which repeats count.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import product

from learntheory.arguments import (
    Number,
    Seed,
    generator,
    integer,
    probability,
)

Hypothesis = tuple[int, ...]
Example = tuple[int, int]
Sample = Sequence[Example]

MAX_LISTED_POINTS = 20


@dataclass(init=False)
class Problem:
    """A distribution on X × Y: D[x][y] is the chance of drawing (x, y)."""

    D: tuple[tuple[Fraction, ...], ...]
    points: int

    def __init__(self, D: Iterable[Iterable[Number]]) -> None:
        self.D = tuple(tuple(probability("D", p) for p in row) for row in D)
        self.points = len(self.D)
        if any(len(row) != 2 for row in self.D):
            raise ValueError("D must give each point two chances, y = 0, 1")
        if (total := sum(map(sum, self.D))) != 1:
            raise ValueError(f"D must add up to 1, not {total}")


def labeled_by(
    f: Sequence[int], D: Sequence[Number] | None = None, noise: Number = 0
) -> Problem:
    """Draw x from D, label it f[x], and flip the label with chance noise.

    Without D, all points are equally likely.
    """
    f = labels("f", f)
    D = [Fraction(1, len(f))] * len(f) if D is None else D
    if len(D) != len(f):
        raise ValueError(f"D must have {len(f)} entries, as f has")
    flip = probability("noise", noise)
    given = {0: (1 - flip, flip), 1: (flip, 1 - flip)}
    return Problem(
        [probability("D", mass) * chance for chance in given[y]]
        for mass, y in zip(D, f, strict=True)
    )


def true_risk(h: Sequence[int], problem: Problem) -> Fraction:
    """R(h): the chance that h is wrong on a fresh example."""
    h = labels("h", h, problem.points)
    wrong = (problem.D[x][1 - h[x]] for x in range(problem.points))
    return sum(wrong, Fraction(0))


def empirical_risk(h: Sequence[int], S: Sample) -> Fraction:
    """R̂(h): the fraction of the sample on which h is wrong."""
    h = labels("h", h)
    errors = sum(h[x] != y for x, y in examples(S, len(h)))
    return Fraction(errors, len(S))


def bayes_hypothesis(problem: Problem) -> Hypothesis:
    """The likelier label at each point, or 0 if neither is likelier."""
    return tuple(int(one > zero) for zero, one in problem.D)


def bayes_risk(problem: Problem) -> Fraction:
    """R*: the least risk that any hypothesis has."""
    return true_risk(bayes_hypothesis(problem), problem)


def all_hypotheses(points: int) -> list[Hypothesis]:
    """Every way to label so many points, of which there may be 20."""
    points = integer("points", points, most=MAX_LISTED_POINTS)
    return list(product((0, 1), repeat=points))


def draw(problem: Problem, m: int, seed: Seed) -> list[Example]:
    """A sample of m independent examples."""
    chances = [float(p) for row in problem.D for p in row]
    drawn = generator(seed).choice(len(chances), integer("m", m), p=chances)
    return [divmod(int(outcome), 2) for outcome in drawn]


def labels(
    name: str, h: Sequence[int], points: int | None = None
) -> Hypothesis:
    """h as a tuple, checked to give each point the label 0 or 1."""
    given = [h[x] for x in range(len(h))]
    if not given or not set(given) <= {0, 1}:
        raise ValueError(f"{name} must hold the labels 0 and 1 only")
    if points is not None and len(h) != points:
        raise ValueError(f"{name} must label {points} points, not {len(h)}")
    return tuple(map(int, given))


def members(
    H: Iterable[Sequence[int]], points: int | None = None
) -> list[Hypothesis]:
    """H as a list, checked to hold hypotheses on the same points."""
    listed = list(H)
    if not listed:
        raise ValueError("H must hold at least one hypothesis")
    points = points or len(listed[0])
    return [labels("each h in H", h, points) for h in listed]


def examples(S: Sample, points: int) -> list[Example]:
    """S as a list, checked to hold examples of so many points."""
    if len(S) == 0:
        raise ValueError("S must hold at least one example")
    for x, y in S:
        if not (0 <= x < points and x == int(x) and y in (0, 1)):
            raise ValueError(
                f"S must pair points from 0 to {points - 1} with the "
                f"labels 0 and 1, not hold {(x, y)}"
            )
    return [(int(x), int(y)) for x, y in S]
