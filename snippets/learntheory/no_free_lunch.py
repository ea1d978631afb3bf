"""How a learner does on every target, when all points are equally likely.

A learner is a function from a sample and the number of points to a
hypothesis, and must give the same answer to the same sample. Enumeration
visits 2^points · points^m pairs of a target and a sample, and raises a
ValueError beyond 2,000,000: eight points reach m = 4.
"""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from functools import cache
from itertools import product
from math import comb

from learntheory.arguments import Number, integer, probability
from learntheory.problems import (
    MAX_LISTED_POINTS,
    Example,
    Hypothesis,
    Sample,
    all_hypotheses,
    labels,
)

Learner = Callable[[Sample, int], Hypothesis]
RiskChances = dict[Fraction, Fraction]  # each risk, and its chance

MAX_PAIRS = 2_000_000
MAX_M = 500


def risk_chances(
    learner: Learner, points: int, m: int
) -> dict[Hypothesis, RiskChances]:
    """For each target, the distribution of R(h_S) over all samples."""
    points = integer("points", points, most=MAX_LISTED_POINTS)
    m = integer("m", m, least=0, most=MAX_M)
    if 2**points * points**m > MAX_PAIRS:
        raise ValueError(
            f"points and m give more than {MAX_PAIRS:,} pairs of a target "
            "and a sample: make one smaller, or use least_average_risk"
        )

    @cache
    def learn(S: tuple[Example, ...]) -> Hypothesis:
        return labels("the learner's answer", learner(S, points), points)

    def chances(f: Hypothesis) -> RiskChances:
        answers = Counter(map(learn, product(enumerate(f), repeat=m)))
        errors: Counter[int] = Counter()
        for h, samples in answers.items():
            errors[sum(a != b for a, b in zip(h, f, strict=True))] += samples
        return {
            Fraction(wrong, points): Fraction(samples, points**m)
            for wrong, samples in sorted(errors.items())
        }

    return {f: chances(f) for f in all_hypotheses(points)}


def expected_risks(
    learner: Learner, points: int, m: int
) -> dict[Hypothesis, Fraction]:
    """For each target, the mean of R(h_S) over all samples."""
    return {
        f: sum((risk * p for risk, p in chances.items()), Fraction(0))
        for f, chances in risk_chances(learner, points, m).items()
    }


def average_risk(learner: Learner, points: int, m: int) -> Fraction:
    """The learner's expected risk, averaged over all targets."""
    risks = expected_risks(learner, points, m).values()
    return sum(risks, Fraction(0)) / len(risks)


def least_average_risk(points: int, m: int) -> Fraction:
    """½(1 - 1/points)^m: half the expected share of unseen points.

    No learner averages less, and any that fits its sample averages this.
    """
    missed_once = 1 - Fraction(1, integer("points", points))
    return missed_once ** integer("m", m, least=0) / 2


def least_average_failure(points: int, m: int, level: Number) -> Fraction:
    """Pr[R(h_S) ≥ level] for a random target, at the least.

    Any learner that fits its sample attains it: its errors are the heads
    among fair coins, one for each unseen point. Needs m ≤ 500 and at most
    1,000 points.
    """
    points = integer("points", points, most=2 * MAX_M)
    m = integer("m", m, least=0, most=MAX_M)
    too_many = probability("level", level) * points
    samples = Counter({points: 1})  # by the number of points left unseen
    for _ in range(m):
        before, samples = samples, Counter()
        for unseen, ways in before.items():
            samples[unseen] += ways * (points - unseen)
            samples[unseen - 1] += ways * unseen
        samples = +samples
    failure = Fraction(0)
    for unseen, ways in samples.items():
        few = sum(comb(unseen, k) for k in range(unseen + 1) if k < too_many)
        failure += ways * (1 - Fraction(few, 2**unseen))
    return failure / int(points**m)
