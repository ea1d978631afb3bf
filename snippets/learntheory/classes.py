"""Hypothesis classes that can be searched without listing their members.

Wherever a class is asked for, a plain list of hypotheses will do.
"""

from collections.abc import Callable, Sequence
from typing import Protocol, runtime_checkable

import numpy as np
from numpy.typing import NDArray

from learntheory.erm import erm
from learntheory.problems import (
    Hypothesis,
    Problem,
    Sample,
    members,
    true_risk,
)

Votes = NDArray[np.int32]  # [sample, x]: how many more 1s than 0s x got
Hypotheses = NDArray[np.bool_]  # [sample, x]: the label given to x
Scores = NDArray[np.float64]


@runtime_checkable
class Searchable(Protocol):
    """What SRM, the decomposition and the simulations ask of a class."""

    size: int

    def erm(self, S: Sample) -> Hypothesis:
        """A member with the least empirical risk."""

    def erm_many(self, votes: Votes) -> Hypotheses:
        """The same for many samples, each given by its row of votes."""

    def best(self, problem: Problem) -> Hypothesis:
        """h*: a member with the least true risk."""


HypothesisClass = Searchable | Sequence[Hypothesis]


class Listed:
    """A class given as a list. Ties go to the member listed first."""

    def __init__(self, H: Sequence[Hypothesis]) -> None:
        self.H = members(H)
        self.size = len(set(self.H))

    def erm(self, S: Sample) -> Hypothesis:
        """The first member with the least empirical risk."""
        return erm(self.H, S)

    def erm_many(self, votes: Votes) -> Hypotheses:
        """The same for many samples, each given by its row of votes."""
        table = np.array(self.H, dtype=bool)
        return table[self.choose(votes, lambda errors: errors.argmin(axis=1))]

    def best(self, problem: Problem) -> Hypothesis:
        """The first member with the least true risk."""
        return min(self.H, key=lambda h: true_risk(h, problem))

    def choose(
        self, votes: Votes, rule: Callable[[Scores], NDArray[np.intp]]
    ) -> NDArray[np.intp]:
        """The position in H that the rule picks for each row of votes.

        The rule sees each member's errors, less a constant for each row.
        """
        table = np.array(members(self.H, votes.shape[1]), dtype=float).T
        rows = 1 + 1_000_000 // len(self.H)  # keeps the errors in memory
        blocks = np.split(votes, range(rows, len(votes), rows))
        return np.concatenate([rule(-block @ table) for block in blocks])


def searchable(H: HypothesisClass) -> Searchable:
    """H itself if it can search its members, else H as a Listed class."""
    return H if isinstance(H, Searchable) else Listed(H)
