from fractions import Fraction
from itertools import chain, product, repeat
from math import prod

import numpy as np
import pytest
from pytest import approx

from learntheory import batches
from learntheory.bounds import srm_guarantee, srm_penalty, uniform_deviation
from learntheory.decomposition import best_risk, decompose
from learntheory.erm import erm
from learntheory.histograms import Histograms, doubling_bins
from learntheory.problems import all_hypotheses, draw, empirical_risk, labeled_by, true_risk
from learntheory.simulation import compare_selection, estimate
from learntheory.srm import hold_out, srm, srm_search


def listed(points, bins):
    """The members of a class of histograms, written out."""
    return [tuple(h[x * bins // points] for x in range(points)) for h in all_hypotheses(bins)]


def rows(hypotheses):
    return [tuple(row) for row in hypotheses.tolist()]


def test_decomposition_table_of_the_book(noisy_threshold):
    classes = list(doubling_bins(256, 9))
    best = [best_risk(H, noisy_threshold) * 10**6 for H in classes]
    mean = [round(H.expected_risk(noisy_threshold, 200) * 10**6) for H in classes]
    assert best == [365625, 234375, 165625, 134375, 115625, 109375, 103125, 103125, 100000]
    assert mean == [365644, 234814, 167609, 137075, 119688, 124654, 171759, 271066, 388561]


def test_guarantees_of_the_book(noisy_threshold):
    guarantees = [
        best_risk(H, noisy_threshold) + srm_guarantee(H.size, level, 200, 0.05)
        for level, H in enumerate(doubling_bins(256, 9), start=1)
    ]
    assert (guarantees[-1], min(guarantees)) == approx((1.0732, 0.5253), abs=5e-5)


def test_the_split_of_a_risk(noisy_threshold):
    split = decompose((0,) * 256, Histograms(256, 2), noisy_threshold)
    assert split == tuple(map(Fraction, ("0.634375", "0.1", "0.134375", "0.4")))


@pytest.mark.parametrize("seed", range(12))
def test_histograms_agree_with_their_listed_members(random_case, seed):
    problem, _ = random_case(seed, realizable=seed % 2)
    bins, m = 1 + seed % 4, 1 + seed % 3
    histograms, H = Histograms(3, bins), listed(3, bins)
    assert histograms.best(problem) == min(H, key=lambda h: true_risk(h, problem))
    assert best_risk(histograms, problem) == best_risk(H, problem)
    mean = 0
    for S in product(product(range(3), (0, 1)), repeat=m):
        h = erm(H, S)
        assert histograms.erm(S) == h
        mean += true_risk(h, problem) * prod(problem.D[x][y] for x, y in S)
    assert histograms.expected_risk(problem, m) == mean


@pytest.mark.parametrize("seed", range(10))
def test_srm_minimizes_over_every_member_of_every_level(seed):
    S = draw(labeled_by((0, 1, 1, 1), noise=0.1), 5 + seed**3 // 3, seed)
    classes = [listed(4, bins) for bins in (1, 2, 4)]
    objective, level, h = min(
        (empirical_risk(h, S) + srm_penalty(len(H), level, len(S)), level, h)
        for level, H in enumerate(classes, start=1)
        for h in H
    )
    for choice in (srm(classes, S), srm(doubling_bins(4), S)):
        assert (choice.objective, choice.level, choice.hypothesis) == (objective, level, h)


def test_the_search_ends_at_the_first_penalty_that_reaches_the_best(noisy_threshold):
    classes = doubling_bins(256)
    tried = srm_search(classes, draw(noisy_threshold, 200, seed=0))
    last, best = len(tried), min(choice.objective for choice in tried)
    assert tried[-1].penalty < best <= srm_penalty(2**2**last, last + 1, 200)
    assert next(classes).bins == 2 ** (last + 1)


def test_ties_go_to_the_smaller_level():
    classes, S = [[(0,)], [(0,), (1,)]], [(0, 1)] * 3 + [(0, 0)]
    assert srm(classes, S, lambda size, level, m: level / 2).level == 1
    assert srm(classes, S, lambda size, level, m: level / 4).level == 2
    assert hold_out(classes, [(0, 1), (0, 1), (0, 1), (0, 0)], train=0.5).level == 1


def test_endless_classes_that_stop_growing_cannot_hang():
    H = Histograms(1, 1)
    assert srm(repeat(H), [(0, 0), (0, 1)]).level == 1
    with pytest.raises(ValueError, match="classes did not end the search"):
        srm(repeat(H), [(0, 0), (0, 1)] * 20)
    with pytest.raises(ValueError, match="classes did not end the search"):
        hold_out(repeat(H), [(0, 0), (0, 1)])


def test_hold_out_fits_on_the_start_and_judges_on_the_rest():
    S = [(0, 0), (0, 0), (1, 1), (0, 0), (1, 1)]
    assert hold_out(doubling_bins(2, 2), S) == (2, (0, 1), 0)
    assert hold_out(doubling_bins(2, 2), S, train=0.4) == (1, (0, 0), Fraction(2, 3))


@pytest.mark.parametrize("m", [5, 20, 120])
def test_batches_agree_with_the_plain_learners(as_batch, m):
    problem = labeled_by((0, 1, 1, 1, 0, 0, 1), noise=0.1)
    classes = [listed(7, 1), Histograms(7, 2), listed(7, 4), Histograms(7, 8)]
    samples, cut = [draw(problem, m, seed) for seed in range(25)], m * 4 // 5
    start, rest = as_batch([S[:cut] for S in samples], 7), as_batch([S[cut:] for S in samples], 7)
    whole = batches.joined(start, rest)
    for plain, many in [
        (srm, batches.srm_many(classes, whole)),
        (hold_out, batches.hold_out_many(classes, start, rest)),
    ]:
        chosen = [plain(classes, S) for S in samples]
        assert many.levels.tolist() == [choice.level for choice in chosen]
        assert rows(many.hypotheses) == [choice.hypothesis for choice in chosen]
        risks = [float(true_risk(choice.hypothesis, problem)) for choice in chosen]
        assert batches.true_risks(many.hypotheses, problem) == approx(risks)


def test_batches_search_an_endless_sequence(noisy_threshold):
    batch = batches.draw_many(noisy_threshold, 200, 50, seed=0)
    finite = batches.srm_many(doubling_bins(256, 9), batch)
    endless = batches.srm_many(chain(doubling_bins(256, 9), repeat(Histograms(256, 256))), batch)
    assert endless.levels.tolist() == finite.levels.tolist()


@pytest.mark.parametrize("seed", range(5))
def test_uniform_deviation_is_rarely_exceeded(random_case, seed):
    problem, H = random_case(seed)
    batch = batches.draw_many(problem, 50, 2000, seed)
    gaps = [batches.empirical_risks(h, batch) - float(true_risk(h, problem)) for h in H]
    assert np.mean(np.abs(gaps).max(axis=0) > uniform_deviation(len(H), 50, 0.1)) <= 0.1


def test_simulated_erm_agrees_with_its_exact_mean(noisy_threshold):
    H, batch = Histograms(256, 50), batches.draw_many(noisy_threshold, 200, 2100, seed=0)
    risk = estimate(batches.true_risks(batches.erm_many(H, batch), noisy_threshold))
    exact = float(H.expected_risk(noisy_threshold, 200))
    assert risk.mean == approx(exact, abs=4 * risk.standard_error)


@pytest.mark.parametrize(
    ("m", "expected"),
    [(200, (0.167, 0.388, 0.134)), (1000, (0.134, 0.145, 0.107)), (2000, (0.123, 0.107, 0.104))],
)
def test_comparison_table_of_the_book(noisy_threshold, m, expected):
    found = compare_selection(noisy_threshold, doubling_bins(256, 9), m, trials=4000, seed=0)
    assert (found.srm.mean, found.erm.mean, found.hold_out.mean) == approx(expected, abs=0.002)


def test_srm_finds_a_level_that_holds_the_target():
    problem = labeled_by([32 <= x < 128 or 208 <= x < 224 for x in range(256)], noise=0.1)
    runs = [
        compare_selection(problem, doubling_bins(256, 9), 1000, trials=500, seed=3)
        for _ in range(2)
    ]
    assert runs[0] == runs[1]
    assert runs[0].srm_levels[5] > 0.95
