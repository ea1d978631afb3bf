"""Bounds from the growth function Π and the VC dimension d."""

from math import comb

from learntheory.arguments import Number, integer, open_unit
from learntheory.bounds import vc_deviation
from learntheory.logarithms import ceil_log, exp, ln


def sauer_bound(d: int, m: int) -> int:
    """C(m,0) + ... + C(m,d) bounds Π(m) when the VC dimension is d."""
    d, m = integer("d", d, least=0), integer("m", m, least=0)
    return sum(comb(m, i) for i in range(min(d, m) + 1))


def polynomial_bound(d: int, m: int) -> float:
    """(em/d)^d, which is at least Sauer's bound for m ≥ d ≥ 1."""
    d = integer("d", d)
    m = integer("m", m, least=d)
    return exp(d * (1 + ln(m) - ln(d)))


def vc_realizable_failure(growth_at_2m: int, eps: Number, m: int) -> float:
    """2Π(2m)·2^(-εm/2) bounds the chance that some bad h fits m examples.

    The target must be in H, and m at least 8/ε.
    """
    growth = integer("growth_at_2m", growth_at_2m)
    eps, m = open_unit("eps", eps), integer("m", m)
    if m < 8 / eps:
        raise ValueError(f"m must be at least 8/eps = {8 / eps}, not {m}")
    return exp(ln(2 * growth) - eps * m / 2 * ln(2))


def vc_sample_size(d: int, eps: Number, delta: Number) -> int:
    """(4/ε)(d log₂(12/ε) + log₂(2/δ)) examples suffice when f is in H."""
    eps, delta = open_unit("eps", eps), open_unit("delta", delta)
    product = (12 / eps) ** integer("d", d) * 2 / delta
    return ceil_log(4 / eps, product, binary=True)


def vc_penalty(d: int, level: int, m: int, delta: Number) -> float:
    """SRM's penalty for level i, a class of VC dimension d.

    It is vc_deviation with Sauer's bound for Π(2m) and δ/(i(i + 1)) for
    δ. These shares add up to δ, so with probability 1 - δ every h of
    every level has |R(h) - R̂(h)| within its level's penalty.
    """
    level, m = integer("level", level), integer("m", m)
    share = open_unit("delta", delta) / (level * (level + 1))
    return vc_deviation(sauer_bound(d, 2 * m), m, share)
