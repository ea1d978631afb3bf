"""The errors of one fixed hypothesis, and the bound from a test set."""

from fractions import Fraction
from math import comb, log, log1p

import numpy as np

from learntheory.arguments import Number, integer, open_unit, probability
from learntheory.logarithms import ln


def binomial_cdf(errors: int, m: int, risk: Number) -> Fraction:
    """The chance that an h of this risk errs at most so often in m tries."""
    m = integer("m", m)
    errors = integer("errors", errors, least=0, most=m)
    wrong, total = probability("risk", risk).as_integer_ratio()
    ways = sum(
        comb(m, k) * wrong**k * (total - wrong) ** (m - k)
        for k in range(errors + 1)
    )
    return Fraction(ways, total**m)


def binomial_bound(errors: int, m: int, delta: Number) -> float:
    """The largest risk at which so few errors still have chance δ.

    If h was fixed before the m test examples were drawn, R(h) is at most
    this with probability 1 - δ. Found by bisection, erring upward.
    """
    m = integer("m", m)
    errors = integer("errors", errors, least=0, most=m)
    # The margin outweighs the rounding in the sums of logarithms below.
    threshold = ln(open_unit("delta", delta)) - 1e-12 * (errors + 1)
    k = np.arange(errors + 1)
    log_ways = np.append(0, np.log((m - k[:-1]) / k[1:]).cumsum())
    low, high = 0.0, 1.0
    while low < (risk := (low + high) / 2) < high:
        terms = log_ways + k * log(risk) + (m - k) * log1p(-risk)
        if errors == m or np.logaddexp.reduce(terms) >= threshold:
            low = risk
        else:
            high = risk
    return high
