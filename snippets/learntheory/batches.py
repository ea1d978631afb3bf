"""Many samples at once, and the book's learners run on all of them.

Each learner gives the same answer, ties included, as its plain version
does on each sample. Arrays have a row for each sample.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from learntheory.arguments import Number, Seed, generator, integer, nonnegative
from learntheory.bounds import srm_penalty
from learntheory.classes import (
    Hypotheses,
    HypothesisClass,
    Listed,
    Scores,
    Votes,
    searchable,
)
from learntheory.problems import Problem
from learntheory.regularization import Candidate, by_norm
from learntheory.srm import Penalty, numbered, priced


class Batch(NamedTuple):
    """Samples of size m, kept as all that a count of errors needs.

    votes[sample, x] is how many more 1s than 0s the point x got, and
    ones[sample] is how many examples have the label 1.
    """

    m: int
    votes: Votes
    ones: NDArray[np.int64]


class Choices(NamedTuple):
    """The level and the hypothesis chosen for each sample."""

    levels: NDArray[np.int64]
    hypotheses: Hypotheses


def draw_many(problem: Problem, m: int, trials: int, seed: Seed) -> Batch:
    """So many independent samples of m examples each."""
    m, trials = integer("m", m, most=10**9), integer("trials", trials)
    rng, chances = generator(seed), np.array(problem.D, dtype=float).ravel()
    votes = np.empty((trials, problem.points), dtype=np.int32)
    ones = np.empty(trials, dtype=np.int64)
    for start in range(0, trials, 500):
        rows = slice(start, start + 500)
        counts = rng.multinomial(m, chances, size=len(ones[rows]))
        votes[rows] = counts[:, 1::2] - counts[:, 0::2]
        ones[rows] = counts[:, 1::2].sum(axis=1)
    return Batch(m, votes, ones)


def joined(first: Batch, second: Batch) -> Batch:
    """Each sample of the first batch, followed by that of the second."""
    return Batch(
        first.m + second.m,
        first.votes + second.votes,
        first.ones + second.ones,
    )


def empirical_risks(
    hypotheses: Hypotheses | Sequence[int], batch: Batch
) -> Scores:
    """R̂ on each sample, of that sample's hypothesis or of one fixed h."""
    saved = np.einsum("...x,...x->...", np.asarray(hypotheses), batch.votes)
    return np.asarray((batch.ones - saved) / batch.m)


def true_risks(hypotheses: Hypotheses, problem: Problem) -> Scores:
    """R of each hypothesis, in floats: too rough to compare with ε."""
    zero, one = np.array(problem.D, dtype=float).T
    says_one = np.einsum("sx,x->s", hypotheses, zero)
    return np.asarray(says_one + np.einsum("sx,x->s", hypotheses == 0, one))


def erm_many(H: HypothesisClass, batch: Batch) -> Hypotheses:
    """ERM's answer for each sample."""
    return searchable(H).erm_many(batch.votes)


def srm_many(
    classes: Iterable[HypothesisClass],
    batch: Batch,
    penalty: Penalty = srm_penalty,
) -> Choices:
    """SRM's answer for each sample. The classes may be endless."""
    best = _Best(batch)
    for level, H, price in priced(classes, batch.m, penalty):
        if price >= best.scores.max():
            break
        fitted = H.erm_many(batch.votes)
        best.offer(level, fitted, empirical_risks(fitted, batch) + price)
    return best.choices


def hold_out_many(
    classes: Iterable[HypothesisClass], train: Batch, validation: Batch
) -> Choices:
    """For each pair of samples, the level that validates best."""
    best = _Best(train)
    for level, H in numbered(classes):
        fitted = H.erm_many(train.votes)
        best.offer(level, fitted, empirical_risks(fitted, validation))
    return best.choices


def regularized_many(
    candidates: Iterable[Candidate], batch: Batch, lam: Number
) -> Hypotheses:
    """Regularized ERM's answer for each sample."""
    lam, ranked = nonnegative("lam", lam), by_norm(candidates)
    listed = Listed([c.hypothesis for c in ranked])
    prices = np.array([float(lam * c.norm) for c in ranked])

    def first_best(errors: Scores) -> NDArray[np.intp]:
        objectives = errors / batch.m + prices
        # The allowance keeps rounding from breaking a tie.
        least = objectives.min(axis=1, keepdims=True) + 1e-12
        return np.asarray((objectives <= least).argmax(axis=1))

    table = np.array(listed.H, dtype=bool)
    return table[listed.choose(batch.votes, first_best)]


class _Best:
    """The lowest score yet for each sample; the earlier level in a tie."""

    def __init__(self, batch: Batch) -> None:
        self.scores = np.full(len(batch.votes), np.inf)
        self.choices = Choices(
            np.zeros(len(batch.votes), dtype=np.int64),
            np.zeros(batch.votes.shape, dtype=bool),
        )

    def offer(self, level: int, fitted: Hypotheses, scores: Scores) -> None:
        better = scores < self.scores
        self.scores[better] = scores[better]
        self.choices.levels[better] = level
        self.choices.hypotheses[better] = fitted[better]
