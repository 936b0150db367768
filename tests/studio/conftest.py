import pytest
from playwright.sync_api import expect

from tests.studio.browsing import PATIENCE
from tests.support.browser import browser, context  # noqa: F401


@pytest.fixture
def page(context, here):  # noqa: F811
    """Breaking the page's policy, or asking another host for anything, fails the test."""
    expect.set_options(timeout=PATIENCE)
    page = context.new_page()
    page.set_default_timeout(PATIENCE)
    said, asked = [], []
    page.on("console", lambda message: said.append(message.text))
    page.on("request", lambda request: asked.append(request.url))
    yield page
    expect.set_options(timeout=None)
    assert [text for text in said if "Content Security Policy" in text] == []
    assert [url for url in asked if not url.startswith(("http://127.0.0.1:", "file:"))] == []
