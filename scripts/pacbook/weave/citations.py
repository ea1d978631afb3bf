"""Checks each value and claim that a page cites, and keeps the record of them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from html import escape

from pacbook.catalogue import Catalogue
from pacbook.problems import Fault
from pacbook.results import Group, Opaque
from pacbook.weave import relations, tex
from pacbook.weave.document import Atom
from pacbook.weave.lookup import Found
from pacbook.weave.rounding import Printed, parse_format, print_number
from pacbook.weave.typeset import Shown

MOST_LINES_QUOTED = 6
OPENERS = {"=", ",", *tex.PAIRS, r"\lvert", r"\lfloor", r"\lceil", r"\langle"}


@dataclass(frozen=True)
class Place:
    """Where a value stands in its formula."""

    chain: Sequence[Atom]
    atom: Atom
    side: tex.Side

    @classmethod
    def of(cls, chain: Sequence[Atom], atom: Atom) -> "Place":
        return cls(chain, atom, tex.side_of(chain, atom))

    def needs_brackets(self, printed: Printed) -> bool:
        """Whether its digits, sign, fraction bar or × would otherwise mix with its neighbours."""
        if self.atom not in self.chain:
            return False
        position = self.chain.index(self.atom)
        before = [",", ",", *map(_role, self.chain[:position])]
        after = [*map(_role, self.chain[position + 1 :]), ",", ","]
        if self.atom.command == "eq":
            before.append("=")
        is_script = before[-1] in ("_", "^")
        follows_digits = before[-1] in ("number", "value") and before[-2] not in ("_", "^")
        if not self.atom.in_text and (follows_digits or (after[0] == "number" and not is_script)):
            return True
        is_product = printed.exponent is not None or bool(printed.denominator)
        if not (printed.sign or is_product):
            return printed.is_percentage and after[0] == "^"
        if (before[-1], *after[:2]) == ("{", "}", "^"):
            return before[-2] not in ("_", "^", "}")
        if after[0] in ("^", "!") or before[-1] in ("/", "÷", r"\div"):
            return True
        opens_bars = before[-1] == "|" and before.count("|") % 2 == 1
        return bool(printed.sign) and not (is_script or opens_bars or before[-1] in OPENERS)


def _role(atom: Atom) -> str:
    """A stand-in for all the atoms that bear alike on a neighbour's brackets."""
    if tex.is_relation(atom):
        return "="
    if tex.is_separator(atom):
        return ","
    if atom.command == "val":
        return "value"
    return "number" if atom.command == "lit" or tex.is_numeral(atom) else atom.text


class Citer:
    """`address(file, line)` is the link from this page to a line of a script."""

    def __init__(self, catalogue: Catalogue, address: Callable[[str, int], str]) -> None:
        self._catalogue, self._address = catalogue, address
        self._links: dict[tuple[str, int], str] = {}

    def show(self, found: Found, name: str, spec: str, place: Place | None = None) -> Shown:
        printed = self._print(found, spec, place)
        bracketed = bool(place and isinstance(printed, Printed) and place.needs_brackets(printed))
        return Shown(printed, name, self.link(found), bracketed)

    def claim(self, found: Found, name: str) -> str:
        where = f"{found.run.file}:{found.line}" if found.run else name
        if not isinstance(found.value, bool):
            raise Fault(f"a claim must be a boolean, and this is not ({where}); compare something")
        if found.is_literal:
            raise Fault(f"this claim is a literal ({where}) and checks nothing; compute it")
        if not found.value:
            raise Fault(f"this claim is false ({where}); the code no longer supports the sentence")
        label = escape(self._catalogue.translate("Checked by the code"))
        attributes = f'data-claim="{escape(name)}" {self.link(found)} aria-label="{label}"'
        return f'<a class="pb-claim" {attributes}>✓</a>'

    def link(self, found: Found) -> str:
        if not found.run:
            return f'href="{self._address("", 0)}"'
        run, key = found.run, (found.run.file, found.line)
        if key not in self._links:
            ends = [one.last_line for one in run.statements if one.first_line == found.line]
            lines = run.lines[found.line - 1 : max(ends, default=found.line)]
            if len(lines) > MOST_LINES_QUOTED:
                lines[MOST_LINES_QUOTED - 1 :] = ["    ..."]
            source = "\n".join(lines).strip()[:600]
            title = f"{run.file.removeprefix('snippets/')}:{found.line}\n{source}"
            title = escape(title).replace("\n", "&#10;")
            self._links[key] = f'href="{self._address(*key)}" title="{title}"'
        return self._links[key]

    def _print(self, found: Found, spec_text: str, place: Place | None) -> Printed | str:
        value, spec = found.value, parse_format(spec_text)
        if isinstance(value, str):
            if spec_text:
                raise Fault("it is a string, which takes no format")
            return self._catalogue.translate(value)
        if isinstance(value, Opaque):
            raise Fault(f"it is {value.what}")
        if isinstance(value, Group):
            raise Fault("it is a container; cite one item or field, or show it as a table")
        if value is None or isinstance(value, bool):
            raise Fault(f"it is {value}, not a number or a string; a boolean goes in \\claim")
        place = place or Place.of([], Atom(""))
        rounding = spec
        if spec.direction == "enough":
            stricter = relations.stricter_direction(place.chain, place.atom, place.side)
            rounding = replace(spec, direction=stricter)
        printed = print_number(value, rounding)
        if spec.comma:
            printed = replace(printed, digits=self._catalogue.group_thousands(printed.digits))
        if not printed.is_exact:
            relations.check_rounded(place.side, spec.direction)
        return printed
