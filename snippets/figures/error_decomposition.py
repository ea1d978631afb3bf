"""The figures of the chapter on estimation and approximation error."""

from collections.abc import Mapping
from fractions import Fraction

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Ellipse
from numpy.typing import NDArray

from learntheory.decomposition import Decomposition
from learntheory.problems import Hypothesis, Sample

BAR = 0.6


def fits(S: Sample, by_level: Mapping[int, Hypothesis]) -> Figure:
    """One sample, under the classifier that each class fits to it."""
    figure, panels = plt.subplots(
        len(by_level), sharex=True, figsize=(6.4, 4), layout="constrained"
    )
    for axes, (level, h) in zip(panels, by_level.items(), strict=True):
        axes.scatter(*_dots(S).T, s=7, color="black", alpha=0.5, lw=0)
        axes.plot(*_steps(h), color="C0", lw=1.2)
        _label_axes(axes, len(h))
        axes.set_title(f"$H_{{{level}}}$", loc="left")
    panels[-1].set_xlabel("x")
    return figure


def picture() -> Figure:
    """H as a region, with h and h* in it and the Bayes hypothesis outside."""
    figure, axes = plt.subplots(figsize=(6.4, 2.6), layout="constrained")
    axes.add_patch(Ellipse((3, 0), 6, 3.6, color="C0", alpha=0.12, lw=0))
    axes.add_patch(Ellipse((3, 0), 6, 3.6, fill=False, color="C0", lw=1))
    axes.plot([1.3, 6], [0, 0], color="C1")
    axes.plot([6, 10.2], [0, 0], "--", color="C0")
    axes.plot([1.3, 6, 10.2], [0, 0, 0], "o", color="black")
    axes.text(3, 1.1, "$H$", size=15, ha="center")
    axes.text(1.3, -0.55, "$h$", size=13, ha="center")
    axes.text(6.05, -0.55, r"$h^{\!*}$", size=13)
    axes.text(10.2, -0.55, r"$h_{\mathrm{Bayes}}$", size=13, ha="center")
    axes.text(3.6, 0.2, "estimation error", color="C1", ha="center")
    axes.text(8.2, 0.2, "approximation error", color="C0", ha="center")
    axes.set(xlim=(-0.2, 11), ylim=(-2, 2))
    axes.set_axis_off()
    return figure


def trade(
    approximation: Mapping[int, Fraction],
    estimation: Mapping[int, Fraction],
    sweet_spot: int,
) -> Figure:
    """The two errors and their sum, level by level."""
    figure, axes = plt.subplots(layout="constrained")
    levels = list(approximation)
    falling = np.array([approximation[i] for i in levels], dtype=float)
    rising = np.array([estimation[i] for i in levels], dtype=float)
    total = falling + rising
    axes.plot(levels, total, color="black", lw=6, alpha=0.2)
    axes.plot(levels, falling, "s--", color="C0", ms=4)
    axes.plot(levels, rising, "o-", color="C1", ms=4)
    axes.text(1.7, falling[0] * 0.8, "approximation error", color="C0")
    axes.text(
        levels[-1] - 0.7,
        rising[-1] * 0.85,
        "estimation error",
        color="C1",
        ha="right",
    )
    least = total[levels.index(sweet_spot)]
    axes.annotate(
        "least sum",
        (sweet_spot, least + 0.005),
        (sweet_spot, least + 0.07),
        ha="center",
        arrowprops={"arrowstyle": "->", "color": "black"},
    )
    axes.set(xlabel="level i", ylabel="mean error", xticks=levels)
    return figure


def workbench(f: Hypothesis) -> Figure:
    """Empty axes for a fitted classifier, above a bar for each error."""
    figure, (above, below) = plt.subplots(
        2, figsize=(6.4, 3.9), height_ratios=(2, 1), layout="constrained"
    )
    above.scatter([], [], s=7, color="black", alpha=0.5, lw=0, gid="sample")
    above.plot(*_steps(f), color="black", lw=6, alpha=0.15)
    above.plot([], [], color="C0", lw=1.2, gid="fit")
    _label_axes(above, len(f))
    above.set_xlabel("x")
    bars = below.barh([0, 1], [0, 0], BAR, color=["C0", "C1"])
    for bar, gid in zip(bars, ("approximation", "estimation"), strict=True):
        bar.set_gid(gid)
    below.set_yticks([0, 1], ["approximation", "estimation"])
    below.set(xlim=(0, 0.55), ylim=(1.6, -0.6), xlabel="error")
    below.grid(False, axis="y")
    return figure


def frame(S: Sample, h: Hypothesis, parts: Decomposition) -> dict[str, object]:
    """What the workbench shows for one fit."""
    return {
        "sample": _dots(S).tolist(),
        "fit": _steps(h),
        "approximation": (0, -BAR / 2, float(parts.approximation), BAR),
        "estimation": (0, 1 - BAR / 2, float(parts.estimation), BAR),
    }


def _dots(S: Sample) -> NDArray[np.float64]:
    """The examples, scattered away from the line so that none is hidden."""
    x, y = np.array(S).T
    away = np.random.default_rng(0).uniform(0.08, 0.34, len(S))
    return np.column_stack([x, y + (2 * y - 1) * away])


def _steps(h: Hypothesis) -> tuple[list[float], list[int]]:
    """The corners of h's graph."""
    xs, ys = [-0.5], [h[0]]
    for x in range(1, len(h)):
        if h[x] != h[x - 1]:
            xs += [x - 0.5, x - 0.5]
            ys += [h[x - 1], h[x]]
    return [*xs, len(h) - 0.5], [*ys, h[-1]]


def _label_axes(axes: Axes, points: int) -> None:
    axes.set(xlim=(-2, points + 1), ylim=(-0.45, 1.45), yticks=[0, 1])
    axes.set_ylabel("label")
    axes.grid(False)
