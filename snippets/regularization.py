"""Regularized ERM with linear classifiers on a small grid."""

# %% imports
from fractions import Fraction
from itertools import pairwise, product

import numpy as np
from numpy.typing import NDArray

from figures import regularization as plots
from learntheory.batches import (
    draw_many,
    erm_many,
    regularized_many,
    true_risks,
)
from learntheory.bounds import uniform_deviation
from learntheory.problems import empirical_risk, labeled_by, true_risk
from learntheory.regularization import (
    by_norm,
    linear_classifiers,
    regularization_path,
    regularized_erm,
)
from learntheory.simulation import estimate

Vector = NDArray[np.float64]

# %% problem
reach, largest, noise = 2, 2, Fraction(1, 10)
X = list(product(range(-reach, reach + 1), repeat=2))
f = tuple(int(x1 + x2 > 0) for x1, x2 in X)
problem = labeled_by(f, noise=noise)
H = linear_classifiers(X, largest)

positives = [(-2, 1), (-1, 2), (0, 1), (0, 2), (1, 0), (1, 2), (2, 0)]
negatives = [(-2, 0), (-1, 0), (0, -2), (0, -1), (1, -2)]
S = [(X.index(x), 1) for x in positives] + [(X.index(x), 0) for x in negatives]

# %% sizes
m, points, vectors = len(S), len(X), len(H)
size = len({c.hypothesis for c in H})
flipped = [X[x] for x, y in S if f[x] != y]
one_flip = len(flipped) == 1

# %% path
path = regularization_path(H, S)
risk = [true_risk(piece.hypothesis, problem) for piece in path]

# %% by_hand
fit, simple, crude, zero = path
lam = Fraction(1, 10)
score = [Fraction(piece.errors, m) + lam * piece.norm for piece in path]
fit_square, simple_square = (sum(w * w for w in p.weights) for p in path[:2])
perfect = [c for c in H if empirical_risk(c.hypothesis, S) == 0]
only_perfect_fit = [c.weights for c in perfect] == [fit.weights]
simple_wins = regularized_erm(H, S, lam).weights == simple.weights
simple_is_target = simple.hypothesis == f
zero_says_no = not any(zero.hypothesis)
dips = risk[0] > risk[1] < risk[2] < risk[3]
path_rows = [
    [piece.start, *piece.weights, piece.errors, r]
    for piece, r in zip(path, risk, strict=True)
]
two_fits = plots.two_fits(X, S, [fit, simple])
envelope = plots.envelope(path, m)

# %% explorer
boundary = plots.boundary_and_risks(X, S, path, risk)


def at(lam: Fraction) -> tuple[dict[str, object], dict[str, object]]:
    w, h, norm = regularized_erm(H, S, lam)
    training, true = empirical_risk(h, S), true_risk(h, problem)
    values: dict[str, object] = dict(zip(("w1", "w2", "w3"), w, strict=True))
    return values | {"norm": norm, "training": training, "true": true}, {
        "cells": plots.cells(X, h),
        "line": plots.line(w),
        "now": [(float(lam), float(training)), (float(lam), float(true))],
    }


explorer = {
    "grid": {"lam": [Fraction(k, 100) for k in range(51)]},
    "default": {"lam": lam},
    "figure": boundary,
    "at": at,
}

# %% guarantee
delta, trials = 0.05, 4000


def bound_and_truth(m: int) -> tuple[int, float, float]:
    slack = 2 * uniform_deviation(size, m, delta)
    batch = draw_many(problem, m, trials, seed=0)
    risks = true_risks(regularized_many(H, batch, lam), problem)
    bound = risk[1] + lam * simple.norm + slack
    return m, bound, float(np.quantile(risks, 1 - delta, method="higher"))


# %% gap
confidence = 1 - delta
gaps = [bound_and_truth(n) for n in (m, 10 * m, 100 * m)]
bound_holds = all(truth < bound for _, bound, truth in gaps)
says_nothing = gaps[0][1] > 1
bias = lam * simple.norm

# %% average
batch = draw_many(problem, m, trials, seed=1)
average = {
    lam: estimate(true_risks(regularized_many(H, batch, lam), problem))
    for lam in (Fraction(k, 50) for k in range(26))
}

# %% ties
tiny, heavy = Fraction(1, 50), Fraction(1, 5)
tiny_mean, heavy_mean = average[tiny].mean, average[heavy].mean
largest_error = max(e.standard_error for e in average.values())
no_dip = all(e.mean > tiny_mean - largest_error for e in average.values())
heavy_hurts = heavy_mean > tiny_mean and simple.start < heavy < crude.start
only_breaks_ties = np.array_equal(
    regularized_many(H, batch, tiny), regularized_many(H, batch, 0)
)
longest_first = [c.hypothesis for c in reversed(by_norm(H))]
other_ties = estimate(true_risks(erm_many(longest_first, batch), problem))
other_ties_win = other_ties.mean < tiny_mean - 3 * largest_error
averages = plots.averages(path, risk, average)

# %% logistic
# A row is (x1, x2, 1), negated for the label 0, so Z @ w lists the margins.
Z = np.array([(2 * y - 1) * np.array([*X[x], 1.0]) for x, y in S])


def logistic_fit(lam: float, steps: int = 2000) -> Vector:
    w = np.zeros(3)
    for _ in range(steps):
        w += Z.T @ (1 / (1 + np.exp(Z @ w))) / m  # downhill on the loss
        w *= max(0, 1 - lam / float(np.linalg.norm(w)))  # shorter by λ
    return w


# %% real_weights
def classifier(w: Vector) -> list[int]:
    return [int(w @ (x1, x2, 1) > 0) for x1, x2 in X]


fits = {lam: logistic_fit(lam) for lam in (0.02, 0.05, 0.1, 0.2, 0.4)}
lengths = [np.linalg.norm(w) for w in fits.values()]
real_risks = [true_risk(classifier(w), problem) for w in fits.values()]
logistic_rows = [
    [lam, *fits[lam], length, r]
    for lam, length, r in zip(fits, lengths, real_risks, strict=True)
]
directions = np.array([w / np.linalg.norm(w) for w in fits.values()])
direction_steady = (directions @ directions.T).min() > 0.99
risk_steady = max(real_risks) - min(real_risks) < 0.05
weights_shrink = all(a > b > 0 for a, b in pairwise(lengths))

# %% scaling
scale = np.linspace(0, 2, 101)
direction = np.array(fit.weights)
price = float(lam * fit.norm) * scale
counted = [empirical_risk(classifier(t * direction), S) for t in scale]
smooth = np.logaddexp(0, -np.outer(scale, Z @ direction)).mean(axis=1)
has_a_minimum = 0 < np.argmin(smooth + price) < len(scale) - 1
scaling = plots.scaling(scale, np.array(counted, float), smooth, price)

# %% solution_crossing
last_crossing = Fraction(zero.errors - crude.errors, m) / crude.norm
crossing_agrees = last_crossing == zero.start

# %% solution_ties
longest = max(c.norm for c in H)
tie_limit = 1 / (m * longest)
tiny_is_below = tiny < tie_limit

# %% solution_squared
squares = [Fraction(sum(w * w for w in c.weights)) for c in H]
squared = [c._replace(norm=n) for c, n in zip(H, squares, strict=True)]
squared_path = regularization_path(squared, S)

# %% solution_squared_results
squared_rows = [[p.start, *p.weights, p.errors] for p in squared_path]
sooner = all(squared_path[k].start < path[k].start for k in (1, 2))
same_winners = [p.weights for p in squared_path] == [p.weights for p in path]

# %% solution_simple_target
upright = labeled_by([int(x1 > 0) for x1, _ in X], noise=2 * noise)
samples = draw_many(upright, m, trials, seed=2)
outcomes = {
    lam: true_risks(regularized_many(H, samples, lam), upright)
    for lam in (Fraction(k, 50) for k in range(16))
}
best_lam = min(outcomes, key=lambda lam: outcomes[lam].mean())
gain = estimate(outcomes[Fraction(0)] - outcomes[best_lam])

# %% solution_simple_target_results
plain_mean = outcomes[Fraction(0)].mean()
best_mean = outcomes[best_lam].mean()
now_it_helps = gain.mean > 4 * gain.standard_error
