"""Just enough reading of TeX to tell what stands beside a number."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from pacbook.weave.document import COMMANDS, Atom

_BALANCED = r"(?:[^{}\n]|\{(?:[^{}\n]|\{[^{}\n]*\})*\})*"
COMMAND = rf"\\(?P<command>{'|'.join(map(re.escape, COMMANDS))})\{{(?P<argument>{_BALANCED})\}}"
NUMBER = r"(?:\d+(?:(?:\.|\{[.,]\})\d+)*|\.\d+)"
_FRACTION_PART = rf"\s*(?:\{{\s*{NUMBER}\s*\}}|\d)"
NUMERAL = re.compile(rf"\\[dt]?frac(?:{_FRACTION_PART}){{2}}|{NUMBER}(?:\s*/\s*{NUMBER})?")
# Their digits are lengths and colours, not numbers that a reader sees.
_LAYOUT = (
    r"\\(?:begin|end|[hvm]space\*?|(?:text)?color|[hv]?phantom)\s*\{[^{}]*\}"
    r"|\\m?kern\s*-?[\d.]+\w\w|\\\\(?:\[-?[\d.]+ *[a-z]{2}\])?"
)
ATOM = re.compile(rf"{COMMAND}|{_LAYOUT}|{NUMERAL.pattern}|\\[A-Za-z]+|\\.|&\s*&|\s+|.", re.DOTALL)

LESS = {"<", "≤", r"\le", r"\leq", r"\lt", r"\leqslant", r"\ll"}
GREATER = {">", "≥", r"\ge", r"\geq", r"\gt", r"\geqslant", r"\gg"}
EQUAL = {"=", r"\coloneqq", r"\equiv"}
RELATIONS = LESS | GREATER | EQUAL | {"≈", "≠", r"\approx", r"\ne", r"\neq", r"\sim", r"\simeq"}
OPERATORS = {"+", "-", "/", "^", "×", "·", r"\times", r"\cdot", r"\pm"}
PAIRS = {"{": "}", "(": ")", "[": "]", r"\{": r"\}"}
SEPARATOR = re.compile(
    r"[,;:.?&]|\\\\.*|&\s*&|\\(?:begin|end)\b.*|\\(?:q?quad|text\w*|mid|in|notin|to|implies|iff"
    r"|[LR]\w*arrow|land|lor|wedge|vee|colon|forall|exists)"
)
INVISIBLE = re.compile(
    r"\s+|~|\\[\s,;:!%]|\\(?:left|right|[bB]igg?[lr]?|\w+style|mathbf|mathrm|boldsymbol|boxed)"
    r"|\\(?:[hvm]space|(?:text)?color|[hv]?phantom|m?kern)\b.*"
)
TEXT = re.compile(r"\\(?:text(?:rm|bf|it|sf|tt|normal)?|mbox)")


def split(source: str, line: int) -> list[Atom]:
    atoms: list[Atom] = []
    text_depth, text_follows = 0, False
    for found in ATOM.finditer(source):
        text = found[0]
        text_depth += text == "{" and (text_follows or text_depth > 0)
        argument = found["argument"].strip() if found["command"] else text
        atoms.append(Atom(argument, line, found["command"] or "", in_text=text_depth > 0))
        text_depth -= text == "}" and text_depth > 0
        text_follows = bool(TEXT.fullmatch(text)) or (text_follows and text.isspace())
        line += text.count("\n")
    return atoms


def is_relation(atom: Atom) -> bool:
    return atom.command == "eq" or (not atom.command and atom.text in RELATIONS)


def is_sign(atom: Atom) -> bool:
    return is_relation(atom) or (not atom.command and atom.text in OPERATORS)


def is_separator(atom: Atom) -> bool:
    return not atom.command and bool(SEPARATOR.fullmatch(atom.text))


def significant(atoms: Sequence[Atom]) -> list[Atom]:
    """The atoms as they read: a derivation becomes one line, with its reasons at the end."""
    chain: list[Atom] = []
    reasons: list[Atom] = []
    in_reason = False
    for atom in atoms:
        if atom.command in ("label", "claim") or (atom.in_text and not atom.command):
            continue
        if not atom.command:
            if INVISIBLE.fullmatch(atom.text):
                continue
            ends_row = atom.text.startswith(("\\\\", r"\end"))
            in_reason = atom.text.count("&") == 2 or (in_reason and not ends_row)
        target = reasons if in_reason else chain
        while is_sign(atom) and target and target[-1].text.startswith(("&", "\\\\")):
            target.pop()
        if atom.text != "&" or not (target and is_sign(target[-1])):
            target.append(atom)
    return chain + reasons


@dataclass(frozen=True)
class Side:
    """The relations of which something is a whole side."""

    left: Atom | None = None
    right: Atom | None = None
    negated: bool = False


def side_of(chain: Sequence[Atom], atom: Atom) -> Side:
    if atom not in chain:
        return Side()
    position = chain.index(atom)
    before, after = list(chain[:position]), list(reversed(chain[position + 1 :]))
    if atom.command == "eq":
        before.append(Atom("≈"))
    while before and after and PAIRS.get(before[-1].text) == after[-1].text:
        del before[-1], after[-1]
    negated = bool(before) and before[-1].text == "-"
    if negated:
        before.pop()
    left, right = (before or [Atom(",")])[-1], (after or [Atom(",")])[-1]
    starts = is_relation(left) or is_separator(left) or left.text in PAIRS
    ends = is_relation(right) or is_separator(right) or right.text in PAIRS.values()
    if not (starts and ends):
        return Side()
    return Side(left if is_relation(left) else None, right if is_relation(right) else None, negated)
