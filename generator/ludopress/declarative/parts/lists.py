"""Takes the list of a set of pieces; returns it with what its rows left unsaid filled in."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any
from zlib import crc32

from ludopress.base.problems import InputError, listed, placing, quoted
from ludopress.declarative.decks.values import ink
from ludopress.declarative.lists.reading import read_lists
from ludopress.declarative.model import DeckSpec
from ludopress.declarative.parts.pieces import icon_called, icon_in, natural_colour
from ludopress.declarative.parts.spec import (
    MAX_LABELS,
    MAX_PIECES,
    DieSpec,
    Faced,
    Listed,
    Piece,
    PieceSet,
    TileSpec,
)
from ludopress.spec.cardlists import CardList
from ludopress.spec.cardlists.model import Role, Row
from ludopress.spec.cardlists.roles import find_column
from ludopress.spec.folder import Folder
from ludopress.spec.models import validate_data

Lists = dict[tuple[str, ...], CardList]
"""By the way to each set in the spec."""


def as_deck(part: Faced, **changes: Any) -> DeckSpec:
    keys = {key: value for key, value in part if key in Listed.model_fields}
    return DeckSpec.model_construct(**keys | changes)


def one_list(key: tuple[str, ...], part: Listed, folder: Folder) -> CardList:
    """The rows of its `cards`, read as a deck's are. ``key`` is the way to it in the spec."""
    name, cards = key[-1], folder.spec.nearest((*key, "cards"))
    has_rules = bool(folder.spec.get("rules"))
    with placing(cards.place):
        lists = read_lists(".".join(key), as_deck(part), cards, folder, [], has_rules=has_rules)
    if len(lists) > 1:
        names = listed((quoted(one.name) for one in lists[:5]), "or")
        cause = f"{quoted(name)} is one set, but {quoted(cards.value)} holds several lists"
        raise InputError(cause, f"choose {names} with `sheets`", place=cards.place)
    return lists[0]


def check_size(cards: CardList, part: Listed) -> None:
    if (total := max(cards.cards * getattr(part, "count", 1), len(cards.rows))) > MAX_PIECES:
        message = f"the set has {total:,} pieces; the limit is {MAX_PIECES:,}"
        raise InputError(message, "lower the counts, or make several sets", key=("cards",))


def cells(cards: CardList, role: Role) -> list[str]:
    column = cards.column(role)
    return [row.cells[column] if column else "" for row in cards.rows]


def pieces_in(cards: CardList) -> list[Piece]:
    roles: tuple[Role, ...] = ("name", "icon", "image", "colour")
    effect, found = find_column("effect", cards.columns), []
    for row, name, icon, image, colour in zip(
        cards.rows, *(cells(cards, role) for role in roles), strict=True
    ):
        given = {"name": name, "icon": icon, "picture": image, "colour": ink(colour) or None}
        more = {"count": row.copies, "effect": row.cells[effect] if effect else ""}
        found.append(validate_data(Piece, given | more, row.place))
    return found


def with_faces(die: DieSpec, cards: CardList) -> DieSpec:
    """The die as if its faces had been written in the spec, which is how rules read them."""
    if cards.cards != 6:
        hint = "give six rows, or counts that add up to six; or use a spinner"
        raise InputError(f"a die has 6 faces, not {cards.cards:,}", hint, key=("cards",))
    return die.model_copy(update={"faces": tuple(pieces_in(cards))})


def as_faces(cards: CardList, faces: Sequence[Piece]) -> CardList:
    """A die's list, with the look that its faces have been given. Effects are for the rulebook."""
    if effect := find_column("effect", cards.columns):
        cards = replace(cards, roles=cards.roles | {effect: "hidden"})
    settled = iter(faces)
    rows = [next(settled, Piece()) if row.copies else Piece() for row in cards.rows]
    cards = filled(cards, "name", [face.name for face in rows])
    cards = filled(cards, "icon", [face.icon for face in rows])
    return filled(cards, "colour", [face.colour or "" for face in rows])


def as_pieces(cards: CardList, part: PieceSet, inks: Sequence[str]) -> CardList:
    """A row with no art takes its set's, or its name's icon; one with no colour, its kind's."""
    cards = filled(cards, "image", [part.picture] * len(cards.rows))
    names, types = cells(cards, "name"), cells(cards, "type")
    guess = icon_in if isinstance(part, TileSpec) else icon_called
    icons = [
        part.icon or ("" if image else icon_called(name) or icon_called(kind) or guess(name))
        for name, kind, image in zip(names, types, cells(cards, "image"), strict=True)
    ]
    kinds = [kind or name for name, kind in zip(names, types, strict=True)]
    colours = colours_of(kinds, [ink for ink in inks if ink not in cells(cards, "colour")] or inks)
    cards = filled(cards, "icon", icons)
    return filled(cards, "colour", [part.colour or colours[kind] for kind in kinds])


def colours_of(kinds: Sequence[str], inks: Sequence[str]) -> dict[str, str]:
    """All differ while there are enough. Sorting the rows, or adding one, seldom changes any."""
    found = {kind: natural_colour(kind) for kind in sorted(set(kinds))}
    for kind in (kind for kind, natural in found.items() if not natural):
        start, taken = crc32(kind.encode()) % min(len(inks), 7), set(found.values())
        choices = [*inks[start:7], *inks[:start], *inks[7:]]
        found[kind] = next((colour for colour in choices if colour not in taken), choices[0])
    return found


def with_labels(cards: CardList, key: str, usual: Sequence[str]) -> tuple[CardList, str]:
    """A hidden column for each of a mat's zones or a pad's rows, so that each can be translated;
    and the expression that lists them. A column of the key's name replaces the ``usual`` ones."""
    column = find_column(key, cards.columns)
    labels = []
    for row in cards.rows:
        own = [part.strip() for part in row.cells[column].split(",")] if column else []
        labels.append([label for label in own if label] or usual)
        if len(labels[-1]) > MAX_LABELS:
            cause = f"this has {len(labels[-1]):,} {key}; the limit is {MAX_LABELS}"
            raise InputError(cause, "give fewer", place=row.place)
    names = [f"_{key}_{number}" for number in range(1, max(map(len, labels)) + 1)]
    for n, name in enumerate(names):
        cards = with_column(
            cards, name, "hidden", [own[n] if n < len(own) else "" for own in labels]
        )
    hidden: Mapping[str, Role] = {column: "hidden"} if column else {}
    listing = f"{{{{ ({', '.join(names)},) }}}}" if names else ""
    return replace(cards, roles={**cards.roles, **hidden}), listing


def filled(cards: CardList, role: Role, usual: Sequence[str]) -> CardList:
    if not any(usual):
        return cards
    whole = [own or other for own, other in zip(cells(cards, role), usual, strict=True)]
    spare = (name for name in (f"_{role}", f"_{role} 2") if name not in cards.columns)
    return with_column(cards, cards.column(role) or next(spare, role), role, whole)


def with_column(cards: CardList, name: str, role: Role, column: Sequence[str]) -> CardList:
    rows = (
        Row(row.cells | {name: cell}, row.copies, row.place)
        for row, cell in zip(cards.rows, column, strict=True)
    )
    columns = tuple(dict.fromkeys((*cards.columns, name)))
    return replace(cards, columns=columns, roles=cards.roles | {name: role}, rows=tuple(rows))
