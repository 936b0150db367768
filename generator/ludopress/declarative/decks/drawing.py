"""Draws a designer's edition: every row of every deck, through its layout."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from ludopress.base.problems import Place, Problem, Problems, quoted
from ludopress.declarative.decks.identity import warn_of_repeated_ids
from ludopress.declarative.decks.serials import different_cards
from ludopress.declarative.decks.sides import Design, Drawer, Findings, LateSide
from ludopress.declarative.decks.stamps import stamp_fields, stamped
from ludopress.declarative.decks.unprinted import warn_of_ignored_options
from ludopress.declarative.decks.values import card_name, card_values, value_names
from ludopress.declarative.model import Deck, DesignerData, DesignerSpec
from ludopress.generators.edition import Edition
from ludopress.printing.components.component import RIM, Component
from ludopress.printing.components.flats import shaped
from ludopress.printing.documents.document import Document
from ludopress.printing.documents.output import file_name
from ludopress.printing.layout.outlines import joined
from ludopress.printing.layout.pictures.held_bleed import Guess
from ludopress.printing.layout.scene import Scene
from ludopress.printing.layout.templates.compiled import CompiledLayout
from ludopress.printing.layout.templates.expressions import Scope
from ludopress.printing.layout.templates.files import Files
from ludopress.printing.layout.templates.patches import patches
from ludopress.spec.models import validate
from ludopress.spec.nodes import Node
from ludopress.spec.printing import Printing

DesignerEdition = Edition[DesignerSpec, DesignerData]

_Sketch = Callable[[Drawer, str, Scope, Place | None], Scene | None]
"""From a side's name, and its card's values and place, to its scene; or None if it is at fault."""


def draw(edition: DesignerEdition, printing: Printing, problems: Problems) -> list[Document]:
    def at_once(drawer: Drawer, side: str, values: Scope, place: Place | None) -> Scene | None:
        items, found = drawer.draw(side, values)
        if found:
            problems.add(_naming(values, found, place))
        return None if any(problem.level == "error" for problem in found) else items

    return _documents(edition, printing, problems, at_once)


class LateDrawing:
    """Leaves each card to be drawn as it is printed, which any process can then do."""

    def __init__(self, on_first: Callable[[Scene], None]) -> None:
        """``on_first`` is shown the first side, while the rest are still to be listed."""
        self._on_first = on_first
        self.findings = Findings()
        self._sides: list[tuple[LateSide, Place | None]] = []

    def draw(
        self, edition: DesignerEdition, printing: Printing, problems: Problems
    ) -> list[Document]:
        """As ``draw``, but for the cards' own problems."""
        return _documents(edition, printing, problems, self._side)

    def _side(self, drawer: Drawer, side: str, values: Scope, place: Place | None) -> Scene:
        late = LateSide(drawer, side, values, self.findings, len(self._sides))
        if not self._sides:
            self._on_first(late)
        self._sides.append((late, place))
        return late

    def report(self, problems: Problems) -> None:
        """Add the cards' problems, in order. A side that was never printed is drawn for them."""
        for side, place in self._sides:
            if side.number not in self.findings:
                side.drawn()
            if found := self.findings[side.number]:
                problems.add(_naming(side.values, found, place))


def _naming(values: Scope, problems: Iterable[Problem], place: Place | None) -> Iterator[Problem]:
    card = quoted(card_name(values), 40)
    for problem in problems:
        if isinstance(problem, Guess):
            yield problem
        else:
            yield replace(problem, message=f"card {card}: {problem.message}").at(place)


def _documents(
    edition: DesignerEdition, printing: Printing, problems: Problems, sketch: _Sketch
) -> list[Document]:
    spec, cards = edition.spec, list[Component]()
    for deck in edition.data.decks:
        cards += _cards(deck, edition, printing, problems, sketch)
    # A bare deck needs no first page, and it would only waste a sheet.
    opening = None
    if spec.description or spec.needs or spec.assembly:
        from ludopress.printing.documents.opening import Opening

        credit = f"Designed by {spec.designer}." if spec.designer else ""
        steps = spec.assembly or ("Cut out the cards along the marks.",)
        opening = Opening(blurb=spec.description, needs=spec.needs, assembly=steps, credit=credit)
    return [Document(name=file_name(edition.game), components=cards, opening=opening)]


def _cards(
    deck: Deck, edition: DesignerEdition, printing: Printing, problems: Problems, sketch: _Sketch
) -> Iterator[Component]:
    if not deck.layout:
        return  # it was at fault, and has been reported
    node = Node.of(deck.layout, Place(f"the layout of {deck.name}"))
    if edition.place:  # any other was checked as it was read
        from ludopress.printing.layout.templates.model import Layout

        validate(Layout, node)
    names, faults = value_names(deck), Problems()
    layout = CompiledLayout(node, names, faults)
    problems.add(faults)
    if faults.failed:
        return  # only a saved edition gets this far with a faulty layout
    stamp = edition.spec.stamp
    warn_of_ignored_options(deck, layout, problems, low_ink=printing.low_ink, stamp=stamp)
    files = Files(edition.assets.named(deck.files), layout.icons)
    bleed = printing.bleed if deck.shape == "rectangle" else RIM
    design = Design(deck.layout, names, files, deck.size, bleed, deck.markup, deck.picture_bleed)
    drawer, corner = Drawer(design, layout), layout.corner(deck.size)

    rows = card_values(deck, title=edition.spec.title, low_ink=printing.low_ink)
    if stamp:
        warn_of_repeated_ids(deck, problems)
    cards = different_cards(deck, layout, stamped(deck, layout, rows, stamp=stamp))
    for number, values, copies in cards:
        place = deck.places[number] if deck.places else None
        backed = drawer.has_back(values)
        front = sketch(drawer, "front", values, place)
        back = sketch(drawer, "back", values, place) if backed else None
        if front is None or (backed and back is None):
            continue
        fields = dict(zip(deck.columns, deck.rows[number], strict=True))
        if stamp:
            fields |= stamp_fields(values, card_name(values), backed=backed)
        card = Component(
            name=deck.name,
            kind="card",
            width=deck.size[0],
            height=deck.size[1],
            front=front,
            back=back,
            count=copies,
            bleed=printing.bleed,
            corner=corner,
            cover=joined(patches(front)) if layout.has_covers() else None,
            fields=fields,
            place=place,
        )
        yield card if deck.shape == "rectangle" else shaped(card, deck.shape)
