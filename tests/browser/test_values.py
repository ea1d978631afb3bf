"""The popover that shows the line behind a value."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from browser.reading import PHONE

SNIPPETS = Path(__file__).parents[2] / "snippets"


def source_of(value):
    """Where the value's link leads, and that line as the snippet has it."""
    *_, name, anchor = value.evaluate("a => a.href || a.dataset.href").split("/")
    number = int(anchor.removeprefix("#line-"))
    lines = (SNIPPETS / f"{name}.py").read_text(encoding="utf-8").splitlines()
    return f"{name}.py:{number}", lines[number - 1].strip()


def test_pointing_at_a_value_shows_its_line_until_escape(book):
    page = book.tab()
    page.goto("pac/")
    popover = page.get_by_role("tooltip")
    for selector in ("p > .pb-val", ".pb-claim", "math .pb-val"):
        value = page.locator(f"{selector}:visible").first
        origin, line = source_of(value)
        value.hover()
        expect(popover.locator("a")).to_have_text(origin)
        expect(popover).to_contain_text(line)
        page.keyboard.press("Escape")
        expect(popover).to_have_count(0)
    value.click()
    expect(page.locator(".pb-line:target")).to_have_text(line)


@pytest.mark.parametrize("selector", ["p > .pb-val", "math:has(.pb-val)"])
def test_the_keyboard_reaches_the_line_of_a_value_or_of_a_formula(book, selector):
    page = book.tab()
    page.goto("pac/")
    stop = page.locator(f"{selector}:visible").first
    _, line = source_of(stop.locator(":scope.pb-val, .pb-val").first)
    stop.focus()
    expect(page.get_by_role("tooltip")).to_contain_text(line)
    page.keyboard.press("Enter")
    expect(page.locator(".pb-line:target")).to_have_text(line)


def test_a_tap_shows_the_line_on_screen_and_its_link_leads_to_the_listing(book):
    page = book.tab(**PHONE)
    page.goto("pac/")
    value, popover = page.locator("math .pb-val").first, page.get_by_role("tooltip")
    _, line = source_of(value)
    value.tap()
    expect(popover).to_be_in_viewport(ratio=1)
    assert page.url == f"{book.url}pac/"
    popover.locator("a").tap()
    expect(page.locator(".pb-line:target")).to_have_text(line)
    expect(page.locator(".pb-line:target")).to_be_in_viewport()
