"""True risk, empirical risk and ERM, in a world of four points."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache
from math import comb, sqrt
from statistics import mean, stdev

from figures import erm as figures
from learntheory.erm import minimizers
from learntheory.problems import (
    Hypothesis,
    Sample,
    all_hypotheses,
    draw,
    labeled_by,
)

# %% world
X = range(4)
D = [Fraction(tenths, 10) for tenths in (1, 4, 3, 2)]
f = (0, 0, 1, 1)  # f[x] is the label of the point x

h_star = f
h_wrong = (0, 0, 0, 1)

# %% world_facts
points = len(X)
world = [(x, D[x], f[x], h_star[x], h_wrong[x]) for x in X]
mistakes = [x for x in X if h_wrong[x] != f[x]]
rare = mistakes[0]
rare_chance, rare_label, rare_answer = D[rare], f[rare], h_wrong[rare]
one_mistake = len(mistakes) == 1
world_figure = figures.world(D, f, h_wrong)


# %% true_risk
def R(h: Hypothesis) -> Fraction:
    return sum((D[x] for x in X if h[x] != f[x]), Fraction(0))


risk_star, risk_wrong = R(h_star), R(h_wrong)
print(risk_star, risk_wrong)


# %% empirical_risk
def R_hat(h: Hypothesis, S: Sample) -> Fraction:
    return Fraction(sum(h[x] != y for x, y in S), len(S))


S1 = ((0, 0), (1, 0), (3, 1), (0, 0), (3, 1))
S2 = ((0, 0), (1, 0), (2, 1), (3, 1), (0, 0))
print(R_hat(h_star, S1), R_hat(h_wrong, S1))
print(R_hat(h_star, S2), R_hat(h_wrong, S2))

# %% sample_facts
m = len(S1)
S1_written, S2_written = str(S1), str(S2)
star_on = [R_hat(h_star, S) for S in (S1, S2)]
wrong_on = [R_hat(h_wrong, S) for S in (S1, S2)]
star_errors = [risk * m for risk in star_on]
wrong_errors = [risk * m for risk in wrong_on]
samples_fit = len(S2) == m and all(y == f[x] for x, y in S1 + S2)
first_misses = all(x != rare for x, _ in S1)
second_shows = (rare, f[rare]) in S2
neither_is_true = wrong_on[0] != wrong_on[1] and risk_wrong not in wrong_on

# %% spread
# The number of mistakes that h_wrong makes on m examples is binomial.
spread = {
    Fraction(k, m): comb(m, k) * risk_wrong**k * (1 - risk_wrong) ** (m - k)
    for k in range(m + 1)
}
mean_score = sum(score * chance for score, chance in spread.items())
mean_is_risk = mean_score == risk_wrong
looks_perfect = spread[Fraction(0)]
spread_figure = figures.spread(spread, risk_wrong)

# %% erm
H = [h_star, h_wrong]
print(minimizers(H, S1))
print(minimizers(H, S2))

# %% erm_facts
first_ties = minimizers(H, S1) == H
second_decides = minimizers(H, S2) == [h_star]

# %% explorer
everything = sorted(all_hypotheses(points), key=R)
everything_size = len(everything)
longest = 20
problem = labeled_by(f, D)
runs = {run: draw(problem, longest, seed=run + 1) for run in range(1, 9)}
risks = [R(h) for h in everything]
most = max(S.count(example) for S in runs.values() for example in S)


def at(run: int, m: int) -> tuple[dict[str, object], dict[str, object]]:
    S = runs[run][:m]
    tied = minimizers(everything, S)
    counts = [S.count((x, f[x])) for x in X]
    unseen = sum(D[x] for x in X if counts[x] == 0)
    worst = max(map(R, tied))
    values = {
        "latest": S[-1],
        "survivors": len(tied),
        "worst": worst,
        "worst_is_unseen": worst == unseen,
    }
    alive = [h in tied for h in everything]
    return values, figures.survivors_data(risks, alive, counts)


explorer = {
    "grid": {"run": list(runs), "m": range(1, longest + 1)},
    "default": {"run": 1, "m": 3},
    "figure": figures.survivors(everything, risks, f, h_wrong, most),
    "at": at,
}


# %% unseen_mass
def unseen_mass(m: int) -> Fraction:
    """The mean probability of the points that m examples miss."""
    return sum((p * (1 - p) ** m for p in D), Fraction(0))


bound = unseen_mass(m)
print(float(bound))


# %% exact_means
@cache
def seen_sets(m: int) -> dict[frozenset[int], Fraction]:
    """The chance that m examples show exactly these points."""
    if m == 0:
        return {frozenset(): Fraction(1)}
    chances: dict[frozenset[int], Fraction] = defaultdict(Fraction)
    for seen, chance in seen_sets(m - 1).items():
        for x in X:
            chances[seen | {x}] += chance * D[x]
    return chances


def mean_risk(
    H: Sequence[Hypothesis], ties: Callable[[list[Fraction]], Fraction], m: int
) -> Fraction:
    """E[R(h_S)]. With f in H, who ties depends only on the points seen."""
    total = Fraction(0)
    for seen, chance in seen_sets(m).items():
        tied = minimizers(H, [(x, f[x]) for x in seen])
        total += chance * ties([R(h) for h in tied])
    return total


sizes = range(1, longest + 1)
all_worst = {n: mean_risk(everything, max, n) for n in sizes}
all_fair = {n: mean_risk(everything, mean, n) for n in sizes}
pair_worst = {n: mean_risk(H, max, n) for n in sizes}
all_worst_now, all_fair_now = all_worst[m], all_fair[m]
pair_worst_now = pair_worst[m]
bound_is_met = all(all_worst[n] == unseen_mass(n) for n in sizes)
fair_is_half = all(2 * all_fair[n] == unseen_mass(n) for n in sizes)
small_class_wins = all(pair_worst[n] < all_fair[n] for n in sizes)
means_figure = figures.mean_risks(all_worst, all_fair, pair_worst)

# %% large_world
large, budget = 1_000_000, 1_000
large_unseen = (1 - 1 / large) ** budget
large_fair = large_unseen / 2

# %% solution_always_ripe
always_ripe = (1,) * points
ripe_risk = R(always_ripe)
ripe_on = [R_hat(always_ripe, S) for S in (S1, S2)]
ripe_is_pessimistic = min(ripe_on) > ripe_risk

# %% solution_repeats
distinct = sorted(set(S2))
distinct_size = len(distinct)
without_repeats = R_hat(h_wrong, distinct)
repeats_matter = without_repeats != R_hat(h_wrong, S2)

# %% solution_ties
unseen_points = [points - len(set(S)) for S in (S1, S2)]
tied_counts = [len(minimizers(everything, S)) for S in (S1, S2)]
ties_as_counted = tied_counts == [2**k for k in unseen_points]

# %% solution_variance
variance = risk_wrong * (1 - risk_wrong) / m
deviation = sqrt(variance)
variance_agrees = variance == sum(
    chance * (score - risk_wrong) ** 2 for score, chance in spread.items()
)

# %% solution_any_distribution
any_distribution = Fraction(points, m + 1)
any_is_looser = bound < any_distribution


# %% solution_memorizer
def memorize(S: Sample) -> Hypothesis:
    seen = dict(S)
    return tuple(seen.get(x, 0) for x in X)


trials = 4000
samples = [draw(problem, m, seed) for seed in range(trials)]
trained = mean(R_hat(memorize(S), S) for S in samples)
tested = mean(R(memorize(S)) for S in samples)
print(float(trained), float(tested))

# %% solution_memorizer_exact
memorizer_risk = sum(D[x] * (1 - D[x]) ** m for x in X if f[x] == 1)
standard_error = stdev(R(memorize(S)) for S in samples) / sqrt(trials)
memorizer_agrees = abs(tested - memorizer_risk) <= 3 * standard_error
