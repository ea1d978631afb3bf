from math import ceil, comb, e, exp, log, log2, pi, sqrt

import pytest

EPS, DELTA, SIZE, D, M, FEW = 0.1, 0.05, 1000, 4, 1000, 100


def sauer(m):
    return sum(comb(m, i) for i in range(D + 1))


def vc_deviation(m, delta=DELTA):
    return sqrt(8 / m * log(4 * sauer(2 * m) / delta))


DEVIATION = sqrt(log(2 * SIZE / DELTA) / (2 * M))
PENALTY = sqrt(log(SIZE) / (2 * M)) + sqrt(log(3) / M)

# The build cannot tell whether a typed formula is the one that the code uses,
# so these follow the formulas as the page prints them.
AS_PRINTED = {
    "unseen": sum(1 / 2000 * (1 - 1 / 2000) ** M for _ in range(2000)),
    "survives": (1 - EPS) ** FEW,
    "some_survives": SIZE * (1 - EPS) ** FEW,
    "failure": SIZE * exp(-EPS * ceil(log(SIZE / DELTA) / EPS)),
    "one_sided": exp(-2 * FEW * EPS**2),
    "two_sided": 2 * exp(-2 * FEW * EPS**2),
    "deviation": DEVIATION,
    "estimation": 2 * DEVIATION,
    "excess": sqrt(2 * log(2 * SIZE / DELTA) / M) + 0.05,
    "penalty": PENALTY,
    "understates": pi**2 / 6 * exp(-2 * FEW * EPS**2),
    "srm_excess": PENALTY + sqrt(2 / M * log(3 / DELTA)),
    "regularized_excess": 0.01 * 2 + 2 * DEVIATION,
    "sauer": sauer(FEW),
    "polynomial": (e * FEW / D) ** D,
    "vc_failure": 2 * sauer(2 * M) * 2 ** (-EPS * M / 2),
    "m_vc": ceil(4 / EPS * (D * log2(12 / EPS) + log2(2 / DELTA))),
    "vc_deviation": vc_deviation(M),
    "vc_penalty": vc_deviation(M, DELTA / (3 * 4)),
    "average_risk": (1 - 1 / 2000) ** M / 2,
}


@pytest.fixture
def glance(snippet):
    return snippet("at_a_glance")


@pytest.mark.parametrize("name", AS_PRINTED)
def test_each_example_follows_the_printed_formula(glance, name):
    assert float(glance[name]) == pytest.approx(AS_PRINTED[name], rel=1e-9)


def test_sample_sizes(glance):
    names = ["m_finite", "m_rectangles", "m_conjunctions", "m_agnostic", "m_vc"]
    assert [glance[name] for name in names] == [100, 176, 140, 2120, 1318]


def test_the_agnostic_vc_size_is_the_first_that_suffices(glance):
    m = glance["m_vc_agnostic"]
    assert 2 * vc_deviation(m) <= EPS < 2 * vc_deviation(m - 1)


def test_so_few_errors_have_chance_delta_at_the_certified_risk(glance):
    p = float(glance["certified"])
    chance = sum(comb(M, j) * p**j * (1 - p) ** (M - j) for j in range(glance["errors"] + 1))
    assert chance == pytest.approx(DELTA)
