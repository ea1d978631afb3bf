"""Excess risk as estimation error plus approximation error."""

from fractions import Fraction
from itertools import pairwise
from math import comb

import numpy as np

from figures import error_decomposition as plots
from learntheory.batches import draw_many, erm_many, true_risks
from learntheory.bounds import uniform_deviation
from learntheory.decomposition import best_risk, decompose
from learntheory.problems import bayes_risk, draw, empirical_risk, labeled_by
from noisy_threshold import H, f, noise, points, problem, threshold

# %% setting
m, delta = 200, Fraction(1, 20)
bayes = bayes_risk(problem)
bayes_is_noise = bayes == noise
last, top = points - 1, max(H)
bins = {i: H[i].bins for i in H}

# %% three_fits
stream = draw(problem, 1600, seed=1)  # the explorer uses the rest
S = stream[:m]
coarse, middle, fine = 2, 5, 9
fit = {i: H[i].erm(S) for i in (coarse, middle, fine)}
seen = {i: empirical_risk(h, S) for i, h in fit.items()}
split = {i: decompose(h, H[i], problem) for i, h in fit.items()}

# %% three_fit_facts
fits = plots.fits(S, fit)
split_rows = [
    (i, seen[i], s.risk, s.approximation, s.estimation)
    for i, s in split.items()
]
finest_looks_best = seen[fine] < seen[middle] < seen[coarse]
middle_is_best = split[middle].risk < split[coarse].risk < split[fine].risk
opposite_faults = (
    split[coarse].estimation == 0 and split[fine].approximation == 0
)
picture = plots.picture()

# %% by_hand
half = points // 2
missed = sum(a != b for a, b in zip(H[coarse].best(problem), f, strict=True))
cost = 1 - 2 * noise
by_hand = cost * Fraction(missed, points)
hand_agrees = by_hand == split[coarse].approximation

# %% exact
best = {i: best_risk(H[i], problem) for i in H}
expected = {i: H[i].expected_risk(problem, m) for i in H}
approximation = {i: best[i] - bayes for i in H}
estimation = {i: expected[i] - best[i] for i in H}
sweet_spot = min(H, key=lambda i: expected[i])

# %% exact_facts
level_rows = [(i, approximation[i], best[i], expected[i]) for i in H]
errors_cross = all(
    approximation[i] >= approximation[j] and estimation[i] < estimation[j]
    for i, j in pairwise(H)
)
finest_is_worst = expected[top] == max(expected.values())
unseen = (1 - 1 / points) ** m
trade = plots.trade(approximation, estimation, sweet_spot)


# %% explorer
def at(i: int, size: int) -> tuple[dict[str, object], dict[str, object]]:
    """ERM on H_i, given the first examples of the stream."""
    h = H[i].erm(stream[:size])
    parts = decompose(h, H[i], problem)
    values: dict[str, object] = {
        "training": empirical_risk(h, stream[:size]),
        "parts": parts,
    }
    return values, plots.frame(stream[:size], h, parts)


explorer = {
    "grid": {"i": list(H), "size": [25, 50, 100, 200, 400, 800, 1600]},
    "default": {"i": 7, "size": m},
    "figure": plots.workbench(f),
    "at": at,
}

# %% two_worlds
huge = 10**9
repeat = Fraction(comb(m, 2), huge)

# %% bound_and_truth
trials = 4000
samples = draw_many(problem, m, trials, seed=1)
risks = {i: true_risks(erm_many(H[i], samples), problem) for i in H}
usual = {i: np.quantile(risks[i], float(1 - delta)) - best[i] for i in H}
bound = {i: 2 * uniform_deviation(H[i].size, m, delta) for i in H}
bound_picks = min(H, key=lambda i: approximation[i] + bound[i])

# %% bound_facts
bound_rows = [  # rounding clears the floats' noise from an error of 0
    (i, estimation[i], abs(round(usual[i], 12)), bound[i]) for i in H
]
bound_holds = all(2 * usual[i] < bound[i] for i in H)
bound_is_cautious = bound_picks < sweet_spot
bound_says_nothing = bound[top] > 1
votes_per_bin = Fraction(m, bins[sweet_spot])
largest_class = float(H[top].size)

# %% solution_by_hand
level = 3
width = points // bins[level]
start = threshold // width * width
zeros, ones = threshold - start, start + width - threshold
level_error = cost * Fraction(min(zeros, ones), points)
level_agrees = zeros < ones and level_error == approximation[level]

# %% solution_ceiling
ceiling = seen[middle] + uniform_deviation(H[middle].size, m, delta)
ceiling_is_loose = ceiling > 5 * approximation[middle]


# %% solution_sweet_spots
def best_level(m: int, cut: int) -> int:
    """The level with the least mean risk, for a threshold at this cut."""
    target = [int(x >= cut) for x in range(points)]
    moved = labeled_by(target, noise=noise)
    return min(H, key=lambda i: H[i].expected_risk(moved, m))


aligned = 96
spot_rows = [
    (m, best_level(m, threshold), best_level(m, aligned))
    for m in (20, 100, 500, 1000)
]

# %% solution_sweet_spot_facts
aligned_level = min(i for i in H if aligned % (points // bins[i]) == 0)
spot_climbs = all(a[1] < b[1] for a, b in pairwise(spot_rows))
spot_stops = all(row[2] == aligned_level for row in spot_rows[1:])
