"""Seeded experiments, each reported with its standard error.

To run one of your own, draw and learn with learntheory.batches and pass
what you measure to estimate.
"""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from learntheory.arguments import Number, Seed, generator
from learntheory.batches import (
    draw_many,
    erm_many,
    hold_out_many,
    joined,
    srm_many,
    true_risks,
)
from learntheory.classes import HypothesisClass, Listed, Scores
from learntheory.erm import Ties, tie_rule, which_are_bad
from learntheory.problems import Hypothesis, Problem
from learntheory.srm import numbered, training_size


class Estimate(NamedTuple):
    """A mean over independent trials, and its standard error."""

    mean: float
    standard_error: float
    trials: int


class Comparison(NamedTuple):
    """Each method's mean true risk, and how often it chose each level."""

    m: int
    srm: Estimate
    erm: Estimate
    hold_out: Estimate
    srm_levels: dict[int, float]
    hold_out_levels: dict[int, float]


def estimate(values: ArrayLike) -> Estimate:
    """The mean of one value from each trial, with its standard error."""
    data = np.asarray(values, dtype=float)
    if data.ndim != 1 or len(data) < 2:
        raise ValueError("values must come one each from two or more trials")
    error = float(data.std(ddof=1)) / sqrt(len(data))
    return Estimate(float(data.mean()), error, len(data))


def failure_rate(
    problem: Problem,
    H: Sequence[Hypothesis],
    m: int,
    eps: Number,
    ties: Ties = "worst",
    *,
    trials: int,
    seed: Seed,
) -> Estimate:
    """How often ERM's risk is more than ε above the best in H."""
    ties, rng = tie_rule(ties), generator(seed)
    bad = np.array(which_are_bad(problem, H, eps))

    def pick(errors: Scores) -> NDArray[np.intp]:
        # Errors are whole numbers, so a nudge below 1 only breaks ties.
        if ties == "worst":
            errors = errors - bad / 2
        elif ties == "uniform":
            errors = errors + rng.random(errors.shape) / 2
        return np.asarray(errors.argmin(axis=1))

    votes = draw_many(problem, m, trials, rng).votes
    return estimate(bad[Listed(H).choose(votes, pick)])


def compare_selection(
    problem: Problem,
    classes: Iterable[HypothesisClass],
    m: int,
    *,
    trials: int,
    seed: Seed,
    train: Number = Fraction(4, 5),
) -> Comparison:
    """SRM, ERM on the last class, and hold-out, on the same samples."""
    levels = dict(numbered(classes))
    rng, cut = generator(seed), training_size(m, train)
    start = draw_many(problem, cut, trials, rng)
    rest = draw_many(problem, m - cut, trials, rng)
    whole = joined(start, rest)
    by_srm = srm_many(levels.values(), whole)
    by_erm = erm_many(levels[len(levels)], whole)
    by_hold_out = hold_out_many(levels.values(), start, rest)
    return Comparison(
        m,
        estimate(true_risks(by_srm.hypotheses, problem)),
        estimate(true_risks(by_erm, problem)),
        estimate(true_risks(by_hold_out.hypotheses, problem)),
        {i: float(np.mean(by_srm.levels == i)) for i in levels},
        {i: float(np.mean(by_hold_out.levels == i)) for i in levels},
    )
