import random
from fractions import Fraction

import numpy as np
import pytest

from learntheory.batches import Batch
from learntheory.problems import Problem, all_hypotheses, labeled_by


@pytest.fixture
def four_points():
    return labeled_by((0, 0, 1, 1), (0.1, 0.4, 0.3, 0.2))


@pytest.fixture(scope="session")
def noisy_threshold():
    return labeled_by([x >= 85 for x in range(256)], noise=0.1)


@pytest.fixture
def random_case():
    """Makes a small problem and a class from a seed. Some chances are 0."""

    def make(seed, realizable=False, points=3):
        rng = random.Random(seed)
        H = rng.sample(all_hypotheses(points), rng.randint(2, 2**points))
        weights = [[rng.randint(0, 5), rng.randint(0, 5)] for _ in range(points)]
        f = rng.choice(H)
        weights[0][f[0]] += 1
        if realizable:
            for x in range(points):
                weights[x][1 - f[x]] = 0
        total = sum(map(sum, weights))
        return Problem([[Fraction(w, total) for w in row] for row in weights]), H

    return make


@pytest.fixture
def as_batch():
    """Makes a batch from samples that are written out."""

    def make(samples, points):
        votes = [[S.count((x, 1)) - S.count((x, 0)) for x in range(points)] for S in samples]
        ones = [sum(y for _, y in S) for S in samples]
        return Batch(len(samples[0]), np.array(votes, dtype=np.int32), np.array(ones))

    return make
