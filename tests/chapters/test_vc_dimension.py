from math import comb

import pytest


@pytest.fixture
def chapter(snippet):
    return snippet("vc_dimension")


def test_growth_functions(chapter):
    for m, rays, intervals, _, convex in chapter["count_table"]:
        assert (rays, intervals, convex) == (m + 1, comb(m + 1, 2) + 1, 2**m)
    assert chapter["count_table"][3] == (4, 5, 11, 14, 16)


def test_dimensions(chapter):
    assert chapter["d"] == {"rays": 1, "intervals": 2, "half_planes": 3, "rectangles": 4}
    assert chapter["d_two"] == 4


@pytest.mark.parametrize(("height", "convex"), [(-3, 16), (1, 15)])
def test_the_explorer_draws_a_shape_for_each_dichotomy(chapter, height, convex):
    frames = [chapter["at"](number, height) for number in chapter["explorer"]["grid"]["number"]]
    counts = frames[0][0]
    assert (counts["n_half_planes"], counts["n_convex"]) == (14, convex)
    for panel, count in enumerate(counts.values()):
        assert sum(not drawn[f"clash{panel}"] for _, drawn in frames) == count
