from fractions import Fraction
from itertools import product
from math import hypot, sqrt

import pytest
from pytest import approx

from learntheory.batches import draw_many, regularized_many, true_risks
from learntheory.problems import draw, labeled_by, true_risk
from learntheory.regularization import (
    Candidate,
    euclidean_norm,
    linear_classifiers,
    regularization_path,
    regularized_erm,
)

GRID = list(product(range(-2, 3), repeat=2))
PROBLEM = labeled_by([a + b > 0 for a, b in GRID], noise=0.1)
CANDIDATES = linear_classifiers(GRID, 2)
POSITIVES = [(-2, 1), (-1, 2), (0, 1), (0, 2), (1, 0), (1, 2), (2, 0)]
NEGATIVES = [(-2, 0), (-1, 0), (0, -2), (0, -1), (1, -2)]
SAMPLE = [(GRID.index(point), int(point in POSITIVES)) for point in POSITIVES + NEGATIVES]


def test_path_of_the_book():
    path = regularization_path(CANDIDATES, SAMPLE)
    assert [(p.weights, p.errors, true_risk(p.hypothesis, PROBLEM) * 1000) for p in path] == [
        ((1, 2, 1), 0, 228),
        ((1, 1, 0), 1, 100),
        ((0, 1, 0), 2, 292),
        ((0, 0, 0), 7, 420),
    ]
    assert [float(p.end) for p in path[:2]] == approx([0.0805, 0.2012], abs=5e-5)
    assert [p.end for p in path[2:]] == [Fraction(5, 12), None]
    assert [p.start for p in path] == [0] + [p.end for p in path[:-1]]


@pytest.mark.parametrize(("lam", "expected"), [(0.001, 0.17), (0.2, 0.26)])
def test_mean_risks_of_the_book(lam, expected):
    batch = draw_many(PROBLEM, 12, 4000, seed=0)
    # Equal norms tie often, so the order of the list moves the mean either way.
    forward, backward = (
        true_risks(regularized_many(candidates, batch, lam), PROBLEM).mean()
        for candidates in (CANDIDATES, CANDIDATES[::-1])
    )
    assert backward < expected < forward < backward + 0.025


@pytest.mark.parametrize("seed", range(10))
def test_each_piece_wins_from_its_start_to_just_before_its_end(as_batch, seed):
    S = draw(PROBLEM, 12, seed)

    def objective(w, lam):
        errors = sum((w[0] * GRID[x][0] + w[1] * GRID[x][1] + w[2] > 0) != y for x, y in S)
        return errors / len(S) + lam * hypot(*w)

    for piece in regularization_path(CANDIDATES, S):
        for lam in (piece.start, (piece.end or 9) - Fraction(1, 10**6)):
            assert regularized_erm(CANDIDATES, S, lam).weights == piece.weights
            [many] = regularized_many(CANDIDATES, as_batch([S], 25), lam)
            assert tuple(many) == piece.hypothesis
            least = min(objective(w, lam) for w in product(range(-2, 3), repeat=3))
            assert objective(piece.weights, lam) == approx(least)


def test_three_lines_through_one_point_leave_no_sliver():
    candidates = [
        Candidate((k, k), h, euclidean_norm((k, k)))
        for k, h in [(3, (1, 1)), (2, (1, 0)), (1, (0, 0))]
    ]
    path = regularization_path(candidates, [(0, 1), (1, 1)])
    assert [piece.weights for piece in path] == [(3, 3), (1, 1)]
    assert float(path[0].end) == approx(1 / sqrt(8))


def test_ties_go_to_the_smaller_norm_and_then_to_the_first():
    candidates = [Candidate((w,), (1,), Fraction(abs(w))) for w in (2, 1, -1)]
    assert regularized_erm(candidates, [(0, 1)], 0).weights == (1,)
