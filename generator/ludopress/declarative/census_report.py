"""Takes the censuses of an edition's decks; returns them as text, or as one HTML page."""

from collections.abc import Iterator, Sequence
from textwrap import fill
from typing import Any

from ludopress.base.problems import counted, listed, printable
from ludopress.declarative.census import FURTHER_DRAWS, MOST_VALUES, Census, Column, Group
from ludopress.generators.edition import Edition
from ludopress.reports.text import paragraphs, table
from ludopress.simulation.statistics import figure

_BAR, _WIDTH, _MOST_NAMED = 24, 96, 3
_ODDS = ("cards", "share", "in a hand", "1 or more", "2 or more")


def census_text(edition: Edition[Any, Any], decks: Sequence[Census]) -> str:
    return paragraphs(
        f"{printable(edition.title, 200)}, edition {edition.hash}: counts and exact odds",
        *(part for deck in decks for part in _deck(deck)),
    )


def census_html(edition: Edition[Any, Any], decks: Sequence[Census]) -> bytes:
    from ludopress.reports.html import page

    draws = range(1, FURTHER_DRAWS + 1)
    return page(
        "decks.html", edition=edition, decks=decks, draws=draws, some=_some, most=MOST_VALUES
    )


def _deck(deck: Census) -> Iterator[str]:
    yield f"{printable(deck.name, 60)}: {counted(deck.cards, 'card')}, in hands of {deck.hand}"
    if deck.curve:
        yield _column(deck.curve, bars=True)
    yield from map(_column, deck.columns)
    rows = [[_some(names, _MOST_NAMED), *_odds(group)] for group, names in deck.by_copies]
    yield table([["each of", *_ODDS], *rows[:MOST_VALUES]])
    hands = (printable(", ".join(card.name for card in hand), 4000) for hand in deck.hands)
    lines = [
        fill(f"{number}. {hand}", _WIDTH, initial_indent="  ", subsequent_indent="     ")
        for number, hand in enumerate(hands, 1)
    ]
    yield "\n".join(["Sample hands", *lines]) if lines else ""


def _column(column: Column, *, bars: bool = False) -> str:
    most = max((group.cards for group in column.groups), default=1)
    rows = [
        [group.value or "(empty)", *_odds(group), "#" * -(-_BAR * group.cards // most) * bars]
        for group in column.groups[: 2 * MOST_VALUES]
    ]
    lines = [table([[column.name, *_ODDS, ""], *rows])] if rows else []
    if len(rows) < len(column.groups):
        lines.append(f"and {len(column.groups) - len(rows):,} more, which --json lists")
    if column.mean is not None:
        lines.append(f"mean {printable(column.name, 60)}: {figure(column.mean, False)}")
    return "\n".join(lines)


def _odds(group: Group) -> list[str]:
    shares = (figure(share, True) for share in (group.at_least(1), group.at_least(2)))
    return [f"{group.cards:,}", figure(group.share, True), f"{group.expected:.2f}", *shares]


def _some(names: Sequence[str], most: int) -> str:
    shown = [printable(name, 40 if most > _MOST_NAMED else 14) for name in names[:most]]
    return listed(shown + [f"{len(names) - most:,} more"] * (len(names) > most))
