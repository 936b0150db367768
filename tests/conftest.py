import gc
import os

import pytest
from click.testing import CliRunner
from hypothesis import settings

from ludopress.cli import ludopress

gc.set_threshold(200_000, 50, 100)  # as the command line does

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _own_cache(tmp_path_factory):
    """Tests neither read nor write the user's cache."""
    os.environ["LUDOPRESS_CACHE"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture
def here(tmp_path, monkeypatch):
    """An empty working folder."""
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def one_core(monkeypatch):
    """Commands then start no workers unless asked, which saves a second each."""
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {0}, raising=False)


@pytest.fixture
def cairo():
    """The system library behind the second opinion on SVG. A user's machine may lack it."""
    try:
        import cairosvg  # noqa: F401
    except OSError:
        if os.environ.get("CI"):
            raise
        pytest.skip("the system has no cairo")


@pytest.fixture
def run(here):
    """Runs the command line there. An exception that would be a traceback fails the test."""

    def invoke(*arguments):
        return CliRunner().invoke(ludopress, list(map(str, arguments)), catch_exceptions=False)

    return invoke
