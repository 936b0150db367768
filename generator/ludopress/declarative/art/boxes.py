"""Draws tuck boxes, trays and screens."""

from collections.abc import Iterator

from ludopress.declarative.art.easel import Easel
from ludopress.declarative.art.scenery import cover, medallion, plate
from ludopress.declarative.parts.spec import BoxSpec, ScreenSpec
from ludopress.declarative.race.wording import titled
from ludopress.printing.components.box import open_box, tuck_box
from ludopress.printing.components.component import Component
from ludopress.printing.components.names import says_nothing
from ludopress.printing.components.screen import screen
from ludopress.printing.layout.geometry import Box
from ludopress.printing.layout.scene import Scene
from ludopress.printing.layout.text import text_box

_SMALLEST_VIEW = 28.0


def box(easel: Easel, name: str, spec: BoxSpec) -> Iterator[Component]:
    theme, own = easel.theme, easel.own_faces("boxes", name)
    ground = None if easel.low_ink else theme.deep
    ink = theme.deep if easel.low_ink else theme.paper
    label = f"{name}-box" if name == (spec.deck or name) and not spec.tray else name
    if spec.tray:
        width, depth, height = spec.tray
        side = medallion(easel, easel.emblem, (depth / 2, height / 2), min(depth, height) * 0.4)
        front: Scene = [easel.words(titled(name), Box(0, 0, width, height).grown(-2), 24, ink)]
        if own or spec.picture or min(width, height) >= _SMALLEST_VIEW:
            front = own[0].front if own else _outside(easel, spec, (width, height))
        yield open_box(label, [front, side], size=spec.tray, ground=ground)
    for deck in easel.data.decks:
        if deck.name == (spec.deck or name) and not spec.tray:
            caption = "" if says_nothing(deck.name) else titled(deck.name)
            yield tuck_box(
                label,
                own[0].front if own else _outside(easel, spec, deck.size, caption),
                own[0].back if own else _blurb(easel, deck.size),
                cards=sum(deck.copies),
                size=deck.size,
                thickness=spec.thickness,
                label=easel.edition.title,
                style=easel.display.but(size=14, colour=ink),
                ground=ground,
            )


def screens(easel: Easel, name: str, spec: ScreenSpec) -> Iterator[Component]:
    own, (width, height) = easel.own_faces("screens", name), spec.size
    outside = own[0].front if own else _outside(easel, spec, spec.size)
    inside = own[0].back if own else None
    if spec.text and inside is None:
        sign = Box(width / 4, 0, width / 2, height).grown(-5)
        inside = [*easel.flood(spec.size, easel.theme.deep), *_notice(easel, spec.text, sign)]
    yield screen(name, outside, inside, size=spec.size, count=spec.count)


def _outside(
    easel: Easel, spec: BoxSpec | ScreenSpec, size: tuple[float, float], caption: str = ""
) -> Scene:
    return (
        easel.filling(spec.picture, size, spec.picture_bleed) or cover(easel, size, caption).scene
    )


def _blurb(easel: Easel, size: tuple[float, float]) -> Scene | None:
    words = easel.spec.description
    # At 8 pt, a letter needs some 6 mm² of a box's back. Otherwise the back repeats the front.
    if not 0 < len(words) * 6 < size[0] * size[1] * 0.4:
        return None
    width, height = size
    sign = Box(4, height * 0.24, width - 8, height * 0.7)
    badge = medallion(easel, easel.emblem, (width / 2, height * 0.16), height * 0.11)
    return [*_notice(easel, words, sign), *badge]


def _notice(easel: Easel, words: str, sign: Box) -> Scene:
    style = easel.body.but(size=12, align="centre", markup="basic")
    return [
        *plate(easel, sign),
        text_box(easel.keyworded(words), sign.grown(-4), style, valign="middle", min_size=6),
    ]
