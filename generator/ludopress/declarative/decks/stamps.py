"""Takes a deck and its cards' values; returns them with each card's id and revision."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from ludopress.base.problems import InputError
from ludopress.declarative.decks.identity import digests, identities, revision
from ludopress.declarative.decks.own_layout import names_read
from ludopress.declarative.model import Deck
from ludopress.printing.layout.templates.compiled import CompiledLayout

_Values = dict[str, Any]


def stamped(
    deck: Deck, layout: CompiledLayout, rows: Iterable[_Values], *, stamp: bool
) -> Iterable[_Values]:
    """Nothing is worked out unless ``stamp`` is set, or the designer's own layout asks."""
    if not stamp and not names_read(deck.own_layout) & {"card.id", "card.revision"}:
        return rows
    cards = list(rows)
    for values, identity in zip(cards, identities(deck, cards), strict=True):
        values |= {"card.id": identity.id, "card.family": identity.family, "card.stamp": stamp}
    # Only a layout of the designer's names files that no cell does.
    own = bool(deck.checksums) and any(isinstance(file, list) for file in deck.own_layout)
    files = [list(_files(layout, values)) if own else [] for values in cards]
    # A number comes from the order of the rows, so it is no part of a revision. It is printed,
    # though, so a card whose number has changed must be printed again.
    numbered = "card.number" in names_read(deck.own_layout)
    for values, digest in zip(cards, digests(deck, cards, files), strict=True):
        values["card.revision"] = revision(digest)
        values["card.digest"] = digest + (f"#{values['card.number']}" if numbered else "")
    return cards


def _files(layout: CompiledLayout, values: _Values) -> Iterator[str]:
    with suppress(InputError):  # drawing meets the same fault, and names the card
        yield from (name for _, name, _ in layout.files(values | {"card.low_ink": False}))


def stamp_fields(values: _Values, name: str, *, backed: bool) -> dict[str, str]:
    """What a printing needs to know of a card, for its Component's fields."""
    keys = ("card.id", "card.revision", "card.family", "card.digest")
    return {key: values[key] for key in keys} | {"card.name": name, "card.back": "yes" * backed}
