"""Frames of footage: a corridor, the woods and the ranch, each in one tint of light."""

from ludopress.games.odd_places.draw.apparitions import LIKENESSES, likeness
from ludopress.games.odd_places.draw.look import (
    BLACK,
    INK,
    NIGHT,
    WHITE,
    Ink,
    scan_lines,
    sign,
    vignette,
)
from ludopress.kit import (
    Box,
    Group,
    Item,
    Outline,
    Point,
    Shape,
    Stream,
    ellipse,
    glow,
    joined,
    line,
    linear,
    mix,
    path,
    place,
    polygon,
    rect,
    wedge,
)


def corridor(box: Box, tint: str, stream: Stream) -> list[Item]:
    """In one-point perspective, towards a lit doorway."""
    cx, cy = box.centre[0], box.y + box.height * 0.46

    def at(across: float, down: float, depth: float) -> Point:
        """Across and down run from -1 to 1 between the walls. Depth 1 is the frame."""
        return cx + across * box.width / 2 / depth, cy + down * box.height * 0.56 / depth

    def shade(share: float) -> str:
        return mix(NIGHT, tint, share)

    def on_wall(side: int, near: float, far: float, top: float, bottom: float) -> Outline:
        return polygon(
            at(side, top, near), at(side, top, far), at(side, bottom, far), at(side, bottom, near)
        )

    end, sides = 3.0, (-1, 1)
    floor = polygon(at(-1, 1, 0.9), at(-1, 1, end), at(1, 1, end), at(1, 1, 0.9))
    first = stream.uniform(1.15, 1.4)
    return [
        Shape(rect(*box), shade(0.1)),
        *(
            Shape(
                on_wall(s, 0.9, end, -1, 1),
                linear(at(s, 0, 1), at(s, 0, end), shade(0.1), shade(0.42)),
            )
            for s in sides
        ),
        Shape(floor, linear(at(0, 1, 1), at(0, 1, end), shade(0.14), shade(0.5))),
        Shape(
            joined(line(at(n / 4, 1, 0.9), at(n / 4, 1, end)) for n in range(-4, 5)),
            stroke=BLACK,
            width=0.2,
            opacity=0.5,
        ),
        Shape(joined(on_wall(s, 0.9, end, 0.35, 1) for s in sides), BLACK, opacity=0.25),
        Shape(
            on_wall(-1, first, first + 0.35, -0.6, 1) + on_wall(1, 1.9, 2.4, -0.6, 1),
            "#050808",
            shade(0.5),
            0.4,
        ),
        Shape(
            on_wall(1, first, first + 0.25, -0.5, 0.05) + on_wall(-1, 2.1, 2.5, -0.5, 0),
            shade(0.12),
            shade(0.6),
            0.5,
        ),
        Shape(polygon(at(-1, -1, end), at(1, -1, end), at(1, 1, end), at(-1, 1, end)), shade(0.5)),
        Shape(
            polygon(at(-0.4, -0.7, end), at(0.4, -0.7, end), at(0.4, 1, end), at(-0.4, 1, end)),
            shade(0.95),
        ),
        Shape(
            polygon(at(-0.4, 1, end), at(0.4, 1, end), at(0.55, 1, 0.9), at(-0.55, 1, 0.9)),
            tint,
            opacity=0.16,
        ),
        vignette(box, 0.75),
    ]


def _trunk(x: float, box: Box, foot: float, width: float, stream: Stream) -> Outline:
    lean = stream.uniform(-2, 2) * width
    top = x + lean
    trunk = polygon(
        (x - width, foot), (top - width / 2, box.y), (top + width / 2, box.y), (x + width, foot)
    )
    for _ in range(3):
        up, way = stream.uniform(0.4, 0.9), stream.choice((-1, 1))
        bx, by = x + lean * up, foot + (box.y - foot) * up
        tip = bx + way * width * stream.uniform(4, 7), by - width * stream.uniform(3, 6)
        corners = [(bx, by + width), tip, (bx, by - width * 0.2)]
        trunk += polygon(*corners[::-way])
    return trunk


def woods(box: Box, tint: str, stream: Stream) -> list[Item]:
    """Ranks of trunks in mist, with a clearing in the middle."""
    horizon = box.y + box.height * 0.68
    art: list[Item] = [
        Shape(
            rect(*box),
            linear((0, box.y), (0, horizon), mix(NIGHT, tint, 0.2), mix(NIGHT, tint, 0.7)),
        )
    ]
    for rank, (share, clearing) in enumerate(((0.45, 0.04), (0.26, 0.18), (0.07, 0.33))):
        foot = horizon + box.height * 0.1 * rank
        count = max(1, round(box.width / box.height * (4 - rank) * 0.8))
        offsets = [
            way * (clearing + (0.52 - clearing) * (n + stream.uniform(0.1, 0.9)) / count)
            for way in (-1, 1)
            for n in range(count)
        ]
        width = box.height * (0.008 + 0.009 * rank)
        trunks = (
            _trunk(box.centre[0] + o * box.width, box, foot + 2, width, stream) for o in offsets
        )
        bank = [(box.x + box.width * n / 12, foot + stream.uniform(-1, 1)) for n in range(13)]
        colour = mix(NIGHT, tint, share)
        art += [Shape(joined(trunks), colour)]
        art += [Shape(polygon(*bank, (box.right, box.bottom), (box.x, box.bottom)), colour)]
    return [Group([*art, vignette(box, 0.65)], clip=rect(*box))]


def ranch(x: float, y: float, scale: float) -> Item:
    """The house from the front, standing on x, y, and 60 wide at a scale of 1."""
    body = path(
        "M-28 0V-11H-31L-23-19H-19V-24H-16V-19H-11L0-31L11-19H23L31-11H28V0Z"
        "M32 0L35.6-24H36.4L40 0H39.2L36-21L32.8 0ZM33.6-8H38.4V-7.5H33.6ZM34.6-15H37.4V-14.5H34.6Z"
    ) + joined(wedge(36, -25, 5, angle, angle + 17) for angle in range(0, 360, 30))
    dark = joined(rect(left, -8.6, 3.6, 5) for left in (-24, -16, 12.4, 20.4))
    posts = joined(line((n, -10.6), (n, 0)) for n in (-27, -18, -9, 9, 18, 27))
    return place(
        [
            Shape(body, "#070b0c"),
            Shape(dark + rect(-2.4, -8.6, 4.8, 8.6), "#22363a"),
            Shape(posts + line((-30, -10.8), (30, -10.8)), stroke="#2c4244", width=0.4),
            glow(0, -19, 9, "#ffd070", 0.55),
            Shape(rect(-2.4, -22.5, 4.8, 7), "#ffd884"),
            Shape(path("M-1.5-15.5q0-2.8 1-3a1 1.2 0 1 1 1 0q1 .2 1 3Z"), "#070b0c"),
        ],
        x,
        y,
        scale=scale,
    )


def sighting(box: Box, emblem: str, tint: str, ink: Ink, stream: Stream, *, outdoors: bool) -> Item:
    """Something caught in the light."""
    if emblem in LIKENESSES:
        return _face_to_face(box, emblem, tint, ink, stream, outdoors)
    x, y = box.centre
    size = min(box.height * 0.74, box.width * 0.8)
    if ink.low:
        return Group([Shape(rect(*box), stroke=INK), sign(emblem, x, y, size, mix(tint, INK, 0.7))])
    slip = size / 45
    return Group(
        [
            *(woods if outdoors else corridor)(box, tint, stream),
            glow(x, y, size * 0.8, BLACK, 0.75),
            Shape(ellipse(x, y + size * 0.52, size * 0.42, size * 0.06), BLACK, opacity=0.5),
            sign(emblem, x + slip * 1.6, y + slip, size, BLACK),
            sign(emblem, x - slip * 0.7, y, size, mix(tint, NIGHT, 0.45)),
            sign(emblem, x, y, size, mix(tint, WHITE, 0.55)),
            scan_lines(box, 0.7),
        ],
        clip=rect(*box),
    )


def _face_to_face(box: Box, name: str, tint: str, ink: Ink, stream: Stream, outdoors: bool) -> Item:
    """It fills the frame, with the light behind it."""
    x, y = box.centre
    size = min(box.height * 0.98, box.width * 1.3)
    figure = place([likeness(name, tint)], x, box.bottom, scale=size)
    if ink.low:
        return Group([Group([figure], clip=rect(*box)), Shape(rect(*box), stroke=INK)])
    scene = [
        *(woods if outdoors else corridor)(box, tint, stream),
        glow(x, y, size * 0.75, tint, 0.75),
        figure,
        scan_lines(box, 0.5)._replace(opacity=0.13),
    ]
    return Group(scene, clip=rect(*box))
