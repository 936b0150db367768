"""Tokens, markers, standees and dice."""

from collections.abc import Iterator

from ludopress.games.odd_places.draw.look import (
    CLASS_COLOURS,
    CLASS_ICONS,
    HEADING,
    INK,
    MANILA,
    NIGHT,
    PAPER,
    RED,
    TORCH,
    WHITE,
    YELLOW,
    Ink,
    sign,
)
from ludopress.games.odd_places.draw.people import figure
from ludopress.games.odd_places.draw.stills import sighting
from ludopress.games.odd_places.spec import COMPASS, MOST_DICE, SUCCESSES, OddSpec
from ludopress.kit import (
    Box,
    Component,
    Item,
    Problems,
    Scene,
    Shape,
    Shared,
    Stream,
    blaming,
    circle,
    die_net,
    die_stickers,
    glow,
    joined,
    mix,
    place,
    polygon,
    readable_on,
    rect,
    standee,
    star,
    text,
    text_box,
    token,
)

TOKEN, SMALL, TAG, DIE = 16.0, 12.0, 22.0, 16.0
STANDEE = 18.0, 32.0
_PIPS = {
    1: [(0, 0)],
    2: [(-1, -1), (1, 1)],
    3: [(-1, -1), (0, 0), (1, 1)],
    4: [(-1, -1), (-1, 1), (1, -1), (1, 1)],
}


def _face(emblem: str, word: str, colour: str, ink: Ink, size: float = TOKEN) -> Scene:
    """The colour runs past the cut, so that no edge shows which token is which."""
    mark = mix(colour, INK, 0.5) if ink.low else readable_on(colour)
    half = size / 2
    label = HEADING.but(size=6, colour=mark, align="centre", tracking=0)
    art = [sign(emblem, half, half - 1.9, size * 0.47, mark), text(word, half, size * 0.81, label)]
    plain = [sign(emblem, half, half, size * 0.6, mark)]
    return [
        Shared(
            [*ink.rich(Shape(circle(half, half, half - 0.6), colour)), *(art if word else plain)]
        )
    ]


def draw_tokens(spec: OddSpec, ink: Ink) -> list[Component]:
    counts, rim = spec.tokens, None if ink.low else NIGHT

    def two_faced(
        name: str, front: Scene, back: Scene | None = None, size: float = TOKEN
    ) -> Component:
        count = getattr(counts, name.replace("-", "_"))
        return token(f"{name}-tokens", front, back or front, size=size, count=count, ground=rim)

    trail, cover = _face("forest", "", "#24402c", ink), _face("hide", "", "#2c3440", ink)
    door = _face("secret-door", "", YELLOW, ink, SMALL)
    return [
        two_faced("fate", _face("fate", "FATE", RED, ink)),
        two_faced("item", _face("backpack", "ITEM", "#dcc28c", ink)),
        two_faced("popcorn", _face("popcorn", "POPCORN", YELLOW, ink)),
        two_faced(
            "padlock",
            _face("padlock", "LOCKED", "#56606a", ink),
            _face("padlock-open", "OPEN", "#c4ccd0", ink),
        ),
        two_faced("prey", _face("prey", "PREY", "#7a1c18", ink)),
        two_faced("footage", _face("footage", "FOOTAGE", "#8fd0ea", ink)),
        two_faced("turn", _face("clockwise-rotation", "", TORCH, ink, SMALL), size=SMALL),
        two_faced("foliage", _face("fern", "FOLIAGE", "#3f7046", ink), trail),
        two_faced("path", _face("boot-prints", "PATH", "#e8cc90", ink), trail),
        two_faced("found", _face("worried-eyes", "FOUND", RED, ink), cover),
        two_faced("not-found", _face("hide", "NOT FOUND", "#b6e0b0", ink), cover),
        # Every room but the last could be a dead end.
        token(
            "secret-doors", door, door, size=SMALL, count=max(1, len(spec.rooms) - 1), ground=rim
        ),
    ]


def draw_markers(count: int, ink: Ink) -> Iterator[Component]:
    """One lies on a tile in place of that tile's cards."""
    for number in range(1, count + 1):
        face = _marker(number, SMALL / 2, SMALL / 2)
        yield token("markers", face, face, size=SMALL, ground=None if ink.low else NIGHT)


def draw_tags(count: int, ink: Ink) -> Iterator[Component]:
    """One heads the cards of its marker's tile, beside the map."""
    half, ground = TAG / 2, None if ink.low else MANILA
    for number in range(1, count + 1):
        face = [
            *_marker(number, half, 7.2),
            text("ON THIS TILE", half, 16.4, HEADING.but(size=7.5, align="centre")),
            Shape(polygon((half - 2, 18), (half + 2, 18), (half, 20.2)), INK),
        ]
        yield token("marker-tags", face, face, size=TAG, shape="square", ground=ground)


def _marker(number: int, x: float, y: float) -> list[Item]:
    """The bar shows which way up a 6 or a 9 is."""
    style = HEADING.but(size=17, align="centre", tracking=0)
    return [
        Shape(circle(x, y, SMALL / 2 - 0.7), WHITE, INK, 0.3),
        text(str(number), x, y - 0.6, style, middle=True),
        Shape(rect(x - 2.3, y + 2.7, 4.6, 1), RED),
    ]


def _caption(words: str, colour: str) -> Item:
    style = HEADING.but(size=7.5, colour=colour, align="centre", tracking=0, leading=0.98)
    return text_box(
        words.upper(), Box(0.8, 25, STANDEE[0] - 1.6, 6.6), style, valign="middle", min_size=6
    )


def draw_standees(spec: OddSpec, ink: Ink, problems: Problems) -> Iterator[Component]:
    middle = STANDEE[0] / 2
    for name, explorer in spec.explorers.items():
        with problems.catching(), blaming("explorers", name):
            front = [
                *ink.rich(glow(middle, 13, 13, explorer.portrait.coat, 0.45)),
                place(figure(explorer.portrait, 1), middle - 0.6, 6.6, scale=0.255),
                _caption(name, INK),
            ]
            yield standee(
                "explorer-standees", front, size=STANDEE, ground=None if ink.low else PAPER
            )
    backs = {
        kind: [
            sign(CLASS_ICONS[kind], middle, 13, 13, ink.on_dark(tint)),
            _caption(kind, ink.on_dark(tint)),
        ]
        for kind, tint in CLASS_COLOURS.items()
    }
    for name, one in spec.inhabitants.items():
        with problems.catching(), blaming("inhabitants", name):
            still = Box(0.6, 1, STANDEE[0] - 1.2, 23.6)
            front = [
                sighting(
                    still, one.icon, CLASS_COLOURS[one.kind], ink, Stream(name), outdoors=False
                ),
                _caption(name, ink.on_dark(WHITE)),
            ]
            ground = None if ink.low else NIGHT
            yield standee(
                "inhabitant-standees", front, backs[one.kind], size=STANDEE, ground=ground
            )


def _numbered(number: int, colour: str, lucky: str) -> Scene:
    """A 5 or a 6 shows a star for each success."""
    half = DIE / 2
    if not (successes := SUCCESSES[number]):
        return [
            Shape(
                joined(circle(half + 3.8 * x, half + 3.8 * y, 1.3) for x, y in _PIPS[number]),
                colour,
            )
        ]
    stars = (star(half + 6 * n - 3 * (successes - 1), 11.6, 2.7, 1.1) for n in range(successes))
    style = HEADING.but(size=19, colour=colour, align="centre")
    return [text(str(number), half, 5, style, middle=True), Shape(joined(stars), lucky)]


def _compass_face(face: str) -> Scene:
    half, style = DIE / 2, HEADING.but(align="centre")
    if len(face) == 1:
        return [
            Shape(circle(half, half, 6.2), stroke=INK, width=0.4),
            text(face, half, half, style.but(size=20), middle=True),
        ]
    emblem, colour = ("fate", RED) if face == "Fate" else ("clockwise-rotation", INK)
    return [sign(emblem, half, 6.4, 8.6, colour), text(face.upper(), half, 14, style.but(size=7.5))]


def draw_dice(ink: Ink) -> list[Component]:
    white = [_numbered(number, INK, RED) for number in SUCCESSES]
    border = [Shape(rect(0.9, 0.9, DIE - 1.8, DIE - 1.8, 1.5), stroke=INK, width=1)] * ink.low
    black = [
        [*border, *_numbered(n, ink.on_dark(WHITE), ink.on_dark("#ff7a64"))] for n in SUCCESSES
    ]
    compass = [_compass_face(face) for face in COMPASS]
    brass = None if ink.low else "#e8cc90"
    return [
        die_net("white-dice", white, size=DIE, count=MOST_DICE),
        die_net("black-dice", black, size=DIE, count=MOST_DICE, ground=None if ink.low else NIGHT),
        die_net("compass-die", compass, size=DIE, ground=brass),
        die_stickers("compass-stickers", compass, size=DIE, ground=brass),
    ]
