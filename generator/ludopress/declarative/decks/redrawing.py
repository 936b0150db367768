"""Draws a game of card lists again, laying out only the rows that differ from last time."""

import json
from collections.abc import Hashable, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from ludopress.base.problems import Place, Problem, Problems
from ludopress.declarative.decks import drawing
from ludopress.declarative.decks.identity import identities
from ludopress.declarative.decks.own_layout import names_read
from ludopress.declarative.decks.serials import SERIAL_VALUES
from ludopress.declarative.decks.values import card_name, card_values
from ludopress.declarative.model import Deck
from ludopress.game.spec import Opened
from ludopress.printing.components.component import Component
from ludopress.printing.documents.document import Document
from ludopress.spec.printing import Printing

_OF_ROWS = {"rows", "copies", "emphasis"}


class _Card(NamedTuple):
    part: Component
    warnings: tuple[Problem, ...]


class Redrawer:
    def __init__(self) -> None:
        self._cards: dict[Hashable, _Card] = {}

    def cached(self, opened: Opened) -> Opened:
        """Any other kind of game is drawn whole, as its parts may depend on each other."""
        if opened.game.draw is not drawing.draw or opened.spec is None:
            return opened
        return opened._replace(game=replace(opened.game, draw=self._draw))

    def _draw(
        self, edition: drawing.DesignerEdition, printing: Printing, problems: Problems
    ) -> list[Document]:
        read = (names_read(deck.own_layout) for deck in edition.data.decks)
        if any(names.intersection(SERIAL_VALUES) for names in read):
            return drawing.draw(edition, printing, problems)  # each card depends on all before it
        # Rows may share a line, so each is drawn under a place that stands for it alone.
        rows: dict[Place | None, tuple[Hashable, Place]] = {}
        decks = []
        for index, deck in enumerate(edition.data.decks):
            keys = list(_keys(deck, edition, printing))
            marks = tuple(Place(f"\0{index}", number) for number in range(len(keys)))
            rows.update(zip(marks, zip(keys, deck.places, strict=True), strict=True))
            wanted = zip(keys, deck.copies, strict=True)
            copies = tuple(0 if key in self._cards else count for key, count in wanted)
            decks.append(deck.model_copy(update={"copies": copies, "places": marks}))

        found = Problems()
        changed = replace(edition, data=edition.data.model_copy(update={"decks": tuple(decks)}))
        [document] = drawing.draw(changed, printing, found)
        fresh = {part.place: part for part in document.components}
        told: dict[Place | None, list[Problem]] = {}
        for problem in found:
            told.setdefault(problem.place, []).append(problem)

        cards, parts = {}, []
        for mark, (key, place) in rows.items():
            own = tuple(told.pop(mark, ()))
            card = _Card(fresh[mark], own) if mark in fresh else self._cards.get(key)
            problems.add(replace(p, place=place) for p in (*own, *(card.warnings if card else ())))
            if card:
                if card.part.place != place:
                    card = card._replace(part=replace(card.part, place=place))
                cards[key] = card
                parts.append(card.part)
        for others in told.values():
            problems.add(others)
        # A problem that belongs to no row would not be found again in a card that was kept.
        if not told:
            self._cards = self._cards | cards if problems.failed else cards
        return [replace(document, components=parts)]


def _keys(deck: Deck, edition: drawing.DesignerEdition, printing: Printing) -> Iterator[Hashable]:
    """For each row, all that decides how its card looks and what is said of it."""
    spec = edition.spec
    common = deck.model_dump_json(exclude=_OF_ROWS), spec.stamp, printing.bleed
    numbered = "card.number" in json.dumps(deck.layout)
    rows = list(card_values(deck, title=spec.title, low_ink=printing.low_ink))
    ids: list[Any] = [None] * len(rows)
    if spec.stamp or "card.id" in names_read(deck.own_layout):
        ids = identities(deck, rows)
    for values, copies, identity in zip(rows, deck.copies, ids, strict=True):
        name = card_name(values)
        if not numbered:
            del values["card.number"]
        yield common, name, copies, identity, *values.values()
