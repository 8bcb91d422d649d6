"""A real Chromium. Import both fixtures into a test module or its conftest.py:

from tests.browser import browser, page  # noqa: F401

While it is open, Playwright keeps an event loop running in this thread, so `asyncio.run` and
`osce_command` fail (`osce.run` and `start_osce` work). Hence it lasts for a module, not a session.
"""

import shutil

import pytest

from tests.needs import missing

NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")


@pytest.fixture(scope="module")
def browser():
    path = next(filter(None, map(shutil.which, NAMES)), None)
    if path is None:
        missing("needs a browser: put chromium on PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path)
        yield chromium
        chromium.close()


@pytest.fixture
def page(browser):
    """A page in a profile of its own. An error in the page's scripts fails the test."""
    errors = []
    with browser.new_context() as context:
        page = context.new_page()
        page.on("pageerror", errors.append)
        yield page
    assert not errors
