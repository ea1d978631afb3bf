"""The probability that the book uses, on rolls of a fair die."""

from fractions import Fraction
from itertools import product
from math import exp

import numpy as np

from figures import probability as plots
from learntheory.binomial import binomial_cdf
from learntheory.contests import error_chances
from learntheory.simulation import estimate

# %% two_rolls
faces = 6
p = Fraction(1, faces)
pairs = list(product(range(1, faces + 1), repeat=2))
outcomes = len(pairs)
both = Fraction(pairs.count((faces, faces)), outcomes)
either = Fraction(sum(faces in pair for pair in pairs), outcomes)
union = 2 * p
rolls_are_independent = both == p * p
overlap_is_the_gap = union - either == both

# %% many_rolls
m, many = 30, 10
mean, variance = m * p, m * p * (1 - p)
markov = mean / many
distance = many - mean
chebyshev = variance / distance**2
tail = 1 - binomial_cdf(many - 1, m, p)
bounds_hold = tail < chebyshev < markov
no_six, no_six_bound = (1 - p) ** m, exp(-p * m)
exponential_holds = no_six <= no_six_bound
sixes = plots.binomial(error_chances(m, p), float(mean), many)

# %% simulation
rolls = np.random.default_rng(1).integers(1, faces + 1, size=(10_000, m))
simulated = estimate((rolls == faces).sum(axis=1) >= many)

# %% simulation_facts
simulation_agrees = abs(simulated.mean - tail) < 2 * simulated.standard_error
