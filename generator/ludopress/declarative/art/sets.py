"""Makes standees, tokens, tiles, dice, mats and pads of the faces that their layouts draw."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ludopress.declarative.art.easel import Easel
from ludopress.declarative.art.grounds import edged_tile
from ludopress.declarative.decks.values import ink
from ludopress.declarative.parts.spec import DieSpec, PieceSet, StandeeSpec, TileSpec, TokenSpec
from ludopress.printing.components.board import mat, pad
from ludopress.printing.components.component import Component, bled
from ludopress.printing.components.die import die_net, die_stickers
from ludopress.printing.components.flats import tile, token
from ludopress.printing.components.standee import standee
from ludopress.printing.layout.colours import BLACK, mix
from ludopress.printing.layout.scene import Shape


def _faces(easel: Easel, group: str, name: str, spec: PieceSet) -> list[Component]:
    """Each with its number of copies."""
    deck = easel.faces_of(group, name)
    if deck is None:
        return []  # it could not be read, which has been reported
    each = deck.copies if spec.cards or not spec.pieces else [p.count for p in spec.pieces]
    copies = tuple(count * spec.count for count in each)
    return easel.drawn_faces(deck.model_copy(update={"copies": copies}), ids=bool(spec.cards))


def _like(part: Component, face: Component) -> Component:
    return replace(part, count=face.count, fields=face.fields, place=face.place)


def _ground(easel: Easel, group: str, name: str, face: Component) -> str | None:
    """What lies under a layout that paints no background."""
    deck = easel.faces_of(group, name)
    colours = [face.fields[c] for c, role in deck.roles.items() if role == "colour"] if deck else []
    return None if easel.low_ink else ink("".join(colours)) or easel.theme.deep


def _sides(easel: Easel, spec: PieceSet, face: Component, ground: str | None) -> dict[str, Any]:
    """A piece's own colour must not show from behind, where its set has a list or a back."""
    if ground and face.back is not None and (spec.cards or spec.back):
        front = [Shape(bled(*face.size), ground), *face.front]
        return {"front": front, "back": face.back, "ground": easel.theme.deep}
    return {"front": face.front, "back": face.back, "ground": ground}


def standees(easel: Easel, name: str, spec: StandeeSpec) -> Iterator[Component]:
    for face in _faces(easel, "standees", name, spec):
        ground = _ground(easel, "standees", name, face)
        yield _like(standee(name, face.front, face.back, size=spec.size, ground=ground), face)


def tokens(easel: Easel, name: str, spec: TokenSpec) -> Iterator[Component]:
    for face in _faces(easel, "tokens", name, spec):
        ground = (colour := _ground(easel, "tokens", name, face)) and mix(colour, BLACK, 0.2)
        sides = _sides(easel, spec, face, ground)
        yield _like(token(name, size=spec.size, shape=spec.shape, **sides), face)


def tiles(easel: Easel, name: str, spec: TileSpec) -> Iterator[Component]:
    for face in _faces(easel, "tiles", name, spec):
        ground = _ground(easel, "tiles", name, face)
        if spec.edges:
            ground = None if easel.low_ink else next(iter(spec.edges.values())).colour
        if spec.edges and not spec.layout:
            face = replace(face, front=edged_tile(easel, name, spec, int(face.fields["_face"]) - 1))
        sides = _sides(easel, spec, face, ground)
        yield _like(tile(name, size=spec.size, shape=spec.shape, **sides), face)


def mats(easel: Easel, name: str, spec: PieceSet) -> Iterator[Component]:
    for face in _faces(easel, "mats", name, spec):
        yield _like(mat(name, face.front, face.back, size=face.size), face)


def pads(easel: Easel, name: str, spec: PieceSet) -> Iterator[Component]:
    for face in _faces(easel, "pads", name, spec):
        yield _like(pad(name, face.front, face.back, size=face.size), face)


def dice(easel: Easel, name: str, spec: DieSpec) -> Iterator[Component]:
    if (deck := easel.faces_of("dice", name)) is None:
        return
    copies = deck.copies if spec.cards else tuple(face.count for face in spec.faces)
    drawn = easel.drawn_faces(deck.model_copy(update={"copies": copies}))
    faces, size = [face.front for face in drawn for _ in range(face.count)], spec.size
    if len(faces) < 6:
        return  # one was at fault, and has been reported
    ground = None if easel.low_ink else spec.colour or easel.theme.deep
    yield die_net(name, faces, size=size, count=spec.count, ground=ground)
    # Type that suits the net would be too small on a sticker, unless it is a mere digit.
    if not (spec.layout or spec.cards or any(len(f.name) > 2 or f.text for f in spec.faces)):
        yield die_stickers(f"{name}-stickers", faces, size=size, count=spec.count, ground=ground)
