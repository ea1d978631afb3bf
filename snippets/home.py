"""The home page: what the theory asks for, beside what is truly needed."""

# %% problem
from fractions import Fraction
from itertools import count

import matplotlib.pyplot as plt

from learntheory.bounds import realizable_failure, realizable_sample_size

# Equally likely points on a line, with a threshold at each gap and at
# both ends. The target is the threshold in the middle.
points = 100
size = points + 1


def exact_failure(eps: Fraction, m: int) -> float:
    """The chance that a threshold of risk above ε fits m examples."""
    # One does if the sample misses the strip of just over ε on the
    # target's left, or the one on its right.
    strip = (int(eps * points) + 1) / points
    return 2 * (1 - strip) ** m - (1 - 2 * strip) ** m


# %% explorer
sizes = range(101)
figure, axes = plt.subplots(figsize=(4.6, 2.5))
axes.set(xlim=(0, sizes[-1]), ylim=(0, 0.6), yticks=[0, 0.2, 0.4, 0.6])
axes.set(xlabel="number of examples", ylabel="chance of failure")
axes.fill([], [], color="C0", alpha=0.1, lw=0, gid="gap")
axes.plot([], [], color="C5", lw=1, ls=":", gid="delta")
axes.plot([], [], color="C0", ls="--", label="guarantee", gid="bound")
axes.plot([], [], color="C1", label="truth", gid="exact")
axes.plot([], [], "o", color="C0", ms=7, gid="promised")
axes.plot([], [], "o", color="C1", ms=7, gid="needed")
axes.legend(loc="upper right")


def at(
    eps: Fraction, delta: Fraction
) -> tuple[dict[str, int | bool], dict[str, object]]:
    promised = realizable_sample_size(size, eps, delta)
    needed = next(m for m in count() if exact_failure(eps, m) <= delta)
    bound = [realizable_failure(size, eps, m) for m in sizes]
    exact = [exact_failure(eps, m) for m in sizes]
    upper = list(zip(sizes, bound, strict=True))
    lower = list(zip(sizes, exact, strict=True))
    values = {
        "promised": promised,
        "needed": needed,
        "promise_is_kept": needed < promised,
    }
    return values, {
        "gap": upper + lower[::-1],
        "delta": ([0, sizes[-1]], [delta, delta]),
        "bound": (sizes, bound),
        "exact": (sizes, exact),
        "promised": ([promised], [delta]),
        "needed": ([needed], [delta]),
    }


explorer = {
    "grid": {
        "eps": [Fraction(k, 100) for k in range(10, 31, 2)],
        "delta": [Fraction(k, 100) for k in (1, 2, 5, 10, 15, 20, 25)],
    },
    "default": {"eps": Fraction(7, 50), "delta": Fraction(1, 20)},
    "figure": figure,
    "at": at,
}
