"""Learning an axis-aligned rectangle by the tightest box.

A rectangle labels 1 the points inside it or on its edge. None stands for
the empty rectangle, which labels every point 0. The sample size that
suffices for every D is learntheory.bounds.rectangle_sample_size.
"""

from collections.abc import Iterable
from dataclasses import astuple, dataclass
from decimal import Context, Decimal, localcontext
from fractions import Fraction

from learntheory.arguments import Number, exact, integer, open_unit
from learntheory.bounds import rectangle_sample_size

Point = tuple[float, float]
Sample = Iterable[tuple[Point, int]]


@dataclass(frozen=True)
class Rectangle:
    """The closed rectangle [left, right] × [bottom, top]."""

    left: float
    right: float
    bottom: float
    top: float

    def __post_init__(self) -> None:
        if not (self.left <= self.right and self.bottom <= self.top):
            raise ValueError("a rectangle needs left ≤ right, bottom ≤ top")

    def __contains__(self, point: Point) -> bool:
        x1, x2 = point
        return self.left <= x1 <= self.right and self.bottom <= x2 <= self.top


def tightest_box(S: Sample) -> Rectangle | None:
    """The smallest rectangle that holds every positive example."""
    positives = [x for x, y in _examples(S) if y == 1]
    if not positives:
        return None
    across, up = zip(*positives, strict=True)
    return Rectangle(min(across), max(across), min(up), max(up))


def uniform_risk(
    h: Rectangle | None, f: Rectangle | None, region: Rectangle
) -> Fraction:
    """R(h) for the target f, when D is uniform on the region."""
    whole = _shared_area(region)
    if whole == 0:
        raise ValueError("region must have an area above 0")
    either = _shared_area(h, region) + _shared_area(f, region)
    return (either - 2 * _shared_area(h, f, region)) / whole


def uniform_failure(m: int, eps: Number) -> float:
    """Pr[R > ε] for the tightest box, when D is uniform on the target.

    The box covers a share W·V of the target, where W and V are independent
    ranges of m uniform numbers. This is Pr[W·V < 1 - ε] in closed form.
    """
    m, kept = integer("m", m, least=0), 1 - open_unit("eps", eps)
    if m < 2:
        return 1.0
    # The two terms are of order m³ and nearly cancel: floats will not do.
    with localcontext(Context(prec=30 + 2 * m.bit_length())):
        q = Decimal(kept.numerator) / kept.denominator
        t, k = -q.ln(), m - 1
        first = m**2 * q**k * (k * (t - 2) + 1)
        second = k**2 * q**m * (m * (t + 2) + 1)
        return float(first + second)


def uniform_need(eps: Number, delta: Number) -> int:
    """The smallest m at which uniform_failure is at most δ."""
    delta = open_unit("delta", delta)
    too_few, enough = 1, rectangle_sample_size(eps, delta)
    while enough - too_few > 1:
        middle = (too_few + enough) // 2
        if uniform_failure(middle, eps) <= delta:
            enough = middle
        else:
            too_few = middle
    return enough


def _shared_area(*rectangles: Rectangle | None) -> Fraction:
    """The exact area of the part that all the rectangles share."""
    edges = []
    for rectangle in rectangles:
        if rectangle is None:
            return Fraction(0)
        edges.append([exact("an edge", e) for e in astuple(rectangle)])
    lefts, rights, bottoms, tops = zip(*edges, strict=True)
    width, height = min(rights) - max(lefts), min(tops) - max(bottoms)
    return Fraction(max(width, 0) * max(height, 0))


def _examples(S: Sample) -> Sample:
    for x, y in S:
        # Only NaN differs from itself, and it would mislead min and max.
        if len(x) != 2 or any(c != c for c in x) or y not in (0, 1):
            raise ValueError(
                "S must pair points of the plane with the labels 0 and 1, "
                f"not hold {(x, y)}"
            )
        yield x, y
