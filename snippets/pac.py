"""How many examples ERM needs: the bound, beside the exact answer."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache
from itertools import count
from math import ceil, log, sqrt

from figures import pac as figures
from learntheory.bounds import (
    realizable_failure,
    realizable_sample_size,
    survival,
    union_bound,
)
from learntheory.erm import Ties, minimizers
from learntheory.failure import failure_probability, smallest_sufficient_m
from learntheory.problems import all_hypotheses, draw, labeled_by, true_risk

# %% setting
D = [Fraction(tenths, 10) for tenths in (1, 4, 3, 2)]
f = (0, 0, 1, 1)
problem = labeled_by(f, D)
h_star, h_wrong = f, (0, 0, 0, 1)
H = [h_star, h_wrong]

eps = Fraction(1, 5)
delta = Fraction(1, 20)
bad = [h for h in H if true_risk(h, problem) > eps]
print(bad)

# %% setting_facts
size, points = len(H), len(f)
confidence = 1 - delta
mistakes = [x for x in range(points) if h_wrong[x] != f[x]]
rare = mistakes[0]
one_mistake = len(mistakes) == 1
risk_wrong = true_risk(h_wrong, problem)
h_wrong_is_bad = h_wrong in bad
only_one_is_bad = len(bad) == 1

# %% one_bad_hypothesis
m, m_large = 5, 20
bound = (1 - eps) ** m
bound_large = (1 - eps) ** m_large
exact = (1 - risk_wrong) ** m
exact_large = (1 - risk_wrong) ** m_large
print(f"{float(bound):.5g} {float(bound_large):.5g}")
print(f"{float(exact):.5g} {float(exact_large):.5g}")

# %% survival
passes, wrong_passes = 1 - eps, 1 - risk_wrong
bound_is_loose = exact < bound and exact_large < bound_large
survival_figure = figures.survival(eps, risk_wrong, marked=(m, m_large))
tangent_figure = figures.tangent(eps)

# %% sample_size
ratio = len(H) / delta
threshold = log(ratio) / eps
m_needed = realizable_sample_size(len(H), eps, delta)
print(f"{threshold:.4f} {m_needed}")

# %% by_hand
log_rounded = Fraction(ceil(100 * log(ratio)), 100)
by_hand = log_rounded / eps
by_hand_is_safe = by_hand >= threshold
promised = realizable_failure(size, eps, m_needed)
promise_is_kept = promised <= delta


# %% slack
def first_m(failure: Callable[[int], Fraction | float]) -> int:
    return next(m for m in count(1) if failure(m) <= delta)


need_theorem = first_m(lambda m: realizable_failure(len(H), eps, m))
need_union = first_m(lambda m: len(H) * (1 - eps) ** m)
need_one_bad = first_m(lambda m: (1 - eps) ** m)
need_exact = first_m(lambda m: (1 - risk_wrong) ** m)
need_fair = first_m(lambda m: (1 - risk_wrong) ** m / 2)
print(need_theorem, need_union, need_one_bad, need_exact, need_fair)

# %% slack_facts
ladder = [need_theorem, need_union, need_one_bad, need_exact, need_fair]
ladder_descends = ladder == sorted(ladder, reverse=True)
worst_is_exact = need_exact == smallest_sufficient_m(problem, H, eps, delta)
fair_is_exact = need_fair == smallest_sufficient_m(
    problem, H, eps, delta, "uniform"
)
slack_figure = figures.slack(ladder)

# %% larger_class
everything = all_hypotheses(points)
everything_size = len(everything)
tie_rules: list[Ties] = ["worst", "uniform"]
failures: list[list[Fraction | int]] = [
    [
        *(
            failure_probability(problem, hypotheses, n, eps, ties)
            for n in (m, need_exact, m_large)
        ),
        smallest_sufficient_m(problem, hypotheses, eps, delta, ties),
        realizable_sample_size(len(hypotheses), eps, delta),
    ]
    for hypotheses in (H, everything)
    for ties in tie_rules
]
bound_always_suffices = all(need < asked for *_, need, asked in failures)
risks = [true_risk(h, problem) for h in everything]
bad_risks = [risk for risk in risks if risk > eps]
bad_count = len(bad_risks)
added_up = sum(survival(risk, m) for risk in bad_risks)
some_survives = failure_probability(problem, everything, m, eps)
events_overlap = some_survives < added_up

# %% explorer
grid = {
    "eps": sorted({eps, *(Fraction(k, 20) for k in range(2, 6))}),
    "delta": sorted({delta, Fraction(1, 100), Fraction(1, 10)}),
}
widest = realizable_sample_size(size, grid["eps"][0], grid["delta"][0])
sizes = sorted({*range(1, 21), *range(25, widest + 5, 5), m_large})
ends = (0, sizes[-1] + 2)


@cache
def chances(eps: Fraction, m: int) -> tuple[float, Fraction, Fraction]:
    return (
        realizable_failure(size, eps, m),
        union_bound(size, eps, m),
        failure_probability(problem, H, m, eps),
    )


def at(
    eps: Fraction, delta: Fraction, m: int
) -> tuple[dict[str, object], dict[str, object]]:
    theorem, union, truth = chances(eps, m)
    asked = realizable_sample_size(size, eps, delta)
    values = {
        "theorem": theorem,
        "union": union,
        "truth": truth,
        "in_order": truth <= union <= theorem,
        "asked": asked,
        "needed": smallest_sufficient_m(problem, H, eps, delta),
    }
    # On a logarithmic axis each curve is straight, so its ends fix it.
    curves = {n: chances(eps, n) for n in ends}
    return values, figures.failure_data(curves, delta, m, asked)


explorer = {
    "grid": {**grid, "m": sizes},
    "default": {"eps": eps, "delta": delta, "m": m_large},
    "figure": figures.failure(ends),
    "at": at,
}
exact_stays_still = all(
    chances(other, n)[2] == (1 - risk_wrong) ** n
    for other in grid["eps"]
    for n in sizes
)
bounds_start_useless = all(
    realizable_failure(size, other, 1) > 1 and union_bound(size, other, 1) > 1
    for other in grid["eps"]
)

# %% exercises
factor = 10
bits, available = 100, 10_000
edge_point = points - 1
edge = D[edge_point]  # an ε of its own: the risk of erring only there

# %% solution_reading
fewer_suffice = (
    need_exact < m_needed
    and failure_probability(problem, H, need_exact, eps) <= delta
)

# %% solution_prices
finer = realizable_sample_size(size, eps / factor, delta)
surer = realizable_sample_size(size, eps, delta / factor)
richer = realizable_sample_size(size * factor, eps, delta)
surcharge = log(factor) / eps
accuracy_is_dearest = finer > surer == richer

# %% solution_bits
accuracy = (bits * log(2) + log(1 / delta)) / available

# %% solution_lower_bound
unavoidable = first_m(lambda m: (1 - 2 * eps) ** m / 2)
bounds_are_consistent = unavoidable <= m_needed

# %% solution_simulation
trials = 4000
samples = [draw(problem, m, seed) for seed in range(trials)]
fooled = [any(h in bad for h in minimizers(H, S)) for S in samples]
rate = sum(fooled) / trials
standard_error = sqrt(rate * (1 - rate) / trials)
print(f"{rate:.3f} {standard_error:.3f}")

# %% solution_simulation_check
simulation_agrees = abs(rate - exact) <= 3 * standard_error


# %% solution_boundary
def needs(eps: Fraction) -> list[int]:
    return [
        smallest_sufficient_m(problem, everything, eps, delta, ties)
        for ties in ("worst", "uniform")
    ]


at_edge, below_edge = needs(edge), needs(edge - Fraction(1, 10**9))
float_tips_over = float(edge) > edge
print(at_edge, below_edge, float_tips_over)

# %% solution_boundary_check
edge_matters = all(a < b for a, b in zip(at_edge, below_edge, strict=True))
