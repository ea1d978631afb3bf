import pytest

from pacbook.publish.markup import polish

X, Y = "<math><mi>x</mi></math>", "<math><msub><mi>y</mi><mn>1</mn></msub></math>"


@pytest.mark.parametrize("formula", [Y, f'<span data-slot="0">{Y}</span>'])
def test_only_a_formula_with_punctuation_is_tied_to_it(formula):
    assert polish(f"{X} and {formula}).") == f'{X} and <span class="pb-unbroken">{formula}).</span>'


def test_a_formula_that_heads_a_column_gets_a_name():
    assert '<th scope="col"><math aria-label="y_1"><msub>' in polish(f'<th scope="col">{Y}</th>')


def test_links_to_editions_go_and_a_link_to_a_feed_stays():
    feed = '<link rel="alternate" type="application/rss+xml" href="feed.xml">'
    assert polish(f'<link rel="alternate" href="../el/pac/" hreflang="el">{feed}') == feed
