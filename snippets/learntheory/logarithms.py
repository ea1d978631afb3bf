"""Logarithms of fractions that are too large or too small for a float."""

import math
from decimal import Context, Decimal
from fractions import Fraction


def ln(value: Fraction | int) -> float:
    """The natural logarithm of a positive fraction of any size."""
    return math.log(value.numerator) - math.log(value.denominator)


def exp(power: float) -> float:
    """e to the power, or infinity if no float is that large."""
    try:
        return math.exp(power)
    except OverflowError:
        return math.inf


def ceil_log(factor: Fraction, value: Fraction, binary: bool = False) -> int:
    """The ceiling of factor·ln(value), or of factor·log₂(value) if binary.

    Right however close the product is to an integer. Needs value > 1.
    """
    top, bottom = value.numerator, value.denominator
    if binary and bottom == 1 and top.bit_count() == 1:
        return math.ceil(factor * (top.bit_length() - 1))
    # Any other product is irrational, so enough digits always decide.
    digits = 20
    while True:
        log = _precise_ln(top, digits) - _precise_ln(bottom, digits)
        if binary:
            log /= _precise_ln(2, digits)
        error = Fraction(top.bit_length(), 10 ** (digits - 5))
        ceiling = math.ceil(factor * (log - error))
        if ceiling == math.ceil(factor * (log + error)):
            return ceiling
        digits *= 2


def _precise_ln(n: int, digits: int) -> Fraction:
    context = Context(prec=digits)
    dropped = max(0, n.bit_length() - 4 * digits)
    head = Decimal(n >> dropped).ln(context)
    return Fraction(head) + dropped * Fraction(Decimal(2).ln(context))
