"""Every bound of the book, worked out on one shared setting."""

# %% setting
from fractions import Fraction
from math import pi

from learntheory import bounds, vc_bounds
from learntheory.binomial import binomial_bound
from learntheory.conjunctions import class_size
from learntheory.no_free_lunch import least_average_risk
from learntheory.vc_needs import vc_agnostic_need

eps = Fraction(1, 10)
delta = Fraction(1, 20)
size = 1000  # of a finite class
d = 4  # the VC dimension of an infinite class
m = 1000
few = 100  # a smaller sample, for chances that fall quickly

# %% realizable
points = 2 * m
unseen = (1 - 1 / points) ** m
survives = bounds.survival(eps, few)
some_survives = bounds.union_bound(size, eps, few)
bits = 10
m_rectangles = bounds.rectangle_sample_size(eps, delta)
m_conjunctions = bounds.realizable_sample_size(class_size(bits), eps, delta)

# %% finite_class
m_finite = bounds.realizable_sample_size(size, eps, delta)
failure = bounds.realizable_failure(size, eps, m_finite)
promise_is_kept = failure <= delta

# %% agnostic
one_sided = bounds.hoeffding_one_sided(eps, few)
two_sided = bounds.hoeffding_two_sided(eps, few)
deviation = bounds.uniform_deviation(size, m, delta)
estimation = 2 * deviation
m_agnostic = bounds.agnostic_sample_size(size, eps, delta)
approximation = Fraction(1, 20)
excess = estimation + approximation

# %% model_selection
level = 3
penalty = bounds.srm_penalty(size, level, m)
understates = pi**2 / 6 * bounds.hoeffding_one_sided(eps, few)
srm_excess = bounds.srm_guarantee(size, level, m, delta)
lam = Fraction(1, 100)
norm = 2
regularized_excess = lam * norm + estimation

# %% vc_dimension
sauer = vc_bounds.sauer_bound(d, few)
polynomial = vc_bounds.polynomial_bound(d, few)
labellings = 2**few

growth = vc_bounds.sauer_bound(d, 2 * m)
vc_failure = vc_bounds.vc_realizable_failure(growth, eps, m)
m_vc = vc_bounds.vc_sample_size(d, eps, delta)
vc_deviation = bounds.vc_deviation(growth, m, delta)
m_vc_agnostic = vc_agnostic_need(d, eps, delta)
vc_penalty = vc_bounds.vc_penalty(d, level, m, delta)

# %% test_set
errors = 50
test_error = Fraction(errors, m)
certified = binomial_bound(errors, m, delta)

# %% no_free_lunch
average_risk = float(least_average_risk(points, m))
