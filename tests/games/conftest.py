from functools import cache

import pytest

import ludopress
from tests.support.built_in import opened


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """Builds a built-in game, once. That includes the check that every game of it ends."""
    return cache(
        lambda name: ludopress.build(opened(name).edition, out=tmp_path_factory.mktemp(name))
    )
