"""The explorers. A head is drawn about (0, 0), and is 20 across."""

from collections.abc import Sequence
from typing import TypeVar

from ludopress.games.odd_places.draw.look import BLACK, INK, PHOSPHOR, RED, TORCH, WHITE, beam
from ludopress.games.odd_places.spec import Portrait
from ludopress.kit import (
    Brush,
    Group,
    Item,
    Shape,
    Stream,
    circle,
    ellipse,
    glow,
    joined,
    linear,
    mix,
    path,
    place,
    polar,
    rect,
)

T = TypeVar("T")

_STEEL, _CASE = "#c8ccd0", "#34383e"
_JAWS = (
    "Q10 12 0 13Q-10 12-10-3Z",
    "Q10.4 6 8 10Q5 13.4 0 13.4Q-5 13.4-8 10Q-10.4 6-10-3Z",
    "Q10 6 4 12Q0 15-4 12Q-10 6-10-3Z",
    "Q12.4 12.4 0 12.8Q-12.4 12.4-10-3Z",
)
_NOSES = (
    "M.4 0L1.6 3.8Q0 4.9-1.4 4",
    "M-1.9 3.2Q-2.6 4.6-1 4.5Q0 5.2 1 4.5Q2.6 4.6 1.9 3.2",
    "M1-1Q2.8 4 1.6 4.6H-1",
)
# The brows, how wide the eyes are, the mouth, and any teeth.
_MOODS = (
    (
        "M-6.8-4Q-5-5.8-2.2-5.8M6.8-4Q5-5.8 2.2-5.8",
        4.2,
        "M-1.8 9.4Q-2 6.6 0 6.6Q2 6.6 1.8 9.4Z",
        "",
    ),
    ("M-6.8-3.4L-2-3M2-4.4Q4.6-6.4 7-4.6", 2.4, "M-2.8 8.4Q0 7.4 3 8Z", ""),
    ("M-7-4.6L-2-3.2M7-4.6L2-3.2", 2.7, "M-3 8Q0 8.8 3.4 7Q0 9.2-3 8Z", ""),
    (
        "M-7-4Q-4.6-5.6-2-4.4M7-4Q4.6-5.6 2-4.4",
        3.2,
        "M-3.8 6.8Q0 7.6 3.8 6.8Q0 12.6-3.8 6.8Z",
        "M-3.1 7.2Q0 7.8 3.1 7.2L2.3 8.4H-2.3Z",
    ),
    (
        "M-6.8-3.6Q-4.6-4.4-2.2-5.2M6.8-3.6Q4.6-4.4 2.2-5.2",
        3.6,
        "M-3.4 9Q-3.4 6.8 0 7Q3.4 6.8 3.4 9Q0 8.6-3.4 9Z",
        "M-2.9 8.5Q-2.6 7.3 0 7.4Q2.6 7.3 2.9 8.5Z",
    ),
)
_COLLARS = (
    ("M-5 13L-11 17L-7 24L-3 27ZM5 13L11 17L7 24L3 27Z",),
    ("M-5 12Q-14 12-12 19Q-7 25 0 24Q7 25 12 19Q14 12 5 12Q6 19 0 22Q-6 19-5 12Z",),
    ("M2 20L3 34H9L7 18Z", "M-7 13Q0 17 7 13Q10 17 8 20Q0 25-8 20Q-10 17-7 13Z"),
)
_FRINGES = {
    "short": "M-10.6-1Q-13-15 0-15.4Q13-15 10.6-1L8.6-7Q3-6 -3-9.4Q-7-8-8.8-6Z",
    "long": "M-11 4Q-14-15 0-15.2Q14-15 11 4Q9-6 1-10Q-8-7-11 4Z",
    "bob": "M-11.4 3Q-14-15.4 0-15.4Q14-15.4 11.4 3L8.8-5.6Q0-7.4-8.8-5.6Z",
    "bun": "M-10.4-1Q-12-14.6 0-14.6Q12-14.6 10.4-1Q8-8 0-10.4Q-8-8-10.4-1Z",
    "shaved": "M-10-3Q-10.6-13.6 0-13.6Q10.6-13.6 10-3Q8-10 0-10Q-8-10-10-3Z",
}
_BEHIND = {
    "long": "M-11-6Q-16 10-13 23H13Q16 10 11-6Z",
    "bob": "M-11.6-6Q-15 6-11.6 12H11.6Q15 6 11.6-6Z",
    "bun": "M-5-17a5 4.6 0 1 1 10 0a5 4.6 0 1 1-10 0Z",
}


def _filled(data: str, colour: str) -> Shape:
    return Shape(path(data), colour, mix(colour, BLACK, 0.55), 0.35)


def _curls(look: Portrait, radius: float, size: float, start: int, end: int) -> Shape:
    puffs = (circle(*polar(0, -3, radius, a), size) for a in range(start, end + 1, 20))
    return Shape(joined(puffs), look.hair)


def hair_behind(look: Portrait) -> list[Item]:
    if look.cut == "curls":
        return [_curls(look, 11.4, 4.4, 150, 390)]
    return [_filled(_BEHIND[look.cut], look.hair)] if look.cut in _BEHIND else []


def _trait(look: Portrait, name: str, choices: Sequence[T]) -> T:
    """What a portrait does not say is settled by its colours, so that no two look alike."""
    return Stream(f"{name} {look.skin} {look.hair} {look.coat}").choice(choices)


def head(look: Portrait, glance: float) -> list[Item]:
    """``glance`` runs from -1 to 1: nobody here looks straight at the camera."""
    shadow = mix(look.skin, "#3a1410", 0.35)
    face = path("M-10-3Q-10-13 0-13Q10-13 10-3" + _trait(look, "jaw", _JAWS))
    light = linear((-10, 4), (10, -2), mix(look.skin, TORCH, 0.3), look.skin, look.skin, shadow)
    beard = "M-10 0Q-11 14.6 0 16Q11 14.6 10 0Q8 6 4 5.4Q0 4 -4 5.4Q-8 6-10 0Z"
    curly = look.cut == "curls"
    fringe = _curls(look, 9, 3, 200, 340) if curly else _filled(_FRINGES[look.cut], look.hair)
    sheen = "M-9-9q1-2.4 3.4-2M-3-13q2-1.6 4 0M5-12q2.4 0 3 2" if curly else "M-8-9Q-6-13-1-13.2"
    return [
        Shape(joined(ellipse(x, 0.6, 1.8, 2.8) for x in (-10, 10)), shadow, INK, 0.3),
        Shape(face, light, mix(look.skin, BLACK, 0.65), 0.45),
        Shape(joined(ellipse(x, 4.2, 2.3, 1.4) for x in (-6, 6)), "#d0503c", opacity=0.16),
        *([_filled(beard, look.hair)] if "beard" in look.wears else []),
        *_features(look, glance, shadow),
        fringe,
        Shape(path(sheen), stroke=mix(look.hair, TORCH, 0.35), width=0.7),
        *_headgear(look),
    ]


def _features(look: Portrait, glance: float, shadow: str) -> list[Item]:
    brows, opening, mouth, teeth = _trait(look, "mood", _MOODS)
    centres = (-4.2, 4.2)
    eyes = joined(
        path(f"M{x - 2.5}-.6q2.5 {-opening} 5 0q-2.5 {opening * 0.7}-5 0Z") for x in centres
    )
    lids = joined(path(f"M{x - 2.6}-.6q2.6 {-opening - 0.1} 5.2 0") for x in centres)
    pupils = [
        Shape(joined(circle(x + glance * 0.7, -0.9, size) for x in centres), colour)
        for size, colour in ((1.25, mix(look.hair, "#4a5a40", 0.5)), (0.7, BLACK))
    ]
    lips = mix(look.skin, "#7a1c1c", 0.6)
    return [
        Shape(eyes, WHITE),
        Group(pupils, clip=eyes),
        Shape(joined(circle(x + glance * 0.7 - 0.4, -1.2, 0.3) for x in centres), WHITE),
        Shape(lids, stroke=INK, width=0.7 if look.cut in _BEHIND else 0.45),
        Shape(path(brows), stroke=mix(look.hair, BLACK, 0.45), width=0.9),
        Shape(path(_trait(look, "nose", _NOSES)), stroke=mix(shadow, BLACK, 0.2), width=0.5),
        Shape(path(mouth), "#3a1014", lips, 0.7),
        *([Shape(path(teeth), WHITE)] if teeth else []),
    ]


def _headgear(look: Portrait) -> list[Item]:
    cloth = mix(look.coat, BLACK, 0.25)
    dome = "M-11-6Q-11-17.6 0-17.6Q11-17.6 11-6Z"
    rims = joined(rect(x, -3.2, 6.6, 5.2, 1.8) for x in (-7.5, 0.9)) + path("M-.9-1.4H.9")
    gear: dict[str, list[Item]] = {
        "beard": [],
        "glasses": [Shape(rims, stroke=INK, width=0.7)],
        "cap": [_filled(dome, cloth), _filled("M-12-5Q0-11 12-5Q0-6.6-12-5Z", look.coat)],
        "beanie": [_filled(dome, "#b8862c"), Shape(rect(-11.4, -9.6, 22.8, 4, 1.4), "#94681c")],
        "lamp": [
            _filled(dome, "#e8c838"),
            Shape(rect(-12, -7.2, 24, 1.6, 0.8), "#b09420"),
            glow(0, -11.6, 9, WHITE, 0.8),
            Shape(circle(0, -11.6, 2.8), WHITE, INK, 0.8),
        ],
        "phones": [
            Shape(path("M-11.6-1Q-13-16.4 0-16.4Q13-16.4 11.6-1"), stroke=_STEEL, width=1.5),
            Shape(rect(-14, -4, 4.4, 9.4, 2) + rect(9.6, -4, 4.4, 9.4, 2), RED, INK, 0.4),
        ],
    }
    return [item for name in look.wears for item in gear[name]]


def bust(look: Portrait, glance: float) -> list[Item]:
    """Head and shoulders, down to y = 36, with a piece of gear held up."""
    dark, tilt = mix(look.coat, BLACK, 0.35), glance * _trait(look, "tilt", (-6, -3, 4, 7))
    cloth = linear((-24, 0), (24, 0), mix(look.coat, TORCH, 0.2), look.coat, dark)
    straps = path("M-15.6 19Q-13.6 27-14.4 36M15.6 19Q13.6 27 14.4 36")
    return [
        place(hair_behind(look), angle=tilt),
        Shape(path("M-24 36Q-24 19-8 16H8Q24 19 24 36Z"), cloth, INK, 0.4),
        _filled("M-6 16L-3 36H3L6 16Z", "#d8d2c0"),
        _filled("M-4.2 9V17Q0 22 4.2 17V9Z", mix(look.skin, "#3a1410", 0.25)),
        *(_filled(part, dark) for part in _trait(look, "collar", _COLLARS)),
        Shape(straps, stroke="#2a2622", width=2.8, cap="butt"),
        Shape(rect(-16, 29, 3.6, 2.2) + rect(12.4, 29, 3.6, 2.2), stroke=_STEEL, width=0.5),
        place(head(look, glance), angle=tilt),
        place(_held(look), -18 * glance, 24, angle=-8 * glance),
    ]


def _held(look: Portrait) -> list[Item]:
    """A fist about (0, 0), round a camcorder, a torch or a radio."""
    gear: list[list[Item]] = [
        [
            Shape(rect(-5.5, -11, 11, 10, 1.6) + rect(-2, -13, 4, 2, 0.6), _CASE, INK, 0.4),
            Shape(circle(0, -6, 3.6), "#14303c", _STEEL, 0.8),
            Shape(circle(-1, -7, 0.9), WHITE),
            Shape(circle(4, -9.6, 0.7), "#f03a2e"),
        ],
        [
            *beam((0, -6), -90, 36, 0.7),
            Shape(path("M-1.8 7V-6L-3.4-9V-11H3.4V-9L1.8-6V7Z"), _STEEL, INK, 0.4),
            glow(0, -11, 7, TORCH, 1),
        ],
        [
            Shape(rect(-3.6, -11, 7.2, 14, 1.2) + rect(-2.8, -19, 1.2, 8, 0.6), _CASE, INK, 0.4),
            Shape(rect(-2.4, -9.6, 4.8, 2.6), PHOSPHOR),
            Shape(path("M-2.2-5.4h4.4M-2.2-4h4.4"), stroke=_STEEL, width=0.4),
        ],
    ]
    return [
        _filled("M-4 4H4L6 16H-6Z", mix(look.coat, BLACK, 0.15)),
        *_trait(look, "gear", gear),
        Shape(rect(-4.2, -2.4, 8.4, 7.6, 2.6), look.skin, mix(look.skin, BLACK, 0.65), 0.4),
        Shape(path("M-1 0h5M-1 2.4h5"), stroke=mix(look.skin, BLACK, 0.5), width=0.35),
    ]


def figure(look: Portrait, glance: float) -> list[Item]:
    """At full length, creeping to the right behind a torch, from y = -20 to y = 70."""
    dark = mix(look.coat, BLACK, 0.3)
    trousers = _trait(look, "trousers", ("#36465a", "#4a4636", "#2c2c32"))
    limb = Brush(INK, edge=0.6, line=0.6).limb

    def small(items: list[Item]) -> Item:
        return place(items, 1.5, -3.4, scale=0.84, angle=5)

    torch = [Shape(path("M-3-1.6H6L9-3V3L6 1.6H-3Z"), _STEEL, INK, 0.6)]
    cloth = linear((-10, 0), (11, 0), dark, look.coat, mix(look.coat, TORCH, 0.25))
    return [
        Shape(ellipse(0, 69, 22, 2.2), BLACK, opacity=0.25),
        Shape(rect(-20, 11, 16, 23, 4) + rect(-23, 22, 6, 10, 2), "#6a5638", INK, 0.6),
        Shape(rect(-21, 6, 15, 7, 3.5), "#4c6b5a", INK, 0.6),
        small(hair_behind(look)),
        limb("M-4 38L-7 52L-14 63", mix(trousers, BLACK, 0.2), 7.6),
        limb("M4 38L11 50L10 63", trousers, 7.6),
        Shape(path("M-18 61L-10 64L-6 70H-19ZM6 63H14L21 67V70H6Z"), "#5a3c24", INK, 0.6),
        limb("M7 14L13 25L19 23", dark, 5.4),
        Shape(path("M-11 40Q-12 12-4 8H6Q13 12 10 41Q0 44-11 40Z"), cloth, INK, 0.6),
        Shape(path("M3 11L2.4 42M4.6 32h4"), stroke=dark, width=1),
        Shape(path("M-5 9Q-1 16-8 28"), stroke="#2a2622", width=2.2),
        limb("M-6 15L-10 27L-3 34", look.coat, 5.4),
        place(torch, 20, 22, angle=-10),
        Shape(circle(-1, 35.6, 2.8) + circle(20, 22.4, 2.8), look.skin, INK, 0.5),
        glow(29, 20.4, 10, TORCH, 0.9),
        small(head(look, glance)),
    ]
