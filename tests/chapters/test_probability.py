from fractions import Fraction
from math import comb

import pytest


def test_two_rolls(snippet):
    page = snippet("probability")
    assert (page["both"], page["either"]) == (Fraction(1, 36), Fraction(11, 36))


def test_the_tail_and_its_bounds(snippet):
    page = snippet("probability")
    tail = Fraction(sum(comb(30, k) * 5 ** (30 - k) for k in range(10, 31)), 6**30)
    assert page["tail"] == tail
    assert (page["markov"], page["chebyshev"]) == (Fraction(1, 2), Fraction(1, 6))


def test_the_standard_error_is_that_of_a_proportion(snippet):
    page = snippet("probability")
    error = (page["tail"] * (1 - page["tail"]) / 10_000) ** 0.5
    assert page["simulated"].standard_error == pytest.approx(error, rel=0.05)
