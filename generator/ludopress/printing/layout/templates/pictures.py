"""The frame that holds a picture: it crops it, or shows it whole, or turns it to fill a card."""

import math

from ludopress.base.problems import Problem
from ludopress.printing.layout.geometry import Box, Matrix
from ludopress.printing.layout.outlines import rect
from ludopress.printing.layout.pictures.art import Art, coarseness, fitted_box
from ludopress.printing.layout.pictures.edges import carried_on
from ludopress.printing.layout.pictures.held_bleed import held_bleed
from ludopress.printing.layout.scene import Group
from ludopress.printing.layout.templates.files import Files
from ludopress.printing.layout.templates.frames import (
    NO_BLEED,
    NOTHING,
    Bleed,
    Drawing,
    Fit,
    Frame,
    Room,
    outline_of,
    running,
)
from ludopress.printing.layout.templates.look import Look

_REACHES = 0.3
"""A picture that ends this near to the card's edge is meant to meet it."""
_SAME, _CROPPED, _NEAR = 0.01, 0.025, 0.15
"""How far a face's proportions may be from its card's: to be taken for one, to be cropped, and to
be turned or have its edge carried on."""


class PictureFrame(Frame):
    def __init__(self, name: str, look: Look, file: str, files: Files) -> None:
        super().__init__(name, look)
        self._file = file.strip()
        self._art = files.picture(self._file)

    def inner_width(self, limit: float, fit: Fit) -> float:
        if self._art and self.look.height and not self.look.height.share:
            return self.look.height.millimetres * self._art.width / self._art.height
        return limit

    def inner_height(self, width: float, fit: Fit) -> float:
        if self._art is None or self.look.grow:
            return 0.0
        return width * self._art.height / self._art.width

    def draw_inner(self, room: Room, size: tuple[float, float], fit: Fit, bleed: Bleed) -> Drawing:
        look, art, box = self.look, self._art, Box(*room)
        if art is None or min(box.width, box.height) <= 0:
            return NOTHING
        sides = zip(running(look, bleed), look.padding, strict=True)
        beyond = [0.0 if padding else depth for depth, padding in sides]
        if self._turns(art, box, fit):
            # A back turns the other way, so that both are upright when the card is turned over.
            step, lying = (1 if fit.back else 3), Box(0, 0, box.height, box.width)
            turn = (
                Matrix(0, 1, -1, 0, box.right, box.y)
                if fit.back
                else Matrix(0, -1, 1, 0, box.x, box.bottom)
            )
            items, warnings = self._placed(art, lying, fit, beyond[step:] + beyond[:step])
            items = [Group(items, turn)]
        else:
            items, warnings = self._placed(art, box, fit, beyond)
        if any(look.padding):
            items = [Group(items, clip=rect(*box.grown_by(*beyond)))]
        return [Group(items, clip=outline_of(look, *size, bleed))], warnings

    def _turns(self, art: Art, box: Box, fit: Fit) -> bool:
        """Unless it is said to be a face, only one that was clearly made for the card does."""
        crosswise = (art.width - art.height) * (box.width - box.height) < 0
        if not (self.look.turns and crosswise):
            return False
        lying = Box(0, 0, box.height, box.width)
        misfit = _misfit(art, lying.grown_by(*self._held(art, lying, fit)[0]))
        if self.look.fit == "face":
            return misfit < _NEAR and _misfit(art, box) > _NEAR
        return misfit < _SAME and _misfit(art, box) > _NEAR and _fills_card(box, fit)

    def _placed(self, art: Art, box: Box, fit: Fit, beyond: list[float]) -> Drawing:
        """``beyond`` is the bleed on each side of the box."""
        held, guesses = self._held(art, box, fit)
        sheet, how, reach = box.grown_by(*held), self.look.fit, _REACHES
        if how == "face":
            how = "cover" if (misfit := _misfit(art, sheet)) < _CROPPED else "contain"
            reach = math.inf if misfit < _NEAR else reach
        place = fitted_box(art, sheet, fit=how, focus=self.look.focus)
        # It runs on wherever it reaches the card's edge. The bleed never moves or enlarges it.
        gaps = place.y - box.y, box.right - place.right, box.bottom - place.bottom, place.x - box.x
        short = [
            depth + gap if (depth or reach > _REACHES) and gap < reach else 0.0
            for depth, gap in zip(beyond, gaps, strict=True)
        ]
        coarse = coarseness(self._file, art, sheet, fit=how, scale=fit.scale)
        return carried_on(art, place, short, scale=fit.scale), (*guesses, *coarse)

    def _held(self, art: Art, box: Box, fit: Fit) -> tuple[Bleed, tuple[Problem, ...]]:
        """The bleed that is part of the picture, and a warning if nobody has stated it."""
        if self.look.picture_bleed is not None:
            return self.look.picture_bleed, ()
        if not _fills_card(box, fit):
            return NO_BLEED, ()
        if fit.picture_bleed is not None:
            return (fit.picture_bleed / fit.scale,) * 4, ()
        if art.trim:
            across = (art.width / art.trim[0] - 1) * box.width / 2
            down = (art.height / art.trim[1] - 1) * box.height / 2
            return (down, across, down, across), ()
        size = round(box.width * fit.scale, 3), round(box.height * fit.scale, 3)
        if self.look.fit != "contain" and (held := held_bleed(art, size)):
            across, down = held.across / fit.scale, held.down / fit.scale
            return (down, across, down, across), (held.guess,)
        return NO_BLEED, ()


def _fills_card(box: Box, fit: Fit) -> bool:
    size = sorted((box.width * fit.scale, box.height * fit.scale))
    return math.dist(size, sorted(fit.card)) <= _REACHES


def _misfit(art: Art, box: Box) -> float:
    if min(box.width, box.height) <= 0:
        return math.inf
    return abs(math.log(art.width * box.height / (art.height * box.width)))
