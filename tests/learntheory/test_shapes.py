import random
from itertools import combinations, product

import numpy as np
import pytest

from learntheory.shapes import (
    convex_sets,
    half_planes,
    intervals,
    rays,
    rectangles,
    separating_line,
)


def crowded(seed):
    """Five points of a small grid, so that repeats and straight rows are common."""
    rng = random.Random(seed)
    return [(rng.randrange(4), rng.randrange(4)) for _ in range(5)]


def realized(H, points):
    return {y for y in product((0, 1), repeat=len(points)) if H(points, y)}


def in_triangle(p, corners):
    def turn(a, b):
        return (b[0] - a[0]) * (p[1] - a[1]) - (b[1] - a[1]) * (p[0] - a[0])

    a, b, c = corners
    turns = [turn(a, b), turn(b, c), turn(c, a)]
    in_box = all(min(axis) <= x <= max(axis) for x, *axis in zip(p, a, b, c, strict=True))
    return in_box and (min(turns) >= 0 or max(turns) <= 0)


@pytest.mark.parametrize("seed", range(25))
def test_each_test_agrees_with_a_list_of_shapes(seed):
    points = crowded(seed)
    xs = [x for x, _ in points]
    spans = list(product(range(5), repeat=2))
    assert realized(rays, xs) == {tuple(x >= t for x in xs) for t in range(5)}
    assert realized(intervals, xs) == {tuple(a <= x <= b for x in xs) for a, b in spans}
    assert realized(rectangles, points) == {
        tuple(a <= x <= b and c <= y <= d for x, y in points)
        for (a, b), (c, d) in product(spans, repeat=2)
    }
    assert realized(half_planes, points) == {
        tuple(a * x + b * y >= c for x, y in points)
        for a, b in product(range(-6, 7), repeat=2)
        for c in {99, *(a * x + b * y for x, y in points)}
    }


@pytest.mark.parametrize("seed", range(25))
def test_convex_sets_agree_with_triangles(seed):
    points = crowded(seed)
    for labels in product((0, 1), repeat=5):
        ones, zeros = ([p for p, y in zip(points, labels, strict=True) if y == k] for k in (1, 0))
        trapped = any(in_triangle(p, t) for p in zeros for t in product(ones, repeat=3))
        assert convex_sets(points, labels) == (not trapped)


@pytest.mark.parametrize("seed", range(10))
def test_the_separating_line_gives_the_labels(seed):
    points = crowded(seed)
    for labels in realized(half_planes, points):
        a, b, c = separating_line(points, labels)
        assert (a, b) != (0, 0)
        assert tuple(a * x + b * y >= c for x, y in points) == labels


def test_the_separating_line_keeps_its_distance():
    a, b, c = separating_line([(-1, 2), (5, 2), (0, 0)], (1, 1, 0))
    assert (a, c / b) == (0, 1)


def test_four_points_in_general_position_have_fourteen_dichotomies():
    for points in combinations(np.random.default_rng(0).random((6, 2)), 4):
        assert len(realized(half_planes, points)) == 14


def test_a_decimal_means_what_was_typed():
    # As floats these three are not quite in a row.
    assert not half_planes([(0.1, 0.3), (0.2, 0.6), (0.3, 0.9)], (1, 0, 1))
    assert half_planes([(0.1, 0.3), (0.2, 0.6000000001), (0.3, 0.9)], (1, 0, 1))


def test_boxes_in_space_shatter_the_six_ends_of_the_axes():
    assert len(realized(rectangles, [*np.eye(3), *-np.eye(3)])) == 64


@pytest.mark.parametrize(
    ("H", "points", "labels", "message"),
    [
        (rays, [1, 2], (1,), "labels must"),
        (rays, [1, 2], (1, -1), "labels must"),
        (rays, [float("nan")], (1,), "points must be a finite number"),
        (intervals, [(1, 2)], (1,), "points must be a finite number"),
        (rectangles, [1, 2], (1, 0), "points must be like"),
        (rectangles, [(1, 2), (1, 2, 3)], (1, 0), "2 coordinates"),
        (half_planes, [(1, 2, 3)], (1,), "2 coordinates"),
        (convex_sets, [(1,)], (1,), "2 coordinates"),
    ],
)
def test_bad_input_is_named(H, points, labels, message):
    with pytest.raises(ValueError, match=message):
        H(points, labels)
