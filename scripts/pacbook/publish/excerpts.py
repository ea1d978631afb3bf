"""A woven page as search should quote it. Material drops MathML's tags: 0.8⁵ would read 0.85."""

import re

_FORMULA = re.compile(r"<math\b.*?</math>", re.DOTALL)
_DRAWING_OR_MARK = re.compile(r'<svg\b.*?</svg>|<a class="pb-claim".*?</a>', re.DOTALL)
_TERM = re.compile(r"<dt\b[^>]*>(.*?)</dt>\s*<dd>(.*?)</dd>", re.DOTALL)
_ROW_TAG = re.compile(r"<(/?)tr>")
_TAG_OR_TEXT = re.compile(r"<(/?)(\w+)([^>]*)>|([^<]+)")
_INVISIBLE = re.compile("&ApplyFunction;|[\u2061-\u2064\ufe00]")
_SPACED = {*"=≈≠≤≥∈∉⊆⊂∼→⇒", "&lt;", "&gt;"}
_ACCENTS = {"ˆ": "\u0302", "˜": "\u0303", "¯": "\u0304"}
_ONE_TERM = re.compile(r"[\d.,]+|.|\([^()]*\)")


def quotable(html: str) -> str:
    """Write each formula on one line, and leave out what is not read."""
    html = _FORMULA.sub(_on_one_line, _DRAWING_OR_MARK.sub("", html))
    # An excerpt is a paragraph: without these, it would be a whole glossary or table.
    html = _TERM.sub(r"<p>\1: \2</p>", html)
    return _ROW_TAG.sub(r"<\1p>", html).replace("</td>", "</td> ").replace("</th>", "</th> ")


def _on_one_line(formula: re.Match[str]) -> str:
    stack: list[tuple[str, list[str]]] = [("", [])]
    for closes, tag, attributes, text in _TAG_OR_TEXT.findall(formula[0]):
        if text:
            stack[-1][1].append(_INVISIBLE.sub("", text))
            continue
        if not closes:
            stack.append((attributes, []))
        if closes or attributes.endswith("/"):
            attributes, children = stack.pop()
            stack[-1][1].append(_written(tag, attributes, children))
    return " ".join("".join(stack[0][1]).split())


def _written(tag: str, attributes: str, children: list[str]) -> str:
    match tag, children:
        case "mover", [base, accent] if accent in _ACCENTS:
            return base + _ACCENTS[accent]
        case "msup" | "mover", [base, above]:
            return f"{base}<sup>{above}</sup>"
        case "msub" | "munder", [base, below]:
            return f"{base}<sub>{below}</sub>"
        case "msubsup" | "munderover", [base, below, above]:
            return f"{base}<sub>{below}</sub><sup>{above}</sup>"
        case "mfrac", [top, bottom] if 'linethickness="0' in attributes:
            return f"<sup>{top}</sup><sub>{bottom}</sub>"
        case "mfrac", [top, bottom]:
            return f"({_grouped(top)}/{_grouped(bottom)})"
        case "mroot", [base, degree]:
            return f"<sup>{degree}</sup>√({base})"
        case "msqrt", _:
            return f"√{_grouped(''.join(children))}"
        case "mo", [sign] if sign in _SPACED:
            return f" {sign} "
        case "mo", [""]:
            return " " * ("lspace" in attributes)
        case "mspace", _:
            return " " * ("width" in attributes)
        case "mtr", _:
            return " ".join(children) + " "
    return "".join(children)


def _grouped(text: str) -> str:
    return text if _ONE_TERM.fullmatch(text) else f"({text})"
