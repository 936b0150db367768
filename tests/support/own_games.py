"""Small games of a designer's own, written into the working folder."""

from pathlib import Path

import ludopress
from tests.support.decks import write

EXAMPLES = Path(__file__).parents[2] / "examples"


def edition(spec, **options):
    return ludopress.generate(write("game.yaml", spec), **options)


def faults(spec, level="error"):
    """Each problem as "file:line: message"."""
    found = ludopress.check(write("game.yaml", spec)).problems
    return [f"{problem.place}: {problem.message}" for problem in found if problem.level == level]
