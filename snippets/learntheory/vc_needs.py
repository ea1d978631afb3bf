"""The sample sizes at which the VC theorems first keep their promise.

Each uses Sauer's bound for Π(2m) and is solved by search, which asks for
fewer examples than a closed formula does.
"""

from collections.abc import Callable
from math import ceil

from learntheory.arguments import Number, open_unit
from learntheory.bounds import vc_deviation
from learntheory.vc_bounds import sauer_bound, vc_realizable_failure


def vc_realizable_need(d: int, eps: Number, delta: Number) -> int:
    """The smallest m ≥ 8/ε at which 2Π(2m)·2^(-εm/2) is at most δ."""
    accuracy, chance = open_unit("eps", eps), open_unit("delta", delta)

    def suffices(m: int) -> bool:
        growth = sauer_bound(d, 2 * m)
        return vc_realizable_failure(growth, accuracy, m) <= chance

    return _first(suffices, ceil(8 / accuracy))


def vc_agnostic_need(d: int, eps: Number, delta: Number) -> int:
    """The smallest m at which twice vc_deviation is at most ε.

    ERM is then within ε of the best in H, with probability 1 - δ.
    """
    accuracy = open_unit("eps", eps)

    def suffices(m: int) -> bool:
        return 2 * vc_deviation(sauer_bound(d, 2 * m), m, delta) <= accuracy

    return _first(suffices, 1)


def _first(suffices: Callable[[int], bool], least: int) -> int:
    """The first m from least that suffices, given that all later ones do."""
    too_few, enough = least - 1, least
    while not suffices(enough):
        too_few, enough = enough, 2 * enough
    while enough - too_few > 1:
        middle = (too_few + enough) // 2
        if suffices(middle):
            enough = middle
        else:
            too_few = middle
    return enough
