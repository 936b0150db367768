"""The decks: Items as photographed evidence, PopCorn as live footage, Diary and inhabitants."""

from collections.abc import Iterator

from ludopress.games.odd_places import wording
from ludopress.games.odd_places.data import OddData
from ludopress.games.odd_places.draw.look import (
    BLACK,
    BODY,
    CLASS_COLOURS,
    CLASS_ICONS,
    HAND,
    HEADING,
    INK,
    MANILA,
    NIGHT,
    PAPER,
    PHOSPHOR,
    RED,
    STORY,
    TORCH,
    TYPED,
    WHITE,
    YELLOW,
    Ink,
    aged_paper,
    brackets,
    scan_lines,
    sign,
    stamp,
    tape,
    timecode,
    unbroken,
    viewfinder,
    vignette,
)
from ludopress.games.odd_places.draw.stills import sighting
from ludopress.games.odd_places.spec import CLASSES, Class, Inhabitant, ItemCard, OddSpec, PopCorn
from ludopress.kit import (
    FULL_BLEED,
    Box,
    Component,
    Group,
    Item,
    Paragraphs,
    Problems,
    Scene,
    Shape,
    Shared,
    Stream,
    blaming,
    bled,
    card,
    circle,
    glow,
    joined,
    line,
    mix,
    place,
    rect,
    text,
    text_box,
)

WIDTH, HEIGHT = 63.0, 88.0
_CARD = Box(0, 0, WIDTH, HEIGHT)
_MIDDLE = WIDTH / 2
_MINI = Box(0, 0, 41, 63)
_ITEM_TINTS = {"device": "#3c6e8c", "weapon": "#9a3028", "key": "#8a6a1c", "aid": "#3f7046"}
_SHOW_TINTS = {
    "evade": "#f07a5c",
    "investigate": "#8fd0ea",
    "search": "#f0c860",
    "wait": PHOSPHOR,
    "permanent": "#c4a8e8",
}


def draw_decks(spec: OddSpec, data: OddData, ink: Ink, problems: Problems) -> Iterator[Component]:
    manila = Shared(aged_paper(WIDTH, HEIGHT, MANILA, ink, Stream("manila")))
    back = [Shared(_item_back(manila))]
    for name, item in spec.items.items():
        if item.count:
            with problems.catching(), blaming("items", name):
                front = [manila, *_item(name, item, ink)]
                yield card("item-cards", front, back, count=item.count, fields={"name": name})
    back = [Shared(_popcorn_back(ink))]
    for name, show in spec.popcorn.items():
        if show.count:
            with problems.catching(), blaming("popcorn", name):
                front = _popcorn(name, show, show.at not in (None, *spec.rooms), ink)
                yield card("popcorn-cards", front, back, count=show.count, fields={"name": name})
    back = [Shared(_diary_back(ink))]
    stack = "cards" if data.inhabitant_cards else "standees"
    for kind, entry in spec.diary.items():
        with problems.catching(), blaming("diary", kind):
            yield card("diary-cards", _diary(kind, entry, stack, ink), back, fields={"name": kind})
    if data.inhabitant_cards:
        yield from _inhabitant_cards(spec, ink, problems)


def instant_photo(
    width: float, height: float, picture: Scene, caption: str, size: float
) -> list[Item]:
    """A print with its corner at (0, 0). The picture fills ``photo_window``."""
    window = photo_window(width, height)
    words = Box(2, window.bottom + 0.3, width - 4, height - window.bottom - 0.6)
    return [
        Shape(rect(0.5, 0.7, width, height, 0.5), BLACK, opacity=0.3),
        Shape(rect(0, 0, width, height, 0.5), "#fdfbf4", "#9a927c", 0.15),
        Group(picture, clip=rect(*window)),
        Shape(rect(*window), stroke=INK, width=0.15),
        text_box(caption, words, HAND.but(size=size), valign="middle", min_size=9),
        tape(width / 2, 0, width * 0.32, 4, -3),
    ]


def photo_window(width: float, height: float) -> Box:
    return Box(2.4, 2.4, width - 4.8, height * 0.79 - 2.4)


def _item(name: str, item: ItemCard, ink: Ink) -> list[Item]:
    tint, stream = _ITEM_TINTS[item.kind], Stream(name)
    rolls = item.kind in ("device", "weapon")
    window = photo_window(47, 41)
    x, y = window.centre
    boards = joined(line((n * 7 - 4, 0), (n * 8.6 - 10, 40)) for n in range(9))
    picture = [
        *ink.rich(
            Shape(rect(*window), mix("#2a2018", tint, 0.25)),
            glow(x, y, 34, TORCH, 1),
            glow(x, y, 20, "#fff6dc", 0.8),
            Shape(boards, stroke=BLACK, width=0.3, opacity=0.35),
            Group([sign(item.icon, x + 1, y + 1.1, 25, BLACK)], opacity=0.3),
            vignette(window, 0.5),
        ),
        sign(item.icon, x, y, 25, mix(tint, BLACK, 0.2 if ink.low else 0.72)),
    ]
    kind = "AREA DEVICE" if item.area else item.kind.upper()
    top = 60.5 if rolls else 53.5
    return [
        place(instant_photo(47, 41, picture, name, 17), 8, 9.6, angle=stream.uniform(-2, 2)),
        Shape(rect(-FULL_BLEED, 3.2, 30 + FULL_BLEED, 4.6, 0.6), tint),
        text(kind, 4, 5.5, TYPED.but(colour=WHITE, size=8, tracking=0.05), middle=True),
        *(sign(s, 57.5 - 5 * n, 5.5, 4.4, INK) for n, s in enumerate(reversed(item.signals))),
        Shape(rect(3.5, 52.5, 56, 32, 1), ink.ground(PAPER), "#9a8658", 0.2),
        *(_dice_and_range(item, tint) if rolls else []),
        text_box(
            unbroken(wording.item_text(item)),
            Box(5.5, top, 52, 77 - top),
            BODY.but(size=9.5),
            valign="middle",
            min_size=8,
        ),
        text_box(item.flavour, Box(5.5, 77, 52, 6.6), STORY, valign="bottom", min_size=6.5),
    ]


def _dice_and_range(item: ItemCard, tint: str) -> list[Item]:
    label = TYPED.but(colour=mix(tint, BLACK, 0.3))
    return [
        text("DICE", 5.5, 56.4, label, middle=True),
        *(sign("die-5", 15 + 4.4 * n, 56.4, 4.2, INK) for n in range(item.power)),
        text("RANGE", 32, 56.4, label, middle=True),
        text(wording.item_range(item), 41, 56.4, BODY.but(weight=700, size=9.5), middle=True),
        Shape(line((5.5, 59.8), (57.5, 59.8)), stroke="#9a8658", width=0.2),
    ]


def _item_back(manila: Item) -> list[Item]:
    rules = joined(line((12, y), (51, y)) for y in (66, 71, 76))
    return [
        manila,
        Shape(rect(6, 6, 51, 76, 2), stroke="#6b5428", width=0.5),
        Shape(circle(_MIDDLE, 13, 2.8), WHITE, "#8a3a24", 1.6),
        sign("backpack", _MIDDLE, 33, 24, "#4a3a1c"),
        stamp("ITEM", _MIDDLE, 53, 34, 22),
        Shape(rules, stroke="#6b5428", width=0.2),
        text("found at the ranch", _MIDDLE, 70.2, HAND.but(size=14)),
    ]


def _popcorn(name: str, show: PopCorn, outdoors: bool, ink: Ink) -> list[Item]:
    tint, stream = _SHOW_TINTS[show.kind], Stream(name)
    words = unbroken(wording.popcorn_text(show))
    body = BODY.but(size=9)
    # The picture gives way to a long text.
    depth = min(36.0, max(14.0, Paragraphs(words, body).fit(52).height + 1))
    panel = 76.6 - depth
    still = Box(-FULL_BLEED, -FULL_BLEED, WIDTH + 2 * FULL_BLEED, panel - 11 + FULL_BLEED)
    frame = Box(3.5, 3.5, 56, panel - 16)
    light = ink.on_dark(WHITE)
    where = f"{show.kind} · {show.at or 'your tile'}".upper()
    return [
        *ink.rich(Shape(bled(WIDTH, HEIGHT), NIGHT), Shape(rect(*still), mix(NIGHT, tint, 0.06))),
        sighting(frame.grown(1.2), show.icon, tint, ink, stream, outdoors=outdoors),
        *viewfinder(frame, light, timecode(stream)),
        *_followers(show.followers, frame),
        text_box(
            name.upper(),
            Box(4, panel - 11, 55, 6),
            HEADING.but(colour=light),
            valign="middle",
            min_size=7,
        ),
        text_box(
            where,
            Box(4, panel - 5, 55, 3.6),
            TYPED.but(colour=ink.on_dark(tint), size=7.5),
            min_size=6,
        ),
        Shape(
            rect(3.5, panel - 1, 56, 85.5 - panel, 1), ink.ground(PAPER), ink.on_dark(PAPER), 0.2
        ),
        text_box(words, Box(5.5, panel + 0.4, 52, depth), body, min_size=8),
        text_box(show.flavour, Box(5.5, 77, 52, 6.6), STORY, valign="bottom", min_size=6.5),
    ]


def _followers(thousands: int, frame: Box) -> list[Item]:
    if not thousands:
        return []
    x, y = frame.right - 16, frame.bottom - 7.4
    return [
        Shape(rect(x, y, 14.6, 6, 1.2), RED, WHITE, 0.25),
        sign("person", x + 3, y + 3, 4, WHITE),
        text(
            f"{thousands}K", x + 9.6, y + 3, HEADING.but(colour=WHITE, align="centre"), middle=True
        ),
    ]


def _popcorn_back(ink: Ink) -> list[Item]:
    bars = ("#d8d8d0", YELLOW, "#4cc0c8", "#58b058", "#b858a8", RED, "#3858b0")
    light = ink.on_dark(WHITE)
    return [
        *ink.rich(Shape(bled(WIDTH, HEIGHT), NIGHT), glow(_MIDDLE, 34, 34, "#4c8878", 0.7)),
        sign("popcorn", _MIDDLE, 33, 32, ink.on_dark(TORCH)),
        *(Shape(rect(10.5 + 6 * n, 66, 6, 4), colour) for n, colour in enumerate(bars)),
        *ink.rich(scan_lines(_CARD.grown(FULL_BLEED))),
        text(
            "POPCORN",
            _MIDDLE,
            62,
            HEADING.but(size=25, colour=light, align="centre", tracking=0.08),
        ),
        text("DO NOT LOOK AWAY", _MIDDLE, 75.5, TYPED.but(colour=light, align="centre")),
        brackets(_CARD.grown(-6), 6, light, 0.5),
    ]


def _diary(kind: Class, entry: str, stack: str, ink: Ink) -> list[Item]:
    baselines = (9.8 + 5.74 * n for n in range(10))
    rules = joined(line((-FULL_BLEED, y), (WIDTH + FULL_BLEED, y)) for y in baselines)
    return [
        *aged_paper(WIDTH, HEIGHT, "#efe2c0", ink, Stream(kind)),
        Shape(rules, stroke="#7890a8", width=0.12, opacity=0.5),
        text_box(
            entry,
            Box(5.5, 5, 52, 60),
            HAND.but(size=15.5, align="left", leading=1.05, weight=500),
            min_size=9,
        ),
        sign(CLASS_ICONS[kind], 10, 72, 9, INK),
        Shape(line((5.5, 76.5), (14.5, 67.5)), stroke=RED, width=0.9),
        stamp(f"NOT {kind.upper()}", 37.5, 71.6, 39, 14, -3),
        text(f"Put the {kind} {stack} away.", _MIDDLE, 82.5, BODY.but(align="centre")),
    ]


def _diary_back(ink: Ink) -> list[Item]:
    gilt = ink.on_dark("#d8b868")
    return [
        *aged_paper(WIDTH, HEIGHT, "#5a2a20", ink, Stream("leather")),
        *ink.rich(vignette(_CARD, 0.6, FULL_BLEED)),
        Shape(rect(5.5, 5.5, 52, 77, 2), stroke=gilt, width=0.3, dash=(1.2, 0.9)),
        Shape(rect(8.5, 8.5, 46, 71, 1), stroke=gilt, width=0.5),
        text("Diary", _MIDDLE, 37, HAND.but(size=40, colour=gilt)),
        sign("fate", _MIDDLE, 56, 16, gilt),
    ]


def _inhabitant_cards(spec: OddSpec, ink: Ink, problems: Problems) -> Iterator[Component]:
    size = _MINI.width, _MINI.height
    for kind in CLASSES:
        back = [Shared(_class_back(kind, ink))]
        for name in spec.stack_of(kind):
            with problems.catching(), blaming("inhabitants", name):
                front = _inhabitant(name, spec.inhabitants[name], ink)
                yield card("inhabitant-cards", front, back, size=size, fields={"name": name})


def _inhabitant(name: str, one: Inhabitant, ink: Ink) -> list[Item]:
    tint, stream, light = CLASS_COLOURS[one.kind], Stream(name), ink.on_dark(WHITE)
    still, middle = Box(3, 3, _MINI.width - 6, 40), _MINI.width / 2
    title = HEADING.but(colour=light, align="centre", leading=1)
    return [
        *ink.rich(Shape(bled(_MINI.width, _MINI.height), NIGHT)),
        sighting(still, one.icon, tint, ink, stream, outdoors=one.kind == "Cryptid"),
        *viewfinder(still.grown(-1.2), light),
        text_box(name.upper(), Box(3, 44.5, still.width, 10.5), title, valign="middle", min_size=7),
        text(one.kind.upper(), middle, 58.6, TYPED.but(colour=ink.on_dark(tint), align="centre")),
    ]


def _class_back(kind: Class, ink: Ink) -> list[Item]:
    tint, middle = ink.on_dark(CLASS_COLOURS[kind]), _MINI.width / 2
    return [
        *ink.rich(Shape(bled(_MINI.width, _MINI.height), NIGHT), glow(middle, 25, 20, tint, 0.25)),
        sign(CLASS_ICONS[kind], middle, 25, 21, tint),
        text(kind.upper(), middle, 47, HEADING.but(size=16, colour=tint, align="centre")),
        text("INHABITANT", middle, 52, TYPED.but(colour=ink.on_dark(WHITE), align="centre")),
        brackets(_MINI.grown(-4.5), 4, ink.on_dark(WHITE)),
    ]
