"""The pictures of the rulebook and the kit's first page."""

from itertools import pairwise

from ludopress.games.bad_dreams.draw import furniture
from ludopress.games.bad_dreams.draw.board import wallpaper
from ludopress.games.bad_dreams.draw.figures import Who, figure, head
from ludopress.games.bad_dreams.draw.look import (
    CREAM,
    DUSK,
    GOLD,
    HAZE,
    INK,
    LABEL,
    ROSE,
    TITLE,
    VIOLET,
    crescent,
    dark,
    inked,
    pale,
    pen,
    twinkle,
    wash,
)
from ludopress.games.bad_dreams.draw.spots import gateway, goal_spot, plain_spot, trail
from ludopress.games.bad_dreams.draw.toys import TOYS
from ludopress.kit import (
    Box,
    Group,
    Item,
    Matrix,
    Outline,
    Page,
    Point,
    Shape,
    Trim,
    circle,
    glow,
    line,
    path,
    place,
    rect,
    star,
    text,
    text_box,
)


def banner(title: str, *, low_ink: bool) -> Page:
    """The chase, with the title between the hunters and the child."""
    scene = _stage(180, 55, 47, low_ink)
    if not low_ink:
        scene += [glow(34, 32, 44, VIOLET, 0.6), glow(163, 30, 32, GOLD, 0.6)]
    scene += [
        Group([figure("kikimora")], Matrix(-0.31, 0, 0, 0.31, 32, 6)),
        place([figure("frog")], 31, 21, scale=0.21),
        place([figure("imp")], 52, 25.5, scale=0.18),
        place([figure("child")], 149, 10.5, scale=0.28),
    ]
    return Page(180, 55, [*scene, _title(title, Box(69, 6, 80, 36), 35, low_ink)])


def cover(title: str, *, low_ink: bool) -> Page:
    scene = _stage(135, 197, 132, low_ink)
    if not low_ink:
        scene += [glow(67, 112, 70, VIOLET, 0.55), glow(70, 160, 50, GOLD, 0.55)]
    scene += [
        place(furniture.window(), 67.5, 52, scale=1.25),
        place([figure("imp")], 6, 92, scale=0.36),
        place([figure("kikimora")], 89, 78, scale=0.44),
        place([figure("frog")], 12, 138, scale=0.3),
        place([figure("child")], 46, 116, scale=0.47),
        place(TOYS["bear"](), 112, 174, scale=0.27, angle=14),
    ]
    return Page(135, 197, [*scene, _title(title, Box(12, 12, 111, 38), 48, low_ink)])


def portrait(who: Who) -> Page:
    return Page(20, 30, [place([figure(who)], scale=0.2)])


def trim(*, low_ink: bool) -> Trim:
    """The night, with the page laid on it like a pillow with a scalloped edge."""

    def border(box: Box) -> list[Item]:
        pillow = _scalloped(box.grown(-5.4), 7)
        if low_ink:
            return [pen(pillow, 0.4, HAZE)]
        night = Shape(rect(*box) + pillow, "#262a60", even_odd=True)
        sparks = [
            twinkle(x, y, 1.5 if n % 2 else 0.9, GOLD if n % 2 else HAZE)
            for n, (x, y) in enumerate(_round(box.grown(-2), 14))
        ]
        return [night, pen(pillow, 0.35, GOLD), *sparks]

    def plate(box: Box) -> list[Item]:
        y, shape = box.centre[1], rect(*box, 4)
        return [
            pen(shape, 0.4, DUSK) if low_ink else wash(shape, DUSK),
            wash(crescent(box.x + 4.6, y, 2.2), GOLD),
            twinkle(box.right - 5.4, y - 0.4, 1.9, GOLD),
            twinkle(box.right - 3, y + 1.3, 1, HAZE),
        ]

    return Trim(border=border, plate=plate, lettering=DUSK if low_ink else CREAM)


def _round(box: Box, pitch: float) -> list[Point]:
    """Points about so far apart, clockwise round the box, with one on each corner."""
    corners = [(box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)]
    return [
        (x + (to_x - x) * n / count, y + (to_y - y) * n / count)
        for (x, y), (to_x, to_y) in pairwise([*corners, corners[0]])
        for count in [max(1, round((abs(to_x - x) + abs(to_y - y)) / pitch))]
        for n in range(count)
    ]


def _scalloped(box: Box, pitch: float) -> Outline:
    first, *rest = _round(box, pitch)
    arcs = "".join(f"A{pitch * 0.7} {pitch * 0.7} 0 0 1 {x} {y}" for x, y in (*rest, first))
    return path(f"M{first[0]} {first[1]}{arcs}Z")


def endings(*, low_ink: bool) -> Page:
    """The three ways in which a night ends."""
    sun = [inked(star(0, 0, 9, 6, 12), GOLD, 0.3), inked(circle(0, 0, 5.6), pale(GOLD), 0.3)]
    scenes: dict[str, tuple[str, list[Item]]] = {
        "Caught!": (
            VIOLET,
            [
                place([figure("frog")], -13, -9, scale=0.14),
                place([figure("child")], 0, -8, scale=0.13),
            ],
        ),
        "Under the bed": (GOLD, [place([goal_spot()], 0, 0.5, scale=0.72)]),
        "Dawn": (ROSE, [place(sun, 5, -2), place(head(asleep=True), -5, 5, scale=0.2)]),
    }
    items: list[Item] = []
    for n, (caption, (light, art)) in enumerate(scenes.items()):
        frame = rect(-13.4, -11, 26.8, 23, 2)
        night: list[Item] = [] if low_ink else [wash(frame, DUSK), glow(0, 1, 17, light, 0.9)]
        words = text(caption, 0, 15.8, LABEL.but(italic=True, size=8.5, colour=DUSK))
        items.append(place([Group([*night, *art], clip=frame), words], 14 + 28 * n, 11))
    return Page(84, 28, items)


def ornament() -> Page:
    sparks = [twinkle(20 + x, 2.5, 1.5 - abs(x) / 18, HAZE) for x in (-14, -7, 7, 14)]
    return Page(40, 5, [wash(crescent(20, 2.5, 2.2), GOLD), *sparks])


def example_move() -> Page:
    """A move of four that goes through a gateway."""
    near, far = [(12, 24), (31, 30), (53, 26)], [(104, 26), (126, 30), (145, 24)]
    scene = trail([*pairwise(near), *pairwise(far)], pale(HAZE, 0.55))
    spot = plain_spot(0, low_ink=False)
    scene += [place([gateway() if at in (near[2], far[0]) else spot], *at) for at in near + far]
    scene += [
        pen("M62 15Q78 3 95 15", 0.9, DUSK)._replace(dash=(1.6, 2)),
        pen(line((90.5, 15), (95.6, 15.4), (93.6, 10.6)), 0.9, DUSK),
        text("free jump", 78.5, 22, LABEL.but(size=17, italic=True, colour=DUSK)),
        place([figure("child")], 3.5, 1, scale=0.18),
    ]
    for count, at in enumerate([*near[1:], *far[1:]], 1):
        scene.append(wash(circle(*at, 4.6), CREAM))
        scene.append(text(str(count), *at, LABEL.but(size=20, font="Source Sans 3"), middle=True))
    return Page(78, 20, [place(scene, scale=0.5)])


def _stage(width: float, height: float, floor: float, low_ink: bool) -> list[Item]:
    scene = wallpaper(Box(0, 0, width, floor), low_ink=low_ink)
    if not low_ink:
        scene.append(wash(rect(0, floor, width, height - floor), dark(HAZE, 0.55)))
    levels = range(int(floor), int(height), 9)
    return scene + [pen(line((0, y), (width, y)), 0.3, INK, 0.5) for y in levels]


def _title(title: str, box: Box, size: float, low_ink: bool) -> Item:
    style = TITLE.but(size=size, colour=DUSK if low_ink else CREAM)
    return text_box(title, box, style, valign="middle", min_size=8)
