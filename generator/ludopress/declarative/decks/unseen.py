"""Takes a layout of the designer's own, and its cards; warns of elements that nobody will see."""

from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from ludopress.base.problems import InputError, Place, Problem, quoted
from ludopress.base.resources import TEMPLATES
from ludopress.declarative.decks.serials import different_cards
from ludopress.declarative.decks.stamps import stamped
from ludopress.declarative.decks.values import card_name, card_values
from ludopress.declarative.model import Deck
from ludopress.printing.layout.templates.boxes import Placed
from ludopress.printing.layout.templates.compiled import CompiledLayout
from ludopress.printing.layout.templates.expressions import Scope
from ludopress.printing.layout.templates.files import Files
from ludopress.printing.layout.templates.keys import CONTAINERS, SIDES
from ludopress.printing.layout.templates.visibility import OFF, OVER, is_decoration, sightings
from ludopress.spec.folder import Folder
from ludopress.spec.nodes import Node

_MOST_TRIED = 60
"""Cards, of those that differ in which cells are empty or in where their elements go."""
_MOST_READ = 3000


def unseen_in_deck(
    deck: Deck, written: Node, layout: CompiledLayout, folder: Folder, title: str
) -> Iterator[Problem]:
    files = Files(folder.assets.named(deck.files), layout.icons)
    cards = stamped(deck, layout, card_values(deck, title=title, low_ink=False), stamp=False)
    rows = [values for _, values, _ in different_cards(deck, layout, cards)]
    return unseen(written, layout, rows, files, deck.size, deck.markup)


def unseen(
    written: Node,
    layout: CompiledLayout,
    rows: Sequence[Scope],
    files: Files,
    size: tuple[float, float],
    markup: str = "basic",
) -> Iterator[Problem]:
    """To lie under another on only some cards is what a stand-in for missing art is meant to do.
    Nor is a theme's mere decoration missed."""

    def sighted(values: Scope) -> Iterator[tuple[Placed, str]]:
        for side in SIDES:
            with suppress(InputError):  # drawing meets the same fault, and names the card
                if found := layout.boxes(side, layout.scope(values), files, size, markup):
                    yield from sightings(found)

    seen = set[tuple[str, ...]]()
    lost: dict[tuple[str, ...], tuple[str, Scope]] = {}
    for values in _unlike(rows, layout):
        for element, fault in sighted(values):
            if not fault:
                seen.add(element.path)
            elif not (is_decoration(element) and _is_built_in(_place(written, element.path))):
                lost.setdefault(element.path, (fault, values))

    under = {path for path, (fault, _) in lost.items() if fault not in (OFF, OVER)}
    for values in rows:
        if under <= seen:
            break
        seen.update(element.path for element, fault in sighted(values) if not fault)

    for path, (fault, values) in lost.items():
        message, place = f"{quoted(path[-1])} {fault}", _place(written, path)
        if path not in under:
            if path in seen and "card.number" in values:
                message = f"card {quoted(card_name(values), 40)}: {message}"
            hint = f"the card is {size[0]:g} × {size[1]:g} mm"
            hint += ", and a place is measured from the element around it"
            yield Problem(message, hint, place, "warning")
        elif path not in seen:
            hint = "move it, put it later in its layers, or remove it"
            yield Problem(message, hint, place, "warning")


def _unlike(rows: Sequence[Scope], layout: CompiledLayout) -> list[Scope]:
    read = sorted(layout.inputs("front") | layout.inputs("back"))
    placing = sorted(layout.placing_inputs)
    kinds: dict[Hashable, Scope] = {}
    for values in rows[:: 1 + len(rows) // _MOST_READ]:
        kinds.setdefault((*(not values[n] for n in read), *(values[n] for n in placing)), values)
    return list(kinds.values())[:: 1 + (len(kinds) - 1) // _MOST_TRIED] if kinds else []


def _is_built_in(place: Place) -> bool:
    return Path(place.file).resolve().is_relative_to(TEMPLATES.resolve())


def _place(layout: Node, path: tuple[str, ...]) -> Place:
    element = layout.fields()[path[0]]
    for name in path[1:]:
        element = next(e[name] for kind in CONTAINERS if name in (e := element.fields(kind)))
    return element.place
