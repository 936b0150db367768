"""Headless Chromium for tests of web pages: the one on PATH, driven by Playwright.

Import the ``browser`` and ``context`` fixtures into a test module. With no Chromium the tests are
skipped, unless CI is set: there they fail.
"""

import os
import shutil

import pytest

_NAMES = ("chromium", "chromium-browser", "google-chrome")
# Left alone, Chromium keeps calling home.
_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def find_chromium():
    if found := next(filter(None, map(shutil.which, _NAMES)), None):
        return found
    if os.environ.get("CI", "").lower() in ("true", "1"):
        pytest.fail("there is no chromium on PATH, and CI must run the browser tests")
    return pytest.skip("there is no chromium on PATH")


@pytest.fixture(scope="module")
def browser():
    """One for each module: Playwright's event loop would upset other tests while it runs."""
    executable = find_chromium()
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=executable, args=_FLAGS)
        yield chromium
        chromium.close()


@pytest.fixture
def context(browser):
    """A new, empty profile. A script error in any of its pages fails the test."""
    profile = browser.new_context()
    errors = []
    profile.on("weberror", lambda error: errors.append(error.error))
    yield profile
    profile.close()
    assert errors == []
