"""Takes an edition; returns its Duel, Character, Soul Ranger, Fate and cue cards."""

from functools import cache

from ludopress.games.atmosfear import wording
from ludopress.games.atmosfear.data import Atmosfear, RangerCard
from ludopress.games.atmosfear.draw import look
from ludopress.games.atmosfear.draw.look import (
    BLOOD,
    BODY,
    BONE,
    BRASS,
    DISPLAY,
    INK,
    NIGHT,
    OLD_BRASS,
    PALETTES,
    WHITE,
    flourish,
    frame,
)
from ludopress.games.atmosfear.draw.symbols import keystone, sign
from ludopress.games.atmosfear.effects import Order
from ludopress.games.atmosfear.spec import ACE, COLOURS, HIGHEST, HOUR, PLAYERS, Event, FateCard
from ludopress.kit import (
    Box,
    Component,
    Group,
    Item,
    Shape,
    Shared,
    Stream,
    card,
    circle,
    glow,
    icon,
    joined,
    line,
    linear,
    mix,
    path,
    place,
    radial,
    rays,
    rect,
    text,
    text_box,
    wedge,
)

WIDTH, HEIGHT = 63.0, 88.0
MIDDLE = WIDTH / 2
_SMALL = (44.0, 63.0)
_ITALIC = BODY.but(italic=True, weight=400)
_MIST = ((2, 12, 19), (7, 14.2, 12), (43, 9, 15), (46, 19, 16), (44, 21.2, 11))
_MOODS = {"next": "#6fcf5a", "all": "#e0344a", "chosen": "#a468e8", "richest": "#e8b23a"}
"""The light behind the Gatekeeper, by whom he calls on."""


def niche(name: str, box: Box, light: str, dark: str, low_ink: bool) -> list[Item]:
    """A portrait before a full moon, in a pointed arch."""
    arch, (x, _) = look.lancet(box), box.centre
    size = min(box.width * 0.98, box.height * 0.74)
    behind: list[Item] = [
        Shape(arch, linear((0, box.y), (0, box.bottom), dark, light)),
        Shape(circle(x, box.bottom - size * 0.76, size * 0.46), mix(light, WHITE, 0.6)),
        *look.railings(box.x, box.right, box.bottom, box.height * 0.42, dark),
    ]
    inside = [*([] if low_ink else behind), look.figure(name, x, box.bottom + 0.3, size)]
    return [
        Group(inside, clip=arch),
        Shape(arch, stroke=OLD_BRASS if low_ink else BRASS, width=0.5),
    ]


def _dark(width: float, height: float, colour: str, low_ink: bool) -> list[Item]:
    if low_ink:
        return frame(width, height, OLD_BRASS)
    return [look.sky(width, height, NIGHT, colour, NIGHT), *frame(width, height, BRASS)]


@cache
def _parchment(low_ink: bool) -> Shared:
    paper = [look.sky(WIDTH, HEIGHT, "#e6d8b2", look.PARCHMENT, look.PARCHMENT, "#e6d8b2")]
    return Shared([*([] if low_ink else paper), *frame(WIDTH, HEIGHT, OLD_BRASS)])


def _line(words: str, y: float, size: float, colour: str, room: float = 50) -> Item:
    box = Box(MIDDLE - room / 2, y - 4, room, 8)
    return text_box(
        words, box, DISPLAY.but(size=size, colour=colour, leading=1), valign="middle", min_size=6
    )


def duel_cards(edition: Atmosfear, colour: int, low_ink: bool) -> list[Component]:
    width, height = _SMALL
    bright, ground, deep, _ = PALETTES[colour]
    ink = INK if low_ink else BONE
    dark = Shared(_dark(width, height, mix(ground, deep, 0.4), low_ink))
    back = Shared(
        [
            dark,
            text("Duel", width / 2, 14, DISPLAY.but(size=16, colour=ink, tracking=0.1)),
            look.landmark(COLOURS[colour], width / 2, 32, 42),
            keystone(colour, width / 2, 53, 9),
        ]
    )
    face = Shared([dark, *niche(COLOURS[colour], Box(8, 7, 28, 33), bright, deep, low_ink)])
    cards = []
    for rank in range(ACE, HIGHEST + 1):
        mark = "A" if rank == ACE else str(rank)
        note = {ACE: "beats only a 7", HIGHEST: "loses only to an Ace"}.get(rank, "")
        front: list[Item] = [
            face,
            text(mark, 7.6, 10.6, DISPLAY.but(size=12, weight=900, colour=ink)),
            text(mark, width / 2, 48, DISPLAY.but(size=40, weight=900, colour=ink), middle=True),
            *(sign("lightning", x, 48, 8) for x in (10, width - 10)),
            text(note, width / 2, 57.6, _ITALIC.but(size=8.5, colour=ink)),
        ]
        fields = {"harbinger": edition.spec.harbinger(colour).name, "rank": mark}
        cards.append(card("duel-cards", front, [back], size=_SMALL, fields=fields))
    return cards


def character_card(edition: Atmosfear, colour: int, low_ink: bool) -> Component:
    who, (bright, ground, deep, _) = edition.spec.harbinger(colour), PALETTES[colour]
    ink = INK if low_ink else BONE
    front: list[Item] = [
        *_dark(WIDTH, HEIGHT, mix(ground, deep, 0.4), low_ink),
        *niche(COLOURS[colour], Box(8, 5.5, 47, 57), bright, deep, low_ink),
        _line(who.name, 67.5, 13, ink),
        _line(f"The {who.creature}", 72.6, 8, OLD_BRASS if low_ink else BRASS),
        text_box(who.motto, Box(9, 75.4, 45, 8), _ITALIC.but(size=8.5, colour=ink), min_size=7),
    ]
    back: list[Item] = [_parchment(low_ink), _line(who.name, 8, 10, BLOOD, 46)]
    powers = edition.data.provinces[colour].powers
    for row, (power, (name, use)) in enumerate(wording.POWERS.items()):
        last = power == "occupation"
        use += f" {wording.punishment(who.punishment)}" * last
        key = next(n for n, other in enumerate(powers) if other == power)
        back += _index_row(key, name, use, 12 + 11.3 * row, 15.6 if last else 11.3)
    return card("character-cards", front, back, fields={"harbinger": who.name})


def _index_row(colour: int, name: str, use: str, top: float, height: float) -> list[Item]:
    return [
        Shape(line((6, top), (WIDTH - 6, top)), stroke=OLD_BRASS, width=0.15),
        keystone(colour, 10.4, top + 5.8, 9),
        text(name, 16.5, top + 3.8, DISPLAY.but(size=8, colour=INK, align="left")),
        text(COLOURS[colour], WIDTH - 6, top + 3.8, _ITALIC.but(size=8, align="right")),
        text_box(
            use,
            Box(16.5, top + 4.7, 41.5, height - 4.7),
            BODY.but(size=8, align="left", leading=1),
            min_size=6,
        ),
    ]


def ranger_card(edition: Atmosfear, ranger: RangerCard, low_ink: bool) -> Component:
    colours = edition.spec.freeing_colours
    habits = (
        "Land on an opponent to steal a Keystone, unseen. You cannot pick Keystones up, and no "
        f"Black Hole holds you.\nAny {colours} colours free you from the sewers, but not from "
        "curfew.\nThe Ring Road is always open."
    )
    front: list[Item] = [
        _parchment(low_ink),
        _line("Soul Ranger", 9, 13, BLOOD),
        *_index_row(ranger.freedom, "Freedom", "Leave the sewers, and ignore any curfew.", 14, 13),
        *_index_row(ranger.dice, *wording.POWERS["dice"], 27, 13),
        flourish(MIDDLE, 41, 50, OLD_BRASS),
        text_box(habits, Box(7, 44, 49, 29), BODY.but(size=9, paragraph_gap=0.3), min_size=8),
        sign("skull", MIDDLE, 78, 10),
    ]
    return card("soul-ranger-cards", front, [_ranger_back(low_ink)])


@cache
def _ranger_back(low_ink: bool) -> Shared:
    return Shared(
        [
            *_dark(WIDTH, HEIGHT, "#26382a", low_ink),
            look.landmark("sewer", MIDDLE, 38, 74),
            look.figure("numb-skull", MIDDLE, 47, 19),
            _line("Soul Ranger", 73, 16, INK if low_ink else BONE),
        ]
    )


def _order(order: Order, box: Box) -> Item:
    words = "\n".join(wording.order_lines(order))
    size = 14.5 if len(words) <= 45 else 11.5
    style = BODY.but(size=size, weight=700, paragraph_gap=0.35, leading=1.05)
    return text_box(words, box, style, valign="middle", min_size=7)


def _tablet(top: float, low_ink: bool) -> Shape:
    """The parchment that a dark card's words are on, from ``top`` to its foot."""
    outline = look.notched(Box(5, top, WIDTH - 10, 78.5 - top), 2.2)
    paper = linear((0, top), (0, 78.5), look.PARCHMENT, look.PARCHMENT, "#e6d8b2")
    return Shape(outline, WHITE if low_ink else paper, OLD_BRASS, 0.4)


def _footnote(words: str, low_ink: bool) -> Item:
    return text(words, MIDDLE, 82.8, DISPLAY.but(size=8, colour=INK if low_ink else BONE))


def fate_card(fate: FateCard, colour: int, low_ink: bool) -> Component:
    """Its omen crosses the moon, over the province of this colour."""
    counts = " · ".join(str(count) for count in PLAYERS if count in fate.players)
    front: list[Item] = [
        _moonrise(colour, low_ink),
        icon(fate.icon, MIDDLE, 20.5, 21, BLOOD if low_ink else NIGHT),
        _tablet(43, low_ink),
        *look.plate(Box(6, 38.6, WIDTH - 12, 8), WHITE if low_ink else BLOOD),
        _line(fate.name, 42.6, 12, BLOOD if low_ink else WHITE, 45),
        text_box(
            fate.say,
            Box(7, 47.2, 49, 8),
            _ITALIC.but(size=9.5, leading=1),
            valign="middle",
            min_size=7,
        ),
        flourish(MIDDLE, 56.2, 34, OLD_BRASS),
        _order(fate, Box(7, 57.6, 49, 20)),
        _footnote(f"Players  {counts}", low_ink),
    ]
    return card("fate-cards", front, [_fate_back(low_ink)], fields={"name": fate.name})


@cache
def _moonrise(colour: int, low_ink: bool) -> Shared:
    moon = circle(MIDDLE, 20.5, 15)
    if low_ink:
        return Shared([Shape(moon, stroke=OLD_BRASS, width=0.4), *frame(WIDTH, HEIGHT, OLD_BRASS)])
    bright, ground, deep, _ = PALETTES[colour]
    luck, name = Stream("moonrise"), COLOURS[colour]
    stars = joined(circle(luck.uniform(3, 60), luck.uniform(3, 30), 0.17) for _ in range(45))
    light = radial((MIDDLE - 3, 17), 20, "#fffbe8", BONE, mix(bright, BONE, 0.55))
    mist = joined(rect(x, y, long, 1.1, 0.55) for x, y, long in _MIST)
    hill = path("M-6 34Q10 33 22 37Q34 39 44 36Q56 32 69 35V94H-6Z")
    return Shared(
        [
            look.sky(WIDTH, HEIGHT, NIGHT, deep, ground, NIGHT, NIGHT, NIGHT),
            Shape(stars, BONE, opacity=0.8),
            glow(MIDDLE, 20.5, 32, bright, 0.9),
            Shape(mist, mix(bright, WHITE, 0.5), opacity=0.3),
            Shape(moon, light),
            *look.railings(-1, WIDTH + 1, 41, 9, NIGHT),
            Shape(hill, NIGHT),
            look.prop(f"{name}-1", 10, 37.5, 0.72),
            look.prop(f"{name}-2", 53, 37.5, 0.72),
            *frame(WIDTH, HEIGHT, BRASS),
        ]
    )


@cache
def _fate_back(low_ink: bool) -> Shared:
    return Shared(
        [
            *_dark(WIDTH, HEIGHT, "#4a0f1e", low_ink),
            *niche("gatekeeper", Box(10, 8, 43, 56), "#b3202f", NIGHT, low_ink),
            _line("Fate", 74, 24, INK if low_ink else BONE),
        ]
    )


def cue_card(event: Event, number: int, count: int, low_ink: bool) -> Component:
    gone = HOUR - event.left
    place_in_pile = f"{number} of {count}"
    front: list[Item] = [
        _gatekeeper_speaks(_MOODS[event.to], low_ink),
        text_box(
            wording.call(event),
            Box(30.5, 17.5, 27.5, 11.5),
            DISPLAY.but(size=9, weight=900, colour=INK if low_ink else BONE, leading=1.1),
            valign="middle",
            min_size=6,
        ),
        text_box(
            f"“{event.say}”",
            Box(7, 32, 49, 15.5),
            _ITALIC.but(size=10.5, colour=BLOOD, weight=500, leading=1),
            valign="middle",
            min_size=7,
        ),
        _order(event, Box(7, 50.3, 49, 26.4)),
        _footnote(f"{event.at}  ·  {place_in_pile}", low_ink),
    ]
    ink = INK if low_ink else BONE
    small = _ITALIC.but(colour=ink)
    dial: list[Item] = [
        Shape(wedge(0, 0, 15, -90, -90 + 360 * gone / HOUR), "#c22a3a"),
        Shape(circle(0, 0, 15), stroke=OLD_BRASS if low_ink else BRASS, width=0.5),
        Shape(circle(0, 0, 11.5), WHITE if low_ink else "#33592f"),
        Group([look.figure("gatekeeper", 0, 15.5, 24)], clip=circle(0, 0, 11.5)),
    ]
    back: list[Item] = [
        _cue_back(low_ink),
        text("when the stopwatch shows", MIDDLE, 11.5, small),
        text(wording.clock(gone), MIDDLE, 23.5, DISPLAY.but(size=36, weight=900, colour=ink)),
        place(dial, MIDDLE, 44),
        text(event.at, MIDDLE, 69, DISPLAY.but(size=20, colour=ink)),
        text("left in the hour", MIDDLE, 74, small),
        text(place_in_pile, MIDDLE, 82.4, DISPLAY.but(size=7.5, colour=ink)),
    ]
    return card("cue-cards", front, back, fields={"at": event.at})


@cache
def _gatekeeper_speaks(light: str, low_ink: bool) -> Shared:
    night: list[Item] = [
        look.sky(WIDTH, HEIGHT, NIGHT, mix(light, NIGHT, 0.6), NIGHT, NIGHT),
        Group([Shape(rays(17, 18, 70, 18), light, opacity=0.13)], clip=rect(3, 3, 57, 30)),
        glow(17, 18, 21, light, 0.9),
    ]
    shout = DISPLAY.but(size=23, weight=900, colour=BLOOD if low_ink else WHITE)
    return Shared(
        [
            *([] if low_ink else night),
            *frame(WIDTH, HEIGHT, OLD_BRASS if low_ink else BRASS),
            look.figure("gatekeeper", 17.5, 33, 25),
            text("Stop!", 44.2, 15.4, shout),
            _tablet(30.5, low_ink),
            flourish(MIDDLE, 48.6, 34, OLD_BRASS),
        ]
    )


@cache
def _cue_back(low_ink: bool) -> Shared:
    return Shared(_dark(WIDTH, HEIGHT, look.DUSK, low_ink))


def fear_slips(count: int) -> Component:
    """Plain on both sides, so that no slip can be known before it is unrolled."""
    front: list[Item] = [
        text("My greatest fear is", 4, 6.5, _ITALIC.but(align="left")),
        Shape(rect(4, 17, 55, 0.15), OLD_BRASS),
    ]
    return card("fear-slips", front, size=(WIDTH, 22), count=count)
