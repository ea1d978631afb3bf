"""The figures of the chapter on agnostic learning."""

from collections.abc import Sequence
from fractions import Fraction

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.figure import Figure


def band(
    true: Sequence[Fraction],
    seen: Sequence[Fraction],
    deviation: Fraction,
    chosen: int,
    best: int,
) -> Figure:
    """Each threshold's empirical risk, in a band around its true risk."""
    figure, axes = plt.subplots(layout="constrained")
    ts = range(len(true))
    risk, looks = np.array(true, dtype=float), np.array(seen, dtype=float)
    width = float(deviation)
    axes.bar(ts, 2 * width, 0.22, risk - width, color="C0", alpha=0.18)
    axes.plot(ts, risk, "_", color="C0", ms=20, mew=2.5)
    axes.plot(ts, looks, "o", color="C1")
    for words, height, colour in (
        ("true risk", risk[0], "C0"),
        ("empirical risk", looks[0], "C1"),
    ):
        axes.text(-0.17, height, words, color=colour, ha="right", va="center")
    for words, t in (("best in H", best), ("ERM's choice", chosen)):
        axes.text(t, risk[t] + width + 0.02, words, ha="center")
    axes.set(xlabel="threshold t", ylabel="risk", xticks=ts)
    axes.set(xlim=(-1.7, ts[-1] + 0.4), ylim=(0, risk.max() + width + 0.05))
    axes.grid(False, axis="x")
    return figure


def flattery(truth: float) -> Figure:
    """Empty axes for the empirical risks of a fixed h and of the winner."""
    figure, axes = plt.subplots(figsize=(6.4, 2.8), layout="constrained")
    axes.plot([], [], "--", color="C0", gid="fixed", label="fixed pundit")
    axes.plot([], [], color="C1", gid="winner", label="winner")
    axes.plot([], [], ":", color="C2", gid="edge", label="bound")
    axes.axvline(truth, color="black", lw=0.8)
    axes.text(truth + 0.01, 0.5, "true risk")
    axes.set(xlim=(0, 0.8), ylim=(0, 0.58))
    axes.set(xlabel="empirical risk", ylabel="probability")
    figure.legend(loc="outside upper center", ncols=3, frameon=False)
    return figure


def failures(
    ms: Sequence[int],
    exact: Sequence[float],
    stray: Sequence[float],
    bound: Sequence[float],
    delta: float,
) -> Figure:
    """ERM's chance of failure, under the two things that bound it."""
    figure, axes = plt.subplots(layout="constrained")
    for curve, words, colour, dashes, height in (
        (exact, "ERM fails", "C0", "-", 0.004),
        (stray, "some estimate\nis far off", "C2", "-.", 0.004),
    ):
        axes.plot(ms, curve, dashes, color=colour)
        m = ms[int(np.argmax(np.array(curve) < height))]
        axes.text(m - 90, height, words, color=colour, ha="right", va="top")
    axes.plot(ms, bound, "--", color="C1")
    m = ms[int(np.argmax(np.array(bound) < 0.5))]
    axes.text(m + 50, 0.5, "bound", color="C1")
    axes.axhline(delta, color="black", lw=0.8, ls=":")
    axes.text(ms[-1] / 80, delta * 1.15, "δ")
    axes.set(yscale="log", xlim=(0, ms[-1]), ylim=(0.001, 2))
    axes.set(xlabel="sample size m", ylabel="probability")
    return figure
