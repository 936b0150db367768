"""Finds hidden marks on rendered cards, and says whether a cover hides them."""

from itertools import product

import numpy as np

from tests.support.pages import Rendered

PIXELS = 10
"""To a millimetre."""


def grey(pdf, page=0):
    return np.asarray(Rendered(pdf, page, dpi=25.4 * PIXELS).image.convert("L"))


def marks_that_differ(pdf, pages, *, ignoring):
    """``ignoring`` is the left, top, right and bottom of the serial, in millimetres."""
    differ = np.ptp([grey(pdf, page) for page in pages], axis=0) > 60
    left, top, right, bottom = (round(side * PIXELS) for side in ignoring)
    differ[top:bottom, left:right] = False
    return differ


def covered(marks, cover, margin):
    """Wherever the cover drifts by up to ``margin``. A pixel is allowed for rounded corners."""
    reach = round(margin * PIXELS)
    rows, columns = np.nonzero(marks)
    drifts = product((-1, 0, 1), repeat=2)
    steps = ((x * (reach - abs(y)), y * (reach - abs(x))) for x, y in drifts)
    return all(cover[rows + y * (reach > 0), columns + x * (reach > 0)].all() for x, y in steps)
