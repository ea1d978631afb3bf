from fractions import Fraction

import numpy as np
import pytest

BEST = [0.365625, 0.234375, 0.165625, 0.134375, 0.115625, 0.109375, 0.103125, 0.103125, 0.1]
MEAN = [0.365644, 0.234814, 0.167609, 0.137075, 0.119688, 0.124654, 0.171759, 0.271066, 0.388561]


@pytest.fixture
def chapter(snippet):
    return snippet("error_decomposition")


def test_the_running_example(chapter):
    assert chapter["bayes"] == Fraction(1, 10)
    assert [H.size for H in chapter["H"].values()] == [2**2**i for i in range(9)]


def test_best_risk_at_each_level(chapter):
    assert [float(risk) for risk in chapter["best"].values()] == BEST


def test_mean_risk_of_erm_at_each_level(chapter):
    assert [float(risk) for risk in chapter["expected"].values()] == pytest.approx(MEAN, abs=5e-7)
    assert chapter["sweet_spot"] == 5


def test_the_simulation_agrees_with_the_exact_means(chapter):
    simulated = [np.mean(risks) for risks in chapter["risks"].values()]
    assert simulated == pytest.approx(MEAN, abs=0.0015)


@pytest.mark.parametrize("level", [2, 7, 9])
def test_the_explorer_draws_the_errors_of_its_classifier(chapter, level):
    _, drawn = chapter["at"](i=level, size=100)
    h = np.interp(range(256), *drawn["fit"])
    risk = 0.1 + 0.8 * np.mean(h != (np.arange(256) >= 85))
    assert drawn["approximation"][2] == pytest.approx(BEST[level - 1] - 0.1)
    assert drawn["estimation"][2] == pytest.approx(risk - BEST[level - 1])
