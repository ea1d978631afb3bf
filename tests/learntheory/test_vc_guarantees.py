"""Each VC bound, against an exact or a simulated rate of failure."""

from fractions import Fraction
from itertools import count, product
from math import ceil, comb, log

import numpy as np
import pytest

from learntheory.binomial import binomial_bound
from learntheory.bounds import vc_deviation
from learntheory.failure import failure_probability
from learntheory.problems import labeled_by
from learntheory.rectangles import uniform_failure
from learntheory.vc_bounds import (
    polynomial_bound,
    sauer_bound,
    vc_penalty,
    vc_realizable_failure,
    vc_sample_size,
)
from learntheory.vc_needs import vc_agnostic_need, vc_realizable_need

POINTS = 10
RAYS = [tuple(int(x >= t) for x in range(POINTS)) for t in range(POINTS + 1)]
INTERVALS = sorted(
    {tuple(int(a <= x < b) for x in range(POINTS)) for a, b in product(range(POINTS + 1), repeat=2)}
)
SETTINGS = list(product((0.5, 0.25, 0.1), (0.5, 0.05, 1e-6)))


def risks(H, m, trials=2000):
    """True risks, and a row of empirical risks for each sample of a noisy ray."""
    D = np.array(labeled_by(RAYS[4], noise=0.3).D, dtype=float).ravel()
    wrong = np.array([[h[x] != y for h in H] for x in range(POINTS) for y in (0, 1)], dtype=float)
    return D @ wrong, np.random.default_rng(m).multinomial(m, D, trials) @ wrong / m


@pytest.mark.parametrize(("eps", "delta"), SETTINGS)
def test_realizable_bounds_are_above_the_exact_failure(eps, delta):
    problem = labeled_by(RAYS[6])
    for d, H in ((1, RAYS), (2, INTERVALS)):
        m = vc_realizable_need(d, eps, delta)
        bound = vc_realizable_failure(sauer_bound(d, 2 * m), eps, m)
        assert 0 < failure_probability(problem, H, m, eps) <= bound <= delta
    m = vc_realizable_need(4, eps, delta)
    assert 0 < uniform_failure(m, eps) <= vc_realizable_failure(sauer_bound(4, 2 * m), eps, m)


@pytest.mark.parametrize(("eps", "delta"), SETTINGS)
@pytest.mark.parametrize("d", [1, 4, 30])
def test_the_formula_satisfies_the_theorem(d, eps, delta):
    m = vc_sample_size(d, eps, delta)
    assert vc_realizable_need(d, eps, delta) <= m
    assert log(2 * polynomial_bound(d, 2 * m)) - eps * m / 2 * log(2) <= log(delta)


@pytest.mark.parametrize(("eps", "delta"), SETTINGS)
@pytest.mark.parametrize("d", [0, 1, 4])
def test_the_realizable_need_is_the_first_that_suffices(d, eps, delta):
    def bound(m):
        return 2 * sum(comb(2 * m, i) for i in range(d + 1)) * 2 ** (-eps * m / 2)

    first = next(m for m in count(ceil(8 / eps)) if bound(m) <= delta)
    assert vc_realizable_need(d, eps, delta) == first


def test_the_agnostic_need_is_the_first_that_suffices():
    first = next(m for m in count(1) if 32 * log(4 * (2 * m + 1) / 0.1) <= m * 0.5**2)
    assert vc_agnostic_need(1, 0.5, 0.1) == first


@pytest.mark.parametrize("m", [100, 1000, 100_000])
def test_simulated_deviations_stay_within_the_bound(m):
    true, empirical = risks(INTERVALS, m)
    gaps = abs(empirical - true).max(axis=1)
    assert np.mean(gaps > vc_deviation(sauer_bound(2, 2 * m), m, 0.05)) <= 0.05


def test_erm_is_accurate_at_the_agnostic_need():
    true, empirical = risks(INTERVALS, vc_agnostic_need(2, 0.03, 0.05))
    assert np.mean(true[empirical.argmin(axis=1)] > true.min() + 0.03) <= 0.05


@pytest.mark.parametrize("m", [1000, 100_000])
def test_srm_penalties_cover_every_level_at_once(m):
    true, empirical = risks(RAYS + INTERVALS, m)
    levels = [1] * len(RAYS) + [2] * len(INTERVALS)
    penalties = np.array([vc_penalty(level, level, m, 0.05) for level in levels])
    assert np.mean((abs(empirical - true) > penalties).any(axis=1)) <= 0.05
    chosen = true[(empirical + penalties).argmin(axis=1)]
    assert np.mean(chosen > (true + 2 * penalties).min()) <= 0.05


def test_the_test_set_bound_fails_almost_as_often_as_allowed():
    n, delta = 30, Fraction(1, 20)
    limits = [binomial_bound(k, n, delta) for k in range(n + 1)]
    rates = [
        sum(comb(n, k) * p**k * (1 - p) ** (n - k) for k in range(n + 1) if limits[k] < p)
        for p in (Fraction(i, 200) for i in range(201))
    ]
    assert 0.049 < max(rates) <= delta


@pytest.mark.parametrize("need", [vc_realizable_need, vc_agnostic_need])
@pytest.mark.parametrize(
    ("arguments", "name"), [((-1, 0.1, 0.1), "d"), ((1, 0, 0.1), "eps"), ((1, 0.1, 1), "delta")]
)
def test_arguments_out_of_range_are_named(need, arguments, name):
    with pytest.raises(ValueError, match=f"^{name} must"):
        need(*arguments)
