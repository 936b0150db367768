"""Takes a deck with a layout of the designer's own; warns of elements that nobody will see."""

from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from typing import Any

from ludopress.base.problems import InputError, Place, quoted
from ludopress.declarative.model import Deck
from ludopress.declarative.serials import different_cards
from ludopress.declarative.stamps import stamped
from ludopress.declarative.values import card_name, card_values
from ludopress.printing.layout.templates.boxes import Placed
from ludopress.printing.layout.templates.compiled import CompiledLayout
from ludopress.printing.layout.templates.expressions import Scope
from ludopress.printing.layout.templates.files import Files
from ludopress.printing.layout.templates.keys import CONTAINERS, SIDES
from ludopress.printing.layout.templates.sight import OFF, OVER, is_decoration, sightings
from ludopress.spec.folder import Folder
from ludopress.spec.nodes import Node

_MOST_TRIED = 60
"""Cards, of those that differ in which cells are empty or in where their elements go."""
_MOST_READ = 3000


def warn_of_unseen(
    deck: Deck, written: Node, layout: CompiledLayout, folder: Folder, title: str
) -> None:
    """To lie under another on only some cards is what a stand-in for missing art is meant to do."""
    kept = folder.assets.named(deck.files)
    files, problems = Files(kept, layout.icons), folder.problems
    cards = stamped(deck, layout, card_values(deck, title=title, low_ink=False), stamp=False)
    rows = [values for _, values, _ in different_cards(deck, layout, cards)]

    def sighted(values: Scope) -> Iterator[tuple[Placed, str]]:
        for side in SIDES:
            with suppress(InputError):  # drawing meets the same fault, and names the card
                scope = layout.scope(values)
                if found := layout.boxes(side, scope, files, deck.size, deck.markup):
                    yield from sightings(found)

    own, seen = set(_words(deck.own_layout)), set[tuple[str, ...]]()
    lost: dict[tuple[str, ...], tuple[str, Scope]] = {}
    for values in _unlike(rows, layout):
        for element, fault in sighted(values):
            if not fault:
                seen.add(element.path)
            elif element.name in own or not is_decoration(element):
                lost.setdefault(element.path, (fault, values))

    under = {path for path, (fault, _) in lost.items() if fault not in (OFF, OVER)}
    for values in rows:
        if under <= seen:
            break
        seen.update(element.path for element, fault in sighted(values) if not fault)

    for path, (fault, values) in lost.items():
        message, place = f"{quoted(path[-1])} {fault}", _place(written, path)
        if path not in under:
            card = f"card {quoted(card_name(values), 40)}: " * (path in seen)
            size = f"the card is {deck.size[0]:g} × {deck.size[1]:g} mm"
            hint = f"{size}, and a place is measured from the element around it"
            problems.warn(card + message, hint, place=place)
        elif path not in seen:
            hint = "move it, put it later in its layers, or remove it"
            problems.warn(message, hint, place=place)


def _unlike(rows: Sequence[Scope], layout: CompiledLayout) -> list[Scope]:
    read = sorted(layout.inputs("front") | layout.inputs("back"))
    placing = sorted(layout.placing_inputs)
    kinds: dict[Hashable, Scope] = {}
    for values in rows[:: 1 + len(rows) // _MOST_READ]:
        kinds.setdefault((*(not values[n] for n in read), *(values[n] for n in placing)), values)
    return list(kinds.values())[:: 1 + (len(kinds) - 1) // _MOST_TRIED] if kinds else []


def _words(data: Any) -> Iterator[str]:
    if isinstance(data, list | tuple):
        for item in data:
            yield from _words(item)
    elif isinstance(data, str):
        yield data


def _place(layout: Node, path: tuple[str, ...]) -> Place:
    element = layout.fields()[path[0]]
    for name in path[1:]:
        element = next(e[name] for kind in CONTAINERS if name in (e := element.fields(kind)))
    return element.place
