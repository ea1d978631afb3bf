"""The drawings of the chapter on the no-free-lunch theorem."""

from collections.abc import Sequence
from fractions import Fraction
from math import isqrt

import matplotlib.pyplot as plt
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from learntheory.problems import Sample


def game(points: int, S: Sample) -> Figure:
    figure, axes = plt.subplots(figsize=(4.8, 1.2))
    seen = dict(S)
    for x in range(points):
        if x in seen:
            axes.bar(x, 1, color="C0", alpha=0.25)
        style = "-" if x in seen else "--"
        axes.bar(x, 1, fill=False, edgecolor="black", linestyle=style)
        label = str(seen.get(x, "?"))
        axes.text(x, 0.48, label, ha="center", va="center", fontsize=15)
    axes.set(xticks=range(points), yticks=[], ylim=(-0.05, 1.05))
    axes.set(xlabel="point x")
    axes.tick_params(length=0)
    axes.spines[:].set_visible(False)
    return figure


def changes(
    nearest: Sequence[float], contrary: Sequence[float], average: float
) -> Figure:
    figure, axes = plt.subplots(figsize=(5.6, 2.7))
    axes.axhline(average, color="black", linestyle=":", linewidth=1)
    axes.text(0, average + 0.012, "average")
    axes.plot(nearest, "o-", color="C0")
    axes.plot(contrary, "s--", color="C1")
    axes.text(0.55, nearest[0] + 0.04, "nearest", color="C0")
    axes.text(0.55, contrary[0] - 0.07, "contrary", color="C1")
    axes.set(xlabel="label changes in the target", ylabel="expected risk")
    axes.set(xticks=range(len(nearest)))
    return figure


def failures(
    sizes: Sequence[int], exact: Sequence[Fraction], promised: Fraction
) -> Figure:
    figure, axes = plt.subplots(figsize=(5.6, 2.5))
    middle = sizes[len(sizes) // 2]
    axes.plot(sizes, [float(p) for p in exact], "o-", color="C0", ms=4)
    axes.text(middle, 0.87, "exact", color="C0")
    axes.axhline(float(promised), color="C1", linestyle="--")
    axes.text(middle, float(promised) + 0.04, "lower bound", color="C1")
    axes.set(xlabel="sample size m", ylabel="chance of failure")
    axes.set(xlim=(0, sizes[-1] + 0.5), ylim=(0, 1.05))
    axes.xaxis.set_major_locator(MaxNLocator(5, integer=True))
    return figure


def unseen(cells: int) -> Figure:
    figure, (board, chart) = plt.subplots(1, 2, figsize=(6.0, 3.0))
    board.plot([], [], "s", color="C0", alpha=0.35, ms=12, mew=0, gid="seen")
    board.plot([], [], "o", color="black", mfc="none", mew=0.8, gid="right")
    board.plot([], [], "x", color="C1", ms=7, mew=2, gid="wrong")
    limits = (-0.6, isqrt(cells) - 0.4)
    board.set(xlim=limits, ylim=limits[::-1], aspect="equal")
    board.set_axis_off()
    chart.plot([0, 1], [0, 0.5], "--", color="black", linewidth=1)
    chart.text(0.42, 0.08, "half are wrong")
    chart.plot([], [], "o", color="C1", ms=8, gid="now")
    chart.set(xlim=(0, 1), ylim=(0, 0.6))
    chart.set(xlabel="share of points unseen", ylabel="true risk")
    return figure


def unseen_frame(
    cells: int, seen: set[int], wrong: set[int]
) -> dict[str, object]:
    side = isqrt(cells)

    def places(points: set[int]) -> tuple[list[int], list[int]]:
        ordered = sorted(points)
        return [x % side for x in ordered], [x // side for x in ordered]

    return {
        "seen": places(seen),
        "right": places(set(range(cells)) - seen - wrong),
        "wrong": places(wrong),
        "now": ([1 - len(seen) / cells], [len(wrong) / cells]),
    }
