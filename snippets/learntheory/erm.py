"""Empirical risk minimization, and the rules that break its ties.

The rule "first" takes the minimizer listed first, "worst" the one with
the largest true risk, and "uniform" any of them with equal chance.
"""

from collections.abc import Sequence
from typing import Literal, get_args

from learntheory.arguments import Number, Seed, generator, probability
from learntheory.problems import (
    Hypothesis,
    Problem,
    Sample,
    empirical_risk,
    members,
    true_risk,
)

Ties = Literal["first", "worst", "uniform"]


def minimizers(H: Sequence[Hypothesis], S: Sample) -> list[Hypothesis]:
    """The hypotheses in H with the least empirical risk on S."""
    risks = [(h, empirical_risk(h, S)) for h in members(H)]
    least = min(risk for _, risk in risks)
    return [h for h, risk in risks if risk == least]


def erm(
    H: Sequence[Hypothesis],
    S: Sample,
    ties: Ties = "first",
    *,
    problem: Problem | None = None,
    seed: Seed | None = None,
) -> Hypothesis:
    """A minimizer. "worst" needs the problem, and "uniform" a seed."""
    tied = minimizers(H, S)
    if tie_rule(ties) == "first":
        return tied[0]
    if ties == "worst":
        if problem is None:
            raise ValueError('problem is needed when ties is "worst"')
        return max(tied, key=lambda h: true_risk(h, problem))
    if seed is None:
        raise ValueError('seed is needed when ties is "uniform"')
    return tied[generator(seed).integers(len(tied))]


def which_are_bad(
    problem: Problem, H: Sequence[Hypothesis], eps: Number
) -> list[bool]:
    """For each h, whether R(h) is more than ε above the best in H.

    In the realizable case that is R(h) > ε. A risk of exactly ε is good.
    """
    risks = [true_risk(h, problem) for h in members(H, problem.points)]
    limit = min(risks) + probability("eps", eps)
    return [risk > limit for risk in risks]


def tie_rule(ties: Ties) -> Ties:
    """The rule, checked to be one of the three."""
    if ties not in get_args(Ties):
        raise ValueError(f"ties must be one of {get_args(Ties)}, not {ties!r}")
    return ties
