"""Reads the layouts that a designer gives to parts other than cards.

Each such part becomes a deck with a row for each face, so a layout sees it just as it sees a card.
"""

from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from functools import partial
from typing import Any

from ludopress.declarative.art.themes import THEMES, Theme
from ludopress.declarative.generating import Defaults, read_decks
from ludopress.declarative.look.dress import Dress
from ludopress.declarative.look.theme import theme_of
from ludopress.declarative.model import Deck, DeckSpec
from ludopress.declarative.parts.model import OwnData, OwnSpec
from ludopress.declarative.parts.spec import Faced, Piece
from ludopress.declarative.suits import column_called, icon_name, rank_column
from ludopress.declarative.unprinted import warn_of_dropped_pictures
from ludopress.printing.components.flats import HEX_HEIGHT
from ludopress.spec.cardlists import CardList
from ludopress.spec.folder import Folder
from ludopress.spec.nodes import Node

Size = tuple[float, float]
_Rows = list[dict[str, str]]
_ROLES = {"name": "name", "text": "text", "icon": "icon", "image": "image", "colour": "colour"}


def decks_from(
    spec: OwnSpec,
    decks: Mapping[str, DeckSpec],
    node: Node,
    folder: Folder,
    theme: Theme | None = None,
) -> tuple[Deck, ...]:
    """As if the spec held just these decks, and ``node`` were what had been written.

    ``theme`` is the whole game's, for the parts that are read after its decks.
    """
    as_written = copy(folder)
    as_written.spec = node
    icons = {
        icon_name(name): Node.of(
            icon.model_dump(exclude_none=True), folder.spec.nearest(("icons", name)).place
        )
        for name, icon in spec.stated_icons.items()
    }
    usual = partial(_usual_layout, spec) if spec.theme or spec.rules or spec.colours else None
    defaults = Defaults(
        usual, Node(icons, node.place) if icons else None, Dress(spec, folder, theme)
    )
    return read_decks(spec.model_copy(update={"decks": decks}), as_written, defaults)


def _usual_layout(spec: OwnSpec, cards: CardList) -> str:
    if spec.is_scripted and column_called(cards.columns, "suit") and rank_column(cards.columns):
        return "playing"
    return (
        "classic"
        if (spec.is_scripted or spec.colours) and not spec.theme
        else THEMES[spec.theme or "meadow"].layout
    )


def own_faces(spec: OwnSpec, data: OwnData, folder: Folder) -> dict[str, Deck]:
    faces = {}
    for key, part, size, rows in _faced(spec, data):
        if part.layout:
            place, name = folder.spec.nearest((*key, "layout")).place, ".".join(key)
            given: Any = {"cards": rows, "layout": part.layout}
            columns = dict.fromkeys(rows[0], "hidden") | _ROLES
            deck = DeckSpec(**given, columns=columns, picture_bleed=part.picture_bleed)
            deck = deck.model_copy(update={"size": size})
            for read in decks_from(
                spec,
                {name: deck},
                Node.of({"decks": {name: given}}, place),
                folder,
                theme_of(spec, data.outfit, data.decks),
            ):
                faces[name] = read
                warn_of_dropped_pictures(read, place, folder.problems)
    return faces


def _faced(spec: OwnSpec, data: OwnData) -> Iterator[tuple[tuple[str, ...], Faced, Size, _Rows]]:
    def whole(name: str, picture: str = "", text: str = spec.description) -> _Rows:
        return _rows([Piece.model_construct(name=name, text=text, icon=spec.icon, picture=picture)])

    if board := spec.board:
        yield ("board",), board, board.size, whole(spec.title)
    for name, figures in data.standees.items():
        yield ("standees", name), figures, figures.size, _rows(figures.pieces)
    for name, flats in data.tokens.items():
        yield ("tokens", name), flats, _flat(flats.shape, flats.size), _rows(flats.pieces)
    for name, tiles in data.tiles.items():
        rows = _rows(tiles.pieces)
        if name in data.edges:
            kinds = list(tiles.edges)
            sides = ({f"edge_{n}": kinds[k] for n, k in enumerate(e, 1)} for e in data.edges[name])
            rows = [row | edges for edges in sides for row in _rows([Piece()])]
        yield ("tiles", name), tiles, _flat(tiles.shape, tiles.size), rows
    for name, die in data.dice.items():
        yield ("dice", name), die, (die.size, die.size), _rows(die.faces)
    for name, dial in data.spinners.items():
        yield ("spinners", name), dial, (dial.art_size, dial.art_size), _rows(dial.sectors)
    for name, kinds_of_cell in data.terrains.items():
        chart = spec.maps[name]
        yield ("maps", name), chart, _flat(chart.shape, chart.cell), _rows(kinds_of_cell)
    for name, maze in spec.mazes.items():
        yield ("mazes", name), maze, maze.size, whole(name)
    for name, shield in spec.screens.items():
        yield ("screens", name), shield, shield.size, whole(name, shield.picture, shield.text)
    sizes = {deck.name: deck.size for deck in data.decks}
    for name, box in spec.boxes.items():
        if size := (box.tray[0], box.tray[2]) if box.tray else sizes.get(box.deck or name):
            yield ("boxes", name), box, size, whole(name, box.picture)


def _flat(shape: str, width: float) -> Size:
    return width, width * (HEX_HEIGHT if shape == "hex" else 1)


def _rows(pieces: Sequence[Piece]) -> _Rows:
    # The number keeps a blank face from being taken for an empty row.
    return [
        {
            "name": piece.name,
            "text": piece.text,
            "icon": piece.icon,
            "image": piece.picture,
            "colour": piece.colour or "",
            "_face": str(number),
        }
        for number, piece in enumerate(pieces, 1)
    ]
