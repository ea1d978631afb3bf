from fractions import Fraction
from itertools import product
from math import comb, prod

import pytest

from learntheory.contests import error_chances, fewest_errors, stray_chance, upset_chance

RISK = Fraction(3, 10)


def mass(k, m, risk):
    return comb(m, k) * risk**k * (1 - risk) ** (m - k)


def outcomes(m, risks):
    for errors in product(range(m + 1), repeat=len(risks)):
        yield errors, prod(mass(k, m, risk) for k, risk in zip(errors, risks, strict=True))


@pytest.mark.parametrize("m", [1, 7, 400])
def test_error_chances_are_binomial(m):
    exact = [float(mass(k, m, RISK)) for k in range(m + 1)]
    assert error_chances(m, RISK) == pytest.approx(exact, rel=1e-9, abs=0)


@pytest.mark.parametrize("size", [1, 3])
def test_fewest_errors_agree_with_enumeration(size):
    exact = [Fraction(0)] * 6
    for errors, chance in outcomes(5, [RISK] * size):
        exact[min(errors)] += chance
    assert fewest_errors(size, 5, RISK) == pytest.approx([float(p) for p in exact])


def test_a_tie_counts_as_an_upset():
    best = Fraction(1, 10)
    exact = sum(p for errors, p in outcomes(5, [best, RISK, RISK]) if min(errors) in errors[1:])
    assert upset_chance(2, 5, best, RISK) == pytest.approx(float(exact))


@pytest.mark.parametrize("eps", [Fraction(k, 20) for k in (1, 2, 6, 7, 14, 19)])
def test_straying_by_exactly_eps_counts(eps):
    exact = sum(mass(k, 10, RISK) for k in range(11) if abs(Fraction(k, 10) - RISK) >= eps)
    assert stray_chance(10, RISK, eps) == pytest.approx(float(exact))


@pytest.mark.parametrize(
    ("name", "arguments"), [("size", (0, 5, 0.5)), ("m", (2, 0, 0.5)), ("risk", (2, 5, 1))]
)
def test_an_argument_out_of_range_is_named(name, arguments):
    with pytest.raises(ValueError, match=f"^{name} "):
        fewest_errors(*arguments)
