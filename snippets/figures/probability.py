"""The figure of the probability refresher."""

import matplotlib.pyplot as plt
from matplotlib.figure import Figure

from learntheory.contests import Chances


def binomial(chances: Chances, mean: float, start: int) -> Figure:
    """A binomial distribution, with its mean and its tail from start."""
    figure, axes = plt.subplots(figsize=(6.4, 2.8), layout="constrained")
    counts = range(start * 3 // 2)
    tail = counts[start:]
    axes.bar(counts[:start], chances[:start], color="C0", alpha=0.35)
    axes.bar(tail, chances[start : counts.stop], color="C1")
    top = chances.max()
    axes.axvline(mean, color="black", ls="--", lw=1)
    axes.text(mean + 0.15, top * 1.06, "mean")
    ends = [tail[0] - 0.4, tail[-1] + 0.4]
    axes.plot(ends, [top * 0.2] * 2, "|-", color="C1", lw=1)
    axes.text(sum(ends) / 2, top * 0.25, "tail", color="C1", ha="center")
    axes.set(xlabel="number of sixes", ylabel="probability")
    axes.set(xticks=counts, ylim=(0, top * 1.2))
    axes.grid(False, axis="x")
    return figure
