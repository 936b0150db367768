"""Draws a designer's edition: every row of every deck, through its layout."""

from collections.abc import Iterator
from dataclasses import replace

from ludopress.components.component import Component
from ludopress.designer.identity import warn_of_repeated_ids
from ludopress.designer.model import Deck, DesignerData, DesignerSpec
from ludopress.designer.stamps import stamp_fields, stamped
from ludopress.designer.values import card_name, card_values, value_names
from ludopress.generators.edition import Edition
from ludopress.layout.templates.compiled import CompiledLayout
from ludopress.layout.templates.files import Files
from ludopress.layout.templates.model import Layout
from ludopress.problems import InputError, Place, Problem, Problems, quoted
from ludopress.publishing.documents import Document
from ludopress.publishing.opening import Opening
from ludopress.publishing.output import file_name
from ludopress.spec.models import validate
from ludopress.spec.nodes import Node
from ludopress.spec.printing import Printing

DesignerEdition = Edition[DesignerSpec, DesignerData]


def draw(edition: DesignerEdition, printing: Printing, problems: Problems) -> list[Document]:
    spec = edition.spec
    cards = [
        card for deck in edition.data.decks for card in _cards(deck, edition, printing, problems)
    ]
    # A bare deck needs no first page, and it would only waste a sheet.
    opening = None
    if spec.description or spec.needs or spec.assembly:
        credit = f"Designed by {spec.designer}." if spec.designer else ""
        steps = spec.assembly or ("Cut out the cards along the marks.",)
        opening = Opening(blurb=spec.description, needs=spec.needs, assembly=steps, credit=credit)
    return [Document(name=file_name(edition.game), components=cards, opening=opening)]


def _cards(
    deck: Deck, edition: DesignerEdition, printing: Printing, problems: Problems
) -> Iterator[Component]:
    if not deck.layout:
        return  # it was at fault, and has been reported
    node = Node.of(deck.layout, Place(f"the layout of {deck.name}"))
    validate(Layout, node)
    faults = Problems()
    layout = CompiledLayout(node, value_names(deck), faults)
    problems.add(faults)
    if faults.failed:
        return  # only a saved edition gets this far with a faulty layout
    kept = {name: [edition.assets[key] for key in keys] for name, keys in deck.files.items()}
    files = Files(kept, layout.icons)
    settings = files, deck.size, printing.bleed, deck.markup

    rows = card_values(deck, title=edition.spec.title, low_ink=printing.low_ink)
    if stamp := edition.spec.stamp:
        warn_of_repeated_ids(deck, problems)
    for number, values in enumerate(stamped(deck, layout, rows, stamp=stamp)):
        if not deck.copies[number]:
            continue
        place = deck.places[number] if deck.places else None
        found: tuple[Problem, ...]
        try:
            scope = layout.scope(values)
            front = layout.draw("front", scope, *settings)
            back = layout.draw("back", scope, *settings)
        except InputError as error:
            found = error.problems
        else:
            found = (front.warnings if front else ()) + (back.warnings if back else ())
            yield Component(
                name=deck.name,
                kind="card",
                width=deck.size[0],
                height=deck.size[1],
                front=front.items if front else (),
                back=back and back.items,
                count=deck.copies[number],
                bleed=printing.bleed,
                fields=dict(zip(deck.columns, deck.rows[number], strict=True))
                | (stamp_fields(values, card_name(values), backed=bool(back)) if stamp else {}),
                place=place,
            )
        for problem in found:
            named = f"card {quoted(card_name(values), 40)}: {problem.message}"
            problems.add([replace(problem, message=named)], place)
