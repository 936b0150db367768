"""Finds the card that a note means, by its id or its name, among a printing's parts."""

import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from ludopress.app.log.changes import own_name, with_patches
from ludopress.base.problems import InputError, did_you_mean, listed, quoted
from ludopress.printing.components.component import Component


class Card(NamedTuple):
    deck: str
    id: str
    revision: str
    name: str
    family: str
    """What a later revision of it has in common with it."""


class Cards:
    def __init__(self, parts: Sequence[Component]) -> None:
        self._by_id: dict[str, set[Card]] = defaultdict(set)
        self._by_name: dict[str, set[Card]] = defaultdict(set)
        self._revisions: dict[tuple[str, str], set[str]] = defaultdict(set)
        for part in with_patches(parts):
            code, revision = part.fields.get("card.id", ""), part.fields.get("card.revision", "")
            name = own_name(part) or ("" if code else part.name)
            card = Card(part.name, code, revision, name, part.fields.get("card.family", name))
            self._revisions[card.deck, card.family].add(revision)
            for lead in ("", f"{card.deck}/"):
                for words in (code, f"{code} {revision}") if code else ():
                    self._by_id[_key(lead + words)].add(card)
                self._by_name[_key(lead + card.name)].add(card)

    def find(self, words: str) -> Card:
        key = _key(words)
        found = sorted(self._by_id.get(key) or self._by_name.get(key) or ())
        if not found:
            names = [card.name for cards in self._by_name.values() for card in cards]
            ids = [card.id for cards in self._by_id.values() for card in cards]
            hint = did_you_mean(words, names + ids, otherwise="write its id or its name")
            raise InputError(f"there is no card {quoted(words)}", hint)
        if len(found) > 1:
            options = listed((quoted(f"{c.deck}/{c.id or c.name}") for c in found[:4]), "or")
            raise InputError(f"{quoted(words)} could be several cards", f"write {options}")
        return found[0]

    def fate(self, card: Card) -> str:
        """What has become here of an earlier printing's card. Empty if there is no telling."""
        revisions = self._revisions.get((card.deck, card.family))
        if not revisions:
            return "removed"
        return "" if not card.revision else "same" if card.revision in revisions else "changed"


def _key(words: str) -> str:
    plain = unicodedata.normalize("NFKC", words).replace("·", " ")
    return " ".join(plain.casefold().split()).rstrip(".")
