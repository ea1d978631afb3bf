from fractions import Fraction
from random import Random

import pytest

from learntheory.erm import erm
from learntheory.no_free_lunch import (
    average_risk,
    expected_risks,
    least_average_failure,
    least_average_risk,
    risk_chances,
)

SIZES = [(1, 2), (2, 1), (3, 4), (4, 2), (5, 3)]


def memorize(S, points):
    return tuple(dict(S).get(x, 0) for x in range(points))


def arbitrary(S, points):
    rng = Random(repr(S))
    return tuple(rng.randrange(2) for _ in range(points))


def arbitrary_where_unseen(S, points):
    return tuple(dict(S).get(x, guess) for x, guess in enumerate(arbitrary(S, points)))


def threshold(S, points):
    return erm([(0,) * t + (1,) * (points - t) for t in range(points + 1)], S)


def failures(learner, points, m, level):
    return [
        sum(p for risk, p in chances.items() if risk >= level)
        for chances in risk_chances(learner, points, m).values()
    ]


def test_two_points_by_hand():
    half = Fraction(1, 2)
    assert risk_chances(memorize, 2, 1) == {
        (0, 0): {0: 1},
        (0, 1): {0: half, half: half},
        (1, 0): {0: half, half: half},
        (1, 1): {half: 1},
    }
    assert list(expected_risks(memorize, 2, 1).values()) == [0, half / 2, half / 2, half]


@pytest.mark.parametrize("learner", [memorize, arbitrary_where_unseen])
@pytest.mark.parametrize(("points", "m"), [*SIZES, (3, 0)])
def test_a_learner_that_fits_its_sample_attains_both_closed_forms(learner, points, m):
    assert average_risk(learner, points, m) == least_average_risk(points, m)
    for level in (0, Fraction(1, 8), Fraction(1, 2), 1):
        chances = failures(learner, points, m, level)
        assert Fraction(sum(chances), len(chances)) == least_average_failure(points, m, level)


@pytest.mark.parametrize("learner", [arbitrary, threshold])
@pytest.mark.parametrize(("points", "m"), SIZES[2:])
def test_a_learner_that_does_not_fit_does_worse(learner, points, m):
    assert average_risk(learner, points, m) > least_average_risk(points, m)


@pytest.mark.parametrize("learner", [memorize, arbitrary_where_unseen, arbitrary, threshold])
@pytest.mark.parametrize("m", [1, 2, 3])
def test_some_target_defeats_each_learner(learner, m):
    level = Fraction(1, 8)
    worst = max(failures(learner, 2 * m, m, level))
    assert worst >= least_average_failure(2 * m, m, level) >= Fraction(1, 7)


def test_half_the_points_leave_a_risk_of_a_quarter_or_more():
    assert least_average_risk(10, 5) == Fraction("0.295245")
    assert min(least_average_risk(2 * m, m) for m in range(1, 100)) == Fraction(1, 4)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: average_risk(memorize, 8, 5), "2,000,000 pairs"),
        (lambda: average_risk(memorize, 10**9, 1), "points must"),
        (lambda: average_risk(memorize, 2, 10**9), "m must"),
        (lambda: average_risk(lambda S, points: (0,), 2, 1), "learner's answer"),
        (lambda: least_average_risk(0, 1), "points must"),
        (lambda: least_average_failure(4, 2, 1.5), "level must"),
    ],
)
def test_bad_arguments_are_named(call, message):
    with pytest.raises(ValueError, match=message):
        call()
