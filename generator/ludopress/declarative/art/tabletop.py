"""Backdrops for games that have no landscape: a patterned cloth, with cards or dice on it."""

from itertools import cycle, islice

from ludopress.declarative.art.easel import Easel
from ludopress.printing.components.component import FULL_BLEED
from ludopress.printing.layout.colours import BLACK, WHITE, deepened, mix, standing_out
from ludopress.printing.layout.geometry import Box
from ludopress.printing.layout.outlines import circle, rect, star
from ludopress.printing.layout.scene import Group, Item, Shape, Shared, place, radial
from ludopress.printing.layout.templates.shapes import texture

Size = tuple[float, float]
_SHOWN = 5


def cloth(easel: Easel, size: Size, colour: str) -> list[Item]:
    """It runs on into the bleed, and is left out in low ink."""
    if easel.low_ink:
        return []
    box = Box(0, 0, *size)
    glow = radial(box.centre, max(size) * 0.7, mix(colour, WHITE, 0.12), mix(colour, BLACK, 0.5))
    weave = texture(easel.theme.pattern, box.grown(FULL_BLEED), WHITE)
    return [*easel.flood(size, glow), weave._replace(opacity=0.07 if weave.width > 1 else 0.16)]


def spread(easel: Easel, size: Size, *, wide: bool) -> list[Item]:
    """A hand of cards, or else dice or tokens, below the title or on either side of it. They bear
    the game's icons and no words, so that editing a card changes no box."""
    width, height = size
    marks = list(islice(cycle(_marks(easel)), _SHOWN + 1))
    if wide:
        tall = min(height * 0.52, width * 0.15)
        left, right = ((width * x, height * 0.58) for x in (0.105, 0.895))
        return [*_fan(easel, marks[:3], left, tall, 0.2), *_fan(easel, marks[3:], right, tall, 0.2)]
    tall = min(height * 0.3, width * 0.34)
    return _fan(easel, marks[:_SHOWN], (width / 2, height * 0.73), tall, 0.36)


def ornaments(easel: Easel) -> list[list[Shared]]:
    """To strew on a cloth, as props are on a landscape: in three sizes, each 20 across."""
    theme = easel.theme
    ink = mix(theme.deep, WHITE, 0.7) if easel.low_ink else standing_out(theme.gold, theme.main, 2)
    rings = Shape(circle(0, 0, 8.6) + star(0, 0, 10, 9.2, 24), stroke=ink, width=0.3)
    kinds = (
        [[rings, *easel.mark(easel.emblem, 0, 0, 11.5, ink)]],
        [easel.mark(icon, 0, 0, 14, ink) for icon, _ in _marks(easel)],
        [[Shape(star(0, 0, 7, 2, 4), ink)]],
    )
    return [[Shared([Group(art, opacity=0.55)]) for art in kind] for kind in kinds]


def _marks(easel: Easel) -> list[tuple[str, str]]:
    data = easel.data
    signs = list((data.outfit.signs if data.outfit else easel.spec.icons).items())
    stores = data.script.program.material.stores if data.script else {}
    suits = [(sign.icon, sign.colour) for name, sign in signs if name not in stores]
    faces = [(face.icon, face.colour) for die in data.dice.values() for face in die.faces]
    others = [(sign.icon, sign.colour) for _, sign in signs]
    found = dict(suits if easel.theme.layout == "playing" and suits else [*faces, *others])
    found = {icon: colour for icon, colour in found.items() if icon} or {easel.emblem: None}
    if not data.outfit:
        found = {easel.emblem: None} | found
    inks = cycle((easel.theme.deep, *easel.theme.inks))
    return [(icon, deepened(colour or next(inks), 3)) for icon, colour in found.items()]


def _fan(
    easel: Easel, marks: list[tuple[str, str]], centre: Size, tall: float, step: float
) -> list[Item]:
    items: list[Item] = []
    for number, (icon, colour) in enumerate(marks):
        out = number - (len(marks) - 1) / 2
        if easel.data.decks:
            x, y, angle = out * step * tall, out**2 * tall * 0.04, out * 12
            box = Box(-tall * 0.36, -tall / 2, tall * 0.72, tall)
        else:
            side = tall * 0.5
            x, y = out * step * tall * 1.2, (number % 2 - 0.5) * side * 1.15
            box, angle = Box(0, 0, 0, 0).grown(side / 2), (17, -12, -24, 9, 28)[number]
        piece = _piece(easel, box, icon, colour)
        items.append(place(piece, centre[0] + x, centre[1] + y, angle=angle))
    return items


def _piece(easel: Easel, box: Box, icon: str, colour: str) -> list[Item]:
    unit, is_card = box.width / 20, box.height > box.width
    corner = unit * (1.6 if is_card else 3.6 if easel.data.dice else 10)
    shadow = rect(box.x + unit / 2, box.y + unit / 2, box.width, box.height, corner)
    items: list[Item] = [
        *([] if easel.low_ink else [Shape(shadow, BLACK, opacity=0.3)]),
        Shape(rect(*box, corner), easel.inked(easel.theme.paper), easel.theme.deep, unit / 5),
        *easel.mark(icon, 0, 0, unit * (11 if is_card else 15 if easel.data.dice else 13), colour),
    ]
    if is_card:
        index = easel.mark(icon, box.x + unit * 3.2, box.y + unit * 3.6, unit * 4, colour)
        items += [*index, place(index, angle=180)]
    return items
