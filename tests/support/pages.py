"""Reads PDFs back, so that tests judge what would be printed and not what we meant to print."""

import re
from pathlib import Path
from typing import NamedTuple

import pypdfium2

MM = 25.4 / 72


class Found(NamedTuple):
    """Text on a page: its centre in millimetres from the top left, and the way that it reads."""

    x: float
    y: float
    heading: str


def _bytes(pdf):
    return pdf if isinstance(pdf, bytes) else Path(pdf).read_bytes()


def page_texts(pdf):
    """Each page's text, with every stretch of white space as one space."""
    with pypdfium2.PdfDocument(_bytes(pdf)) as document:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


def page_sizes(pdf):
    with pypdfium2.PdfDocument(_bytes(pdf)) as document:
        return [tuple(round(side * MM, 1) for side in page.get_size()) for page in document]


def find_text(pdf, page, pattern):
    """Every match on a page, as (text, Found)."""
    with pypdfium2.PdfDocument(_bytes(pdf)) as document:
        height = document[page].get_height()
        text = document[page].get_textpage()
        characters = "".join(
            text.get_text_range(n, 1)[:1] or " " for n in range(text.count_chars())
        )
        found = []
        for match in re.finditer(pattern, characters):
            boxes = [text.get_charbox(n, loose=True) for n in (match.start(), match.end() - 1)]
            xs = [box[side] * MM for box in boxes for side in (0, 2)]
            ys = [(height - box[side]) * MM for box in boxes for side in (1, 3)]
            dx, dy = sum(xs[2:]) - sum(xs[:2]), sum(ys[2:]) - sum(ys[:2])
            heading = ("left", "right")[dx > 0] if abs(dx) > abs(dy) else ("up", "down")[dy > 0]
            centre = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
            found.append((match[0], Found(*centre, heading)))
        return found


class Rendered:
    """A page in pixels, addressed in millimetres."""

    def __init__(self, pdf, page=0, dpi=254):
        with pypdfium2.PdfDocument(_bytes(pdf)) as document:
            size = [round(side * dpi / 72) for side in document[page].get_size()]
            image = document[page].render(scale=dpi / 72).to_pil()
            self.image = image.convert("RGB").crop((0, 0, *size))
        self.scale = dpi / 25.4

    def at(self, x, y):
        return self.image.getpixel((int(x * self.scale), int(y * self.scale)))

    def crop(self, x, y, width, height):
        left, top, across, down = (round(n * self.scale) for n in (x, y, width, height))
        return self.image.crop((left, top, left + across, top + down))

    def colours(self, x, y, width, height):
        return {colour for _, colour in self.crop(x, y, width, height).getcolors(1 << 24)}

    def inked(self):
        """The left, top, right and bottom of all that is not white."""
        box = self.image.convert("L").point(lambda grey: grey < 250).getbbox()
        return tuple(side / self.scale for side in box)
