"""The explorers. A head is drawn about (0, 0), and is 20 across."""

from ludopress.games.odd_places.cards import Portrait
from ludopress.games.odd_places.draw.look import BLACK, INK, RED, TORCH, WHITE, glow
from ludopress.kit import Item, Shape, circle, ellipse, joined, mix, path, place, polar, rect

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


def head(look: Portrait, glance: float) -> list[Item]:
    """``glance`` runs from -1 to 1: nobody here looks straight at the camera."""
    shadow, eyes = mix(look.skin, "#3a1410", 0.35), (-4.2, 4.2)
    beard = "M-9.8 1Q-10 14.6 0 15Q10 14.6 9.8 1Q8 6 4 5.4Q0 4 -4 5.4Q-8 6-9.8 1Z"
    brows = "M-6.8-3.6Q-4.6-4.4-2.2-5.2M6.8-3.6Q4.6-4.4 2.2-5.2"
    return [
        Shape(joined(ellipse(x, 0.6, 1.8, 2.8) for x in (-10, 10)), shadow),
        _filled("M-10-3Q-10-13 0-13Q10-13 10-3Q10 12 0 13Q-10 12-10-3Z", look.skin),
        Shape(path("M5-12Q10-10 10-3Q10 12 0 13Q8 7 5-12Z"), shadow, opacity=0.55),
        *([Shape(path(beard), look.hair)] if "beard" in look.wears else []),
        Shape(joined(ellipse(x, -0.8, 2.3, 1.6) for x in eyes), WHITE, INK, 0.35),
        Shape(joined(circle(x + glance, -0.8, 1.1) for x in eyes), INK),
        Shape(joined(circle(x + glance - 0.4, -1.2, 0.35) for x in eyes), WHITE),
        Shape(path(brows), stroke=mix(look.hair, BLACK, 0.4), width=0.85),
        Shape(path("M.4 0L1.6 3.8Q0 4.9-1.4 4"), stroke=shadow, width=0.6),
        _filled(f"M-2.8 8Q0 6.8 2.8 {8 - glance / 2}Q0 9.6-2.8 8Z", mix(look.skin, "#7a1c1c", 0.6)),
        _curls(look, 9, 3, 200, 340)
        if look.cut == "curls"
        else _filled(_FRINGES[look.cut], look.hair),
        *_headgear(look),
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
            glow((0, -11.6), 9, WHITE, 0.8),
            Shape(circle(0, -11.6, 2.8), WHITE, INK, 0.8),
        ],
        "phones": [
            Shape(path("M-11.6-1Q-13-16.4 0-16.4Q13-16.4 11.6-1"), stroke="#c8ccd0", width=1.5),
            Shape(rect(-14, -4, 4.4, 9.4, 2) + rect(9.6, -4, 4.4, 9.4, 2), RED, INK, 0.4),
        ],
    }
    return [item for name in look.wears for item in gear[name]]


def bust(look: Portrait, glance: float) -> list[Item]:
    """Head and shoulders, down to y = 36."""
    dark = mix(look.coat, BLACK, 0.35)
    return [
        *hair_behind(look),
        _filled("M-24 36Q-24 19-8 16H8Q24 19 24 36Z", look.coat),
        Shape(path("M12 17Q24 20 24 36H15Z"), dark, opacity=0.6),
        _filled("M-6 16L-3 36H3L6 16Z", "#d8d2c0"),
        _filled("M-4.2 9V17Q0 22 4.2 17V9Z", mix(look.skin, "#3a1410", 0.25)),
        _filled("M-5 13L-11 17L-7 24L-3 27ZM5 13L11 17L7 24L3 27Z", dark),
        Shape(
            path("M-15.6 19Q-13.6 27-14.4 36M15.6 19Q13.6 27 14.4 36"),
            stroke="#2a2622",
            width=2.8,
            cap="butt",
        ),
        *head(look, glance),
    ]


def figure(look: Portrait, glance: float) -> list[Item]:
    """At full length with a torch, from y = -20 to y = 70."""
    dark = mix(look.coat, BLACK, 0.3)
    return [
        *hair_behind(look),
        Shape(rect(-15, 15, 30, 24, 5), "#3a342c"),
        _filled("M-10 42L-11.6 66H-3L0 49L3 66H11.6L10 42Z", "#36465a"),
        _filled("M-12 64H-2.6V70H-16Q-16 66-12 64ZM12 64H2.6V70H16Q16 66 12 64Z", "#5a3c24"),
        Shape(path("M-11 18Q-19 27-16 39M11 18Q18 26 14 33"), stroke=dark, width=6.4),
        _filled("M-11.6 45Q-14 16-6 13H6Q14 16 11.6 45Z", look.coat),
        Shape(path("M0 15V45M-8 15V31M8 15V31"), stroke=dark, width=1.3),
        place(
            [Shape(rect(-2, -1.8, 10, 3.6) + rect(6, -2.8, 3.4, 5.6), "#c8ccd0", INK)],
            13,
            34,
            angle=15,
        ),
        Shape(circle(-15.6, 42, 2.9) + circle(13.6, 34, 2.9), look.skin),
        glow((23, 36.6), 10, TORCH, 0.9),
        *head(look, glance),
    ]
