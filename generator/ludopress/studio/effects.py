"""Helps with a card's effect as it is typed: which columns hold effects, and what may come next."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from ludopress.declarative.model import Deck
from ludopress.declarative.parts.model import OwnSpec
from ludopress.declarative.race.effects import EXAMPLES
from ludopress.game.spec import Spec
from ludopress.rules.program import Material
from ludopress.rules.reading.advice import VERBS
from ludopress.rules.reading.completing import next_words
from ludopress.rules.reading.sheets import Sheet
from ludopress.studio.lists import Listing

_MOST = 8
_USUAL_HEADING = re.compile(r"effect|lasting|when .*", re.I)
_COMMON = (*VERBS, "if", "each", "you", "card", "cards", "a", "in", "to", "from", "for", "your")


def effect_columns(
    listing: Listing, spec: Spec[Any, Any] | None, decks: Sequence[Deck]
) -> list[str]:
    """``decks`` are those of the last good edition, which knows the columns that the rules do."""
    if not (spec and isinstance(spec.values, OwnSpec) and spec.values.rules):
        return []
    worded = {column for deck in decks if deck.name == listing.name for column in deck.worded}
    return [c for c in listing.cards.columns if c in worded or _USUAL_HEADING.fullmatch(c)]


def completions(
    spec: Spec[Any, Any], listings: Sequence[Listing], column: str, typed: str
) -> list[str]:
    """Each is the whole of ``typed``, carried on."""
    values: OwnSpec = spec.values
    assert values.rules
    if values.board and values.board.spaces:
        start = re.sub(r"(?is)(.*(?:[,;] ?| or | then )|).*", r"\1", typed, count=1)
        offers = _race_steps(values)
    else:
        start = re.sub(r"[^\W\d]*$", "", typed, count=1)
        table = Material(players=values.rules.players, teams=values.rules.teams)
        rules, sheets = spec.node.nearest(("rules",)), list(map(_sheet, listings))
        names, words = next_words(rules, sheets, table, column, start)
        plain = [word for word in words if not (word.endswith("s") and word[:-1] in words)]
        offers = [*names[: _MOST // 2], *(w for w in _COMMON if w in words), *names, *plain]
    begun = typed[len(start) :].casefold()
    if not begun and start[-1:] not in ("", " ", "\n"):
        return []
    fitting = (o for o in offers if o.casefold().startswith(begun) and o.casefold() != begun)
    return [start + offer for offer in dict.fromkeys(fitting)][:_MOST]


def _race_steps(spec: OwnSpec) -> list[str]:
    """The examples that name nothing, and the others with this game's names."""
    assert spec.rules
    named: dict[str, Iterable[str]] = {"draw": spec.decks, "roll": spec.dice, "spin": spec.spinners}
    named |= {f"{verb} 1": spec.rules.counters for verb in ("gain", "lose", "pay", "steal")}
    general = [e for e in EXAMPLES if not re.search("Well|d6|wheel|omens|coin", e)]
    return [*general, *(f"{verb} {name}" for verb, names in named.items() for name in names)]


def _sheet(listing: Listing) -> Sheet:
    cards = listing.cards
    rows = [tuple(row.cells.values()) for row in cards.rows]
    return Sheet(listing.name, cards.columns, rows, [r.copies for r in cards.rows], cards.roles)
