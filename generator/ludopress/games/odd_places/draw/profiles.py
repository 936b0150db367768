"""The profile cards, as case files: one explorer or one inhabitant on each side."""

from collections.abc import Iterator, Mapping, Sequence

from ludopress.games.odd_places import wording
from ludopress.games.odd_places.draw.cards import instant_photo, photo_window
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
    RED,
    STORY,
    TORCH,
    TYPED,
    WHITE,
    Ink,
    aged_paper,
    sign,
    timecode,
    unbroken,
    viewfinder,
)
from ludopress.games.odd_places.draw.people import bust
from ludopress.games.odd_places.draw.stills import sighting, woods
from ludopress.games.odd_places.spec import (
    ACTIONS,
    CLASSES,
    MOST_DICE,
    Explorer,
    Inhabitant,
    OddSpec,
)
from ludopress.kit import (
    Box,
    Component,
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
    line,
    mix,
    place,
    rect,
    text,
    text_box,
)

LONG, SHORT = 186.0, 126.0
_RULE = "#9a8658"
_LABEL = TYPED.but(size=7.5, colour="#8a2a20")
_SPACE = 13.4
"""Of a counter, for a Turn token."""


def draw_profiles(spec: OddSpec, ink: Ink, problems: Problems) -> Iterator[Component]:
    folder = Shared(aged_paper(LONG, SHORT, MANILA, ink, Stream("folder")))
    faces: dict[str, Scene] = {}
    for name, explorer in spec.explorers.items():
        with problems.catching(), blaming("explorers", name):
            faces[name] = [folder, *_explorer(name, explorer, ink)]
    yield from _two_sided("explorer-profiles", list(spec.explorers), faces, (LONG, SHORT))
    faces = {}
    for name, inhabitant in spec.inhabitants.items():
        with problems.catching(), blaming("inhabitants", name):
            faces[name] = _inhabitant(name, inhabitant, ink)
    names = [name for kind in CLASSES for name in spec.stack_of(kind)]
    yield from _two_sided("inhabitant-profiles", names, faces, (SHORT, LONG))


def _two_sided(
    deck: str, names: Sequence[str], faces: Mapping[str, Scene], size: tuple[float, float]
) -> Iterator[Component]:
    for first in range(0, len(names), 2):
        pair = names[first : first + 2]
        front, back = (faces.get(name, []) for name in (pair[0], pair[-1]))
        yield card(deck, front, back, size=size, fields={"name": " / ".join(pair)})


def _entry(label: str, words: str, box: Box, size: float = 9.5) -> list[Item]:
    below = Box(box.x, box.y + 3.7, box.width, box.height - 3.7)
    return [
        text_box(label.upper(), Box(box.x, box.y, box.width, 3.6), _LABEL, min_size=6),
        text_box(unbroken(words), below, BODY.but(size=size), min_size=8),
    ]


def _sheet(box: Box, ink: Ink) -> list[Item]:
    shadow = Shape(rect(box.x + 0.5, box.y + 0.7, box.width, box.height), BLACK, opacity=0.25)
    return [*ink.rich(shadow), Shape(rect(*box), ink.ground(PAPER), _RULE, 0.2)]


def _explorer(name: str, one: Explorer, ink: Ink) -> list[Item]:
    stream = Stream(name)
    window = photo_window(56, 66)
    picture = [
        *ink.rich(*woods(window, "#6f9aa0", stream), glow(28, 26, 24, TORCH, 0.4)),
        place(bust(one.portrait, stream.choice((-1, 1))), 28, 23.4, scale=0.93),
    ]
    paths = " / ".join(map(str, one.paths))
    tokens = (
        f"**Path:** {paths} with 1 / 2 / 3 / 4 players\n"
        f"**PopCorn:** {one.popcorn} in the Fate Bag\n"
        f"**Hiding:** 1 Found and {one.cover} Not Found"
    )
    begins, lasts = wording.sentences(one.panic.does), wording.changes(one.panic.modifiers)
    panic = f"{begins} *While at 0 Sanity:* {lasts}" if lasts else begins
    margin = TYPED.but(size=7.5, colour="#5a4620")
    return [
        place(instant_photo(56, 66, picture, name, 22), 8, 9, angle=-2),
        text_box(one.flavour, Box(8, 78, 58, 19), HAND.but(size=13, weight=500), min_size=9),
        Shape(circle(19, 106, 8.6), stroke=RED, width=0.4, dash=(1.4, 1)),
        sign("prey", 19, 106, 10, mix(RED, MANILA, 0.35)),
        text_box(
            "**The Prey** keeps the Prey token here, and Footage beside it.",
            Box(30, 98, 35, 16),
            BODY,
            valign="middle",
        ),
        text("↓ ACTIVE ITEM, FACE UP", 8, 121.5, margin),
        text("BACKPACK, FACE DOWN ↓", 179, 121.5, margin.but(align="right")),
        *_sheet(Box(69, 6, 111, 111), ink),
        text_box(
            one.role.upper(), Box(73, 7.5, 75, 8), HEADING.but(size=17), valign="middle", min_size=9
        ),
        text("EXPLORER", 176, 13, _LABEL.but(align="right")),
        Shape(line((73, 16), (176, 16)), stroke=INK, width=0.5),
        *_entry("Tokens", tokens, Box(73, 18, 55, 17), 8.5),
        *_entry("Action traits", wording.changes(one.traits) or "None.", Box(129, 18, 48, 17), 8.5),
        *_entry("Cooldown", wording.sentences(one.cooldown), Box(73, 35.5, 53, 21)),
        *_entry(f"Panic: {one.panic.name}", panic, Box(129, 35.5, 49, 21.5)),
        *_counter("ACTIONS", "stopwatch", ACTIONS, "#33475b", 57.5, ""),
        *_counter("RUN", "run", one.run, "#8a6a1c", 72.1, ""),
        *_counter("HEALTH", "heart", one.health, RED, 86.7, "DEAD"),
        *_counter("SANITY", "brain", one.sanity, "#5a4a8a", 101.3, "PANIC"),
    ]


def _counter(label: str, emblem: str, top: int, colour: str, y: float, zero: str) -> Iterator[Item]:
    middle = y + _SPACE / 2
    yield sign(emblem, 77.2, middle - 1.6, 6.4, colour)
    yield text(label, 77.2, middle + 5.2, HEADING.but(size=7.5, align="centre", colour=colour))
    for value in range(top + 1):
        x = 84 + _SPACE * (value + 0.5)
        full = value == top
        yield Shape(circle(x, middle, 6.2), colour if full else WHITE, colour, 0.4)
        words, size = (zero, 8.5) if zero and not value else (str(value), 15)
        style = HEADING.but(size=size, align="centre", colour=WHITE if full else colour)
        yield text(words, x, middle, style, middle=True)


def _inhabitant(name: str, one: Inhabitant, ink: Ink) -> list[Item]:
    tint, stream = CLASS_COLOURS[one.kind], Stream(name)
    light, still = ink.on_dark(WHITE), Box(5, 5, 64, 48)
    prey = "\n".join(f"**{n}** {wording.PREY[c]}" for n, c in enumerate(one.prey, 1))
    return [
        *ink.rich(Shape(bled(SHORT, LONG), NIGHT), glow(90, 20, 60, tint, 0.18)),
        sighting(
            still,
            one.icon,
            tint,
            ink,
            stream,
            outdoors=one.kind == "Cryptid" or not stream.below(3),
        ),
        *viewfinder(still.grown(-1.6), light, timecode(stream)),
        sign(CLASS_ICONS[one.kind], 75.4, 8, 5, ink.on_dark(tint)),
        text(
            one.kind.upper(),
            79.4,
            8,
            TYPED.but(size=9, colour=ink.on_dark(tint), tracking=0.1),
            middle=True,
        ),
        text_box(
            name.upper(),
            Box(73, 11.5, 48, 14),
            HEADING.but(size=18, colour=light, leading=1.05),
            valign="middle",
            min_size=9,
        ),
        text_box(
            one.flavour, Box(73, 25.5, 48, 11), STORY.but(size=8.5, colour=light), min_size=6.5
        ),
        *_dice_area(one.dice, ink.on_dark(tint)),
        *_sheet(Box(5, 56, 116, 125), ink),
        *_entry("Prey", prey, Box(8, 58, 35, 16), 8.5),
        *_entry("Seeking", wording.seeking(one), Box(45, 58, 42, 18), 8.5),
        *_entry("Dice loss", wording.dice_loss(one), Box(89, 58, 30, 18), 8.5),
        *_entry("Dice gain", wording.dice_gain(one), Box(8, 76.5, 34, 21.5), 8.5),
        *_entry("Traits", wording.inhabitant_traits(one), Box(45, 76.5, 42, 21.5), 8.5),
        *_by_crew(one, 89, 76.5),
        *_actions(one, mix(tint, BLACK, 0.55), Box(5, 98.5, 116, 82.5), ink),
    ]


def _dice_area(first: int, colour: str) -> Iterator[Item]:
    for n in range(MOST_DICE):
        x = 73 + 16.4 * n
        yield Shape(
            rect(x, 38, 15, 15, 2), stroke=colour, width=0.4, dash=() if n < first else (1, 1)
        )
        if n < first:
            yield sign("die-6", x + 7.5, 43.6, 7, colour)
            yield text(
                "1ST SPAWN", x + 7.5, 51, HEADING.but(size=6.5, colour=colour, align="centre")
            )


def _by_crew(one: Inhabitant, x: float, y: float) -> Iterator[Item]:
    rows = {
        "PLAYERS": ["1", "2", "3", "4"],
        "Power": [f"+{n}" if n else "–" for n in one.wary],
    }
    if any(one.savage):
        rows["Wounds"] = [f"+{n}" if n else "–" for n in one.savage]
    yield Shape(line((x, y + 4), (x + 30, y + 4)), stroke=_RULE)
    for row, (label, cells) in enumerate(rows.items()):
        base, style = y + 2.4 + 5 * row, BODY.but(weight=700) if row else _LABEL
        yield text(label, x, base, style)
        for column, cell in enumerate(cells):
            yield text(cell, x + 14.6 + 4.5 * column, base, style.but(align="centre"))
    yield text("Add to the table below.", x, y + 2 + 5 * len(rows), STORY)


def _actions(one: Inhabitant, colour: str, box: Box, ink: Ink) -> Iterator[Item]:
    head = TYPED.but(colour=WHITE)
    yield Shape(rect(box.x, box.y, box.width, 5), colour)
    yield text("SUCCESSES AND ACTION", box.x + 3, box.y + 2.5, head, middle=True)
    yield text("SIGNAL, POWER", box.right - 3, box.y + 2.5, head.but(align="right"), middle=True)
    said = [
        unbroken(wording.sentences(a.does, inhabitant=True)) or "Nothing happens."
        for a in one.actions
    ]
    needs = [Paragraphs(words, BODY.but(size=8)).fit(64).height + 1 for words in said]
    spare = (box.height - 5 - sum(needs)) / len(needs)
    y = box.y + 5
    for number, (action, words, need) in enumerate(zip(one.actions, said, needs, strict=True)):
        height = need + spare
        middle = y + height / 2
        if number % 2:
            yield Shape(rect(box.x, y, box.width, height), colour, opacity=0.05 if ink.low else 0.1)
        yield text(
            str(number),
            box.x + 4.6,
            middle,
            HEADING.but(size=15, colour=colour, align="centre"),
            middle=True,
        )
        title = HEADING.but(size=8.5, weight=500, tracking=0, leading=1)
        yield text_box(
            action.name, Box(box.x + 9, y, 21, height), title, valign="middle", min_size=6
        )
        yield text_box(words, Box(box.x + 31.5, y, 64, height), BODY.but(size=8), valign="middle")
        if action.signal:
            yield sign(action.signal, box.right - 17.4, middle, 3.8, colour)
            yield text(action.signal, box.right - 14.8, middle, BODY.but(size=8), middle=True)
        power = str(action.power) if action.signal else "–"
        yield text(power, box.right - 4, middle, HEADING.but(align="centre"), middle=True)
        y += height
