"""Takes the lairs; returns the Jester's tower, with a room and an escape hatch on each floor."""

from functools import cache

from ludopress.games.tomorrowz_end.data import TOWER
from ludopress.games.tomorrowz_end.draw.figures import jester
from ludopress.games.tomorrowz_end.draw.look import (
    BODY,
    BRONZE,
    CRIMSON,
    GOLD,
    INK,
    IVORY,
    OLIVE,
    PALE_GOLD,
    PARCHMENT,
    SLATE,
    STORY,
    TAN,
    VERMILION,
    WHITE,
    both,
    dots,
    inked,
    pen,
    wash,
)
from ludopress.games.tomorrowz_end.draw.monsters import armour, monster
from ludopress.games.tomorrowz_end.draw.ornament import diaper, gilded, ribbon
from ludopress.games.tomorrowz_end.spec import PIECES, Lair, Portrait
from ludopress.kit import (
    Box,
    Group,
    Item,
    Scene,
    Shared,
    blaming,
    circle,
    ellipse,
    joined,
    line,
    linear,
    mix,
    place,
    rect,
    text,
    text_box,
)

_STOREY = TOWER.height / PIECES
_WALL = "#cdbb95"


def room_box(floor: int) -> Box:
    """Floors are counted from the top."""
    return Box(TOWER.x + 4, TOWER.y + _STOREY * floor + 5, TOWER.width - 8, _STOREY - 7.5)


def tower(lairs: tuple[Lair, ...], low_ink: bool) -> list[Item]:
    x, y, width, height = TOWER
    courses = joined(
        line((x, y + 4 * n), (x + width, y + 4 * n))
        + joined(
            line((x + at, y + 4 * n), (x + at, y + 4 * n + 4))
            for at in range(2 + n % 2 * 4, int(width), 8)
        )
        for n in range(int(height / 4) + 1)
    )
    merlons = "".join(f"v-5h{(width + 6) / 15}v5h{(width + 6) / 15}" for _ in range(7))
    items: list[Item] = [
        wash(rect(x + 2, y, width + 1.5, height + 4), INK, 0.25),
        place([jester()], x + width / 2, y - 22, scale=0.4),
        inked(rect(x, y, width, height + 8), WHITE if low_ink else _WALL, 0.6),
        pen(courses, 0.2, BRONZE),
        inked(f"M{x - 3} {y + 1}V{y - 4}{merlons}v-5H{x + width + 3}V{y + 1}Z", TAN, 0.5),
    ]
    for floor, lair in enumerate(lairs):
        box = room_box(floor)
        with blaming("lairs", floor):
            items.append(place(_room(lair, box.width, box.height, low_ink), box.x, box.y))
    return items


def _room(lair: Lair, width: float, height: float, low_ink: bool) -> list[Item]:
    walls, floor = rect(0, 0, width, height, 3), height - 11
    flags = joined(
        rect(n * 6 + row % 2 * 3 - 3, floor + row * 2.75, 3, 2.75)
        for n in range(14)
        for row in range(4)
    )
    paper = linear((0, 0), (0, floor), mix(TAN, CRIMSON, 0.25), PARCHMENT)
    inside: Scene = [
        wash(walls, WHITE if low_ink else paper),
        diaper(rect(0, 0, width, floor), TAN, 5),
        wash(rect(0, floor, width, 11), IVORY),
        wash(flags, TAN if low_ink else VERMILION, 0.75),
        pen(line((0, floor), (width, floor)), 0.35),
        place([furniture(lair.portrait)], 43.5, floor + 1),
        wash(ellipse(19, height - 5.5, 16, 2.4), INK, 0.35),
        place([monster(lair.portrait)], 19, height - 22, scale=0.33),
    ]
    door = width - 13
    return [
        Group(inside, clip=walls),
        gilded(walls, 0.9),
        inked(f"M{door - 11} {height - 1}V17a11 11 0 0 1 22 0V{height - 1}Z", BRONZE, 0.4),
        pen("".join(f"M{door + dx} 9V{height - 1}" for dx in (-5.5, 0, 5.5)), 0.2),
        inked(circle(door, 17, 8.6), IVORY, 0.35),
        place([armour(lair.emblem)], door, 17, scale=0.14),
        inked(rect(door - 10.5, 26.5, 21, height - 28.5, 1), IVORY, 0.3),
        text("Escape hatch", door, 30.2, STORY.but(size=8.5, colour=CRIMSON, weight=600)),
        text_box(
            lair.piece,
            Box(door - 10, 31, 20, height - 33.5),
            BODY.but(size=9.5, weight=700, leading=0.95),
            valign="middle",
            min_size=6,
        ),
        inked(rect(4, height - 6, 30, 5, 1), IVORY, 0.3),
        text_box(
            f"The {lair.monster}",
            Box(4.5, height - 6, 29, 5),
            BODY.but(size=10, weight=700, leading=0.8),
            valign="middle",
            min_size=6,
        ),
        ribbon(lair.room, Box(13, -3.2, width - 26, 7), 12),
    ]


@cache
def furniture(portrait: Portrait) -> Shared:
    """What stands in a monster's room: 16 wide and 26 high, on (0, 0)."""
    table = inked("M-8 -9H8V-7.5H6.5V0H5V-7.5H-5V0H-6.5V-7.5H-8Z", BRONZE, 0.3)
    items: list[Item]
    match portrait:
        case "lever":
            items = [
                table,
                pen("M-3.5 -19C-3 -26 5 -25 4.5 -15", 0.7, SLATE),
                inked("M-4.6 -19H-2.4V-16A3.7 3.7 0 1 1 -4.6 -16Z", VERMILION, 0.3),
                inked("M3.6 -15.5H5.4V-13L7.4 -9H1.6L3.6 -13Z", OLIVE, 0.3),
                wash(dots([(-4.6, -13.4), (-2.6, -12)], 0.6), IVORY),
            ]
        case "flatterer":
            items = [
                inked(both("M0 -6H-1V-2L-5 0H0"), BRONZE, 0.3),
                inked(ellipse(0, -15, 7, 10) + circle(0, -26, 1.4), GOLD, 0.3),
                inked(ellipse(0, -15, 5.3, 8.3), "#dfe8e6", 0.3),
                pen("M-3 -15L2 -21M-3 -11L3.4 -18.6", 0.6, WHITE),
            ]
        case "hoarder":
            stacks = [
                (x, -10.2 - 1.2 * n)
                for x, tall in ((-7, 5), (-2.2, 10), (2.6, 7))
                for n in range(tall)
            ]
            items = [
                table,
                inked(joined(rect(x, y, 4.4, 1.2, 0.5) for x, y in stacks), PALE_GOLD, 0.25),
            ]
        case "gloom":
            items = [
                inked("M-6.5 -5V-19Q-6 -24 0 -27Q6 -24 6.5 -19V-5Z", SLATE, 0.4),
                wash("M2 -22A4.4 4.4 0 1 0 3.4 -14A5 5 0 0 1 2 -22Z", PALE_GOLD),
                wash(dots([(-3.4, -9), (3, -10), (3.6, -19)], 0.45), IVORY),
                inked(rect(-7.5, -5.5, 15, 1.6), TAN, 0.3),
            ]
        case "gnaw":
            spines = (VERMILION, GOLD, OLIVE, IVORY, SLATE)
            items = [inked(rect(-7.5, -25, 15, 25), BRONZE, 0.35)]
            for shelf in range(3):
                foot = -1.5 - 7.8 * shelf
                items.append(wash(rect(-6.3, foot - 6.6, 12.6, 6.6), INK))
                for n in range(6):
                    tall = 4.6 + (n * 2 + shelf) % 3 * 0.7
                    items.append(
                        inked(
                            rect(n * 2 - 6, foot - tall, 2, tall), spines[(n + 2 * shelf) % 5], 0.2
                        )
                    )
    return Shared(items)
