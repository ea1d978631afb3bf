"""Hypotheses that err independently, and the best-looking one of them.

These are closed forms in floats, so they reach sizes that fractions
cannot. Entry k of an array is the chance of exactly k errors.
"""

from math import ceil, floor

import numpy as np
from numpy.typing import NDArray

from learntheory.arguments import Number, integer, open_unit, probability

Chances = NDArray[np.float64]


def error_chances(m: int, risk: Number) -> Chances:
    """The binomial distribution of one hypothesis's errors in m tries."""
    m, p = integer("m", m, most=10**6), float(open_unit("risk", risk))
    k = np.arange(m + 1)
    log_ways = np.append(0, np.log((m - k[:-1]) / k[1:]).cumsum())
    return np.asarray(
        np.exp(log_ways + k * np.log(p) + (m - k) * np.log1p(-p))
    )


def fewest_errors(size: int, m: int, risk: Number) -> Chances:
    """The distribution of the fewest errors among so many hypotheses."""
    return np.diff(_some_at_most(size, m, risk), prepend=0)


def upset_chance(rivals: int, m: int, best: Number, risk: Number) -> float:
    """The chance that a rival errs no more often than an h of risk best."""
    return float(error_chances(m, best) @ _some_at_most(rivals, m, risk))


def stray_chance(m: int, risk: Number, eps: Number) -> float:
    """The chance that |R(h) - R̂(h)| ≥ ε, for one h of this risk."""
    chances = error_chances(m, risk)
    risk, eps = probability("risk", risk), open_unit("eps", eps)
    low, high = floor(m * (risk - eps)), ceil(m * (risk + eps))
    return float(chances[: max(low + 1, 0)].sum() + chances[high:].sum())


def _some_at_most(size: int, m: int, risk: Number) -> Chances:
    """For each k, the chance that some hypothesis errs at most k times."""
    at_most = error_chances(m, risk).cumsum().clip(max=1)
    # This form of 1 - (1 - at_most)^size keeps tiny chances accurate.
    with np.errstate(divide="ignore"):
        log_none = integer("size", size) * np.log1p(-at_most)
    return np.asarray(-np.expm1(log_none))
