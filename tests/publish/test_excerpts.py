import pytest
from math_core import LatexToMathML

from pacbook.publish.excerpts import quotable


@pytest.mark.parametrize(
    ("tex", "line"),
    [
        (r"0.8^5 = 0.32768", "0.8<sup>5</sup> = 0.32768"),
        (r"\frac{1}{2}m", "(1/2)m"),
        (r"\frac{a+b}{2m}", "((a+b)/(2m))"),
        (r"\sqrt{2m} < \sqrt[3]{x}", "√(2m) &lt; <sup>3</sup>√(x)"),
        (r"\hat R_S(h) \le \ln m", "R\u0302<sub>S</sub>(h) ≤ ln m"),
        (r"\sum_{i}^{m} \binom{m}{i}", "∑<sub>i</sub><sup>m</sup>(<sup>m</sup><sub>i</sub>)"),
        (r"\begin{aligned} a &= 1 && \text{why} \\ &= b \end{aligned}", "a = 1 why = b"),
    ],
)
def test_a_formula_keeps_its_meaning_on_one_line(tex, line):
    formula = LatexToMathML().convert_with_local_state(tex, displaystyle=True)
    assert quotable(f"<p>So {formula}.</p>") == f"<p>So {line}.</p>"


def test_values_stay_and_drawings_and_check_marks_go():
    value = '<math><mn><a class="pb-val" title="a.py:1&#10;x = 2 &gt; 1">2</a></mn></math>'
    html = f'{value}<a class="pb-claim" href="#">✓</a><svg><title>t</title></svg> more'
    assert quotable(html) == "2 more"


def test_each_term_and_each_row_is_quoted_alone():
    assert quotable('<dt id="r">risk</dt>\n<dd>An error</dd>') == "<p>risk: An error</p>"
    assert quotable("<tr><th>1</th><td>2</td></tr>") == "<p><th>1</th> <td>2</td> </p>"
