"""Everyday ways to write what the plain grammar can say, such as `deal 5 cards to each player`.

Each has one clear meaning, and builds what the plain form builds. So the printed words, which come
from the tree, show the designer how it was read. Importing this adds the forms.
"""

from ludopress.rules.reading.everyday import moves, phrases, places, steps, tests, values

__all__ = ["moves", "phrases", "places", "steps", "tests", "values"]
