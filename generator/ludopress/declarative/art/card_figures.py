"""Finds the cards that a rulebook shows by name, and draws them with numbered call-outs."""

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from functools import cached_property
from typing import Any
from urllib.parse import unquote

from ludopress.base.problems import InputError, Place, Problems, did_you_mean, quoted
from ludopress.declarative.art.easel import Easel
from ludopress.declarative.decks.stamps import stamped
from ludopress.declarative.decks.values import card_values, slug, value_names
from ludopress.declarative.model import Deck
from ludopress.printing.components.component import Component
from ludopress.printing.components.gallery import picture_of
from ludopress.printing.layout.colours import WHITE
from ludopress.printing.layout.geometry import Box
from ludopress.printing.layout.outlines import circle, line
from ludopress.printing.layout.scene import Item, Page, Shape, place
from ludopress.printing.layout.templates.boxes import Placed
from ludopress.printing.layout.templates.compiled import CompiledLayout
from ludopress.printing.layout.templates.expressions import Value
from ludopress.printing.layout.templates.files import Files
from ludopress.printing.layout.templates.keys import CONTAINERS
from ludopress.spec.nodes import Node

_FIGURE = re.compile(
    r'(!\[[^\]\n]{0,300}\])\( ?<?((?:[^<>()"{\n]|\([^()\n]{0,80}\)){1,200}?)>?'
    r'(?: "([^"\n]{0,300})")? ?\)'
)
_PLACING = re.compile(r"left|right|wide|[0-9].*")
_SHOWING = ("text", "picture", "icon", "repeat")
_THROUGH = {"image": ("card.picture", "card.emblem"), "icon": ("card.emblem",)}
_CORNERS = {"suit": "card.sign", "rank": "card.index"}
_BADGE, _MARGIN = 3.6, 9.5
_MOST_CALL_OUTS = 12


class CardFigures:
    def __init__(
        self, easel: Easel, parts: Sequence[Component], pictures: dict[str, Page | Component]
    ) -> None:
        """It adds to ``pictures``, whose names come before those of cards."""
        self._easel, self._parts, self._pictures = easel, parts, pictures

    def shown(self, markdown: str) -> str:
        """The line, with each card that it names as one of the pictures."""
        return _FIGURE.sub(self._figure, markdown)

    @cached_property
    def _cards(self) -> dict[str, tuple[Deck, int]]:
        found: dict[str, tuple[Deck, int]] = {}
        for deck in self._easel.data.decks:
            named = [column for column in deck.columns if deck.roles[column] == "name"]
            for at in map(
                deck.columns.index, (*named, *(deck.translated.get(c, c) for c in named))
            ):
                for number, row in enumerate(deck.rows):
                    for name in (row[at], f"{deck.name}/{row[at]}") * bool(deck.copies[number]):
                        found.setdefault(" ".join(name.split()).casefold(), (deck, number))
        return found

    def _figure(self, match: re.Match[str]) -> str:
        name, words = unquote(match[2]).strip(), (match[3] or "").split()
        if name not in self._pictures and (card := self._cards.get(name.casefold())):
            called = [word for word in words if not _PLACING.fullmatch(word)]
            words = [word for word in words if word not in called]
            if called and not any(word[0].isdigit() for word in words):
                words.append(f"{0.8 * (card[0].size[0] + 2 * _MARGIN):.0f}mm")
            name = f"{name} {len(self._pictures)}"
            self._pictures[name] = self._drawn(*card, called)
        elif name not in self._pictures:
            # The rulebook refuses the name, unless a condition hides it, and offers this one.
            for near in get_close_matches(name.casefold(), self._cards, 1):
                self._pictures.setdefault(near, self._part(*self._cards[near]))
        return f'{match[1]}(<{name.replace("%", "%25")}> "{" ".join(words)}")'

    def _part(self, deck: Deck, number: int) -> Component:
        cells = dict(zip(deck.columns, deck.rows[number], strict=True)).items()
        return next(p for p in self._parts if p.name == deck.name and cells <= p.fields.items())

    def _drawn(self, deck: Deck, number: int, called: Sequence[str]) -> Page:
        card = picture_of(self._part(deck, number))
        if len(called) > _MOST_CALL_OUTS:
            raise InputError(f"a card has room for {_MOST_CALL_OUTS} call-outs", "show it twice")
        if not called:
            return card
        boxes = _boxes(self._easel, deck, number)
        for word in called:
            if word.casefold() not in boxes:
                hint = did_you_mean(word, boxes, otherwise="name a column that this card shows")
                raise InputError(f"the card shows no {quoted(word)} to point at", hint)
        marks = _call_outs(self._easel, [boxes[word.casefold()] for word in called], card)
        return Page(card.width + 2 * _MARGIN, card.height, [place([*card.scene, *marks], _MARGIN)])


def _boxes(easel: Easel, deck: Deck, number: int) -> dict[str, Box]:
    """Where the card shows each column, and each element of its layout."""
    layout = CompiledLayout(Node.of(deck.layout, Place("")), value_names(deck), Problems())
    rows = card_values(deck, title=easel.spec.title, low_ink=easel.low_ink)
    values = list(stamped(deck, layout, rows, stamp=False))[number]
    kept = easel.edition.assets.named(deck.files)
    scope, files = layout.scope(values), Files(kept, layout.icons)
    placed = layout.boxes("front", scope, files, deck.size, deck.markup)
    elements = [(one, layout.behind(set(_read(deck.layout, one)))) for one in placed]
    found = {one.name.casefold(): one.box for one in reversed(placed)}
    for column, at in deck.printed_columns().items():
        if not values[f"cell.{(printed := deck.columns[at])}"]:
            continue
        role, label = deck.roles[column], deck.labels.get(column, column)
        names = {slug(printed), f"cell.{printed}", role, *_THROUGH.get(role, ())}
        names.add(_CORNERS.get(slug(column), ""))
        showing = [one.box for one, read in elements if read & names]
        for lines in ("card.stats", "card.others", "card.lines"):
            labels = [own.rpartition("\xa0")[2] for own, _ in values[lines]]
            if label in labels:
                showing += [one.box for one, read in elements if lines in read][
                    labels.index(label) :
                ]
        if not showing and column in deck.worded:
            showing = [one.box for one, read in elements if "text" in read]
        if showing:
            found[slug(column)] = showing[0]
            found.setdefault(role, showing[0])
    return found


def _read(layout: dict[str, Any], placed: Placed) -> Iterator[str]:
    """The values that an element prints."""
    element = layout.get(placed.path[0]) or {}
    for name in placed.path[1:]:
        children = (element.get(kind) or {} for kind in CONTAINERS)
        element = next((inner[name] for inner in children if name in inner), None) or {}
    for key in filter(element.get, _SHOWING):
        source = str(element[key])
        yield from Value(
            f"{{{{ {source} }}}}" if key == "repeat" and "{{" not in source else source
        ).names


def _call_outs(easel: Easel, boxes: Sequence[Box], card: Page) -> list[Item]:
    """Each number stands on the side that is nearer to what it points at, clear of the others."""
    sides: tuple[list[tuple[int, Box]], ...] = [], []
    for number, box in enumerate(boxes, 1):
        level = [other for other in boxes if other.y < box.centre[1] < other.bottom]
        in_the_way = (
            sum(other.right <= box.x + 0.1 for other in level),
            sum(other.x >= box.right - 0.1 for other in level),
        )
        reach = round(box.x / 15), round((card.width - box.right) / 15)
        best = min(0, 1, key=lambda n: (in_the_way[n], reach[n], len(sides[n])))
        sides[best].append((number, box))
    theme, pitch = easel.theme, 2 * _BADGE + 0.6
    items: list[Item] = []
    for right, side in enumerate(sides):
        x, y = card.width + _MARGIN - _BADGE - 0.4 if right else _BADGE + 0.4 - _MARGIN, -_BADGE
        side.sort(key=lambda entry: entry[1].centre[1])
        for left, (number, box) in zip(range(len(side), 0, -1), side, strict=True):
            tip = min(box.right + 1, card.width - 2) if right else max(box.x - 1, 2), box.centre[1]
            y = min(max(tip[1], y + pitch), card.height - pitch * (left - 0.5))
            leader = line((x, y), tip)
            items += [
                Shape(leader, stroke=WHITE, width=1.1),
                Shape(leader, stroke=theme.deep, width=0.45),
                Shape(circle(*tip, 0.9), theme.deep, WHITE, 0.35),
                Shape(circle(x, y, _BADGE), theme.deep, theme.gold, 0.5),
                easel.words(str(number), Box(x, y, 0, 0).grown(_BADGE), 14, theme.paper),
            ]
    return items
