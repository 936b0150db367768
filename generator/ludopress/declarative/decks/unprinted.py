"""Takes a deck and its layout; sees to what the designer gave and the layout has no place for."""

from collections.abc import Iterator

from ludopress.base.problems import Place, Problems, listed, quoted
from ludopress.declarative.decks.suits import rank_column, suit_column
from ludopress.declarative.decks.values import PICTURE_NAME, slug, value_names
from ludopress.declarative.model import Deck
from ludopress.printing.layout.templates.compiled import CompiledLayout
from ludopress.printing.layout.templates.reading import find_layout, read_layout
from ludopress.spec.folder import Folder
from ludopress.spec.nodes import Node

_THROUGH = {
    "line": ("card.lines", "card.others", "card.stats"),
    "name": ("card.caption",),
    "image": ("card.picture", "card.emblem"),
    "icon": ("card.emblem",),
    "colour": ("card.tint", "card.lines", "card.others"),
    "type": ("card.tint",),
    "back": ("card.back_picture", "card.back_text"),
}
"""The values by which a layout may read a role without naming it."""
_BACK_FONT = ("back", "layers", "back_middle", "column", "back_words", "font")


def with_back(layout: Node, deck: Deck, compiled: CompiledLayout, folder: Folder) -> Node | None:
    """The layout with the plain theme's back, if it says nothing of backs and cards have any."""
    if layout.get("back") or not _dropped_backs(deck, compiled):
        return None
    plain = read_layout(find_layout("plain", folder), folder)
    # The theme's `let` stays behind, as its names would hide columns from the front.
    plain = plain.with_value(_BACK_FONT, plain.fields("let")["text_font"])
    return layout.with_value(("back",), plain.fields()["back"])


def warn_of_dropped_backs(
    deck: Deck, layout: CompiledLayout, place: Place, problems: Problems
) -> None:
    if dropped := _dropped_backs(deck, layout):
        problems.warn(
            f"the layout's own `back` leaves out the back {quoted(dropped[0])}",
            "take `back` out of the layout, or use card.back_picture and card.back_text in it",
            place=place,
        )


def warn_of_dropped_pictures(faces: Deck, place: Place, problems: Problems) -> None:
    """For parts other than cards."""
    images = [n for n, column in enumerate(faces.columns) if faces.roles[column] == "image"]
    given = next(filter(None, (row[n] for row in faces.rows for n in images)), "")
    if given and faces.layout:
        layout = CompiledLayout(Node.of(faces.layout, place), value_names(faces), Problems())
        if _read(layout).isdisjoint(("image", "cell.image", *_THROUGH["image"])):
            hint = 'give it an element with picture: "{{ card.picture }}"'
            problems.warn(
                f"the layout does not show the picture {quoted(given)}", hint, place=place
            )


def unprinted_notes(deck: Deck, layout: CompiledLayout) -> Iterator[str]:
    """For the account of a card list, which would otherwise seem to promise every column."""
    read = _read(layout)
    left_out = [
        quoted(column, 30)
        for column, n in deck.own_columns().items()
        if deck.roles[column] not in ("hidden", "count")
        and read.isdisjoint(_ways_to(deck, column))
        and any(row[n] for row in deck.rows)
    ]
    if left_out:
        yield f"The layout does not print {listed(left_out, 'or')}."


def is_shown(deck: Deck, column: str, layout: CompiledLayout) -> bool:
    """Whether a player can tell its cells from the fronts. A tint will do only for a colour."""
    if deck.roles[column] == "colour":
        return not layout.inputs("front").isdisjoint(_ways_to(deck, column))
    return not layout.shown("front").isdisjoint(_ways_to(deck, column) - {"card.tint"})


def _ways_to(deck: Deck, column: str) -> set[str]:
    """The values by which a layout may read a column."""
    role = deck.roles[column]
    ways = {slug(column), f"cell.{column}", role, *_THROUGH.get(role, ())}
    ways.discard("card.others" if column in deck.stats else "card.stats")
    corners = {rank_column(deck.columns): "card.index", suit_column(deck): "card.sign"}
    return ways | {corners.get(column, role)}


def warn_of_ignored_options(
    deck: Deck, layout: CompiledLayout, problems: Problems, *, low_ink: bool, stamp: bool
) -> None:
    read = _read(layout)
    name = f"the layout of {quoted(deck.name)}"
    if low_ink and "card.low_ink" not in read:
        hint = "use card.low_ink in it, as in fill: \"{{ 'white' if card.low_ink else 'navy' }}\""
        problems.warn(f"{name} has no low-ink form, so it is printed as usual", hint)
    if stamp and read.isdisjoint(("card.id", "card.revision")):
        hint = 'give it an element with text: "{{ card.id }} {{ card.revision }}"'
        problems.warn(f"{name} has no place for ids, so its cards bear none", hint)


def _read(layout: CompiledLayout) -> set[str]:
    return layout.inputs("front") | layout.inputs("back")


def _dropped_backs(deck: Deck, layout: CompiledLayout) -> list[str]:
    """The backs that are given, and that neither side reads."""
    read = _read(layout)
    if "back" in read:
        return []
    backs = [deck.back]
    for n, column in enumerate(deck.columns):
        if deck.roles[column] == "back" and read.isdisjoint((slug(column), f"cell.{column}")):
            backs += (row[n] for row in deck.rows)
    return [
        back
        for back in dict.fromkeys(backs)
        if back and f"card.back_{'picture' if PICTURE_NAME.fullmatch(back) else 'text'}" not in read
    ]
