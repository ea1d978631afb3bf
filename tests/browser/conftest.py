import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from browser.reading import Book, served

CHROMIUMS = ("chromium", "chromium-browser", "google-chrome")


@pytest.fixture(scope="package")
def chromium():
    path = next(filter(None, map(shutil.which, CHROMIUMS)), None)
    if path is None:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("no Chromium on PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path)
        yield browser
        browser.close()


@pytest.fixture
def book(chromium, book_site):
    """The real book under a sub-path. A test fails if any page that it opens misbehaves."""
    with served(book_site) as url:
        book = Book(chromium, book_site, url)
        yield book
        for context in chromium.contexts:
            context.close()
    assert book.faults == []
