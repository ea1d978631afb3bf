"""Learning a conjunction of literals by elimination.

A point is a tuple of n bits. The literal (i, v) says that x[i] == v, and
a conjunction is a set of literals that must all hold.
"""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import product
from math import comb

from learntheory.arguments import Number, integer, open_unit

Literal = tuple[int, int]
Conjunction = frozenset[Literal]
Sample = Iterable[tuple[Sequence[int], int]]

MAX_BITS = 100
MAX_M = 1_000


def class_size(n: int) -> int:
    """3^n + 1: each bit is 0, 1 or free, and one h is never true."""
    return 1 + int(3 ** integer("n", n))


def holds(h: Conjunction, x: Sequence[int]) -> bool:
    """Whether x satisfies every literal of h."""
    return all(x[i] == value for i, value in h)


def eliminate(S: Sample, n: int) -> Conjunction:
    """Start with all 2n literals; keep those true of every positive."""
    h = frozenset(product(range(integer("n", n)), (0, 1)))
    for x, y in _examples(S, n):
        if y == 1:
            h &= frozenset(enumerate(x))
    return h


def uniform_risk(h: Conjunction, f: Conjunction) -> Fraction:
    """R(h) for the target f, when all points are equally likely."""
    return _mass(h) + _mass(f) - 2 * _mass(h | f)


def uniform_failure(n: int, k: int, m: int, eps: Number) -> Fraction:
    """Pr[R > ε] for elimination, when all points are equally likely.

    The target fixes k of the n bits. Needs n ≤ 100 and m ≤ 1,000.
    """
    n = integer("n", n, most=MAX_BITS)
    k = integer("k", k, least=0, most=n)
    m, eps = integer("m", m, least=0, most=MAX_M), open_unit("eps", eps)
    mass, free = Fraction(1, 2**k), n - k
    # Each needless literal that is left halves the positives that h accepts.
    fatal = [r for r in range(free + 1) if mass - mass / 2**r > eps]
    failure = (1 - mass) ** m if mass > eps else Fraction(0)
    for positives in range(1, m + 1):
        chance = comb(m, positives) * mass**positives
        chance *= (1 - mass) ** (m - positives)
        # Of the 2^positives columns that a free bit can show, 2 are constant.
        varied = 2**positives - 2
        ways = sum(comb(free, r) * 2**r * varied ** (free - r) for r in fatal)
        failure += chance * Fraction(ways, 2 ** (positives * free))
    return failure


def _mass(h: Conjunction) -> Fraction:
    """The share of all points that satisfy h."""
    contradictory = len({i for i, _ in h}) < len(h)
    return Fraction(0 if contradictory else 1, 2 ** len(h))


def _examples(S: Sample, n: int) -> Sample:
    for x, y in S:
        if len(x) != n or not {*x, y} <= {0, 1}:
            raise ValueError(
                f"S must pair points of {n} bits with the labels 0 and 1, "
                f"not hold {(x, y)}"
            )
        yield tuple(map(int, x)), y
