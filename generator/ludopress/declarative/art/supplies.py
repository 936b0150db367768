"""Draws the tokens, tracks and markers that keep a game's values, and says how each is used."""

from collections.abc import Iterator
from dataclasses import replace

from ludopress.declarative.art.easel import Easel
from ludopress.declarative.decks.values import ink as ink_named
from ludopress.declarative.parts.spec import Marked, Piece
from ludopress.declarative.race.wording import titled
from ludopress.declarative.scripted.model import Supply
from ludopress.printing.components.board import board
from ludopress.printing.components.component import Component
from ludopress.printing.components.flats import token
from ludopress.printing.layout.colours import BLACK, WHITE, deepened, mix, standing_out
from ludopress.printing.layout.geometry import Box
from ludopress.printing.layout.outlines import Outline, circle, rect, regular, star
from ludopress.printing.layout.scene import Item, Shape, Shared
from ludopress.rules.english import singular

_SIDE, _MARKER, _LARGE = 19.0, 15.0, 30.0
_SPACE, _ACROSS, _EDGE, _HEAD = 17.0, 10, 4.0, 13.0
_USES = {
    ("tokens", "counter"): "Each player keeps the right amount in tokens, making change as needed.",
    ("tokens", "shared"): "Keep the right amount in tokens in the middle of the table.",
    ("tokens", "mark"): "Keep the right amount in tokens on each card.",
    ("flags", "counter"): "Keep a token in front of you while yours is 1.",
    ("flags", "shared"): "Keep the token in the middle of the table while it is 1.",
    ("flags", "mark"): "Put a token on a card that has it.",
    ("track", "counter"): "Each player moves their own marker along the track.",
    ("track", "shared"): "Move the marker along its track.",
    ("words", "counter"): "Keep the token that names yours in front of you.",
    ("words", "shared"): "Keep the token that names it in the middle of the table.",
    ("words", "mark"): "Put the token that names it on the card.",
    ("players", "counter"): "Put your marker (P1, P2 …) in front of that player.",
    ("players", "shared"): "Give the marker to that player.",
    ("players", "mark"): "Put a marker of that player's (P1, P2 …) on the card.",
    ("cards", "counter"): "Put your marker (P1, P2 …) on that card.",
    ("cards", "shared"): "Put the marker on that card.",
    ("cards", "mark"): "Put two markers of one number on the two cards.",
    ("own", "counter"): "Each player keeps count of their own.",
    ("own", "shared"): "There is one for the whole table.",
    ("own", "mark"): "Each card has its own.",
}


def pawns_of(easel: Easel) -> list[Piece]:
    """By seat, if they can be told by their icons. A player's markers then match their pawn."""
    sets = easel.data.standees.values()
    pawns = [piece for figures in sets for piece in figures.pieces][: easel.spec.pawns]
    return pawns if len({pawn.icon for pawn in pawns} - {""}) == easel.spec.pawns else []


def use_of(supply: Supply, bearer: str, *, pawns: bool) -> list[str]:
    """Its sentences in the rulebook. ``bearer`` is what it is put on, such as a card."""
    sentences = [_USES[supply.form, supply.kind].replace("card", bearer)]
    if pawns and "(P1" in sentences[0]:
        sentences = [sentences[0].replace(" (P1, P2 …)", ""), "Your markers match your pawn."]
    if supply.laps:
        sentences.append(f"After {supply.spaces - 1}, turn the marker over and go round again.")
    if supply.signed:
        sentences.append("Below 0, use the backs of the tokens.")
    return sentences


def supplied(easel: Easel, supply: Supply) -> Iterator[Component]:
    name = titled(supply.name)
    assert easel.data.outfit
    signs = easel.data.outfit.signs
    icon = signs.get(supply.name, Marked()).icon
    if supply.spaces:
        yield _track(easel, supply, name, icon)
    noun = "marker" if supply.form in ("track", "players", "cards") else "token"
    *first, last = supply.name.split(" ")
    kind = " ".join([*first, singular(last)]) if supply.form == "tokens" else supply.name
    inks, pawns = easel.theme.inks, pawns_of(easel)
    for number, (face, count) in enumerate(supply.pieces.items()):
        colour, size, back = supply.colour, _SIDE, None
        if supply.form == "tokens":
            front = _counter(easel, size, colour, name, icon, face, shape=_rank(face))
            if supply.signed:
                back = _counter(easel, size, BLACK, name, icon, f"−{face}", shape=_rank(face))
        elif supply.form == "words":
            sign, size = signs.get(face, Marked()), _LARGE if supply.kind == "shared" else 24
            colour = sign.colour or ink_named(face) or inks[number % len(inks)]
            front = _counter(easel, size, colour, name, sign.icon, "", word=face)
        else:
            seat = int(face) - 1 if face.isdecimal() else 0
            colour = inks[seat % len(inks)] if face else colour
            alone = supply.kind == "shared" and not supply.spaces
            size = _MARKER if supply.spaces else _LARGE if alone else size
            is_pair = (supply.form, supply.kind) == ("cards", "mark")
            tag = f"P{face}" if face and not is_pair else face
            own = "" if face else icon
            if face and not is_pair and pawns:
                colour, own, tag = pawns[seat].colour or colour, pawns[seat].icon, ""
            if easel.data.board and (supply.form, supply.kind) == ("players", "mark"):
                size = _MARKER
            front = _counter(easel, size, colour, name, own, tag, shape=seat)
            if supply.laps:
                back = _counter(
                    easel, size, colour, tag or name, "", f"+{supply.spaces}", shape=seat
                )
        part = token(
            f"{kind} {noun}{'s' * (sum(supply.pieces.values()) > 1)}",
            [Shared(front)],
            back and [Shared(back)],
            size=size,
            shape="square",
            count=count,
            ground=None if easel.low_ink else colour,
        )
        yield replace(part, fields={"name": face})


def _rank(amount: str) -> int:
    """0 for 1, 1 for 5, 2 for 10, and so on."""
    return 2 * (len(amount) - 1) + amount.startswith("5")


def _outline(shape: int, middle: float, radius: float) -> Outline:
    """Amounts and seats differ by their shapes too, for eyes and printers that see no colour."""
    square = Box(middle, middle, 0, 0).grown(radius * 0.94)
    return (
        circle(middle, middle, radius),
        rect(*square, radius * 0.2),
        star(middle, middle, radius * 1.05, radius * 0.9, 14),
        regular(middle, middle, radius * 1.05, 8),
    )[shape % 4]


def _counter(
    easel: Easel,
    size: float,
    colour: str,
    name: str,
    icon: str,
    amount: str,
    *,
    shape: int = 0,
    word: str = "",
) -> list[Item]:
    """An amount beside an icon, over the name; or a word under its icon, below the name."""
    ink, middle = deepened(colour), size / 2
    disc = _outline(shape, middle, size * 0.45)
    items: list[Item] = [Shape(disc, easel.inked(easel.theme.paper), ink, 0.35)]

    def band(top: float, height: float, width: float = 0.72) -> Box:
        return Box(size * (1 - width) / 2, size * top, size * width, size * height)

    def lettered(words: str, box: Box, points: float) -> list[Item]:
        return easel.label(words, box, points, ink)

    if word:
        items += lettered(name, band(0.14, 0.14, 0.54), size * 0.3)
        items += easel.mark(icon, middle, size * 0.48, size * 0.36, ink)
        return items + lettered(
            word, band(0.67, 0.17, 0.6) if icon else band(0.3, 0.44), size * 0.42
        )
    if not (amount or icon):
        return items + lettered(name, band(0.25, 0.5, 0.78), size * 0.6)
    if icon and amount and len(amount) < 3:
        items += lettered(
            amount,
            Box(size * 0.15, size * 0.2, size * 0.36, size * 0.4),
            size * (1.08 - 0.14 * len(amount)),
        )
        items += easel.mark(icon, size * 0.665, size * 0.4, size * 0.3, ink)
    elif amount:
        items += lettered(amount, band(0.16, 0.44), size * 1.05)
    else:
        items += easel.mark(icon, middle, size * 0.37, size * 0.44, ink)
    return items + lettered(name, band(0.57, 0.26, 0.7), size * 0.38)


def _track(easel: Easel, supply: Supply, name: str, icon: str) -> Component:
    theme, rows = easel.theme, -(-supply.spaces // _ACROSS)
    colour = theme.deep if supply.kind == "counter" else deepened(supply.colour)
    size = _ACROSS * _SPACE + 2 * _EDGE, rows * _SPACE + _HEAD + _EDGE
    ink = colour if easel.low_ink else theme.paper
    items = easel.flood(size, colour)
    items.append(easel.words(name, Box(20, 2, size[0] - 40, _HEAD - 3.5), 18, ink))
    for x in (_EDGE + _SPACE / 2, size[0] - _EDGE - _SPACE / 2):
        items += easel.mark(icon, x, _HEAD / 2, _HEAD - 5, ink)
    for number in range(supply.spaces):
        row, column = divmod(number, _ACROSS)
        box = Box(_EDGE + column * _SPACE, _HEAD + row * _SPACE, _SPACE, _SPACE).grown(-0.5)
        fill = mix(theme.paper, theme.gold, 0.45 * (number % 5 == 0))
        fill = standing_out(fill, colour, 3)
        items.append(Shape(rect(*box, 2), easel.inked(fill), colour, 0.6 - 0.35 * bool(number % 5)))
        items.append(easel.words(str(number), box, 19 if number % 5 == 0 else 15, colour))
    if easel.low_ink:
        items.insert(0, Shape(rect(1, 1, size[0] - 2, size[1] - 2, 3), WHITE, colour, 0.4))
    return board(f"{supply.name} track", items, size=size)
