"""Reads a deck as an earlier printing did, wherever the designer has changed nothing.

A later release may guess a column's role, a sheet's use or a theme differently. That is no reason
to print a card again, and new cards must match those on the table.
"""

import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from ludopress.base.problems import listed, quoted
from ludopress.declarative.decks.habits import habit_of
from ludopress.declarative.decks.identity import FACES
from ludopress.declarative.lists.finished_faces import is_only_pictures
from ludopress.declarative.lists.guesses import given_columns
from ludopress.declarative.model import Deck, DeckSpec, DesignerData, decks_of
from ludopress.generators.streams import Stream
from ludopress.spec.cardlists import CardList, Role, Row
from ludopress.spec.cardlists.model import SHARED_ROLES
from ludopress.spec.cardlists.vocabulary import is_loose
from ludopress.spec.folder import Folder

_USUAL_THEME = DeckSpec.model_fields["layout"].default


class Earlier(NamedTuple):
    """One entry of ``decks`` as it was, and all the decks of that printing."""

    spec: DeckSpec
    decks: dict[str, Deck]

    @classmethod
    def of(cls, edition: Any, name: str) -> "Earlier | None":
        faces = getattr(edition.data, "faces", {}) if edition else {}
        group, _, own = name.partition(".")
        sets = getattr(edition.spec, group, None) if name in faces else None
        if isinstance(sets, dict) and getattr(sets.get(own), "cards", None):
            return cls(DeckSpec.model_construct(**dict(sets[own])), {name: faces[name]})
        spec = getattr(edition.spec, "decks", {}).get(name) if edition else None
        if not isinstance(spec, DeckSpec):
            return None
        return cls(spec, {deck.name: deck for deck in edition.data.decks})

    def sheets(
        self, lists: list[CardList], read: Callable[[Sequence[str]], list[CardList]]
    ) -> list[CardList]:
        """With any sheet that was a deck then, and is now taken for a table to look up."""
        printed = [sheet for sheet in lists[0].looked_up if sheet in self.decks]
        if self.spec.sheets or not printed:
            return lists
        return read([*(cards.sheet for cards in lists), *printed])

    def is_framed(self, name: str) -> bool:
        """Whether a list of nothing but pictures was put into a theme that nobody had chosen."""
        deck = self.decks.get(name)
        if deck is None or FACES in deck.own_layout or self.spec.layout != _USUAL_THEME:
            return False
        return is_only_pictures(deck.roles)

    def roles(self, cards: CardList, name: str, spec: DeckSpec, *, has_rules: bool) -> CardList:
        """Rules change the roles of the columns that they read, so those tell nothing."""
        if (deck := self.decks.get(name)) is None:
            return cards
        then, now = deck.roles, cards.roles
        given = given_columns(cards, spec) | given_columns(cards, self.spec)
        kept = {
            column: then[column]
            for column in now
            if then.get(column, now[column]) not in (now[column], "count", "back", "hidden")
            and column not in given
            and (not has_rules or is_loose(column) or now[column] == "image")
        }
        # A role that has moved to or from any other column was moved by the designer.
        while moved := [c for c in kept if _held(then[c], now, kept) or _held(now[c], then, kept)]:
            kept = {column: role for column, role in kept.items() if column not in moved}
        if not kept:
            return cards
        rows = cards.rows
        if cards.column("count") in kept:
            rows = tuple(Row(row.cells, 1, row.place) for row in rows)
        names = [quoted(column) for column in kept]
        notes = [note for note in cards.notes if not note.startswith(tuple(names))]
        notes.append(f"The earlier printing's reading of {listed(names)} is kept.")
        return replace(cards, roles=now | kept, rows=rows, notes=tuple(notes))


def in_todays_themes(then: Any, now: Any) -> Any:
    """An earlier edition's data, to compare its parts with today's.

    Parts other than cards are compared by their looks, and a theme looks different in each release.
    """
    today: dict[str, Deck] = getattr(now, "faces", {})
    faces = dict(getattr(then, "faces", {}))
    for name, deck in faces.items():
        if name in today and _written(deck) == _written(new := today[name]):
            themed = {"layout": new.layout, "grounds": new.grounds, "tall": new.tall}
            faces[name] = deck.model_copy(update=themed)
    return then.model_copy(update={"faces": faces}) if faces else then


def _written(deck: Deck) -> str:
    """With the columns, which its layout may read."""
    return json.dumps([deck.own_layout, deck.columns])


def set_alike(
    generate: Callable[[Any, Stream, Folder], DesignerData],
    spec: Any,
    stream: Stream,
    folder: Folder,
) -> DesignerData:
    """Generates a game whose text is set as in ``folder.earlier``, however the lists have grown."""
    data = generate(spec, stream, folder)
    before = {deck.name: deck for deck in decks_of(folder.earlier)}
    decks = tuple(_alike(deck, before.get(deck.name, deck)) for deck in data.decks)
    changes: dict[str, Any] = {"decks": decks}
    if faces := getattr(data, "faces", None):
        before = getattr(folder.earlier.data, "faces", {})
        changes["faces"] = {key: _alike(deck, before.get(key, deck)) for key, deck in faces.items()}
    return data.model_copy(update=changes)


def _alike(deck: Deck, then: Deck) -> Deck:
    changes: dict[str, Any] = {}
    if (habit := habit_of(then)) != habit_of(deck):
        changes["habit"] = habit
    if then.emphasis is None:
        changes["emphasis"] = None
        if deck.emphasis:
            note = "As in the earlier printing, the cells' own bold and colour are not printed."
            changes["notes"] = (*deck.notes, note)
    return deck.model_copy(update=changes)


def _held(role: Role, roles: dict[str, Role], kept: dict[str, Role]) -> bool:
    others = (held for column, held in roles.items() if column not in kept)
    return role not in SHARED_ROLES and role in others
