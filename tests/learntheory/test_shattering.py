import random
from itertools import combinations, product
from math import comb

import pytest

from learntheory.shapes import convex_sets, half_planes, intervals, rays, rectangles
from learntheory.shattering import dichotomies, from_rules, growth, largest_shattered, shatters
from learntheory.vc_bounds import polynomial_bound, sauer_bound

PARABOLA = [(x, x * x) for x in range(12)]
GRID = list(product(range(3), repeat=2))


def never_asked(points, labels):
    raise AssertionError("the work began before the refusal")


@pytest.mark.parametrize("m", range(7))
def test_growth_agrees_with_the_closed_forms(m):
    assert growth(rays, range(7), m) == m + 1 == sauer_bound(1, m)
    assert growth(intervals, range(7), m) == comb(m + 1, 2) + 1 == sauer_bound(2, m)
    assert growth(convex_sets, PARABOLA[:7], m) == 2**m
    assert growth(half_planes, PARABOLA[:7], m) == (m * m - m + 2 if m else 1)


@pytest.mark.parametrize(
    ("H", "domain", "d"),
    [(rays, range(9), 1), (intervals, range(9), 2), (half_planes, GRID, 3), (rectangles, GRID, 4)],
)
def test_dimensions_and_sauers_bound(H, domain, d):
    found = largest_shattered(H, domain)
    assert len(found) == d
    assert len(dichotomies(H, found)) == 2**d
    assert len(dichotomies(H, domain)) <= sauer_bound(d, 9) <= polynomial_bound(d, 9)


def test_a_poor_domain_gives_only_a_lower_bound():
    assert len(largest_shattered(half_planes, [(x, x) for x in range(6)])) == 2
    assert len(largest_shattered(convex_sets, GRID)) == 6
    assert len(largest_shattered(convex_sets, PARABOLA[:7])) == 7


@pytest.mark.parametrize("seed", range(40))
def test_a_listed_class_agrees_with_its_projections(seed):
    rng, points = random.Random(seed), range(5)
    table = rng.sample(list(product((0, 1), repeat=5)), rng.randint(1, 32))
    H = from_rules(row.__getitem__ for row in table)
    subsets = [s for m in range(6) for s in combinations(points, m)]
    seen = {s: {tuple(row[x] for x in s) for row in table} for s in subsets}
    shattered = [s for s in subsets if len(seen[s]) == 2 ** len(s)]
    d = len(shattered[-1])
    assert all(dichotomies(H, s) == sorted(seen[s]) for s in subsets)
    assert [s for s in subsets if shatters(H, s)] == shattered
    assert len(largest_shattered(H, points)) == d
    assert len(table) <= len(shattered)  # the induction in Sauer's lemma
    for m in range(6):
        most = max(len(seen[s]) for s in subsets if len(s) == m)
        assert growth(H, points, m) == most <= sauer_bound(d, m)


@pytest.mark.parametrize("d", range(4))
def test_small_sets_attain_sauers_bound(d):
    assert growth(lambda points, labels: sum(labels) <= d, range(8), 8) == sauer_bound(d, 8)


def test_a_repeated_point_adds_no_dichotomy():
    assert dichotomies(rays, [3, 3]) == [(0, 0), (1, 1)]


def test_twelve_points_are_within_the_limit():
    assert len(dichotomies(half_planes, PARABOLA)) == 134


@pytest.mark.parametrize(
    ("function", "arguments", "message"),
    [
        (dichotomies, [range(13)], "points must number at most 12"),
        (shatters, [range(10**9)], "points must number at most 12"),
        (growth, [range(10**9), 10**8], "points must number at most 12"),
        (growth, [range(100), 5], "domain is too large"),
        (growth, [range(3), 4], "m must be at most 3"),
        (growth, [range(3), -1], "m must be at least 0"),
        (largest_shattered, [range(10**9)], "domain is too large"),
    ],
)
def test_too_much_is_refused_before_any_work(function, arguments, message):
    with pytest.raises(ValueError, match=message):
        function(never_asked, *arguments)


def test_rules_must_exist_and_give_labels():
    with pytest.raises(ValueError, match="at least one"):
        from_rules([])
    with pytest.raises(ValueError, match="0 or 1, not -1"):
        dichotomies(from_rules([lambda x: -1]), [0])
