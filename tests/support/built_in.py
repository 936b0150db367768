"""The built-in games with their own seeds, generated once for all the tests of a process."""

from functools import cache

from ludopress.app.load import LOADER
from ludopress.base.problems import reporting
from ludopress.kit import Printing, Problems
from ludopress.spec.options import LoadOptions


@cache
def opened(name):
    with reporting() as problems:
        return LOADER.open(name, LoadOptions(), problems)


@cache
def usual_documents(name):
    game, edition, _ = opened(name)
    return game.draw(edition, Printing(), Problems())
