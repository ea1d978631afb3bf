"""Turns a script's objects into plain values that a page can cite."""

import dataclasses
import sys
from collections.abc import Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from types import SimpleNamespace
from typing import Any

import numpy as np

from pacbook.results import Group, Opaque, Scalar, Value
from pacbook.run.ownership import Ownership

MOST_ITEMS = 10_000
DEEPEST = 6
PLAIN_TYPES = (np.float64, np.int64, np.bool_)
TOO_LARGE = Opaque(
    f"too large to cite (over {MOST_ITEMS:,} items); bind the part you need to a name of its own"
)


def export(thing: object, ownership: Ownership) -> Value:
    budget = MOST_ITEMS

    def walk(thing: Any, depth: int) -> Value:
        nonlocal budget
        if (plain := scalar(thing)) is not None or thing is None:
            return TOO_LARGE if isinstance(plain, str) and len(plain) > MOST_ITEMS else plain
        is_sequence = isinstance(thing, Sequence | np.ndarray) and not isinstance(thing, bytes)
        has_items = is_sequence or isinstance(thing, Mapping)
        fields = _fields(thing, ownership)
        if not has_items and not fields:
            return Opaque(f"a {type(thing).__name__}, not a number or a string")
        # A large part is left out without spending the budget, so its small siblings stay.
        if depth > DEEPEST or (has_items and _size(thing) > budget):
            return TOO_LARGE
        if isinstance(thing, np.ndarray) and thing.ndim == 1 and thing.dtype in PLAIN_TYPES:
            budget -= thing.size
            return Group(dict(enumerate(thing.tolist())), {}, is_sequence=True)
        pairs = list(enumerate(thing) if is_sequence else thing.items() if has_items else ())
        budget -= len(pairs) or len(fields)
        if budget < 0:
            return TOO_LARGE
        items = {_key(key): walk(item, depth + 1) for key, item in pairs}
        if pairs and isinstance(thing, tuple):  # a named tuple's fields are its items
            return Group(items, dict(zip(fields, items.values(), strict=False)), is_sequence)
        return Group(items, {key: walk(fields[key], depth + 1) for key in fields}, is_sequence)

    return walk(thing, 0)


def scalar(thing: object) -> Scalar:
    """The built-in equal of a number, string or boolean; None for anything else."""
    if isinstance(thing, np.ndarray) and thing.ndim == 0:
        thing = thing[()]
    if isinstance(thing, bool | np.bool_):
        return bool(thing)
    if isinstance(thing, int | np.integer):
        return int(thing)
    if isinstance(thing, float | np.floating):
        # By way of its digits, so that float32(0.1) is 0.1.
        return float(str(thing)) if isinstance(thing, np.floating) else float(thing)
    if isinstance(thing, Fraction):
        return Fraction(int(thing.numerator), int(thing.denominator))
    if isinstance(thing, Decimal):
        return Decimal(thing)
    return "".join(thing) if isinstance(thing, str) else None


def _key(key: object) -> Scalar:
    plain = scalar(key)
    return repr(key) if plain is None else plain


def _size(container: Any) -> int:
    if isinstance(container, range):  # len() overflows on a huge one
        return len(container[: MOST_ITEMS + 1])
    return int(container.size) if isinstance(container, np.ndarray) else len(container)


def _fields(thing: Any, ownership: Ownership) -> dict[str, object]:
    if isinstance(thing, type):
        return {}
    if isinstance(thing, tuple):
        return dict(zip(getattr(thing, "_fields", ()), thing, strict=False))
    if dataclasses.is_dataclass(thing):
        return {field.name: getattr(thing, field.name, None) for field in dataclasses.fields(thing)}
    defined_in = getattr(sys.modules.get(type(thing).__module__), "__file__", None) or ""
    if isinstance(thing, SimpleNamespace) or ownership.is_authors(defined_in):
        return dict(getattr(thing, "__dict__", {}))
    return {}
