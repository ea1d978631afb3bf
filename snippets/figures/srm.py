"""Figures for the chapter on structural risk minimization."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.figure import Figure

from learntheory.simulation import Comparison


def stacked_objective(
    size_term: Mapping[int, float],
    level_term: Mapping[int, float],
    training: Mapping[int, Fraction],
    chosen: int,
) -> Figure:
    """Each level's objective as a bar in three parts."""
    figure, axes = plt.subplots(layout="constrained")
    levels = list(training)
    base = np.zeros(len(levels))
    for name, part, colour, alpha in [
        ("size term", size_term, "C1", 0.9),
        ("level term", level_term, "C1", 0.55),
        ("training error", training, "C0", 0.22),
    ]:
        heights = np.array(list(part.values()), dtype=float)
        axes.bar(levels, heights, 0.7, base, color=colour, alpha=alpha)
        axes.bar(levels, heights, 0.7, base, fill=False, linewidth=0.6)
        base = base + heights
        # Near the top of a tall part, to keep clear of the dashed line.
        beside = base[-1] - min(heights[-1] / 2, 0.1)
        axes.text(levels[-1] + 0.55, beside, name, va="center")
    least = base[levels.index(chosen)]
    axes.hlines(least, 0.4, levels[-1] + 0.4, "black", "--", linewidth=1)
    axes.annotate(
        "SRM's choice",
        (chosen, least),
        (chosen, least + 0.2),
        ha="center",
        arrowprops={"arrowstyle": "->"},
    )
    axes.set(xlim=(0.4, levels[-1] + 0.5), xticks=levels)
    axes.set(xlabel="level", ylabel="objective")
    return figure


def guarantees(
    bound: Mapping[int, float], best: Mapping[int, Fraction], limit: float
) -> Figure:
    """The guarantee against each level's best, and what SRM really does."""
    figure, axes = plt.subplots(layout="constrained")
    levels, last = list(bound), max(bound)
    axes.plot(levels, list(bound.values()), "o-", color="C1")
    axes.plot(levels, [float(r) for r in best.values()], "s:", color="C0")
    axes.hlines(limit, 1, last, "black", "--", linewidth=1.2)
    for name, height, colour in [
        ("guarantee", bound[last], "C1"),
        ("simulated", limit, "black"),
        ("comparator's risk", float(best[last]), "C0"),
    ]:
        axes.text(last + 0.25, height, name, color=colour, va="center")
    axes.set(xlim=(0.7, last + 0.2), ylim=(0, 1.15), xticks=levels)
    axes.set(xlabel="level of the comparator", ylabel="true risk")
    return figure


def levels_chosen(
    contests: Sequence[Comparison], right_level: Mapping[int, int]
) -> Figure:
    """How often each method picks each level, a panel for each m."""
    figure = plt.figure(figsize=(6.4, 4.4), layout="constrained")
    panels = [
        figure.add_subplot(len(contests), 1, row + 1)
        for row in range(len(contests))
    ]
    for axes, c in zip(panels, contests, strict=True):
        levels = np.array(list(c.srm_levels))
        by_srm, by_hold_out = c.srm_levels.values(), c.hold_out_levels.values()
        axes.bar(levels - 0.19, list(by_srm), 0.36, color="C1", label="SRM")
        axes.bar(
            levels + 0.19,
            list(by_hold_out),
            0.36,
            color="C0",
            alpha=0.35,
            label="hold-out",
        )
        axes.plot(right_level[c.m], 0.8, "kv", label="best level")
        axes.text(0.6, 0.72, f"m = {c.m}")
        axes.set(xlim=(0.45, levels[-1] + 0.55), xticks=levels)
        axes.set(ylim=(0, 0.9), yticks=[0, 0.4, 0.8])
    panels[len(panels) // 2].set_ylabel("share of samples")
    panels[-1].set_xlabel("level chosen")
    handles, names = panels[0].get_legend_handles_labels()
    figure.legend(
        handles, names, loc="outside upper center", ncols=3, frameon=False
    )
    return figure


def trade_off(top: int) -> Figure:
    """The explorer's empty axes. Its curves move, so they have a legend."""
    figure, axes = plt.subplots(layout="constrained")
    for gid, name, style, colour in [
        ("training", "training error", "s:", "C0"),
        ("penalty", "penalty", "--", "C1"),
        ("objective", "their sum", "-", "black"),
    ]:
        axes.plot([], [], style, color=colour, gid=gid, label=name)
    axes.scatter(
        [], [], 70, "black", gid="choice", label="SRM's choice", zorder=3
    )
    axes.set(xlim=(0.7, top + 0.3), ylim=(0, 0.9), xticks=range(1, top + 1))
    axes.set(xlabel="level", ylabel="error")
    figure.legend(loc="outside upper center", ncols=2, frameon=False)
    return figure
