"""The exact chance that ERM returns a bad hypothesis.

A hypothesis is bad if its risk is more than ε above the best in H.
Examples that H cannot tell apart count as one kind. A realizable problem
is solved by inclusion and exclusion over the kinds seen: any class with
11 kinds is in reach, and orderly ones such as thresholds with far more.
Otherwise every vector of counts is listed: 4 kinds reach m = 99, and 8
reach m = 16. Beyond 300,000 terms (long ones count for more) or
m = 10,000 a ValueError is raised; simulation.failure_rate has no limit.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import reduce
from math import comb, lcm
from operator import and_

import numpy as np
from numpy.typing import NDArray

from learntheory.arguments import Number, integer, open_unit
from learntheory.erm import Ties, tie_rule, which_are_bad
from learntheory.problems import Hypothesis, Problem

MAX_TERMS = 300_000
MAX_M = 10_000


def failure_probability(
    problem: Problem,
    H: Sequence[Hypothesis],
    m: int,
    eps: Number,
    ties: Ties = "worst",
) -> Fraction:
    """The chance that ERM, given m examples, returns a bad hypothesis."""
    m = integer("m", m, least=0, most=MAX_M)
    failure = _Failure(problem, H, eps, ties)
    _afford(failure.terms(m))
    return failure.chance(m)


def smallest_sufficient_m(
    problem: Problem,
    H: Sequence[Hypothesis],
    eps: Number,
    delta: Number,
    ties: Ties = "worst",
) -> int:
    """The first m ≥ 1 at which ERM fails with probability at most δ.

    With "worst" ties on a realizable problem every larger m suffices too;
    otherwise the chance may rise again. The limit on terms applies to the
    search as a whole.
    """
    delta = open_unit("delta", delta)
    failure = _Failure(problem, H, eps, ties)
    spent, m = 0, 1
    while True:
        spent += failure.terms(m)
        _afford(spent)
        if failure.chance(m) <= delta:
            return m
        m += 1


def _afford(terms: int) -> None:
    if terms > MAX_TERMS:
        raise ValueError(
            f"the exact answer needs more than {MAX_TERMS:,} terms: use a "
            "smaller m, H or problem, or simulation.failure_rate"
        )


def _bits(flags: Sequence[bool] | NDArray[np.bool_]) -> int:
    """A subset of H as an integer, with bit i for the i-th hypothesis."""
    packed = np.packbits(flags, bitorder="little")
    return int.from_bytes(packed.tobytes(), "little")


class _Failure:
    """What the chance of failure needs that does not depend on m."""

    def __init__(
        self,
        problem: Problem,
        H: Sequence[Hypothesis],
        eps: Number,
        ties: Ties,
    ) -> None:
        _afford(len(H) * problem.points // 2)
        self.ties = tie_rule(ties)
        self.bad = _bits(which_are_bad(problem, H, eps))
        self.size = len(H)
        self.total = lcm(*(p.denominator for row in problem.D for p in row))
        # A kind of example is the pattern of errors that it causes in H.
        kinds: Counter[tuple[bool, ...]] = Counter()
        for x, row in enumerate(problem.D):
            for y, p in enumerate(row):
                wrong = tuple(bool(h[x] != y) for h in H)
                if all(wrong):  # no more help to ERM than if all were right
                    wrong = (False,) * self.size
                kinds[wrong] += int(p * self.total)
        self.wrong = np.array(list(+kinds))
        self.weights = list((+kinds).values())
        realizable = not self.wrong.any(axis=0).all()
        self.powers = self._powers() if realizable or not self.bad else None

    def terms(self, m: int) -> int:
        if self.powers is not None:
            return len(self.powers) * (1 + m // 100)
        vectors = comb(m + len(self.weights) - 1, m)
        return vectors * (1 + m // 100 + self.size // 1000)

    def chance(self, m: int) -> Fraction:
        if self.powers is not None:
            ways = sum(c * weight**m for weight, c in self.powers.items())
        else:
            tied: Counter[int] = Counter()
            for errors, count in self._samples(0, m):
                tied[_bits(errors == errors.min())] += count
            ways = sum(n * self._bad_pick(among) for among, n in tied.items())
        return Fraction(ways, self.total**m)

    def _bad_pick(self, tied: int) -> Fraction:
        """The chance that the tie rule picks a bad one of these."""
        bad = tied & self.bad
        if self.ties == "uniform":
            return Fraction(bad.bit_count(), tied.bit_count())
        first = tied & -tied
        return Fraction(bool(bad if self.ties == "worst" else bad & first))

    def _last_to_fall(self) -> int:
        """The bad hypotheses, less any that errs wherever another does.

        Some bad hypothesis fits a sample just when one of these does.
        """
        erring = [_bits(wrong) for wrong in self.wrong]
        left, kept = self.bad, 0
        for i in self.wrong.sum(axis=0).argsort().tolist():
            if left >> i & 1:
                kept |= 1 << i
                kinds = np.flatnonzero(self.wrong[:, i])
                left &= ~reduce(and_, (erring[k] for k in kinds), left)
        return kept

    def _powers(self) -> dict[int, Fraction]:
        """Coefficients c with failure = Σ c[w]·(w/total)^m for every m."""
        everyone = (1 << self.size) - 1
        start = self._last_to_fall() if self.ties == "worst" else everyone
        states, spent = {(start, 0): 1}, 0
        for wrong, weight in zip(self.wrong, self.weights, strict=True):
            spent += len(states) * (1 + self.size // 10_000)
            _afford(spent)
            right = _bits(~wrong)
            after = Counter(states)  # this kind is not in the sample
            for (alive, mass), c in states.items():
                if alive & right & self.bad:
                    # Seen: it may be drawn, less the case that it is not.
                    after[alive & right, mass + weight] += c
                    after[alive & right, mass] -= c
            states = {state: c for state, c in after.items() if c}
        powers: dict[int, Fraction] = {}
        for (alive, mass), c in states.items():
            powers[mass] = powers.get(mass, 0) + c * self._bad_pick(alive)
        return {mass: c for mass, c in powers.items() if c}

    def _samples(
        self, first: int, m: int
    ) -> Iterator[tuple[NDArray[np.int64], int]]:
        """Errors and weight of each way to draw m of the kinds from first."""
        if m == 0:
            yield np.zeros(self.size, dtype=np.int64), 1
            return
        last = len(self.weights) - 1
        for kind in range(first, last + 1):
            for n in range(m if kind == last else 1, m + 1):
                errors = n * self.wrong[kind]
                ways = comb(m, n) * self.weights[kind] ** n
                for more, rest in self._samples(kind + 1, m - n):
                    yield errors + more, ways * rest
