"""Rectangles and conjunctions: learners that keep the tightest fit."""

# %% imports
from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from itertools import count
from math import ceil, exp, log

import numpy as np

from figures import rectangles as draw
from learntheory import conjunctions
from learntheory.bounds import realizable_sample_size, rectangle_sample_size
from learntheory.rectangles import (
    Point,
    Rectangle,
    tightest_box,
    uniform_failure,
    uniform_need,
    uniform_risk,
)
from learntheory.simulation import estimate

# %% by_hand
square = Rectangle(0, 10, 0, 10)
f = Rectangle(left=2, right=8, bottom=3, top=8)
points = [(3, 5), (5, 7), (7, 4), (6, 6), (1, 6), (5, 1), (9, 8), (4, 9)]
S = [(x, int(x in f)) for x in points]

box = tightest_box(S)
risk = uniform_risk(box, f, region=square)
print(box, float(risk))

# %% areas
assert box is not None
hand_m = len(S)
square_area, target_area, box_area = (
    (r.right - r.left) * (r.top - r.bottom) for r in (square, f, box)
)
box_fits = all((x in box) == y for x, y in S)
box_is_inside = uniform_risk(box, f, region=box) == 0

# %% guarantee
eps, delta = Fraction(1, 10), Fraction(1, 20)
threshold = 4 / eps * log(4 / delta)
bound_m = rectangle_sample_size(eps, delta)

# %% truth
exact_m = uniform_need(eps, delta)
failure_at_need = uniform_failure(exact_m, eps)
failure_at_bound = uniform_failure(bound_m, eps)
print(bound_m, exact_m)


# %% slack
def exponential_bound(m: int) -> float:
    return 4 * exp(-eps * m / 4)


def union_bound(m: int) -> float:
    return 4 * float(1 - eps / 4) ** m


def some_strip_missed(m: int) -> float:
    """Exact for D uniform on the target: the coordinates are independent."""
    strip = float(eps / 4)
    opposite_pair_hit = 1 - 2 * (1 - strip) ** m + (1 - 2 * strip) ** m
    return 1 - opposite_pair_hit**2


def first_m(failure: Callable[[int], float]) -> int:
    return next(m for m in count(1) if failure(m) <= delta)


union_m, strips_m = first_m(union_bound), first_m(some_strip_missed)
slack = [[bound_m], [union_m], [strips_m], [exact_m]]
ratio = bound_m / exact_m
last_step_costs_most = strips_m - exact_m > 10 * (bound_m - strips_m)
sizes = range(2, bound_m + bound_m // 7)
bound_curve = [exponential_bound(m) for m in sizes]
exact_curve = [uniform_failure(m, eps) for m in sizes]
bound_is_above = bool(np.all(np.less(exact_curve, bound_curve)))

# %% strips
unit, wide_eps = Rectangle(0, 1, 0, 1), Fraction(2, 5)
shared = [(0.05, 0.4), (0.96, 0.6), (0.35, 0.04), (0.3, 0.65), (0.7, 0.3)]
panels = [[(x, 1) for x in [*shared, (0.6, top)]] for top in (0.95, 0.8)]
missed_risk = uniform_risk(tightest_box(panels[1]), unit, unit)
top_is_missed = all(x[1] < 1 - wide_eps / 4 for x, _ in panels[1])
missed_but_good = top_is_missed and missed_risk < wide_eps

# %% elimination
bits = 4
rule = frozenset({(0, 1), (2, 0)})  # x[0] == 1 and x[2] == 0
inputs = [(1, 0, 0, 1), (0, 1, 0, 1), (1, 1, 0, 1), (1, 1, 1, 0), (1, 0, 0, 0)]
answers = [(x, int(conjunctions.holds(rule, x))) for x in inputs]
kept = [conjunctions.eliminate(answers[: i + 1], bits) for i in range(5)]
all_literals = len(conjunctions.eliminate([], bits))
steps = [[*x, y, len(h)] for (x, y), h in zip(answers, kept, strict=True)]
rule_is_found = kept[-1] == rule
dropped = [*(kept[0] - kept[2]), *(kept[2] - kept[4])]
dropped_as_told = dropped == [(1, 0), (3, 1)]

# %% conjunction_sizes
n, strict_delta, many_bits = 10, Fraction(1, 50), 100
size = conjunctions.class_size(n)
conjunction_m = realizable_sample_size(size, eps, delta)
strict_m = realizable_sample_size(size, eps, strict_delta)
one_more_is_free = strict_m == realizable_sample_size(3**n, eps, strict_delta)
huge_size = conjunctions.class_size(many_bits)
huge_m = realizable_sample_size(huge_size, eps, delta)


def conjunction_need(k: int) -> int:
    return first_m(lambda m: float(conjunctions.uniform_failure(n, k, m, eps)))


hardest_k = max(range(n + 1), key=conjunction_need)
conjunction_exact_m = conjunction_need(hardest_k)

# %% figures
puzzle_figure = draw.puzzle(square, S)
answer_figure = draw.answer(square, f, box, S)
strips_figure = draw.strips(unit, panels, float(wide_eps / 4))
failure_figure = draw.failures(
    sizes, bound_curve, exact_curve, float(delta), (exact_m, bound_m)
)

# %% explorer
stops = range(10, 201, 10)
drawn = np.random.default_rng(3).uniform(0, 10, (4, stops[-1], 2)).tolist()
runs = [[((a, b), int((a, b) in f)) for a, b in run] for run in drawn]
paths = [
    [float(uniform_risk(tightest_box(run[:m]), f, square)) for m in stops]
    for run in runs
]


def promised(m: int) -> float:
    """The theorem, solved for ε."""
    return 4 / m * log(4 / delta)


def at(m: int, run: int) -> tuple[dict[str, float], dict[str, object]]:
    sample, path = runs[run - 1][:m], paths[run - 1][: stops.index(m) + 1]
    values = {
        "positives": sum(y for _, y in sample),
        "box_risk": path[-1],
        "promise": min(1, promised(m)),
        "never_rose": path == sorted(path, reverse=True),
    }
    return values, draw.growing_frame(sample, stops, path)


explorer = {
    "grid": {"m": stops, "run": range(1, len(runs) + 1)},
    "default": {"m": 60, "run": 2},
    "figure": draw.growing(square, f, stops[-1], promised),
    "at": at,
}

# %% exercises
new_positive, new_negative = (4, 3), (9, 4)
dimensions = 10

# %% solution_more_examples
larger_box = tightest_box([*S, (new_positive, 1), (new_negative, 0)])
smaller_risk = uniform_risk(larger_box, f, square)
only_bottom_moves = larger_box == replace(box, bottom=new_positive[1])

# %% solution_wrong_label
mistaken: list[tuple[Point, int]] = [*S, ((square.right, square.top), 1)]
stretched_risk = uniform_risk(tightest_box(mistaken), f, square)
worse_than_nothing = stretched_risk > uniform_risk(None, f, square)

# %% solution_dimensions
faces = 2 * dimensions
dimensions_m = ceil(faces / eps * log(faces / delta))

# %% solution_lower_bound
necessary_m = first_m(lambda m: float(1 - eps) ** m)
truth_is_between = necessary_m <= exact_m <= bound_m

# %% solution_simulation
samples = np.random.default_rng(0).random((20_000, exact_m, 2))
sides = samples.max(axis=1) - samples.min(axis=1)
risks = 1 - sides.prod(axis=1)
simulated = estimate(risks > float(eps))
gap = abs(simulated.mean - failure_at_need)
simulation_agrees = gap < 3 * simulated.standard_error

# %% solution_one_fewer
one_fewer = uniform_failure(exact_m - 1, eps)
margin = max(one_fewer - delta, delta - failure_at_need)
too_close_to_call = margin < 3 * simulated.standard_error
