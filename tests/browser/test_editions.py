"""The language switcher, and search in each edition."""

import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize("path", ["", "labs/own-problem/"])
def test_the_switcher_stays_on_the_page(book, path):
    page = book.tab()
    page.goto(path or ".")
    for language, folder in (("el", "el/"), ("th", "th/"), ("en", "")):
        page.locator(".md-select button").focus()
        page.locator(f".md-select__link[hreflang={language}]").click()
        expect(page).to_have_url(book.url + folder + path)
        expect(page.locator("html")).to_have_attribute("lang", language)
        page.wait_for_load_state()


@pytest.mark.parametrize(
    ("edition", "searches"),
    [
        (".", {"union bound": "union"}),
        ("el/", {"υποθεση": "υπόθεση", "ΔΕΙΓΜΑΤΟΣ": "δείγματος", "μάθηση": "μάθηση"}),
        ("th/", {"ตัวอย่าง": "ตัวอย่าง", "ความเสี่ยงเชิงประจักษ์": "ประจักษ์"}),
    ],
)
def test_search_finds_a_word_and_quotes_it_as_written(book, edition, searches):
    page = book.tab(searches=True)
    page.goto(edition)
    field, results = page.locator(".md-search__input"), page.locator(".md-search-result__list")
    for typed, written in searches.items():
        field.click()
        field.fill(typed)
        field.press("End")  # Material listens for keys
        expect(results.locator("mark", has_text=written).first).to_be_attached(timeout=30_000)
        assert field.input_value() == typed
        for markup in ("<span", "<math", "\\", "data-val", "&amp;", "\u2061"):
            assert markup not in results.text_content()
