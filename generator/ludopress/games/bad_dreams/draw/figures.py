"""The child and the three apparitions. Each stands in a box 100 wide and 150 tall."""

from functools import cache
from typing import Literal

from ludopress.games.bad_dreams.draw.look import (
    CREAM,
    GOLD,
    INK,
    MOSS,
    PLUM,
    ROSE,
    RUST,
    SKIN,
    TEAL,
    WHITE,
    WOOD,
    body,
    both_sides,
    dark,
    eye,
    inked,
    limb,
    pale,
    pen,
    wash,
)
from ludopress.games.bad_dreams.spec import Kind
from ludopress.kit import Group, Item, Shared, circle, ellipse, glow, joined, line, place, star

Who = Kind | Literal["child"]
_PYJAMAS, _HAIR, _BOG = "#7fb4e6", "#7a4326", "#b9c9a4"


@cache
def figure(who: Who) -> Shared:
    draw = {"child": _child, "imp": _imp, "frog": _frog, "kikimora": _kikimora}[who]
    return Shared([wash(ellipse(50, 146, 38, 4), INK, 0.25), *draw()])


def head(*, asleep: bool) -> list[Item]:
    """The child's, in a nightcap. The face is 50 wide, about (0, 0)."""
    bands = joined(line((x, -60), (x - 22, 0)) for x in range(-14, 70, 14))
    if asleep:
        face: list[Item] = [
            both_sides([pen("M5 4Q10 9 16 4", 1.8), pen("M6-4Q11-2 16-2", colour=_HAIR)]),
            pen("M-4 16Q-2 14 0 16Q2 18 4 16", 1.5),
        ]
    else:
        face = [eye(-10, 3, 6, look=-0.3), eye(10, 3, 6, look=-0.3)]
        face.append(inked(ellipse(0, 16.5, 3.2, 3.8), dark(RUST, 0.5), 1.1))
    return [
        both_sides([inked(circle(24, 4, 5), SKIN)]),
        inked(ellipse(0, 1, 24, 23), SKIN),
        both_sides([wash(ellipse(16, 13, 4.5, 3), ROSE, 0.85)]),
        *face,
        pen("M-2 10Q0 12 2 10", 1.2, dark(SKIN, 0.5)),
        inked("M-25 0Q-28-18 0-20Q28-18 25 0Q20-4 18-10Q12-4 7-10Q0-3-5-10Q-12-4-18-9Z", _HAIR),
        body("M-25-14Q-20-42 8-42Q34-42 40-14Q32-24 24-26L25-14Z", RUST, pen(bands, 5, CREAM)),
        inked("M-27-11Q0-22 27-11Q29-16 26-19Q0-29-26-19Q-29-16-27-11Z", CREAM),
        inked(circle(40, -11, 5.5), GOLD),
    ]


def _child() -> list[Item]:
    stripes = pen(joined(line((x, 66), (x - 3, 140)) for x in range(20, 90, 8)), 2.6, WHITE)
    legs = "M34 106L64 106Q76 114 73 134L60 135Q60 124 52 120Q42 134 24 133L21 121Q32 120 34 106Z"
    return [
        glow(86, 66, 20, GOLD, 0.9),
        inked("M60 134L73 133Q86 137 85 144L60 144Z", RUST),
        inked("M23 120L25 133Q20 145 12 143Q12 130 15 121Z", RUST),
        body(legs, _PYJAMAS, stripes),
        limb("M38 80Q26 84 21 94", _PYJAMAS, 9),
        limb("M60 80Q70 94 80 91", _PYJAMAS, 9),
        body("M36 72L61 72Q68 92 68 111Q49 117 30 111Q30 90 36 72Z", _PYJAMAS, stripes),
        *(inked(circle(50, y, 1.9), GOLD, 0.9) for y in (88, 97, 106)),
        both_sides([inked("M49 76L63 73L58 84Z", WHITE, 1.2)], 49),
        inked(circle(19, 98, 5), SKIN),
        inked("M83 72H89V86H83Z", CREAM, 1.2),
        inked("M86 58Q93 67 86 71Q80 67 86 58Z", GOLD, 1),
        inked(circle(84, 91, 5), SKIN),
        inked("M76 85H96Q93 90 86 90Q79 90 76 85Z", GOLD, 1.2),
        place(head(asleep=False), 48, 52, scale=1.05, angle=-4),
    ]


def _imp() -> list[Item]:
    bandage = pen("M52 126L70 121M53 132L73 127M60 138L72 128", 1, dark(CREAM, 0.45))
    grin = "M28 62Q48 72 69 59Q66 78 49 78Q34 78 28 62Z"
    teeth = "M28 60L36 72L40 64L45 74L50 65L55 73L59 63L64 70L69 57Z"
    return [
        limb("M36 114Q8 122 12 102Q15 92 11 86", dark(RUST, 0.15), 3),
        inked("M9 74L19 88L11 86L3 91Z", dark(RUST, 0.15)),
        limb("M42 114L37 128L40 140", RUST, 6),
        inked("M44 138L45 146H27Q29 138 44 138Z", dark(WOOD, 0.6)),
        limb("M56 114L66 116L61 125", RUST, 6),
        body("M54 123Q62 118 68 123Q78 128 74 134Q64 140 55 134Z", CREAM, bandage),
        limb("M80 88L86 145", WOOD, 3.5),
        limb("M71 86Q80 91 89 84", WOOD, 4),
        body(ellipse(49, 98, 19, 22), RUST, wash(ellipse(48, 104, 12, 14), pale(GOLD, 0.1))),
        pen("M46 107Q48 110 51 107", 1.1),
        limb("M62 83Q80 76 91 92L85 108", RUST, 5),
        inked(circle(83, 110, 4.6), RUST),
        limb("M35 86L25 98L33 104", RUST, 5),
        body("M29 40Q13 26 24 6Q27 24 42 31Z", CREAM, pen("M18 22L30 19M22 32L36 26", colour=WOOD)),
        body(
            "M56 31Q66 27 68 16L72 20L77 15Q80 32 68 40Z", CREAM, pen("M64 24L78 28", colour=WOOD)
        ),
        both_sides(
            [body("M26 47Q12 46 2 36Q3 62 27 63Z", RUST), wash("M24 52L9 45Q13 57 24 58Z", ROSE)],
            48,
        ),
        body("M48 29Q74 29 74 55Q74 76 49 84Q23 76 22 55Q22 29 48 29Z", RUST),
        inked("M40 31L43 20L48 27L53 19L56 31Q48 35 40 31Z", INK, 1),
        eye(37, 50, 6.5, GOLD),
        eye(59, 49, 7.5, GOLD),
        pen("M29 40L44 46M52 44L68 36", 3),
        body(grin, dark(PLUM, 0.5), wash(teeth, WHITE)),
        inked("M46 54Q57 57 50 62Q44 62 44 58Z", dark(RUST, 0.15), 1.1),
    ]


def _frog() -> list[Item]:
    lining = "#b3284a"
    cape = "M40 76Q14 70 2 56Q8 74 2 92Q12 96 6 116Q16 116 16 136L50 138V76Z"
    warts = [(26, 56, 2), (33, 52, 1.3), (73, 55, 2.2), (79, 61, 1.4), (67, 52, 1.2)]
    freckles = wash(joined(circle(*wart) for wart in warts), dark(MOSS))
    half: list[Item] = [
        body(cape, "#2e2148", pen("M36 80L4 91M36 82L8 115M38 84L18 134", 1.2, "#6c5596")),
        inked("M42 84Q14 66 7 26Q24 38 50 44Z", lining),
        body("M36 112Q16 98 12 114Q11 130 30 140L42 136Z", MOSS),
        inked("M34 136L14 139L19 142L12 146L24 145L24 148L40 143Z", MOSS, 1.4),
    ]
    belly = wash(ellipse(50, 114, 15, 24), pale(GOLD, 0.6))
    ribs = pen("M39 110Q50 114 61 110M38 119Q50 123 62 119M40 128Q50 132 60 128", 0.9, dark(GOLD))
    socket: list[Item] = [
        body(circle(33, 39, 12.5), MOSS),
        eye(33, 39, 8, GOLD),
        pen("M23 30L42 36", 3),
    ]
    chin = wash("M10 66Q50 80 90 66V95H10Z", pale(MOSS, 0.5))
    return [
        both_sides(half, 50),
        body("M32 78H68Q80 110 68 136Q50 144 32 136Q20 110 32 78Z", MOSS, belly, ribs),
        both_sides(
            [limb("M30 92Q24 106 41 104", MOSS, 5), limb("M41 104L46 99M41 104L47 106", MOSS, 2)],
            50,
        ),
        body("M50 40Q84 40 87 65Q86 87 50 87Q14 87 13 65Q16 40 50 40Z", MOSS, chin, freckles),
        inked("M42 41Q50 37 58 41L50 53Z", INK, 1),
        both_sides(
            [*socket, inked("M30 70L35 85L40 72Z", WHITE, 1.2), wash(circle(46, 59, 1.2), INK)], 50
        ),
        pen("M18 64Q22 70 50 73Q78 70 82 64", 2),
        both_sides([inked("M50 91L38 86V97Z", lining, 1.2)], 50),
        inked(circle(50, 91, 3), GOLD, 1.1),
    ]


def _kikimora() -> list[Item]:
    dots = [(48, 14), (60, 18), (68, 30), (70, 44), (58, 29), (38, 20), (64, 55)]
    flowers = wash(joined(star(x, y, 3.2, 1.6, 6) for x, y in dots), GOLD)
    zigzag = line(*((x, 108 + x % 8 * 1.2) for x in range(20, 92, 4)))
    hem = pen(zigzag, 1.6, GOLD), pen("M20 103H90", 2.4, RUST)
    skirt = "M42 72H68Q80 96 86 122L77 118L72 126L64 119L56 127L48 119L39 126L34 118L25 122Z"
    claw = "M0 0L-2 20M-2 20L-13 24M-2 20L-5 25M-2 20L6 24"
    hair = "M36 38Q26 62 30 84M40 44Q33 62 38 76M68 44Q86 56 84 78M70 40Q92 46 93 66"
    return [
        *(place([limb(claw, GOLD, 2.4, 1.3)], x, 120) for x in (46, 68)),
        limb(hair, "#8fa39a", 2.6, 1.1),
        body(skirt, dark(TEAL, 0.25), *hem),
        limb("M44 70L28 88L15 78", _BOG, 3.4),
        limb("M15 78L8 72M15 78L7 79M15 78L14 69", _BOG, 1.6, 1.2),
        pen("M8 80V104", 1, "#8fa39a"),
        inked("M8 100L9.5 106L8 134L6.5 106Z", WOOD, 1),
        body(ellipse(8, 115, 5, 8), CREAM, pen("M2 110L14 114M2 115L14 119", 0.8, WOOD), width=1.2),
        limb("M72 86L76 96M64 90L65 99M56 95V102M48 90L46 98M41 85L38 92", GOLD, 1.2, 0.8),
        body(
            "M44 56Q72 48 80 80L56 97L33 80Q34 64 44 56Z",
            PLUM,
            pen("M33 75L56 91L80 75", colour=GOLD),
        ),
        limb("M74 74Q90 92 70 94", _BOG, 3.4),
        inked("M62 14Q70 0 80 5Q76 12 68 16Q84 10 88 20Q78 24 66 20Z", dark(RUST, 0.15)),
        body("M50 8Q76 10 76 40Q74 62 52 68Q30 60 28 36Q28 12 50 8Z", dark(RUST, 0.15), flowers),
        body("M46 22Q62 24 63 42Q62 58 42 66Q32 58 31 40Q32 24 46 22Z", _BOG),
        inked("M31 36Q32 20 48 21Q60 22 63 38Q54 32 48 25Q40 32 31 36Z", "#8fa39a", 1.2),
        eye(37, 39, 4.6, GOLD, -0.3),
        eye(52, 40, 5.8, GOLD, -0.3),
        pen("M32 32L41 36M47 35L59 32", 2.2),
        pen("M38 57Q48 61 56 52", 1.5),
        inked("M46 58.5L48 63L50 57.5Z", WHITE, 0.8),
        body("M44 42Q20 40 4 60Q26 51 45 52Q48 47 44 42Z", pale(GOLD, 0.15)),
        Group((wash(circle(37, 46.5, 1), INK), pen("M14 53Q28 47 44 49", 0.8, dark(GOLD)))),
    ]
