"""Structural risk minimization on a threshold with noisy labels."""

# %% imports
from fractions import Fraction
from math import exp, floor, log, sqrt

import numpy as np

from figures import srm as plots
from learntheory.batches import (
    draw_many,
    empirical_risks,
    erm_many,
    srm_many,
    true_risks,
)
from learntheory.bounds import srm_guarantee, srm_penalty
from learntheory.decomposition import best_risk
from learntheory.problems import draw, empirical_risk, labeled_by, true_risk
from learntheory.simulation import compare_selection, estimate
from learntheory.srm import srm, srm_search
from noisy_threshold import H, f, noise, points, problem

# %% sample
m = 200
S = draw(problem, m, seed=0)
fitted = {i: H[i].erm(S) for i in H}
training = {i: empirical_risk(fitted[i], S) for i in H}

# %% only_the_sample
top, threshold = max(H), f.index(1)
seen = [[i, H[i].bins, training[i] * m, training[i]] for i in H]
risk = {i: true_risk(fitted[i], problem) for i in H}
training_falls = all(training[i + 1] <= training[i] for i in range(1, top))
top_fits_best = all(training[top] < training[i] for i in range(1, top))
top_is_worst = risk[top] == max(risk.values())

# %% objective
size_term = {i: sqrt(log(H[i].size) / (2 * m)) for i in H}
level_term = {i: sqrt(log(i) / m) for i in H}
penalty = {i: size_term[i] + level_term[i] for i in H}
objective = {i: training[i] + penalty[i] for i in H}
chosen = min(H, key=lambda i: objective[i])

# %% by_hand
above = chosen + 1
chosen_bins, chosen_size = H[chosen].bins, H[chosen].size
chosen_training, chosen_risk = training[chosen], risk[chosen]
chosen_size_term, chosen_level_term = size_term[chosen], level_term[chosen]
chosen_objective, top_risk = objective[chosen], risk[top]
saving = training[chosen] - training[above]
extra_price = penalty[above] - penalty[chosen]
not_worth_it = 0 < saving < extra_price
ideal = min(H, key=lambda i: risk[i])
ideal_risk = risk[ideal]
in_between = ideal_risk < chosen_risk < top_risk
objectives = plots.stacked_objective(size_term, level_term, training, chosen)

# %% search
tried = srm_search(H.values(), S)
stop = tried[-1].level + 1
stop_penalty = penalty[stop]
stops_early = stop_penalty >= chosen_objective and stop < top
same_choice = srm(H.values(), S).level == chosen

# %% guarantee
delta = 0.05
best = {i: best_risk(H[i], problem) for i in H}
bound = {i: best[i] + srm_guarantee(H[i].size, i, m, delta) for i in H}
comparator = min(H, key=lambda i: bound[i])

# %% truth
trials = 8000
batch = draw_many(problem, m, trials, seed=1)
risks = true_risks(srm_many(H.values(), batch).hypotheses, problem)
usual_limit = np.quantile(risks, 1 - delta, method="higher")
worst_seen = risks.max()

# %% gap
confidence = 1 - delta
star_bound, best_bound = bound[top], bound[comparator]
star_is_at_top = [i for i in H if H[i].best(problem) == f] == [top]
star_says_nothing = star_bound > 1
coin_is_better = best_bound > 1 / 2
never_broken = worst_seen < best_bound
guarantees = plots.guarantees(bound, best, float(usual_limit))

# %% contest
sizes = [m, 1000, 2000]
train = Fraction(4, 5)
contests = [
    compare_selection(
        problem, H.values(), size, trials=trials, seed=2, train=train
    )
    for size in sizes
]

# %% results
results = [[c.m, c.srm.mean, c.erm.mean, c.hold_out.mean] for c in contests]
largest_error = max(
    e.standard_error for c in contests for e in (c.srm, c.erm, c.hold_out)
)
small, large = contests[0], contests[-1]
srm_rescues = small.srm.mean < small.erm.mean / 2
erm_overtakes = large.erm.mean < large.srm.mean
hold_out_wins = all(
    c.hold_out.mean < min(c.srm.mean, c.erm.mean) for c in contests
)

# %% underfitting
expected = {n: {i: H[i].expected_risk(problem, n) for i in H} for n in sizes}
right_level = {n: min(H, key=expected[n].__getitem__) for n in sizes}
shortfall = [
    right_level[c.m] - sum(i * share for i, share in c.srm_levels.items())
    for c in contests
]
underfits = min(shortfall) > 1
right = right_level[m]
right_penalty = penalty[right]
answers = erm_many(H[right], batch)
flattery = estimate(
    true_risks(answers, problem) - empirical_risks(answers, batch)
)
overcharged = right_penalty > 10 * flattery.mean
levels_chosen = plots.levels_chosen(contests, right_level)

# %% two_blocks
blocks = [(32, 128), (208, 224)]
target = [int(any(a <= x < b for a, b in blocks)) for x in range(points)]
blocky = labeled_by(target, noise=noise)
true_level = min(i for i in H if H[i].best(blocky) == tuple(target))
picks = srm_many(H.values(), draw_many(blocky, sizes[1], trials, seed=3))
found = np.mean(picks.levels == true_level)
almost_always = found > 0.99

# %% explorer
trade_off = plots.trade_off(top)


def at(m: int, noise: Fraction) -> tuple[dict[str, object], dict[str, object]]:
    noisy = labeled_by(f, noise=noise)
    S = draw(noisy, m, seed=0)
    errors = [float(empirical_risk(H[i].erm(S), S)) for i in H]
    prices = [srm_penalty(H[i].size, i, m) for i in H]
    choice = srm(H.values(), S)
    values: dict[str, object] = {
        "level": choice.level,
        "error": choice.empirical_risk,
        "price": choice.penalty,
        "true": true_risk(choice.hypothesis, noisy),
    }
    return values, {
        "training": (list(H), errors),
        "penalty": (list(H), prices),
        "objective": (list(H), np.add(errors, prices).tolist()),
        "choice": [(choice.level, choice.objective)],
    }


explorer = {
    "grid": {
        "m": [50, 100, m, 500, 1000, 2000],
        "noise": [Fraction(k, 10) for k in range(5)],
    },
    "default": {"m": m, "noise": noise},
    "figure": trade_off,
    "at": at,
}

# %% solution_promotion
errors_to_save = floor(m * (penalty[above] - penalty[chosen])) + 1
errors_saved = m * (training[chosen] - training[above])
falls_short = errors_saved < errors_to_save

# %% solution_peeking
peeked_gap = risk[top] - training[top]
peeked_eps = 0.25
peeked_chance = 2 * exp(-2 * m * peeked_eps**2)
peeking_breaks_it = peeked_gap > peeked_eps and peeked_chance < 1e-6


# %% solution_discount
def mean_risk(scale: float) -> float:
    def cheaper(size: int, level: int, m: int) -> float:
        return scale * srm_penalty(size, level, m)

    choices = srm_many(H.values(), batch, cheaper)
    return estimate(true_risks(choices.hypotheses, problem)).mean


scales = [1, 0.5, 0.25, 0.1, 0]
discounted = {scale: mean_risk(scale) for scale in scales}

# %% solution_discount_results
discount_rows = list(discounted.items())
best_scale = min(scales, key=discounted.__getitem__)
discount_helps = 0 < best_scale < 1
beats_hold_out = discounted[best_scale] < small.hold_out.mean
