from fractions import Fraction
from itertools import chain, combinations, product

import numpy as np
import pytest

from learntheory.bounds import realizable_sample_size, union_bound
from learntheory.conjunctions import class_size, eliminate, holds, uniform_failure, uniform_risk


def cube(n):
    return list(product((0, 1), repeat=n))


def conjunctions(n):
    literals = list(product(range(n), (0, 1)))
    subsets = chain.from_iterable(combinations(literals, r) for r in range(2 * n + 1))
    return list(map(frozenset, subsets))


def accepted(h, n):
    return frozenset(x for x in cube(n) if holds(h, x))


@pytest.mark.parametrize("n", [1, 2, 3, 4])
def test_class_size_counts_the_distinct_functions(n):
    assert len({accepted(h, n) for h in conjunctions(n)}) == class_size(n)


def test_elimination_gives_the_intersection_of_all_consistent_conjunctions():
    H = {accepted(h, 3) for h in conjunctions(3)}
    for f, points in product(H, combinations(cube(3), 3)):
        S = [(x, int(x in f)) for x in points]
        fits = [h for h in H if all((x in h) == y for x, y in S)]
        assert accepted(eliminate(S, 3), 3) == frozenset.intersection(*fits)


def test_elimination_reads_numpy_rows():
    rows = np.array([[1, 0, 1], [1, 1, 1]], dtype=bool)
    assert eliminate(zip(rows, [1, 1], strict=True), 3) == {(0, 1), (2, 1)}


def test_risk_agrees_with_counting_points():
    for h, f in product(conjunctions(3), repeat=2):
        assert uniform_risk(h, f) == Fraction(len(accepted(h, 3) ^ accepted(f, 3)), 8)


@pytest.mark.parametrize(("k", "m"), list(product(range(4), range(4))))
def test_failure_agrees_with_running_the_learner_on_every_sample(k, m):
    f = frozenset((i, i % 2) for i in range(k))
    examples = [(x, int(holds(f, x))) for x in cube(3)]
    risks = [uniform_risk(eliminate(S, 3), f) for S in product(examples, repeat=m)]
    for eps in (Fraction(1, 10), Fraction(1, 8), Fraction(1, 4), Fraction(3, 5)):
        assert uniform_failure(3, k, m, eps) == Fraction(sum(r > eps for r in risks), len(risks))


@pytest.mark.parametrize("k", range(11))
def test_the_finite_class_bound_covers_the_exact_failure(k):
    m = realizable_sample_size(class_size(10), 0.1, 0.05)
    assert uniform_failure(10, k, m, 0.1) <= union_bound(class_size(10), 0.1, m) <= 0.05


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: class_size(0), "n must"),
        (lambda: eliminate([((0, 1), 1)], 3), "3 bits"),
        (lambda: eliminate([((0, 2), 1)], 2), "S must"),
        (lambda: eliminate([((0, 1), -1)], 2), "S must"),
        (lambda: uniform_failure(3, 4, 5, 0.1), "k must"),
        (lambda: uniform_failure(3, 1, 1001, 0.1), "m must"),
        (lambda: uniform_failure(3, 1, 5, 0), "eps must"),
    ],
)
def test_bad_arguments_are_named(call, message):
    with pytest.raises(ValueError, match=message):
        call()
