"""The frame for lines and curves that are given in millimetres."""

from functools import lru_cache

from ludopress.base.problems import InputError, quoted
from ludopress.printing.layout.outlines import Outline, path
from ludopress.printing.layout.scene import Shape, linear, place
from ludopress.printing.layout.templates.files import Files
from ludopress.printing.layout.templates.frames import Bleed, Drawing, Fit, Frame, Room
from ludopress.printing.layout.templates.look import Look

_FARTHEST = 10_000


@lru_cache(maxsize=256)
def parse_path(text: str) -> Outline:
    try:
        outline = path(text)
    except ValueError:
        outline = Outline()
    drawn = outline.verbs.startswith("M") and outline.verbs.strip("MZ")
    if not drawn or not all(abs(number) < _FARTHEST for number in outline.numbers):
        hint = "give SVG path data in millimetres, such as M10 10 L20 12 for a line"
        raise InputError(f"{quoted(text)} is not a path", hint)
    return outline


class PathFrame(Frame):
    """Measured from the top left of its room, and never stretched to it."""

    __slots__ = ("_outline",)
    strokes_its_parts = fills_its_parts = True

    def __init__(self, name: str, look: Look, data: str, files: Files) -> None:
        super().__init__(name, look)
        self._outline = parse_path(data.strip())

    def inner_width(self, limit: float, fit: Fit) -> float:
        return max(self.look.stroke_width, self._outline.bounds().right)

    def inner_height(self, width: float, fit: Fit) -> float:
        return max(self.look.stroke_width, self._outline.bounds().bottom)

    def draw_inner(self, room: Room, size: tuple[float, float], fit: Fit, bleed: Bleed) -> Drawing:
        look, box = self.look, self._outline.bounds()
        shaded = len(look.fill) > 1 and box.height > 0
        flat = look.fill[0] if look.fill else None
        fill = linear((0, box.y), (0, box.bottom), *look.fill) if shaded else flat
        stroke = look.stroke or (None if fill else look.style.colour)
        return [place([Shape(self._outline, fill, stroke, look.stroke_width)], *room[:2])], ()
