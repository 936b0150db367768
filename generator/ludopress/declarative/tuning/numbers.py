"""The numbers on a designer's cards that the rules use, and the game with others in their place."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from ludopress.base.problems import InputError, reporting
from ludopress.declarative.model import decks_of
from ludopress.declarative.playing import playable_of
from ludopress.game.spec import Spec, generate
from ludopress.generators.edition import Edition
from ludopress.rules import values as v
from ludopress.rules.balance.mending import Number, index_in_deck
from ludopress.rules.english import plural, singular
from ludopress.rules.playing.engine import Playable
from ludopress.rules.reading.sheets import key_of
from ludopress.rules.tree import found_in
from ludopress.simulation.balance import Change
from ludopress.spec.cardlists.roles import find_column

NUMBER = re.compile(r"(?<![\w.])[0-9]{1,6}(?![\w]|\.[0-9])")
_WHOLE = re.compile(r" *([-+]?[0-9]{1,6}) *")
_A_BURDEN = re.compile(r"(?:(?:^|[,.;]| or | then | you ) *(?:pay|lose|miss|back)|every) *$", re.I)
_COUNTED = ("card", "space", "turn")
_MOST = 999

Ranges = dict[str, tuple[int, int]]


def with_changes(spec: Spec[Any, Any], changes: Sequence[Change]) -> Spec[Any, Any]:
    edits = {(change.deck, change.row, change.column): change.new for change in changes}
    return replace(spec, edits={**spec.edits, **edits})


@dataclass(frozen=True)
class CardNumbers:
    spec: Spec[Any, Any]
    edition: Edition[Any, Any]
    ranges: Ranges | None = None
    """If given, the only columns that may change."""

    @cached_property
    def _game(self) -> Playable:
        return playable_of(self.edition)

    @cached_property
    def columns(self) -> dict[str, bool]:
        """Those whose numbers the rules use, and whether each is a price."""
        code, script = self._game.code, self.edition.data.script
        if not script:
            names = (find_column("effect", deck.columns) for deck in decks_of(self.edition))
            return {key_of(name): False for name in names if name}
        steps = (*code.main, *(step for text in code.texts for step in text), *code.measures)
        read = found_in((*steps, *(body for _, body in code.functions.values())), v.Column)
        prices = {name for site in code.sites for name in site.prices}
        used = [*(column.name for column in read if column.sort == v.NUMBER), *script.program.texts]
        return {name: name in prices for name in used}

    def numbers(self, face: int) -> list[Number]:
        about = self._game.code.material.faces[face]
        deck = next(deck for deck in decks_of(self.edition) if deck.name == about.deck)
        rows = [row for row, copies in enumerate(deck.copies) if copies]
        row = rows[index_in_deck(self._game, face)]
        cells = deck.written.rows[row].cells if deck.written else {}
        return [
            number
            for column, cell in cells.items()
            if key_of(column) in (self.columns if self.ranges is None else self.ranges)
            for number in self._within(about.deck, row, column, cell)
        ]

    def _within(self, deck: str, row: int, column: str, cell: str) -> Iterator[Number]:
        key, place = key_of(column), (deck, row, column, cell)
        low, high = (self.ranges or {}).get(key, (0, _MOST))
        if key in self._game.code.material.columns and (whole := _WHOLE.fullmatch(cell)):
            value, is_price = int(whole[1]), self.columns[key]
            known = {n for n in self._game.code.material.columns[key].cells if n is not None}
            if not self.ranges:  # a floor or a rank that no card has may mean nothing
                free = is_price or len(known) < 3
                low, high = (min(0, 3 * value), high) if free else (min(known), max(known))
            yield Number(*place, value, ("", "", ""), low, high, is_price, key)
            return
        for found in NUMBER.finditer(cell):
            before, after = cell[: found.start()], cell[found.end() :]
            written = (before, *self._agreeing(after))
            is_cost = bool(_A_BURDEN.search(before))
            yield Number(*place, int(found[0]), written, max(low, 1), high, is_cost)

    def _agreeing(self, after: str) -> tuple[str, str]:
        """What follows a number that is 1, and one that is not."""
        word = re.match(r" ([^\W\d_]+)", after)
        stores = self._game.code.material.stores
        nouns = [*_COUNTED, *(singular(name) for name in stores if singular(name) != name)]
        if not word or (one := singular(word[1])) not in nouns:
            return after, after
        return f" {one}{after[word.end() :]}", f" {plural(one)}{after[word.end() :]}"

    def remade(self, changes: Sequence[Change]) -> Playable | None:
        with suppress(InputError):
            with reporting() as problems:
                edition = generate(with_changes(self.spec, changes), problems)
            return playable_of(edition)
        return None
