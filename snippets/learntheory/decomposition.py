"""Excess risk as estimation error plus approximation error."""

from fractions import Fraction
from typing import NamedTuple

from learntheory.classes import HypothesisClass, searchable
from learntheory.problems import Hypothesis, Problem, bayes_risk, true_risk


class Decomposition(NamedTuple):
    """R(h) = bayes + approximation + estimation."""

    risk: Fraction
    bayes: Fraction
    approximation: Fraction
    estimation: Fraction


def best_risk(H: HypothesisClass, problem: Problem) -> Fraction:
    """R(h*): the least true risk in H."""
    return true_risk(searchable(H).best(problem), problem)


def decompose(
    h: Hypothesis, H: HypothesisClass, problem: Problem
) -> Decomposition:
    """Split R(h) - R* into R(h*) - R* and R(h) - R(h*)."""
    risk, bayes = true_risk(h, problem), bayes_risk(problem)
    best = best_risk(H, problem)
    return Decomposition(
        risk, bayes, approximation=best - bayes, estimation=risk - best
    )
