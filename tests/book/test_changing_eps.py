"""A lecturer changes one line of snippets/pac.py."""

import re
import shutil

import pytest

from books import ROOT, Book, config


@pytest.fixture
def with_eps(tmp_path):
    for folder in ("docs", "snippets"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    book = Book(tmp_path)
    # Only the pages that cite this snippet can be affected, so the others are left out.
    pages = {path.name: path.read_text("utf-8") for path in (ROOT / "docs").glob("*.md")}
    others = [name for name, text in pages.items() if not re.search(r"\bpac(\.py|/)", text)]
    omitted = [name for name in others if name.count(".") == 1]
    labs = [f"labs/{path.name}" for path in (ROOT / "docs/labs").glob("*.py")]
    book.write({"mkdocs.yml": config(f"{{omit: {omitted + labs}}}", "exclude_docs: manual/")})

    def with_eps(eps):
        shutil.copy(ROOT / "snippets/pac.py", tmp_path / "snippets")
        book.edit("snippets/pac.py", "\neps = Fraction(1, 5)\n", f"\neps = Fraction({eps})\n")
        return book

    return with_eps


def test_every_dependent_number_and_plot_follows(with_eps, real_book):
    book = with_eps("1, 10")
    book.build()
    text = book.text("pac")
    assert "0.59049" in text
    assert "m=37" in text
    assert "18.45" not in text
    assert "0.0115" not in text
    plots = (one.site.glob("figures/pac/*.svg") for one in (real_book, book))
    before, after = ({plot.read_bytes() for plot in some} for some in plots)
    assert len(after) >= 3
    assert not before & after


@pytest.mark.parametrize(("eps", "needed"), [("1, 20", 74), ("3, 20", 25), ("1, 4", 15)])
def test_other_values_build_with_no_other_edit(with_eps, eps, needed):
    book = with_eps(eps)
    book.build()
    assert f"m={needed}" in book.text("pac")


def test_a_value_at_which_the_hypothesis_is_good_stops_on_a_claim(with_eps):
    problems = re.findall(r"^\S+:\d+: .*", with_eps("2, 5").refused(), re.MULTILINE)
    assert problems
    assert all("this claim is false" in problem for problem in problems)
