"""Takes a board's lists; returns them as the rules read them, and as they are printed."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from ludopress.declarative.art.themes import Theme
from ludopress.declarative.boards.links import PLACING
from ludopress.declarative.boards.model import LINKS, SPACES, Plan
from ludopress.declarative.boards.planning import Planned, with_copies
from ludopress.declarative.decks.values import ink
from ludopress.declarative.model import Deck
from ludopress.declarative.parts.lists import cells, colours_of, filled
from ludopress.declarative.parts.pieces import icon_called, icon_in, natural_colour
from ludopress.declarative.script import CardTable
from ludopress.spec.cardlists import CardList
from ludopress.spec.cardlists.languages import translation_of

SHAPES = {"ring": "rect", "grid": "rect", "hex": "hexagon", "routes": "ellipse"}


def tables_of(planned: Planned) -> Iterator[CardTable]:
    plan, named = planned.plan, cells(planned.spaces, "name")
    names = [named[spot.row] or f"space {n}" for n, spot in enumerate(plan.spots, 1)]
    yield _table(SPACES, planned.spaces, names, ("x", "y") if planned.links else ())
    if planned.links:
        links = [f"{names[one - 1]}–{names[other - 1]}" for one, other, _ in plan.graph.links]
        yield _table(LINKS, planned.links, links, PLACING)


def _table(name: str, cards: CardList, laid: Sequence[str], placing: Sequence[str]) -> CardTable:
    columns = [c for c in cards.columns if not translation_of(c) and c.casefold() not in placing]
    return CardTable(
        name=name,
        columns=tuple(columns),
        rows=tuple(tuple(row.cells[column] for column in columns) for row in cards.rows),
        copies=tuple(row.copies for row in cards.rows),
        roles={column: cards.roles[column] for column in columns},
        laid=tuple(laid),
        places=tuple(row.place for row in cards.rows),
    )


def links_deck(cards: CardList) -> Deck:
    """It has no layout, as the board draws its links."""
    return Deck(
        name=LINKS,
        columns=cards.columns,
        roles=cards.roles,
        headed=True,
        rows=cards.table,
        copies=tuple(row.copies for row in cards.rows),
        size=(10.0, 10.0),
        back="",
        markup="basic",
        layout={},
        files={},
        places=tuple(row.place for row in cards.rows),
        notes=cards.notes,
        unlisted=cards.unlisted,
        noun="link",
        written=cards,
    )


def fitted(
    plan: Plan, theme: Theme, usual: bool, cards: CardList
) -> tuple[CardList, dict[str, str]]:
    """Each space gets an icon and a colour. In the ``usual`` layout, a price has its heading."""
    cards = with_copies(cards, plan)
    names, types, images = (cells(cards, role) for role in ("name", "type", "image"))
    plain = theme.place * (plan.shape == "routes")
    icons = [
        "" if image else icon_called(name) or icon_called(kind) or icon_in(name) or plain
        for name, kind, image in zip(names, types, images, strict=True)
    ]
    facts = [c for c in cards.columns if cards.roles[c] in ("line", "cost", "text")]
    stated = set(map(ink, cells(cards, "colour")))
    inks = [colour for colour in theme.inks if colour not in stated] or theme.inks
    by_type = colours_of(list(filter(None, types)), inks)
    # Spaces with no type are alike if their names or their facts are. The first one's row gives
    # their colour, so that a change to one space leaves the others as they were printed.
    likes = [
        name if names.count(name) > 1 else "|".join(row.cells[c] for c in facts).strip("|") or name
        for name, row in zip(names, cards.rows, strict=True)
    ]
    spare = [colour for colour in inks if colour not in by_type.values()] or inks
    colours = [
        by_type.get(kind) or natural_colour(name) or spare[likes.index(like) % len(spare)]
        for name, kind, like in zip(names, types, likes, strict=True)
    ]
    cards = filled(filled(cards, "icon", icons), "colour", colours)
    if usual and (price := cards.column("cost")):
        roles: Any = cards.roles | {price: "line"}
        cards = replace(cards, roles=roles)
    unit = min(min(spot.size) for spot in plan.spots)
    return cards, {"card.shape": SHAPES[plan.shape], "card.unit": f"{unit:g}"}
