"""Takes the spec; returns the tiles, the markers, the coin, the dials and the dice."""

from ludopress.games.tomorrowz_end.draw.figures import (
    black_king,
    hourglass,
    jester,
    skull,
    white_king,
)
from ludopress.games.tomorrowz_end.draw.look import (
    BODY,
    BRONZE,
    CAPITALS,
    CRIMSON,
    FIGURES,
    GOLD,
    HERO_COLOURS,
    INK,
    IVORY,
    NIGHT,
    PALE_GOLD,
    VERMILION,
    WHITE,
    both,
    dots,
    inked,
    pen,
    wash,
)
from ludopress.games.tomorrowz_end.draw.monsters import armour
from ludopress.games.tomorrowz_end.draw.ornament import diaper, gilded, glory, ribbon
from ludopress.games.tomorrowz_end.spec import HEROES, TomorrowzSpec
from ludopress.kit import (
    Box,
    Component,
    Item,
    Printing,
    Scene,
    Sector,
    circle,
    die_net,
    die_stickers,
    icon,
    line,
    place,
    polar,
    readable_on,
    rect,
    spinner,
    star,
    text,
    tile,
    token,
    wedge,
)

TILE, MARKER, COIN, DIE = 19.0, 15.0, 32.0, 22.0
KINGS_DIAL, TRICKSTER_DIAL = 110.0, 80.0
_HORN = "M-2.5 -4.5Q-5 -5.6 -5.6 -8.4Q-8.6 -5 -5.6 -1.4Z"


def tiles(low_ink: bool) -> list[Component]:
    seats = range(len(HEROES))
    dark = None if low_ink else NIGHT
    reaper = [
        gilded(rect(1.3, 1.3, TILE - 2.6, TILE - 2.6, 1), 0.5),
        place([skull()], TILE / 2, 7.8, scale=0.5),
        text("Death", TILE / 2, 16.2, CAPITALS.but(size=7.5, colour=INK if low_ink else IVORY)),
    ]
    return [
        *(
            tile(
                "hero-tiles",
                hero_tile(seat),
                size=TILE,
                ground=None if low_ink else HERO_COLOURS[seat],
            )
            for seat in seats
        ),
        *(tile("trickster-tiles", trickster_tile(seat), size=TILE, ground=dark) for seat in seats),
        tile("Death-tile", reaper, size=TILE, ground=None if low_ink else CRIMSON),
        *(
            token("hatch-markers", _marker(seat), size=MARKER, ground=None if low_ink else BRONZE)
            for seat in seats
        ),
    ]


def hero_tile(seat: int) -> Scene:
    panel = rect(2, 2, TILE - 4, TILE - 4, 1)
    items: list[Item] = [wash(panel, IVORY), diaper(panel, PALE_GOLD, 3.75), gilded(panel, 0.5)]
    if len(HEROES[seat]) == 1:
        return [*items, _mark(seat, TILE / 2, TILE / 2, 13, HERO_COLOURS[seat])]
    name = text(HEROES[seat], TILE / 2, 15.4, FIGURES.but(size=8.5))
    return [*items, _mark(seat, TILE / 2, 7.8, 10, HERO_COLOURS[seat]), name]


def trickster_tile(seat: int) -> Scene:
    """A horned imp who wears his hero's mark."""
    imp = [
        inked(both(_HORN), GOLD, 0.3),
        inked(circle(0, 1, 6.9), HERO_COLOURS[seat], 0.3),
        pen(circle(0, 1, 6.5), 0.5, PALE_GOLD),
        _mark(seat, 0, 1, 9.5, WHITE),
    ]
    return [place(imp, TILE / 2, TILE / 2)]


def _marker(seat: int) -> Scene:
    half = MARKER / 2
    return [
        pen("".join(f"M{x} 0V{MARKER}" for x in (3, 6, 9, 12)), 0.25),
        inked(circle(half, half, 4.9), IVORY, 0.35),
        _mark(seat, half, half, 7.4, HERO_COLOURS[seat]),
    ]


def _mark(seat: int, x: float, y: float, size: float, colour: str) -> Item:
    """A hero's letter. The Reporter has a quill."""
    if len(HEROES[seat]) > 1:
        return icon("quill-ink", x, y, size * 0.92, colour)
    style = FIGURES.but(font="Vollkorn", weight=800, size=size * 3, colour=colour)
    return text(HEROES[seat], x, y, style, middle=True)


def coin(printing: Printing) -> list[Component]:
    """Without two-sided printing, its faces are printed apart, to be glued together."""
    sun = [
        inked(star(0, 0, 8, 5, 12), VERMILION, 0.3),
        inked(circle(0, 0, 4.8), PALE_GOLD, 0.3),
        inked("M-3.8 0Q0 -3.6 3.8 0Q0 3.6 -3.8 0Z", WHITE, 0.3),
        wash(circle(0, 0, 1.4), INK),
    ]
    truth = _coin_face("Truth", sun, IVORY, INK)
    trick = _coin_face("Trick", [place([jester()], scale=0.15)], NIGHT, PALE_GOLD)
    gold = None if printing.low_ink else GOLD
    if printing.backs == "none":
        return [token("coin-faces", face, size=COIN, ground=gold) for face in (truth, trick)]
    return [token("coin", truth, trick, size=COIN, ground=gold)]


def _coin_face(word: str, art: Scene, fill: str, ink: str) -> Scene:
    half = COIN / 2
    return [
        inked(circle(half, half, half - 2.6), fill, 0.3),
        wash(dots([polar(half, half, half - 1.3, a) for a in range(0, 360, 10)], 0.45), INK),
        place(art, half, half - 3.4),
        text(word, half, half + 9.2, CAPITALS.but(size=12, weight=900, colour=ink)),
    ]


def dials(spec: TomorrowzSpec, low_ink: bool) -> list[Component]:
    colours = (WHITE, WHITE) if low_ink else (VERMILION, PALE_GOLD, NIGHT)
    numbers = [colours[n % len(colours)] for n in range(spec.trickster_dial)]
    return [
        spinner(
            "King’s-dial",
            [Sector(colour=WHITE if low_ink else colour) for colour in (CRIMSON, PALE_GOLD)],
            size=KINGS_DIAL,
            rim=GOLD if low_ink else NIGHT,
            over=[place(_kings(low_ink), KINGS_DIAL / 2, KINGS_DIAL / 2, scale=KINGS_DIAL / 130)],
        ),
        spinner(
            "Trickster-dial",
            [Sector(colour=colour) for colour in numbers],
            size=TRICKSTER_DIAL,
            rim=GOLD if low_ink else NIGHT,
            over=[place(_imp(numbers), TRICKSTER_DIAL / 2, TRICKSTER_DIAL / 2)],
        ),
    ]


def _imp(colours: list[str]) -> list[Item]:
    """Upright numbers round a horned hub."""
    radius, sweep = TRICKSTER_DIAL / 2 * 0.92, 360 / len(colours)
    items: list[Item] = [glory(circle(0, 0, radius), 0, 0, GOLD, 0.22)]
    for n, colour in enumerate(colours):
        style = FIGURES.but(size=50, colour=readable_on(colour))
        edge = polar(0, 0, radius, sweep * n - 90)
        items.append(text(str(n + 1), *polar(0, 0, 26, sweep * (n + 0.5) - 90), style, middle=True))
        items.append(gilded(line((0, 0), edge), 0.7))
    return [
        *items,
        place([inked(both(_HORN), GOLD, 0.2)], 0, -2, scale=1.9),
        inked(circle(0, 0, 13), IVORY, 0.4),
        pen(circle(0, 0, 12), 0.4, VERMILION),
        text("Trickster", 0, -4, FIGURES.but(size=12, colour=CRIMSON)),
        text("black squares", 0, 6.2, BODY.but(size=8.5, italic=True)),
        gilded(circle(0, 0, radius), 0.7),
    ]


def _kings(low_ink: bool) -> list[Item]:
    """For a dial of 130 mm."""
    radius = 65 * 0.92
    items: list[Item] = []
    for way, king, word, square in (
        (-1, white_king(), "Repent", "white"),
        (1, black_king(), "Transgress", "black"),
    ):
        x = way * 27.5
        half = wedge(0, 0, radius, -90 * way, -90 * way + 180)
        fill, ink = (IVORY, INK) if way < 0 else (NIGHT, IVORY)
        items += [
            glory(half, x, -24, GOLD if way < 0 else VERMILION, 0.2 if low_ink else 0.6),
            place([king], x, -39, scale=0.44),
            ribbon(word, Box(x - 21, 18, 42, 9), 16, fill=fill, colour=ink),
            inked(rect(way * 21 - 16, 32, 32, 6.4, 3.2), fill, 0.3),
            text(
                f"next {square} square", way * 21, 35.2, BODY.but(size=10, colour=ink), middle=True
            ),
        ]
    beads = dots([polar(0, 0, radius + 2.7, angle) for angle in range(0, 360, 5)], 0.6)
    return [
        *items,
        gilded(circle(0, 0, radius) + wedge(0, 0, radius, -90, 90), 0.9),
        wash(beads, PALE_GOLD),
    ]


def dice(spec: TomorrowzSpec, low_ink: bool) -> list[Component]:
    sun = [inked(star(0, 0, 6.4, 3.8, 12), GOLD, 0.3), inked(circle(0, 0, 3.3), VERMILION, 0.3)]
    bones = [place([skull()], scale=0.52)]
    fates = [
        _face(sun, word, IVORY)
        if word == "Life"
        else _face(bones, word, WHITE if low_ink else NIGHT)
        for word in spec.judgement.die
    ]
    arms = [
        _face([place([armour(lair.emblem)], 0, 2.8, scale=0.165)], "", IVORY) for lair in spec.lairs
    ]
    arms.append(
        _face([place([hourglass()], 0, 2.8, scale=0.15)], "", WHITE if low_ink else VERMILION)
    )
    parts = []
    for name, faces, colour in (("Die-of-Die", fates, NIGHT), ("Armory-die", arms, CRIMSON)):
        under = None if low_ink else colour
        parts.append(die_net(name, faces, size=DIE, ground=under))
        parts.append(die_stickers(f"{name}-stickers", faces, size=DIE, ground=under))
    return parts


def _face(art: Scene, word: str, fill: str) -> Scene:
    panel = rect(1.1, 1.1, DIE - 2.2, DIE - 2.2, 2)
    # Large enough to be over 6 pt when the face is scaled to a sticker.
    style = CAPITALS.but(size=11.5, weight=900, colour=IVORY if fill == NIGHT else INK)
    return [
        wash(panel, fill),
        pen(panel, 0.5, GOLD),
        place(art, DIE / 2, 8.2),
        text(word, DIE / 2, 18.7, style),
    ]
