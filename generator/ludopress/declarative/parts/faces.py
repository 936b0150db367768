"""Reads the lists and the layouts of parts other than cards.

Each such part becomes a deck with a row for each face, so a layout sees it just as it sees a card.
"""

from collections.abc import Callable, Iterator, Mapping
from copy import copy
from functools import cache, partial
from typing import Any, get_args

from ludopress.base.problems import Place, Problems
from ludopress.declarative.art.themes import THEMES, Theme
from ludopress.declarative.decks.generating import Defaults, read_decks, with_values
from ludopress.declarative.decks.suits import column_called, icon_name, rank_column
from ludopress.declarative.decks.unprinted import warn_of_dropped_pictures
from ludopress.declarative.look.styling import Styling
from ludopress.declarative.look.theme import theme_of
from ludopress.declarative.model import Deck, DeckSpec
from ludopress.declarative.parts.faults import under
from ludopress.declarative.parts.lists import Lists, as_deck
from ludopress.declarative.parts.model import OwnData, OwnSpec
from ludopress.declarative.parts.sides import Faces, Fitted, all_faces
from ludopress.declarative.parts.spec import Listed
from ludopress.printing.layout.templates.reading import PARTS, read_layout
from ludopress.spec.cardlists import CardList
from ludopress.spec.cardlists.model import Role, Row
from ludopress.spec.folder import Folder
from ludopress.spec.nodes import Node

_ROLES: dict[str, Role] = {role: role for role in get_args(Role)}


def decks_from(
    spec: OwnSpec,
    decks: Mapping[str, DeckSpec],
    node: Node,
    folder: Folder,
    theme: Theme | None = None,
    fit: Callable[[CardList], Fitted] | None = None,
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
        usual, Node(icons, node.place) if icons else None, Styling(spec, folder, theme), fit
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


def own_faces(spec: OwnSpec, data: OwnData, folder: Folder, listed: Lists) -> dict[str, Deck]:
    """Those of the parts that have files to read: a list, a layout or a back."""
    theme, found = theme_of(spec, data.outfit, data.decks), dict[str, Deck]()
    for faces in all_faces(spec, data, theme):
        part = faces.part
        if getattr(part, "cards", None) and faces.key not in listed:
            continue  # its list is at fault, and has been reported
        if part.layout or (isinstance(part, Listed) and (part.cards or part.back)):
            with under(folder.problems, *faces.key):
                found |= {deck.name: deck for deck in read_faces(spec, faces, theme, folder)}
    return found


def read_faces(spec: OwnSpec, faces: Faces, theme: Theme, folder: Folder) -> Iterator[Deck]:
    """The part as a deck, named by its way in the spec; or nothing, if that cannot be read."""
    part, name, written = faces.part, ".".join(faces.key), folder.spec.nearest(faces.key)
    place = written.nearest(("layout",)).place
    keys: dict[str, Any] = {"layout": part.layout or faces.usual_layout, "size": faces.size}
    listed = isinstance(part, Listed) and bool(part.cards)
    if not listed:
        keys |= {"cards": faces.rows, "columns": _roles(faces)}
        written = Node.of({"cards": faces.rows}, place)
    node = Node({"decks": Node({name: written}, place)}, place)
    asked = {name: as_deck(part, **keys)}
    for deck in decks_from(spec, asked, node, folder, theme, faces.fit):
        warn_of_dropped_pictures(deck, place, folder.problems)
        noun = faces.usual_layout.replace("die", "face") or "piece"
        yield deck.model_copy(update={"noun": noun}) if listed else deck


def plain_faces(spec: OwnSpec, faces: Faces, theme: Theme, icons: Mapping[str, Any]) -> Deck:
    """The same for a part that has no files to read, which the edition therefore does not keep."""
    roles, place = _roles(faces), Place("")
    rows = tuple(Row(row, 1, place) for row in faces.rows)
    cards = CardList("", tuple(roles), roles, rows, headed=True)
    cards, values = faces.fit(cards) if faces.fit else (cards, {})
    styling = Styling(spec, Folder(PARTS, Problems()), theme)
    layout = with_values(styling.with_values(_built_in(faces.usual_layout), ())[0], values)[0]
    return Deck(
        name=".".join(faces.key),
        columns=cards.columns,
        roles=cards.roles,
        headed=True,
        rows=cards.table,
        copies=(1,) * len(rows),
        size=faces.size,
        back="",
        markup=getattr(faces.part, "markup", "basic"),
        picture_bleed=faces.part.picture_bleed,
        layout=layout.plain() | {"icons": icons},
        files={},
        keywords=styling.keywords,
    )


def _roles(faces: Faces) -> dict[str, Role]:
    return {column: _ROLES.get(column, "hidden") for column in faces.rows[0]}


@cache
def _built_in(name: str) -> Node:
    return read_layout(PARTS / f"{name}.yaml", Folder(PARTS, Problems()))
