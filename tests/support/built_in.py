"""The built-in games with their own seeds, generated once for all the tests of a process."""

from functools import cache

from ludopress.game.loading import open_source, reporting
from ludopress.kit import Printing, Problems
from ludopress.spec.options import LoadOptions


@cache
def opened(name):
    with reporting() as problems:
        return open_source(name, LoadOptions(), problems)


@cache
def usual_documents(name):
    game, edition, _ = opened(name)
    return game.draw(edition, Printing(), Problems())
