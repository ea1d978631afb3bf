from fractions import Fraction
from itertools import combinations_with_replacement, product
from math import exp, nan, sqrt

import numpy as np
import pytest

from learntheory.bounds import rectangle_sample_size
from learntheory.rectangles import (
    Rectangle,
    tightest_box,
    uniform_failure,
    uniform_need,
    uniform_risk,
)

UNIT = Rectangle(0, 1, 0, 1)
GRID = list(product(range(4), repeat=2))
SPANS = list(combinations_with_replacement(range(4), 2))
RECTANGLES = [Rectangle(*across, *up) for across, up in product(SPANS, SPANS)]


def labelled_one(h):
    return {x for x in GRID if h is not None and x in h}


def test_the_box_is_the_intersection_of_all_consistent_rectangles():
    rng = np.random.default_rng(0)
    for f in RECTANGLES:
        S = [(GRID[i], int(GRID[i] in f)) for i in rng.integers(len(GRID), size=6)]
        fits = [
            ones
            for ones in map(labelled_one, [None, *RECTANGLES])
            if all((x in ones) == y for x, y in S)
        ]
        assert labelled_one(tightest_box(S)) == set.intersection(*fits)


def test_without_a_positive_example_the_box_is_empty():
    assert tightest_box([]) is None
    assert tightest_box([((0.5, 0.5), 0)]) is None


def test_risk_agrees_with_counting_unit_squares():
    region, centres = Rectangle(0, 2, 0, 3), list(product((0.5, 1.5), (0.5, 1.5, 2.5)))
    for h, f in product(RECTANGLES[::3], RECTANGLES[::7]):
        wrong = sum((x in h) != (x in f) for x in centres)
        assert uniform_risk(h, f, region) == Fraction(wrong, len(centres))


def test_risk_reads_decimals_as_typed_and_knows_the_empty_box():
    assert uniform_risk(Rectangle(0.1, 1, 0, 1), UNIT, UNIT) == Fraction(1, 10)
    assert uniform_risk(None, UNIT, Rectangle(0, 2, 0, 2)) == Fraction(1, 4)


@pytest.mark.parametrize(("m", "eps"), [(2, 0.9), (3, 0.5), (10, 0.3), (75, 0.1), (176, 0.1)])
def test_failure_agrees_with_integrating_the_density_of_the_range(m, eps):
    nodes, weights = np.polynomial.legendre.leggauss(200)
    width = 1 - eps * (nodes + 1) / 2
    least_height = (1 - eps) / width
    tall_enough = 1 - m * least_height ** (m - 1) + (m - 1) * least_height**m
    density = m * (m - 1) * width ** (m - 2) * (1 - width)
    success = eps / 2 * np.sum(weights * density * tall_enough)
    assert uniform_failure(m, eps) == pytest.approx(1 - success, abs=1e-11)


def test_failure_agrees_with_running_the_learner():
    samples = np.random.default_rng(1).random((2000, 12, 2)).tolist()
    boxes = [tightest_box((x, 1) for x in points) for points in samples]
    rate = np.mean([uniform_risk(h, UNIT, UNIT) > 0.3 for h in boxes])
    assert rate == pytest.approx(uniform_failure(12, 0.3), abs=4 * sqrt(0.25 / len(boxes)))


def test_failure_keeps_its_digits_for_a_huge_sample():
    # m·R tends to a sum of four exponential gaps.
    limit = exp(-5) * (1 + 5 + 5**2 / 2 + 5**3 / 6)
    assert uniform_failure(5 * 10**15, 1e-15) == pytest.approx(limit, rel=1e-12)


def test_a_box_of_no_area_always_fails():
    assert uniform_failure(0, 0.9) == uniform_failure(1, 0.9) == 1


@pytest.mark.parametrize(("eps", "delta"), list(product((0.9, 0.1, 0.001), (0.9, 0.05, 1e-9))))
def test_the_need_is_the_first_sufficient_m_and_the_bound_covers_it(eps, delta):
    m = uniform_need(eps, delta)
    assert uniform_failure(m, eps) <= delta < uniform_failure(m - 1, eps)
    assert (1 - eps) ** m <= uniform_failure(m, eps) <= 4 * (1 - eps / 4) ** m
    assert uniform_failure(rectangle_sample_size(eps, delta), eps) <= delta


def test_the_bound_holds_when_the_mass_sits_on_four_atoms():
    # Missing any two of the arms, each of mass 0.051, costs more than ε.
    points = [(0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)]
    D = np.array([0.796, 0.051, 0.051, 0.051, 0.051])
    rng = np.random.default_rng(2)

    def failure_rate(m):
        seen = rng.multinomial(m, D, size=1000) > 0
        boxes = [tightest_box((points[i], 1) for i in np.flatnonzero(row)) for row in seen]
        return np.mean([D @ [x not in h for x in points] > 0.1 for h in boxes])

    assert failure_rate(rectangle_sample_size(0.1, 0.05)) <= 0.05 < failure_rate(30)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Rectangle(1, 0, 0, 1), "left ≤ right"),
        (lambda: Rectangle(0, 1, nan, 1), "bottom ≤ top"),
        (lambda: tightest_box([((0, 0), -1)]), "S must"),
        (lambda: tightest_box([((0, 0, 0), 1)]), "S must"),
        (lambda: tightest_box([((0, 0), 1), ((nan, 0), 1)]), "S must"),
        (lambda: uniform_risk(UNIT, UNIT, Rectangle(0, 0, 0, 1)), "region"),
        (lambda: uniform_failure(-1, 0.1), "m must"),
        (lambda: uniform_failure(5, 1), "eps must"),
        (lambda: uniform_need(0.1, 0), "delta must"),
    ],
)
def test_bad_arguments_are_named(call, message):
    with pytest.raises(ValueError, match=message):
        call()
