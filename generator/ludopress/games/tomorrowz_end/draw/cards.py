"""Takes an edition; returns its four decks. Each card's back is its deck's label."""

from collections.abc import Iterator
from functools import cache

from ludopress.games.tomorrowz_end.data import (
    LAND,
    SIDES,
    TOWER,
    Board,
    Side,
    Square,
    TomorrowzEdition,
)
from ludopress.games.tomorrowz_end.draw.figures import death, hourglass, jester, vagabond
from ludopress.games.tomorrowz_end.draw.landscape import prop
from ludopress.games.tomorrowz_end.draw.look import (
    BODY,
    BRONZE,
    CAPITALS,
    CRIMSON,
    FIGURES,
    GOLD,
    INK,
    IVORY,
    MOSS,
    NIGHT,
    OLIVE,
    PALE_GOLD,
    PARCHMENT,
    SAGE,
    STORY,
    TAN,
    VERMILION,
    WHITE,
    dots,
    inked,
    pen,
    wash,
)
from ludopress.games.tomorrowz_end.draw.monsters import armour, monster
from ludopress.games.tomorrowz_end.draw.omens import omen
from ludopress.games.tomorrowz_end.draw.ornament import (
    arch,
    diaper,
    gilded,
    glory,
    ground,
    ribbon,
    stars,
    vine_border,
)
from ludopress.games.tomorrowz_end.draw.tower import furniture
from ludopress.games.tomorrowz_end.spec import HEROES, Event, Lair
from ludopress.kit import (
    Box,
    Component,
    Group,
    Item,
    Scene,
    Shared,
    blaming,
    card,
    circle,
    counted,
    line,
    linear,
    place,
    radial,
    rect,
    star,
    text,
    text_box,
)

SMALL, LARGE = (44.0, 63.0), (63.0, 88.0)


def decks(edition: TomorrowzEdition, low_ink: bool) -> Iterator[Component]:
    spec, board = edition.spec, edition.data.board
    small, large = (Shared(_paper(size, low_ink)) for size in (SMALL, LARGE))

    back = _back("Death", SMALL, NIGHT, place([death()], 0, -50, scale=1), low_ink)
    common = Shared([small, *_death_scene(board, low_ink)])
    for side in SIDES:
        for square in board.path(side):
            front = [common, *_death_card(square, side)]
            yield card("Death-cards", front, back, size=SMALL, fields={"name": str(square.number)})

    back = _back("Vagabond", SMALL, MOSS, place([vagabond()], 2, -50), low_ink)
    for index, lair in enumerate(spec.lairs):
        with blaming("lairs", index):
            front = [small, *_vagabond_card(lair, spec.judgement.per_piece, low_ink)]
        fields = {"name": lair.piece}
        yield card("Vagabond-cards", front, back, size=SMALL, count=len(HEROES), fields=fields)

    back = _back("Jester", LARGE, VERMILION, place([jester()], scale=0.85), low_ink)
    for index, lair in enumerate(spec.lairs):
        with blaming("lairs", index):
            front, fields = [large, *_jester_card(lair, low_ink)], {"name": lair.monster}
        yield card("Jester-cards", front, back, count=spec.jester_cards, fields=fields)

    back = _back("Tomorrowz End", LARGE, "#27365e", place([hourglass()], scale=0.8), low_ink)
    for name, event in spec.events.items():
        if event.count:
            with blaming("events", name):
                front, fields = [large, *_event_card(name, event, low_ink)], {"name": name}
            yield card("Tomorrowz-End-cards", front, back, count=event.count, fields=fields)


def _paper(size: tuple[float, float], low_ink: bool) -> list[Item]:
    box = Box(0, 0, *size)
    return [
        ground(*size, radial(box.centre, size[1] * 0.7, IVORY, PARCHMENT, "#e6d0a0"), low_ink),
        gilded(rect(*box.grown(-2.4), 1), 0.6),
    ]


def _back(label: str, size: tuple[float, float], colour: str, figure: Item, low_ink: bool) -> Scene:
    box = Box(0, 0, *size)
    unit = box.width / 44
    x, y = box.centre[0], box.height * 0.43
    window = arch(Box(x - 13.5 * unit, y - 17.5 * unit, 27 * unit, 37 * unit), 11 * unit)
    return [
        Shared(
            [
                ground(*size, colour, low_ink),
                diaper(rect(*box.grown(-6 * unit)), GOLD, 4 * unit),
                *vine_border(box.grown(-2.6), 3.6 * unit, None),
                wash(window, WHITE if low_ink else radial((x, y), 20 * unit, IVORY, PALE_GOLD)),
                glory(window, x, y, GOLD, 0.35),
                place([figure], x, y + 2.5 * unit, scale=0.29 * unit),
                gilded(window, 0.7 * unit),
                ribbon(
                    label,
                    Box(7 * unit, y + 19 * unit, 30 * unit, 7 * unit),
                    min(13, 108 / len(label)) * unit,
                ),
            ]
        )
    ]


def _on_map(point: tuple[float, float]) -> tuple[float, float]:
    """From the board to the little map on a Death card."""
    scale = 19 / LAND.width
    return 20.5 + (point[0] - LAND.x) * scale, 32 + (point[1] - LAND.y) * scale


def _death_scene(board: Board, low_ink: bool) -> list[Item]:
    (left, top), (right, bottom) = _on_map(TOWER[:2]), _on_map((TOWER.right, TOWER.bottom))
    roads = [line(*(_on_map(square.centre) for square in board.path(side))) for side in SIDES]
    return [
        text("Death goes to", 22, 8.6, CAPITALS.but(size=9.5, colour=CRIMSON)),
        glory(rect(3, 10.5, 38, 18), 22, 19.5, GOLD, 0.15 if low_ink else 0.35),
        place([death()], 12.6, 30.5, scale=0.27),
        inked(rect(left + 0.6, top, right - left - 1.2, bottom - top), TAN, 0.2),
        *(pen(road, 0.9, BRONZE) for road in roads),
    ]


def _death_card(square: Square, side: Side) -> list[Item]:
    face = rect(13.5, 11, 17, 17, 1)
    number = FIGURES.but(size=34, colour=IVORY if square.black else INK)
    return [
        wash(face, NIGHT if square.black else WHITE),
        gilded(face, 0.6),
        text(str(square.number), 22, 19.5, number, middle=True),
        inked(dots([_on_map(square.centre)], 1.4), VERMILION, 0.35),
        text(f"{side} path", 30.5, 55.6, STORY.but(size=10)),
    ]


def _vagabond_card(lair: Lair, rolls: int, low_ink: bool) -> list[Item]:
    disc = circle(22, 18.5, 12.6)
    uses = f"Beats the {lair.monster}."
    if rolls:
        uses += f"\n+{counted(rolls, 'roll')} at the judgement."
    return [
        inked(star(22, 18.5, 15, 12, 24), GOLD, 0.2),
        inked(disc, WHITE if low_ink else radial((22, 18.5), 13, "#6b7a48", MOSS), 0.3),
        place([armour(lair.emblem)], 22, 18.5, scale=0.21),
        ribbon(lair.piece, Box(6.5, 32, 31, 8), 9.5),
        text_box(
            uses, Box(4, 42, 36, 9), BODY.but(size=9, weight=600), valign="middle", min_size=6
        ),
        text_box(
            lair.motto,
            Box(4.5, 51, 35, 8),
            STORY.but(size=8.5, colour=CRIMSON, leading=1.0),
            valign="middle",
            min_size=6,
        ),
    ]


def _jester_card(lair: Lair, low_ink: bool) -> list[Item]:
    window = arch(Box(6, 5.5, 51, 47), 15)
    scene: Scene = [
        wash(window, WHITE if low_ink else radial((29, 30), 34, PALE_GOLD, "#e58a2e", CRIMSON)),
        glory(window, 29, 30, PALE_GOLD, 0.25),
        inked(rect(0, 46, 63, 10), WHITE if low_ink else TAN, 0.3),
        place([furniture(lair.portrait)], 50.5, 47, scale=0.72),
        place([monster(lair.portrait)], 27, 31, scale=0.36),
    ]
    order = BODY.but(size=11.5, weight=700)
    return [
        Group(scene, clip=window),
        gilded(window, 0.8),
        ribbon(f"The {lair.monster}", Box(9, 50.5, 45, 7.5), 13),
        text_box(f"Go to the {lair.room}.", Box(5, 60, 53, 6), order, valign="middle", min_size=6),
        place([armour(lair.emblem)], 10.5, 70, scale=0.08),
        text_box(
            f"To escape, you need the {lair.piece}.",
            Box(16.5, 65.8, 41, 8.4),
            BODY.but(size=9.5, align="left"),
            valign="middle",
            min_size=6,
        ),
        _legend(lair.legend),
    ]


def _event_card(name: str, event: Event, low_ink: bool) -> list[Item]:
    window = arch(Box(6, 5.5, 51, 45), 15)
    scene: Scene = [_firmament(bool(event.power), low_ink), omen(event.icon, 31.5, 29, 34)]
    return [
        Group(scene, clip=window),
        gilded(window, 0.8),
        ribbon(name, Box(8, 47, 47, 7.5), 12),
        text_box(
            event.text,
            Box(5.5, 56.6, 52, 18),
            BODY.but(size=11.5, weight=600, leading=1.03),
            valign="middle",
            min_size=6,
        ),
        _legend(event.legend),
    ]


@cache
def _firmament(kept: bool, low_ink: bool) -> Shared:
    """A halo over hills. The sky is red on a card that is kept."""
    halo = star(31.5, 28, 21.5, 17.6, 28)
    if low_ink:
        return Shared([pen(halo, 0.25, GOLD)])
    night = linear((0, 5), (0, 44), *((CRIMSON, "#e0702a") if kept else ("#1d294c", "#4a6cab")))
    return Shared(
        [
            wash(rect(0, 0, 63, 52), night),
            stars(Box(6, 7, 51, 33), 5),
            inked(halo, GOLD, 0.2),
            inked(circle(31.5, 28, 17.6), radial((31.5, 28), 18, WHITE, IVORY, PALE_GOLD), 0.25),
            inked("M0 40Q10 35 22 41Q40 44 48 39Q56 36 63 39V52H0Z", SAGE, 0.25),
            inked("M0 45Q16 41 31 43.6Q48 41 63 45V52H0Z", OLIVE, 0.25),
            place([prop("cypress")], 10, 44, scale=0.55),
            place([prop("tree")], 53, 44, scale=0.5),
        ]
    )


def _legend(words: str) -> Group:
    style = STORY.but(size=9, colour=CRIMSON, leading=1.0)
    rule = pen(line((20, 75.2), (43, 75.2)), 0.3, GOLD)
    return Group([rule, text_box(words, Box(10, 76, 43, 8.4), style, valign="middle", min_size=6)])
