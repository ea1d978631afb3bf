import pytest


@pytest.mark.parametrize(
    ("markdown", "numeral"),
    [
        ("We need 77 samples.", "77"),
        ("We need\n77. That is all.", "77"),
        ("It is 0.5.", "0.5"),
        ("About 1% fail.", "1%"),
        ("A 5-fold split", "5"),
        ("It is 1e-5", "1e-5"),
        ("Half is ½", "½"),
        ("ใช้77ตัวอย่าง", "77"),
        ("ใช้ ๗ ตัวอย่าง", "๗"),
        ("## Step 2", "2"),
        ("[see 77](https://example.org/1984)", "77"),
        ("The set {0, 3}", "3"),
        ("- item\n\n    and 77 more", "77"),
        ("!!! note\n\n    We need 77.", "77"),
        ("/// theorem | With 77\nText\n///", "77"),
        ("/// figure | curve\n    alt: It falls to 0.3\n///", "0.3"),
        ("$x + 0.5$", "0.5"),
        ("$20m$", "20"),
        (r"$x + 5\%$", r"5\%"),
        ("$m = 9$", "9"),
        ("$m = -9$", "9"),
        (r"$9 \le m$", "9"),
        (r"$\varepsilon = 1/5$", "1/5"),
        (r"$\varepsilon = \frac{1}{5}$", r"\frac{1}{5}"),
        (r"$\Pr[m > 9]$", "9"),
        (r"$x \text{ for 7 draws}$", "7"),
        (r"$x \eq{m} = 5$", "5"),
        (r"$m \leqq 9$", "9"),
        ("$9$ $= m$", "9"),
        (r"$m + 1\,000$", r"1\,000"),
        ("$x = 1e-5$", "1e-5"),
        ("a<b and 77 c>d", "77"),
        ('[a](b.md "77 draws")', "77"),
        ("- a `b\n- 77 c` d", "77"),
        ("<!-- a\nb --> 77", "77"),
    ],
)
def test_a_typed_number_is_refused(problem_of, markdown, numeral):
    assert f"typed number {numeral}; cite it" in problem_of(markdown)


@pytest.mark.parametrize(
    "markdown",
    [
        "Labels are 0 and 1, under 0-1 loss.",
        "1. one\n2. two\n    3. nested\n\n10. ten",
        "The L2 norm, H_2 and a 3D plot",
        "[a](https://example.org/77) <https://example.org/88> [b][2]\n\n[2]: https://example.org/9",
        "A note.[^2]\n\n[^2]: Text.",
        '## Title {#part-2}\n\n![a](a.png){ width="300" }',
        '<span style="width: 30px">a</span>&#160;<!-- 77 -->',
        "`77` and ``a ` 88``\n\n```python\nm = 99  # \\val{no} $x$\n```\n\n    indented = 55",
        "Kept.\n\n<!--\n/// figure | gone\n77\n///\n-->",
        r"$2m + x^2 + \frac{1}{2}\ln m + \frac12 x = 1$, $0 < \delta < 1$, $\log_2 x = 2y$",
        r"$$a \hspace{12pt} \begin{aligned} b \\[10pt] c \end{aligned} \label{eq-77}$$",
        r"In \lit{1984}, $m = \lit{9}$.",
    ],
)
def test_near_misses_build(weave, markdown):
    assert weave(markdown).text
