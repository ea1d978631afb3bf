import pytest

from learntheory.failure import failure_probability
from learntheory.problems import labeled_by


@pytest.mark.parametrize("m", [1, 25])
def test_the_closed_form_agrees_with_the_general_method(snippet, m):
    home = snippet("home")
    points = home["points"]
    H = [tuple(int(x >= t) for x in range(points)) for t in range(home["size"])]
    eps = home["explorer"]["default"]["eps"]
    exact = failure_probability(labeled_by(H[points // 2]), H, m, eps)
    assert home["exact_failure"](eps, m) == pytest.approx(float(exact))
