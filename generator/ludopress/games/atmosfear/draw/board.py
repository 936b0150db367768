"""Takes an edition; returns the hub, the provinces, and the whole board put together.

Scenes are drawn about the centre of the whole board, and moved onto their own piece last.
"""

from collections.abc import Hashable, Sequence
from functools import cache, lru_cache

from ludopress.games.atmosfear.board import geometry
from ludopress.games.atmosfear.board.assembled import new_atlas
from ludopress.games.atmosfear.board.geometry import (
    BOTTOM,
    CORNERS,
    HUB,
    RADIUS,
    RIM,
    RING,
    SLOTS,
    TOP,
)
from ludopress.games.atmosfear.data import Atmosfear, Side
from ludopress.games.atmosfear.draw import look
from ludopress.games.atmosfear.draw.look import BONE, BRASS, DISPLAY, INK, NIGHT, PALETTES, WHITE
from ludopress.games.atmosfear.draw.symbols import keystone, sign
from ludopress.games.atmosfear.draw.terrain import NAME_PLATE, scenery
from ludopress.games.atmosfear.spec import COLOURS
from ludopress.kit import (
    FULL_BLEED,
    BoardMap,
    Box,
    Component,
    Group,
    Item,
    Outline,
    Page,
    Point,
    Scene,
    Shape,
    Shared,
    Stream,
    arc,
    board,
    circle,
    glow,
    icon,
    joined,
    line,
    linear,
    mix,
    path,
    place,
    placement,
    polar,
    polygon,
    radial,
    rect,
    regular,
    text,
    text_box,
)

WELL = 44.0
"""The width of the Well of Fears, which stands in the middle of the hub."""
_ROAD = 8.0
_SLAB, _SEWER_SLAB = "#cfc3a2", "#9db38c"


def hub_piece(low_ink: bool) -> Component:
    shape = regular(HUB, TOP, HUB, SLOTS, 0)
    art = Group(hub(low_ink), clip=regular(0, 0, HUB + FULL_BLEED, SLOTS, 0))
    return board("hub", [place([art], HUB, TOP)], size=(2 * HUB, 2 * TOP), outline=shape)


def province_piece(edition: Atmosfear, colour: int, low_ink: bool) -> Component:
    to_piece = placement(RIM / 2, -TOP)
    spare = 2 * FULL_BLEED
    top, bottom = TOP - FULL_BLEED, BOTTOM + FULL_BLEED
    near, far = (y * HUB / 2 / TOP + spare / 2 for y in (top, bottom))
    painted = polygon((-near, top), (near, top), (far, bottom), (-far, bottom))
    front, back = (
        [Group(province(edition, colour, reverse, low_ink), to_piece, painted)]
        for reverse in (False, True)
    )
    shape = polygon(*CORNERS).transformed(to_piece)
    return board("provinces", front, back, size=(RIM, BOTTOM - TOP), outline=shape)


def whole_board(edition: Atmosfear, turned: Sequence[int] = (), *, low_ink: bool = False) -> Page:
    """Without its lettering, as it is only ever shown small."""
    items: list[Item] = [Group(hub(low_ink, False), clip=regular(0, 0, HUB, SLOTS, 0))]
    for colour in range(len(COLOURS)):
        art = province(edition, colour, colour in turned, low_ink, lettered=False)
        items.append(Group(art, placement(angle=60 * colour), polygon(*CORNERS)))
    return Page(2 * RIM, 2 * BOTTOM, [place(items, RIM, BOTTOM)])


def board_map(edition: Atmosfear) -> BoardMap:
    """The six fronts above, and the six reverses below."""
    atlas, drop = new_atlas(edition.data.provinces), 2 * BOTTOM + 10
    centres = [*map(geometry.ring_centre, range(RING)), *map(geometry.home_centre, range(1, 7))]
    spaces: dict[Hashable, Point] = {
        atlas.names[n]: (RIM + x, BOTTOM + y) for n, (x, y) in enumerate(centres)
    }
    for colour, faces in enumerate(atlas.faces):
        for reverse, face in enumerate(faces):
            to_page = placement(RIM, BOTTOM + reverse * drop, angle=60 * colour)
            for n, square in enumerate(face.side.squares, face.first):
                spaces[atlas.names[n]] = to_page.apply(*square.at)
    fronts, reverses = (whole_board(edition, turned, low_ink=True) for turned in ((), range(6)))
    scene = [*fronts.scene, place(reverses.scene, 0, drop)]
    return BoardMap(Page(2 * RIM, drop + 2 * BOTTOM, scene), spaces, radius=RADIUS)


def province(
    edition: Atmosfear, colour: int, reverse: bool, low_ink: bool, *, lettered: bool = True
) -> Scene:
    both = edition.data.provinces[colour]
    side = both.reverse if reverse else both.front
    items: list[Item] = [_scenery(side, colour, reverse, low_ink)]
    if not low_ink:
        items.append(Shape(polygon(*CORNERS), stroke=NIGHT, width=2.4))
    items += [*_tracks(side, colour, low_ink), *_lamps(side)]
    items += [
        place(_square(square.kind, square.sewer, colour), *square.at) for square in side.squares
    ]
    if lettered:
        name = edition.spec.harbinger(colour).province
        items += _name_plate(
            f"Beneath {name.replace('The ', 'the ', 1)}" if reverse else name, colour, low_ink
        )
    return items


@lru_cache(maxsize=24)
def _scenery(side: Side, colour: int, reverse: bool, low_ink: bool) -> Shared:
    return Shared(scenery(side, colour, reverse=reverse, low_ink=low_ink))


def _tracks(side: Side, colour: int, low_ink: bool) -> list[Item]:
    squares = side.squares
    ways: dict[bool, list[Outline]] = {False: [], True: [line(squares[0].at, (0, TOP - 10))]}
    for one, other in side.links:
        ends = squares[one], squares[other]
        ways[ends[0].sewer and ends[1].sewer].append(line(ends[0].at, ends[1].at))
    for square in (squares[n] for n in (*side.left, *side.right)):
        ways[square.sewer].append(line(square.at, geometry.over_seam(square.at)))
    roads, drains = joined(ways[False]), joined(ways[True])
    items: list[Item] = []
    if not low_ink:
        items.append(Shape(roads + drains, stroke=INK, width=_ROAD + 5, opacity=0.25))
    if ways[False]:
        items += _road(roads, mix(_SLAB, PALETTES[colour].deep, 0.3))
    return [*items, *_road(drains, "#5f9a2a"), Shape(drains, stroke=look.SLIME, width=2.4)]


def stretch(kinds: Sequence[str], colour: int, pitch: float) -> list[Item]:
    """A straight length of track from (0, 0), to show a rule by."""
    items = _road(line((0, 0), (pitch * (len(kinds) - 1), 0)), mix(_SLAB, INK, 0.3))
    return items + [place(_square(kind, False, colour), pitch * n) for n, kind in enumerate(kinds)]


def _lamps(side: Side) -> list[Item]:
    """A pair on the seam marks each crossing. Tracks that only run beside a seam have none."""
    lamps: list[Item] = []
    for n in (*side.left, *side.right):
        (x, y), (far_x, far_y) = (at := side.squares[n].at), geometry.over_seam(at)
        for along in (-7.4, 7.4):
            lamp = polar((x + far_x) / 2, (y + far_y) / 2, along, 60 if x > 0 else 120)
            lamps += [glow(*lamp, 7, "#ffe9a0", 0.9), Shape(circle(*lamp, 2), BRASS, INK, 0.4)]
    return lamps


def _road(ways: Outline, colour: str) -> list[Item]:
    return [Shape(ways, stroke=INK, width=_ROAD + 1.2), Shape(ways, stroke=colour, width=_ROAD)]


def _square(kind: str, sewer: bool, colour: int) -> list[Item]:
    if kind == "headstone":
        return [place(_headstone(colour), 0, 0.6, scale=0.9)]
    slab = _slab(sewer)
    if kind == "plain":
        return [slab]
    if kind == "keystone":
        return [slab, keystone(colour, 0, 0.4, 11)]
    return [slab, sign(kind, 0, 0, 13 if kind == "hole" else 11.4)]


@cache
def _slab(sewer: bool) -> Shared:
    """A sewer square has corners and rivets, so that it can be told in any light."""
    tone = _SEWER_SLAB if sewer else _SLAB
    half = RADIUS - 0.8
    shape = rect(-half, -half, 2 * half, 2 * half, 2.2) if sewer else circle(0, 0, RADIUS)
    shine = radial((-2, -2.5), 11, mix(tone, WHITE, 0.75), mix(tone, WHITE, 0.4), tone)
    if sewer:
        rivets = joined(circle(*polar(0, 0, 7.3, turn), 0.55) for turn in (45, 135, 225, 315))
        detail = Shape(rivets, INK)
    else:
        chips = path("M-6.6 -3.6 L-5 -2.6 L-4.8 -1.4 M5.2 5.4 L4.2 4 L4.6 3")
        detail = Shape(arc(0, 0, 6.6, -20, 130) + chips, stroke=mix(tone, INK, 0.3), width=0.25)
    shadow = Shape(shape.transformed(placement(0.3, 0.8)), INK, opacity=0.55)
    return Shared([shadow, Shape(shape, shine, INK, 0.5), detail])


def _headstone(colour: int) -> list[Item]:
    stone, niche = look.lancet(Box(-9.5, -13.5, 19, 23)), look.lancet(Box(-7.4, -10.8, 14.8, 18))
    portrait: list[Item] = [
        Shape(niche, mix(PALETTES[colour].bright, WHITE, 0.35)),
        look.figure(COLOURS[colour], 0, 9.4, 15.6),
    ]
    return [
        glow(0, -1, 20, WHITE, 0.7),
        Shape(stone, linear((-9, 0), (9, 0), "#f1efe6", "#9b99a6"), INK, 0.6),
        Group(portrait, clip=niche),
        Shape(niche, stroke=INK, width=0.35),
        Shape(rect(-10.6, 8, 21.2, 2.6, 0.6), "#b9b7bf", INK, 0.5),
    ]


def _name_plate(name: str, colour: int, low_ink: bool) -> list[Item]:
    box, (_, y) = NAME_PLATE, NAME_PLATE.centre
    style = DISPLAY.but(size=15, colour=INK if low_ink else BONE, tracking=0.04)
    room = Box(box.x + 9, box.y, box.width - 18, box.height)
    return [
        *look.plate(Box(box.x - 5, box.y, box.width + 10, box.height), WHITE if low_ink else NIGHT),
        text_box(name, room, style, valign="middle", min_size=7, max_lines=1),
        *(keystone(colour, x, y + 0.2, 7) for x in (box.x + 4, box.right - 4)),
    ]


@cache
def hub(low_ink: bool, lettered: bool = True) -> Scene:
    ring = [geometry.ring_centre(n) for n in range(RING)]
    homes = [geometry.home_centre(number) for number in range(1, SLOTS + 1)]
    ways = polygon(*ring) + joined(line(home, ring[4 * n]) for n, home in enumerate(homes))
    exits = joined(
        line(ring[geometry.ring_entry(slot)], polar(0, 0, TOP + 10, 90 + 60 * slot))
        for slot in range(SLOTS)
    )
    items: list[Item] = [] if low_ink else _courtyard()
    items += _well_mouth(low_ink, lettered)
    items += [*_road(exits, "#5f9a2a"), Shape(exits, stroke=look.SLIME, width=2.4)]
    items += _road(ways, look.OLD_BRASS)
    for at in ring:
        items += [
            place([_slab(False)], *at),
            Shape(circle(*at, 5.4), stroke=look.OLD_BRASS, width=0.6),
        ]
    for number, at in enumerate(homes, 1):
        numeral = text(str(number), 0, 0.6, DISPLAY.but(size=26, weight=900), middle=True)
        door = Shape(look.lancet(Box(-8, -10, 16, 19)), look.BLOOD, BRASS, 0.8)
        # The rule beneath keeps a 6 from being a 9 across the table.
        rule = Shape(line((-3, 6), (3, 6)), stroke=BONE, width=0.6)
        items.append(place([door, numeral, rule], *at, angle=60 * number - 90))
    return items


def _courtyard() -> list[Item]:
    reach = HUB + FULL_BLEED
    luck = Stream("courtyard")
    items: list[Item] = [Shape(circle(0, 0, reach), NIGHT)]
    flags: dict[str, list[Outline]] = {mix(look.DUSK, NIGHT, n / 7): [] for n in range(4)}
    for radius in range(38, int(reach) + 4, 6):
        count = radius * 2 // 3
        for n in range(count):
            start = 360 * n / count + radius * 7
            flags[luck.choice(list(flags))].append(arc(0, 0, radius, start, start + 337 / count))
    items += [Shape(joined(f), stroke=tone, width=5.4, cap="butt") for tone, f in flags.items()]
    edge = Shape(regular(0, 0, HUB, SLOTS, 0), stroke=NIGHT, width=2.4)
    return [*items, glow(0, 0, 68, "#7dff8a", 0.6), edge]


def _well_mouth(low_ink: bool, lettered: bool) -> list[Item]:
    ink = INK if low_ink else BONE
    items: list[Item] = [
        Shape(circle(0, 0, 37), WHITE if low_ink else NIGHT, BRASS, 0.8),
        Shape(circle(0, 0, 32.5), None if low_ink else radial((0, 0), 33, "#3f7a3c", NIGHT), BRASS),
        Group([look.figure("gatekeeper", 0, 33, 50)], clip=circle(0, 0, 32.4)),
    ]
    minutes = (
        line(polar(0, 0, 33.4, n), polar(0, 0, 35 + (n % 30 == 0), n)) for n in range(0, 360, 6)
    )
    items.append(Shape(joined(minutes), stroke=ink, width=0.4))
    for slot in range(SLOTS):
        marks: list[Item] = [icon("hourglass", 0, 43.5, 7, look.OLD_BRASS if low_ink else BRASS)]
        if lettered:
            marks.append(text("Ring Road", 0, 54.5, DISPLAY.but(size=8, colour=ink)))
        items.append(place(marks, angle=60 * slot))
    return items
