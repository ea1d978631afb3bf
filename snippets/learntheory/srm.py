"""Choosing a class: structural risk minimization, and a hold-out set."""

from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from math import floor
from typing import NamedTuple

from learntheory.arguments import Number, integer, open_unit
from learntheory.bounds import srm_penalty
from learntheory.classes import HypothesisClass, Searchable, searchable
from learntheory.problems import Hypothesis, Sample, empirical_risk

Penalty = Callable[[int, int, int], float]  # of size, level and m

MAX_LEVELS = 1000


class Choice(NamedTuple):
    """ERM's answer at one level, and the objective that it scores."""

    level: int
    hypothesis: Hypothesis
    empirical_risk: Fraction
    penalty: float
    objective: float


class Validated(NamedTuple):
    """ERM's answer at one level, and its risk on the held-out examples."""

    level: int
    hypothesis: Hypothesis
    validation_risk: Fraction


def srm(
    classes: Iterable[HypothesisClass],
    S: Sample,
    penalty: Penalty = srm_penalty,
) -> Choice:
    """The level with the least R̂(h) + penalty; the smaller one in a tie."""
    return min(srm_search(classes, S, penalty), key=lambda c: c.objective)


def srm_search(
    classes: Iterable[HypothesisClass],
    S: Sample,
    penalty: Penalty = srm_penalty,
) -> list[Choice]:
    """ERM at each level, until a penalty alone reaches the best objective.

    The classes may be endless. The level that ends the search is not
    fitted: it is the one after the last in the list.
    """
    tried: list[Choice] = []
    for level, H, price in priced(classes, len(S), penalty):
        if any(price >= choice.objective for choice in tried):
            break
        h = H.erm(S)
        risk = empirical_risk(h, S)
        tried.append(Choice(level, h, risk, price, risk + price))
    return tried


def hold_out(
    classes: Iterable[HypothesisClass],
    S: Sample,
    train: Number = Fraction(4, 5),
) -> Validated:
    """Fit each level on the start of S, and keep the best on the rest.

    The share train of S is for fitting. Ties go to the smaller level,
    and the winner is not fitted again.
    """
    cut = training_size(len(S), train)
    tried = []
    for level, H in numbered(classes):
        h = H.erm(S[:cut])
        tried.append(Validated(level, h, empirical_risk(h, S[cut:])))
    return min(tried, key=lambda choice: choice.validation_risk)


def training_size(m: int, train: Number) -> int:
    """The share train of m examples, rounded down."""
    cut = floor(integer("m", m) * open_unit("train", train))
    if cut == 0:
        raise ValueError(f"train leaves none of {m} examples for fitting")
    return cut


def numbered(
    classes: Iterable[HypothesisClass],
) -> Iterator[tuple[int, Searchable]]:
    """Each class with its level, from 1.

    Reading past level 1,000 raises a ValueError, so that no search of an
    endless sequence can hang.
    """
    level = 0
    for level, H in enumerate(classes, start=1):
        if level > MAX_LEVELS:
            raise ValueError(
                f"classes did not end the search in {MAX_LEVELS:,} levels: "
                "give a finite sequence, or one that grows faster"
            )
        yield level, searchable(H)
    if level == 0:
        raise ValueError("classes must hold at least one class")


def priced(
    classes: Iterable[HypothesisClass], m: int, penalty: Penalty
) -> Iterator[tuple[int, Searchable, float]]:
    """Each level, its class and its penalty, which must never fall."""
    previous = 0.0
    for level, H in numbered(classes):
        price = penalty(H.size, level, m)
        if not price >= previous:
            raise ValueError(
                "classes must be nested, with a penalty that never falls: "
                f"it is {price} at level {level}, after {previous}"
            )
        yield level, H, price
        previous = price
