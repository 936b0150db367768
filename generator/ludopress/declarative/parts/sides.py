"""Takes a game's parts other than cards; returns, for each, all that a layout needs to draw it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from ludopress.declarative.art.themes import Theme
from ludopress.declarative.boards.faces import fitted
from ludopress.declarative.decks.values import SHAPE_NAMES
from ludopress.declarative.look.theme import stored_theme
from ludopress.declarative.parts import lists
from ludopress.declarative.parts.model import OwnData, OwnSpec
from ludopress.declarative.parts.spec import DieSpec, Faced, MatSpec, PadSpec, Piece, PieceSet
from ludopress.printing.components.flats import HEX_HEIGHT
from ludopress.spec.cardlists import CardList
from ludopress.spec.measures import CARD_SIZES, parse_size

Size = tuple[float, float]
Fitted = tuple[CardList, Mapping[str, str]]
"""A list as it is printed, and further values for its layout."""

_SPOTTED = tuple("123456")
_MAT_EDGE, _MAT_BANNER, _MAT_GAP, _MAT_TEXT, _STEP = 6.0, 25.0, 3.0, 15.0, 13.0


class Faces(NamedTuple):
    """The faces of one part, or of one set of them."""

    key: tuple[str, ...]
    """The way to it in the spec."""
    part: Faced
    size: Size
    rows: list[dict[str, str]]
    """For a part that has no `cards`."""
    usual_layout: str = ""
    """Empty where a part with no layout of its own is drawn by other means."""
    fit: Callable[[CardList], Fitted] | None = None


def all_faces(spec: OwnSpec, data: OwnData, theme: Theme) -> Iterator[Faces]:
    def whole(name: str, picture: str = "", text: str = spec.description) -> list[dict[str, str]]:
        return rows_of(
            [Piece.model_construct(name=name, text=text, icon=spec.icon, picture=picture)]
        )

    def of_set(group: str, name: str, part: PieceSet, size: Size, shape: str = "square") -> Faces:
        fit = partial(_fit_set, part, shape, theme)
        return Faces((group, name), part, size, rows_of(part.pieces), group[:-1], fit)

    if (board := spec.board) and (plan := data.board):
        usual = "place" if plan.shape in ("routes", "hex") else "space"
        fit = partial(fitted, plan, theme, not board.layout)
        yield Faces(("board",), board, plan.spots[0].size, [], usual, fit)
    elif board:
        yield Faces(("board",), board, board.size, whole(spec.title))
    for name, figures in data.standees.items():
        yield of_set("standees", name, figures, figures.size)
    for name, flats in data.tokens.items():
        yield of_set("tokens", name, flats, flat(flats.shape, flats.size), flats.shape)
    for name, tiles in data.tiles.items():
        faces = of_set("tiles", name, tiles, flat(tiles.shape, tiles.size), tiles.shape)
        if name in data.edges:
            kinds = list(tiles.edges)
            sides = ({f"edge_{n}": kinds[k] for n, k in enumerate(e, 1)} for e in data.edges[name])
            blanks = rows_of([Piece()] * len(data.edges[name]))
            faces = faces._replace(rows=[row | e for row, e in zip(blanks, sides, strict=True)])
        yield faces
    for name, mat in data.mats.items():
        yield of_set("mats", name, mat, mat.size or CARD_SIZES["poker"])
    for name, pad in data.pads.items():
        yield of_set("pads", name, pad, pad.size)
    for name, die in data.dice.items():
        size = die.size, die.size
        plain_ink = None if die.colour else stored_theme(spec, data.outfit).deep
        inked = {"colour": theme.deep}
        shown = [f.model_copy(update=inked) if f.colour == plain_ink else f for f in die.faces]
        yield Faces(("dice", name), die, size, rows_of(shown), "die", partial(_fit_die, die))
    for name, dial in data.spinners.items():
        yield Faces(("spinners", name), dial, (dial.art_size,) * 2, rows_of(dial.sectors))
    for name, kinds_of_cell in data.terrains.items():
        chart = spec.maps[name]
        yield Faces(("maps", name), chart, flat(chart.shape, chart.cell), rows_of(kinds_of_cell))
    for name, maze in spec.mazes.items():
        yield Faces(("mazes", name), maze, maze.size, whole(name))
    for name, shield in spec.screens.items():
        yield Faces(
            ("screens", name), shield, shield.size, whole(name, shield.picture, shield.text)
        )
    sizes = {deck.name: deck.size for deck in data.decks}
    for name, box in spec.boxes.items():
        if front := (box.tray[0], box.tray[2]) if box.tray else sizes.get(box.deck or name):
            yield Faces(("boxes", name), box, front, whole(name, box.picture))


def flat(shape: str, width: float) -> Size:
    """Rounded, as it will be read from the edition."""
    return parse_size((width, width * (HEX_HEIGHT if shape == "hex" else 1)))


def rows_of(pieces: Sequence[Piece]) -> list[dict[str, str]]:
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


def mat_size(mat: MatSpec, cards: CardList | None, card: Size) -> Size:
    """Enough for a ``card`` in each zone, and for the text and the track."""
    zones, texts = len(mat.zones), [mat.text, *(piece.text for piece in mat.pieces)]
    if cards:
        texts += lists.cells(cards, "text") + lists.cells(cards, "flavour")
        labelled = lists.with_labels(cards, "zones", mat.zones)[0]
        zones = len(labelled.columns) - len(cards.columns)
    width = max(180, round(zones * (card[0] + 2 + _MAT_GAP) - _MAT_GAP + 2 * _MAT_EDGE))
    steps = -(-(mat.track + 1) // ((width - 2 * _MAT_EDGE + 1) // 11)) if mat.track else 0
    heights = [card[1] + 2 if zones else 55, _MAT_TEXT * any(texts), steps * _STEP]
    return parse_size(
        (width, round(_MAT_BANNER + sum(h + _MAT_GAP for h in heights if h) + _MAT_GAP))
    )


def _fit_set(part: PieceSet, shape: str, theme: Theme, cards: CardList) -> Fitted:
    alone = len(cards.rows) == 1 and not part.cards
    values = {"card.shape": SHAPE_NAMES[shape], "card.alone": "yes" * alone}
    if part.cards:
        cards = lists.as_pieces(
            cards, part, [theme.deep] if isinstance(part, PadSpec) else theme.inks
        )
    if isinstance(part, MatSpec | PadSpec):
        cards = lists.filled(cards, "text", [part.text] * len(cards.rows))
    if isinstance(part, MatSpec):
        cards, values["card.zones"] = lists.with_labels(cards, "zones", part.zones)
        values["card.track"] = str(part.track)
    if isinstance(part, PadSpec):
        cards, values["card.rows"] = lists.with_labels(cards, "rows", part.rows)
        values["card.players"] = str(part.players)
    return cards, values


def _fit_die(die: DieSpec, cards: CardList) -> Fitted:
    spotted = all(face.name in _SPOTTED or face.icon or face.picture for face in die.faces)
    return lists.as_faces(cards, die.faces) if die.cards else cards, {
        "card.spotted": "yes" * spotted
    }
