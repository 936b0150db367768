"""Small games of a designer's own, written into the working folder."""

import math
from pathlib import Path

import ludopress
from ludopress.app.load import LOADER
from ludopress.base.problems import reporting
from ludopress.kit import Printing
from ludopress.printing.layout.scene import Text, walk
from ludopress.spec.options import LoadOptions
from tests.support.decks import write

EXAMPLES = Path(__file__).parents[2] / "examples"


def edition(spec, **options):
    return ludopress.generate(write("game.yaml", spec), **options)


def faults(spec, level="error"):
    """Each problem as "file:line: message"."""
    found = ludopress.check(write("game.yaml", spec)).problems
    return [f"{problem.place}: {problem.message}" for problem in found if problem.level == level]


def parts(spec, **options):
    with reporting() as problems:
        game, made, _ = LOADER.open(write("game.yaml", spec), LoadOptions(**options), problems)
        documents = game.draw(made, Printing(), problems)
    assert list(problems) == []
    return [part for document in documents for part in document.components]


def words(scene):
    texts = (item for item, _ in walk(scene) if isinstance(item, Text))
    return ["".join(word.text for word in text.words).strip() for text in texts]


def beyond(shape, width, x, y):
    """How far a point, from the middle, lies outside the shape."""
    if shape == "round":
        return math.hypot(x, y) - width / 2
    return max(abs(x), abs(x) / 2 + abs(y) * math.sqrt(3) / 2) - width / 2
