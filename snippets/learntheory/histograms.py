"""Classes of hypotheses that are constant on each of some equal bins."""

from collections import Counter
from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import count
from math import lcm

import numpy as np

from learntheory.arguments import integer
from learntheory.classes import Hypotheses, Votes
from learntheory.failure import MAX_M
from learntheory.problems import Hypothesis, Problem, Sample, examples

MAX_BINS = 2**26


class Histograms:
    """Every way to label equal bins of the points 0, ..., points - 1.

    Its size is 2^bins. Bins may outnumber points: some are then empty,
    and the size is an upper bound, which is all that a penalty needs.
    """

    def __init__(self, points: int, bins: int) -> None:
        self.points = integer("points", points)
        self.bins = integer("bins", bins, most=MAX_BINS)
        self.size = 1 << self.bins
        self.bin = [x * self.bins // self.points for x in range(self.points)]

    def erm(self, S: Sample) -> Hypothesis:
        """ERM is a vote in each bin, with ties going to 0."""
        votes = Counter((self.bin[x], y) for x, y in examples(S, self.points))
        return tuple(int(votes[b, 1] > votes[b, 0]) for b in self.bin)

    def erm_many(self, votes: Votes) -> Hypotheses:
        """The same for many samples, each given by its row of votes."""
        self._expect(votes.shape[1])
        _, starts, widths = np.unique(
            self.bin, return_index=True, return_counts=True
        )
        totals = np.add.reduceat(votes, starts, axis=1, dtype=votes.dtype)
        return np.repeat(totals > 0, widths, axis=1)

    def best(self, problem: Problem) -> Hypothesis:
        """h* gives each bin its likelier label."""
        masses = self._masses(problem)
        return tuple(int(masses[b][1] > masses[b][0]) for b in self.bin)

    def expected_risk(self, problem: Problem, m: int) -> Fraction:
        """ERM's exact mean true risk over samples of m, up to 10,000."""
        m = integer("m", m, least=0, most=MAX_M)
        risk = Fraction(0)
        for (zero, one), n in Counter(self._masses(problem).values()).items():
            says_one = _ones_win(zero, one, m)
            risk += n * (says_one * zero + (1 - says_one) * one)
        return risk

    def _masses(
        self, problem: Problem
    ) -> dict[int, tuple[Fraction, Fraction]]:
        """Each bin's chance of an example labeled 0, and of one labeled 1."""
        self._expect(problem.points)
        masses = dict.fromkeys(self.bin, (Fraction(0), Fraction(0)))
        for b, (zero, one) in zip(self.bin, problem.D, strict=True):
            masses[b] = (masses[b][0] + zero, masses[b][1] + one)
        return masses

    def _expect(self, points: int) -> None:
        if points != self.points:
            raise ValueError(
                f"problem must have {self.points} points, not {points}"
            )


def doubling_bins(
    points: int, levels: int | None = None
) -> Iterator[Histograms]:
    """The nested classes with 1, 2, 4, ... bins, endless unless told."""
    powers: Iterable[int] = (
        count() if levels is None else range(integer("levels", levels))
    )
    return (Histograms(points, 2**power) for power in powers)


@lru_cache(maxsize=1024)
def _ones_win(zero: Fraction, one: Fraction, m: int) -> Fraction:
    """The chance that m draws put more 1s than 0s in a bin."""
    if one == 0:
        return Fraction(0)
    total = lcm(zero.denominator, one.denominator)
    a, c = int(one * total), int(zero * total)
    b = total - a - c
    # The 1s win in the terms of P = (a + bz + cz²)^m below z^m. Comparing
    # the terms of P′·(a + bz + cz²) = mP·(b + 2cz) gives each from the
    # two before it.
    ways, before, term = 0, 0, a**m
    for k in range(1, m + 1):
        ways += term
        following = (m - k + 1) * b * term + (2 * m - k + 2) * c * before
        before, term = term, following // (k * a)
    return Fraction(ways, total**m)
