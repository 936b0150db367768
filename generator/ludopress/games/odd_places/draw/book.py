"""The rulebook's and the first page's art: the poster, a border of film, and stills."""

from ludopress.games.odd_places.data import OddData
from ludopress.games.odd_places.draw.apparitions import likeness
from ludopress.games.odd_places.draw.cards import instant_photo, photo_window
from ludopress.games.odd_places.draw.look import (
    CLASS_COLOURS,
    HEADING,
    INK,
    MANILA,
    NIGHT,
    PAPER,
    TORCH,
    TYPED,
    WHITE,
    Ink,
    beam,
    brackets,
    scan_lines,
    sign,
    viewfinder,
)
from ludopress.games.odd_places.draw.people import figure
from ludopress.games.odd_places.draw.stills import ranch, sighting, woods
from ludopress.games.odd_places.spec import CLASSES, OddSpec
from ludopress.kit import (
    Box,
    Edition,
    Group,
    Item,
    Page,
    Shape,
    Stream,
    Trim,
    circle,
    glow,
    joined,
    place,
    rect,
    text,
    text_box,
)

_STILL = Box(0, 0, 84, 26)


def trim(ink: Ink) -> Trim:
    """Each page is a frame of film, and each heading is on the air."""

    def border(box: Box) -> list[Item]:
        frame = Box(box.x + 5.5, box.y + 2.5, box.width - 11, box.height - 5)
        count = int(box.height // 6)
        holes = joined(
            rect(x, box.y + box.height * (n + 0.5) / count - 1.5, 2.3, 3, 0.5)
            for x in (box.x + 1.6, box.right - 3.9)
            for n in range(count)
        )
        if ink.low:
            return [Shape(rect(*frame, 3) + holes, stroke=INK, width=0.2)]
        return [Shape(rect(*box) + rect(*frame, 3), NIGHT, even_odd=True), Shape(holes, "#d8d2bc")]

    def plate(box: Box) -> list[Item]:
        light, y = ink.on_dark(PAPER), box.centre[1]
        return [
            *ink.rich(Shape(rect(*box, 0.8), "#16282b")),
            brackets(box.grown(-1), 1.5, light, 0.3),
            Shape(circle(box.x + 4.6, y, 1.2), "#f03a2e"),
            Shape(rect(box.right - 7, y - 1, 3.8, 2), stroke=light),
            Shape(rect(box.right - 6.6, y - 0.6, 1, 1.2), light),
        ]

    return Trim(border=border, plate=plate, lettering=ink.on_dark(PAPER))


def vignettes(spec: OddSpec, ink: Ink) -> dict[str, Page]:
    scenes = {
        "Items": _evidence(spec, ink),
        "The Revelation": _suspects(spec, ink),
        "Capturing Footage": _filming(spec, ink),
        "The end": _getaway(spec, ink),
    }
    return {name: Page(_STILL.width, _STILL.height, scene) for name, scene in scenes.items()}


def _evidence(spec: OddSpec, ink: Ink) -> list[Item]:
    """An item of each kind."""
    icons = {item.kind: item.icon for item in reversed(spec.items.values()) if item.count}
    window = photo_window(19, 21)
    items: list[Item] = ink.rich(Shape(rect(*_STILL), MANILA))
    for n, (kind, icon) in enumerate(sorted(icons.items())):
        picture = [
            *ink.rich(Shape(rect(*window), "#5a4630"), glow(*window.centre, 14, TORCH, 1)),
            sign(icon, *window.centre, 11.5, INK),
        ]
        photo = instant_photo(19, 21, picture, kind, 10)
        items.append(place(photo, 1.6 + 20.6 * n, 3, angle=(-2, 1.5)[n % 2]))
    return items


def _suspects(spec: OddSpec, ink: Ink) -> list[Item]:
    """An inhabitant of each class."""
    items: list[Item] = ink.rich(Shape(rect(*_STILL), NIGHT))
    for n, kind in enumerate(CLASSES):
        box, tint = Box(0.8 + 20.8 * n, 0.8, 20, 20.4), CLASS_COLOURS[kind]
        for name in spec.stack_of(kind)[:1]:
            icon = spec.inhabitants[name].icon
            items.append(sighting(box, icon, tint, ink, Stream(name), outdoors=False))
        label = TYPED.but(colour=ink.on_dark(tint), align="centre")
        items.append(text(kind.upper(), box.centre[0], 24.6, label))
    return items


def _filming(spec: OddSpec, ink: Ink) -> list[Item]:
    """One of the crew finds one of the inhabitants."""
    tint, explorer = CLASS_COLOURS["Cryptid"], list(spec.explorers.values())[-1]
    return [
        *ink.rich(*woods(_STILL, tint, Stream("filming")), glow(60, 14, 20, tint, 0.7)),
        place([likeness("moth", tint)], 60, 25, scale=23),
        *ink.rich(*beam((29, 13), -3, 40, 0.6)),
        place(figure(explorer.portrait, 1), 22.6, 8.4, scale=0.23),
        *viewfinder(_STILL.grown(-1.5), ink.on_dark(WHITE)),
    ]


def _getaway(spec: OddSpec, ink: Ink) -> list[Item]:
    """The crew leaves the ranch behind at dawn."""
    crew = list(spec.explorers.values())[-3:]
    return [
        *ink.rich(*woods(_STILL, "#e8b070", Stream("dawn")), glow(28, 13, 22, TORCH, 0.8)),
        Group([ranch(26, 20, 0.48)], opacity=0.35 if ink.low else 1),
        *(
            place(figure(one.portrait, -1), 52 + 11 * n, 9.6, scale=0.21)
            for n, one in enumerate(crew)
        ),
    ]


def poster(edition: Edition[OddSpec, OddData], width: float, height: float, ink: Ink) -> Page:
    """The ranch through a viewfinder: beside the title on a banner, and under it on a cover."""
    box, tall = Box(0, 0, width, height), height > width
    light = ink.on_dark(PAPER)
    x, ground, scale = (
        (width / 2, height * 0.7, 1.2) if tall else (width * 0.74, height * 0.78, 1.0)
    )
    title = Box(12, 22, width - 24, 40) if tall else Box(10, 11, width * 0.48, 25)
    align = "centre" if tall else "left"
    crew = [
        place(
            figure(one.portrait, 1),
            x + (10 * n - 46) * scale,
            ground + (height - ground) * 0.45 - 12 * scale,
            scale=0.2 * scale,
        )
        for n, one in enumerate(list(edition.spec.explorers.values())[:2])
    ]
    scene = [
        *ink.rich(
            *woods(box, "#5f9a94", Stream("poster")),
            glow(x, ground - 20 * scale, 42 * scale, "#bfe6d8", 0.6),
        ),
        Group([ranch(x, ground, scale)], opacity=0.35 if ink.low else 1),
        *ink.rich(
            *beam(
                (x - 30.5 * scale, ground + (height - ground) * 0.45 - 7.9 * scale),
                -17,
                55 * scale,
                0.4,
            )
        ),
        *crew,
        *ink.rich(scan_lines(box, 0.9), glow(*title.centre, title.width * 0.6, INK, 0.6)),
        *viewfinder(box.grown(-9 if tall else -3), ink.on_dark(WHITE), "02:59:41"),
        text_box(
            edition.title.upper(),
            title,
            HEADING.but(size=46, colour=light, align=align, tracking=0.05, leading=1),
            valign="middle",
            min_size=7,
        ),
        text(
            "FIND IT. FILM IT. GET OUT.",
            title.centre[0] if tall else title.x + 0.6,
            title.bottom + 3,
            TYPED.but(size=11, colour=light, align=align),
        ),
    ]
    return Page(width, height, [Group(scene, clip=rect(*box))])
