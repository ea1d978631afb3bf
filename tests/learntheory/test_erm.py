from fractions import Fraction
from itertools import product
from math import prod

import pytest
from pytest import approx

from learntheory import bounds
from learntheory.erm import erm, minimizers, which_are_bad
from learntheory.failure import failure_probability, smallest_sufficient_m
from learntheory.problems import (
    all_hypotheses,
    bayes_hypothesis,
    bayes_risk,
    draw,
    empirical_risk,
    labeled_by,
    true_risk,
)
from learntheory.simulation import failure_rate
from learntheory.vc_bounds import vc_realizable_failure

F, WRONG = (0, 0, 1, 1), (0, 0, 0, 1)
MISSES = [(0, 0), (1, 0), (3, 1), (0, 0), (3, 1)]
HITS = [(0, 0), (1, 0), (2, 1), (3, 1), (0, 0)]
RULES = ["first", "worst", "uniform"]


def enumerated_failure(problem, H, m, eps, ties):
    """Sums over every sequence of m examples, from the definitions alone."""
    outcomes = [(x, y, p) for x, row in enumerate(problem.D) for y, p in enumerate(row) if p]
    risk = {h: sum(p for x, y, p in outcomes if h[x] != y) for h in H}
    limit, total = min(risk.values()) + eps, 0
    for S in product(outcomes, repeat=m):
        errors = {h: sum(h[x] != y for x, y, _ in S) for h in H}
        bad = [risk[h] > limit for h in H if errors[h] == min(errors.values())]
        fails = {"first": bad[0], "worst": any(bad), "uniform": Fraction(sum(bad), len(bad))}
        total += fails[ties] * prod(p for *_, p in S)
    return total


def test_risks_of_the_book(four_points):
    assert [true_risk(h, four_points) for h in (F, WRONG)] == [0, Fraction(3, 10)]
    assert [empirical_risk(h, MISSES) for h in (F, WRONG)] == [0, 0]
    assert [empirical_risk(h, HITS) for h in (F, WRONG)] == [0, Fraction(1, 5)]


def test_tie_rules(four_points):
    H = [F, WRONG]
    assert minimizers(H, MISSES) == H
    assert erm(H, MISSES) == F
    assert erm(H[::-1], MISSES) == WRONG
    assert erm(H, MISSES, "worst", problem=four_points) == WRONG
    assert erm(H, HITS, "worst", problem=four_points) == F
    assert {erm(H, MISSES, "uniform", seed=seed) for seed in range(20)} == {F, WRONG}


@pytest.mark.parametrize("seed", range(5))
def test_no_hypothesis_beats_bayes(random_case, seed):
    problem, _ = random_case(seed)
    least = min(true_risk(h, problem) for h in all_hypotheses(3))
    assert bayes_risk(problem) == true_risk(bayes_hypothesis(problem), problem) == least


def test_draws_follow_the_distribution_and_the_seed(four_points):
    S = draw(four_points, 10_000, seed=1)
    assert draw(four_points, 10_000, seed=1) == S != draw(four_points, 10_000, seed=2)
    assert [S.count((x, F[x])) / len(S) for x in range(4)] == approx([0.1, 0.4, 0.3, 0.2], abs=0.02)


@pytest.mark.parametrize(
    ("H", "ties", "chances", "needed"),
    [
        ([F, WRONG], "worst", [0.16807, 0.040353607, 0.000797923], 9),
        ([F, WRONG], "uniform", [0.084035, 0.0201768035, 0.000398961], 7),
        (all_hypotheses(4), "worst", [0.3988, 0.0904834, 0.001632396], 11),
        (all_hypotheses(4), "uniform", [0.16274125, 0.035263904, 0.000616721], 9),
    ],
)
def test_failure_table_of_the_book(four_points, H, ties, chances, needed):
    exact = [failure_probability(four_points, H, m, 0.2, ties) for m in (5, 9, 20)]
    assert list(map(float, exact)) == approx(chances, abs=5e-10)
    assert smallest_sufficient_m(four_points, H, 0.2, 0.05, ties) == needed


def test_a_risk_of_exactly_eps_is_good(four_points):
    H = all_hypotheses(4)
    assert which_are_bad(four_points, [F, (0, 0, 1, 0), WRONG], 0.2) == [False, False, True]
    assert smallest_sufficient_m(four_points, H, 0.1999999, 0.05, "worst") == 15
    assert smallest_sufficient_m(four_points, H, 0.1999999, 0.05, "uniform") == 12


@pytest.mark.parametrize("realizable", [True, False])
@pytest.mark.parametrize("seed", range(20))
def test_failure_agrees_with_enumeration(random_case, seed, realizable):
    problem, H = random_case(seed, realizable, points=3 + realizable)
    m, eps = seed % 5, Fraction(seed % 3, 10)
    for ties in RULES:
        expected = enumerated_failure(problem, H, m, eps, ties)
        assert failure_probability(problem, H, m, eps, ties) == expected


@pytest.mark.parametrize("seed", range(15))
def test_realizable_bounds_are_above_the_truth(random_case, seed):
    problem, H = random_case(seed, realizable=True, points=4)
    for m in (1, 7, 40):
        exact = failure_probability(problem, H, m, 0.2)
        assert exact <= bounds.union_bound(len(H), 0.2, m)
        assert bounds.union_bound(len(H), 0.2, m) <= bounds.realizable_failure(len(H), 0.2, m)
    assert failure_probability(problem, H, 99, 0.2) <= vc_realizable_failure(len(H), 0.2, 99)
    needed = smallest_sufficient_m(problem, H, 0.2, 0.05)
    assert needed <= bounds.realizable_sample_size(len(H), 0.2, 0.05)


@pytest.mark.parametrize("seed", range(8))
def test_agnostic_sample_size_suffices(seed):
    problem = labeled_by((0, 1), (Fraction(seed + 1, 40), Fraction(39 - seed, 40)), noise=0.15)
    H = [(0, 0), (0, 1), (1, 0)]
    m = bounds.agnostic_sample_size(len(H), 0.5, 0.4)
    assert 0 < failure_probability(problem, H, m, 0.5) <= 0.4
    assert smallest_sufficient_m(problem, H, 0.5, 0.4) <= m


def test_thresholds_on_many_points_match_the_closed_form():
    H = [tuple(int(x >= t) for x in range(256)) for t in range(257)]
    # ERM can fail when the 26 points on either side of the target are unseen.
    expected = 2 * Fraction(256 - 26, 256) ** 30 - Fraction(256 - 52, 256) ** 30
    assert failure_probability(labeled_by(H[85]), H, 30, 0.1) == expected


def test_nothing_fails_when_nothing_is_bad():
    problem = labeled_by((0, 1, 0, 1), noise=0.5)
    assert failure_probability(problem, all_hypotheses(4), 5000, 0.1) == 0


def test_too_many_terms_are_refused():
    with pytest.raises(ValueError, match="more than 300,000 terms"):
        failure_probability(labeled_by(F, noise=0.1), all_hypotheses(4), 200, 0.1)


def test_long_searches_are_refused(monkeypatch, four_points):
    monkeypatch.setattr("learntheory.failure.MAX_TERMS", 50)
    with pytest.raises(ValueError, match="more than 50 terms"):
        smallest_sufficient_m(four_points, [F, WRONG], 0.2, 1e-30)
    H = all_hypotheses(8)[::23]
    with pytest.raises(ValueError, match="more than 50 terms"):
        failure_probability(labeled_by(H[0]), H, 0, 0.1, "uniform")


@pytest.mark.parametrize("ties", RULES)
@pytest.mark.parametrize("seed", range(4))
def test_simulation_agrees_with_the_exact_chance(random_case, seed, ties):
    problem, H = random_case(seed, realizable=seed % 2)
    exact = float(failure_probability(problem, H, 4, 0.05, ties))
    rate = failure_rate(problem, H, 4, 0.05, ties, trials=10_000, seed=seed)
    assert rate.mean == approx(exact, abs=4 * rate.standard_error)
    assert rate.standard_error == approx((exact * (1 - exact) / 10_000) ** 0.5, rel=0.15)
