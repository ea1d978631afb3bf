"""Learning when the labels are noisy and no hypothesis is perfect."""

from collections.abc import Callable
from fractions import Fraction
from itertools import count

import numpy as np

from figures import agnostic as plots
from learntheory.bounds import (
    agnostic_sample_size,
    hoeffding_one_sided,
    hoeffding_two_sided,
    realizable_sample_size,
    uniform_deviation,
    uniform_sample_size,
)
from learntheory.contests import (
    error_chances,
    fewest_errors,
    stray_chance,
    upset_chance,
)
from learntheory.problems import (
    Problem,
    all_hypotheses,
    bayes_hypothesis,
    bayes_risk,
    empirical_risk,
    true_risk,
)
from learntheory.simulation import failure_rate

# %% clinic
weight = [Fraction(k, 10) for k in (1, 4, 3, 2)]  # chance of each score
ill = [Fraction(k, 10) for k in (1, 2, 7, 9)]  # chance of y = 1 there
clinic = Problem(
    (w * (1 - p), w * p) for w, p in zip(weight, ill, strict=True)
)
h_bayes = bayes_hypothesis(clinic)
bayes_error = bayes_risk(clinic)

# %% clinic_facts
X = range(clinic.points)
unavoidable = [min(row) for row in clinic.D]
clinic_rows = [(x, weight[x], ill[x], h_bayes[x], unavoidable[x]) for x in X]
rules = all_hypotheses(clinic.points)
rule_count = len(rules)
nothing_beats_bayes = bayes_error == min(true_risk(h, clinic) for h in rules)

# %% thresholds
scores = [1, 2, 3, 1, 2, 0, 1, 2, 3, 1]
labels = [0, 0, 1, 0, 1, 0, 1, 0, 1, 0]
S = list(zip(scores, labels, strict=True))
H = [tuple(int(x >= t) for x in X) for t in range(len(X) + 1)]
seen = [empirical_risk(h, S) for h in H]
true = [true_risk(h, clinic) for h in H]
chosen, best = seen.index(min(seen)), true.index(min(true))

# %% threshold_facts
patients = len(S)
sample_rows = [(x, S.count((x, 0)), S.count((x, 1))) for x in X]
erm_is_misled = seen[chosen] < true[chosen] and seen[best] > true[best]
chosen_seen, chosen_true, best_true = seen[chosen], true[chosen], true[best]
none_fits = min(seen) > 0
deviation = max(abs(a - b) for a, b in zip(seen, true, strict=True))
excess, allowed = true[chosen] - true[best], 2 * deviation
excess_is_allowed = excess <= allowed
band = plots.band(true, seen, deviation, chosen, best)

# %% test_set
test_eps, test_delta = Fraction(1, 20), Fraction(3, 100)
test_size = uniform_sample_size(1, test_eps, test_delta)

# %% pundits
eps, delta = Fraction(1, 10), Fraction(1, 20)
size, matches, coin = 1000, 100, Fraction(1, 2)

one_bound = hoeffding_two_sided(eps, matches)
one_strays = stray_chance(matches, coin, eps)
one_lucky = one_strays / 2  # only too few errors, not too many
nobody_lucky = (1 - one_lucky) ** size

# %% pundit_facts
winner_errors = fewest_errors(size, matches, coin) @ np.arange(matches + 1)
holds_for_one = one_strays <= one_bound
fails_for_winner = 1 - nobody_lucky > one_bound


# %% explorer
def at(n: int, m: int) -> tuple[dict[str, object], dict[str, object]]:
    """The empirical risks of one pundit, and of the best of n."""
    risks = np.arange(m + 1) / m
    winner = fewest_errors(n, m, coin)
    margin = uniform_deviation(n, m, delta)
    edge = float(coin) - margin
    values = {
        "looks": winner @ risks,
        "margin": margin,
        "covered": bool(winner[risks < edge].sum() <= delta),
    }
    return values, {
        "fixed": (risks, error_chances(m, coin)),
        "winner": (risks, winner),
        "edge": ([edge, edge], [0, 1]),
    }


explorer = {
    "grid": {
        "n": [1, 2, 5, 10, 30, 100, 300, 1000, 3000, 10_000],
        "m": [30, 50, 100, 150, 200, 300],
    },
    "default": {"n": size, "m": matches},
    "figure": plots.flattery(float(coin)),
    "at": at,
}

# %% sample_sizes
m_realizable = realizable_sample_size(size, eps, delta)
m_agnostic = agnostic_sample_size(size, eps, delta)

# %% expert
lead = Fraction(101, 100)  # the expert leads by just over ε


def failure(m: int, eps: Fraction) -> float:
    """The chance that some guesser does as well as the expert."""
    return upset_chance(size - 1, m, coin - lead * eps, coin)


def first_m(chance: Callable[[int, Fraction], float], eps: Fraction) -> int:
    return next(m for m in count(1) if chance(m, eps) <= delta)


m_exact = first_m(failure, eps)


# %% slack
def some_stray(m: int, eps: Fraction) -> float:
    """The chance that some empirical risk is off by ε/2 or more."""
    guesser = stray_chance(m, coin, eps / 2)
    expert = stray_chance(m, coin - lead * eps, eps / 2)
    return 1 - (1 - guesser) ** (size - 1) * (1 - expert)


def quiet_failure(m: int, eps: Fraction) -> float:
    """The same contest, with every risk much nearer to 0."""
    return upset_chance(size - 1, m, quiet_risk, quiet_risk + lead * eps)


guessers, expert_risk = size - 1, coin - lead * eps
quiet_risk = Fraction(1, 100)
m_uniform, m_quiet = first_m(some_stray, eps), first_m(quiet_failure, eps)
demand_costs_most = m_uniform - m_exact > m_agnostic - m_uniform > 0
quiet_is_easier = m_quiet < m_exact / 2
looseness = m_agnostic / m_exact

# %% scaling
scaling_rows = [
    (
        accuracy,
        realizable_sample_size(size, accuracy, delta),
        agnostic_sample_size(size, accuracy, delta),
        m_exact if accuracy == eps else first_m(failure, accuracy),
    )
    for accuracy in (2 * eps, eps, eps / 2)
]
growth = scaling_rows[2][3] / m_exact
square_is_real = 3.5 < growth < 4.5

# %% failure_curves
ms = range(20, m_agnostic * 6 // 5, 20)
exact_curve = [failure(m, eps) for m in ms]
stray_curve = [some_stray(m, eps) for m in ms]
bound_curve = [size * hoeffding_two_sided(eps / 2, m) for m in ms]
curves_in_order = all(
    a <= b + 1e-12 and b <= c
    for a, b, c in zip(exact_curve, stray_curve, bound_curve, strict=True)
)
failures = plots.failures(
    ms, exact_curve, stray_curve, bound_curve, float(delta)
)

# %% solution_constant
always_well = true_risk((0,) * len(X), clinic)
regrets = [abs(zero - one) for zero, one in clinic.D]
regret = always_well - bayes_error
regrets_add_up = regret == sum(regrets[x] for x in X if h_bayes[x] == 1)

# %% solution_price
m_squared_class = agnostic_sample_size(size**2, eps, delta)
m_half_eps = agnostic_sample_size(size, eps / 2, delta)
accuracy_costs_more = m_half_eps > m_squared_class

# %% solution_one_sided
m_one_sided = next(
    m for m in count(1) if size * hoeffding_one_sided(eps / 2, m) <= delta
)

# %% solution_simulation
m_clinic = agnostic_sample_size(len(H), eps, delta)
rates = {
    m: failure_rate(clinic, H, m, eps, trials=10_000, seed=m)
    for m in (10, 30, 100, m_clinic)
}

# %% solution_simulation_facts
rate_rows = [(m, r.mean, r.standard_error) for m, r in rates.items()]
enough = min(
    m for m, r in rates.items() if r.mean + 3 * r.standard_error < delta
)
far_fewer_suffice = 5 * enough < m_clinic
