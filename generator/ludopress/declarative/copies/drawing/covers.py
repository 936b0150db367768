"""Takes a copy's patches; draws the stencil, the guide to covering, and the press's overprint."""

from collections.abc import Sequence

from ludopress.declarative.art.easel import Easel
from ludopress.declarative.copies.drawing.papers import BODY, PAGE, headed, sheet
from ludopress.printing.components.component import Component
from ludopress.printing.layout.colours import WHITE, mix
from ludopress.printing.layout.geometry import Box
from ludopress.printing.layout.outlines import Outline, circle, joined, polygon, rect, star
from ludopress.printing.layout.scene import Group, Item, Scene, Shape, place
from ludopress.printing.layout.text import text, text_box
from ludopress.runs.kind import Cover

Size = tuple[float, float]

_SILVER, _EDGE, _FILM, _OVERPRINT = "#b9bdc4", "#7d828a", "#cfeaff", "#2b3440"
_STEPS = {
    "paint": (
        "**Tape.** Cut the copies out. Cover all that is to be hidden with clear packing tape, and "
        "rub it flat. Paint will not scratch off bare paper.",
        "**Stencil.** Tape over both sides of the stencil, so that it wipes clean, and cut out "
        "what is grey. Clip it to a copy, edge to edge.",
        "**Paint.** Mix two parts of metallic acrylic paint with one of washing-up liquid. Dab it "
        "through with a nearly dry sponge, and lift the stencil straight up.",
        "**Dry.** Leave it for half an hour. Add coats until nothing shows against a lamp. Whoever "
        "paints sees what is hidden, so have someone else shuffle them and hand them out.",
    ),
    "labels": (
        "**Cut.** Kiss-cut scratch-off sticker film with labels-packed.svg or .dxf, at 100%. Or "
        "cut it by hand, or buy stickers, of {sizes}.",
        "**Trim.** Cut the copies out along the marks. Thick card keeps a lamp from showing what "
        "is hidden.",
        "**Stick.** Lay each sticker from one edge, and rub it down through its backing paper, so "
        "as not to scratch it. For many at once, use labels.svg and transfer tape.",
        "**Shuffle.** Whoever sticks them on sees what is hidden, so have someone else shuffle "
        "them and hand them out.",
    ),
}
_PICTURE = Box(4, 0, 92, 50)


def stencil(mask: Outline, size: Size) -> Component:
    """As large as a copy, so that its edges line it up."""
    card = Box(0, 0, *size)
    corners = joined(
        polygon((x, y), (x + dx, y), (x, y + dy))
        for x, dx in ((0, 4), (card.right, -4))
        for y, dy in ((0, 4), (card.bottom, -4))
    )
    items: list[Item] = [
        Shape(rect(*card), stroke=BODY.colour, width=0.2),
        Shape(corners, BODY.colour),
        text("Stencil: this way up", 6, 4, BODY.but(size=8, weight=700)),
        Shape(mask, "#d9d9d9", BODY.colour, 0.12),
    ]
    return sheet("stencil", items, size)


def guide(
    easel: Easel, cover: Cover, front: Scene, size: Size, patches: Sequence[Outline]
) -> Component:
    """Its pictures are of a made-up copy, so it gives nothing away."""
    mask, edge = joined(patches), rect(0, 0, *size)
    card, silver = Group(front, clip=edge), Shape(mask, _SILVER, _EDGE)
    boxes = [patch.bounds() for patch in patches]
    half = Group(
        [silver], clip=joined(polygon(b[:2], (b.right, b.y), (b.x, b.bottom)) for b in boxes)
    )
    if cover == "paint":
        tape = Shape(joined(rect(*b.grown(2)) for b in boxes), _FILM, "#5aa5d8", 0.6, opacity=0.6)
        plate = Shape(edge + mask, "#dfeaf2", BODY.colour, even_odd=True)
        pictures: list[list[Item]] = [[card, tape], [card, plate], [card, half, plate]]
    else:
        film = [Shape(edge, _SILVER), Shape(mask, stroke="#c8402f", width=0.6, dash=(2, 1.5))]
        pictures = [[*film], [card], [card, half]]
    pictures.append([card, silver])
    sizes = dict.fromkeys(f"{box.width:.0f} × {box.height:.0f} mm" for box in boxes)
    wanted = " and ".join(sizes) if len(sizes) < 4 else "the sizes that it shows"
    scale = min(_PICTURE.width / size[0], _PICTURE.height / size[1])
    items = headed(
        easel, "How to paint the covers" if cover == "paint" else "How to stick the covers"
    )
    for n, (picture, step) in enumerate(zip(pictures, _STEPS[cover], strict=True)):
        top, outline = 26 + n * 56, Shape(edge, stroke=BODY.colour, width=0.3 / scale)
        left = _PICTURE.x + (_PICTURE.width - size[0] * scale) / 2
        room = Box(114, top + 2.4, PAGE[0] - 118, 46)
        items += [
            place([*picture, outline], left, top, scale=scale),
            Shape(circle(106, top + 5, 4), easel.theme.deep),
            text(str(n + 1), 106, top + 5, easel.display.but(size=14, colour=WHITE), middle=True),
            text_box(
                step.format(sizes=wanted), room, BODY.but(size=12, markup="basic"), min_size=8
            ),
        ]
    return sheet("guide", items)


def overprint(easel: Easel, patches: Sequence[Outline]) -> list[Item]:
    """Stars on each patch, and words where there is room."""
    items: list[Item] = []

    for patch in patches:
        box = patch.bounds()
        (x, y), words = box.centre, Box(*box.centre, 0, 0).grown_by(5, 17, 5, 17)
        worded = box.width > words.width + 4 and box.height > words.height + 4
        across, down = int(box.width / 14) + 1, int(box.height / 10) + 1
        spots = (
            (x + 7 * (column + row % 2 / 2), y + 5 * row)
            for row in range(-down, down + 1)
            for column in range(-across - 1, across + 1)
        )
        stars = joined(
            star(*spot, 1.8, 0.8)
            for spot in spots
            if not (worded and Box(*spot, 0, 0).grown(1.8).overlaps(words))
        )
        lettering = [easel.words("Scratch here", words, 14, _OVERPRINT)] * worded
        items.append(Group([Shape(stars, mix(_OVERPRINT, WHITE, 0.35)), *lettering], clip=patch))
    return items
