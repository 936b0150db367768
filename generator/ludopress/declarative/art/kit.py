"""Draws a designer's whole game: takes its edition; returns the kit and the rulebook."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from typing import Any

from ludopress.base.problems import Problems
from ludopress.declarative.art import boxes, grounds, pieces, sets
from ludopress.declarative.art.backs import backed
from ludopress.declarative.art.book import book, summary
from ludopress.declarative.art.easel import Easel
from ludopress.declarative.art.first_page import first_page
from ludopress.declarative.art.supplies import supplied
from ludopress.declarative.art.track import board_page
from ludopress.declarative.boards.model import SPACES
from ludopress.declarative.parts.faults import under
from ludopress.declarative.parts.model import OwnEdition
from ludopress.declarative.race.effects import ORDINARY_DICE
from ludopress.declarative.race.wording import die_called, titled
from ludopress.printing.components.board import board
from ludopress.printing.components.component import Component, assembly_steps
from ludopress.printing.documents.document import Document
from ludopress.printing.documents.opening import Opening
from ludopress.printing.documents.output import file_name
from ludopress.printing.layout.geometry import Point
from ludopress.printing.layout.scene import Page
from ludopress.reports.board_map import BoardMap
from ludopress.spec.printing import Printing

_Drawer = Callable[[Easel, str, Any], Iterator[Component]]


def draw(edition: OwnEdition, printing: Printing, problems: Problems) -> list[Document]:
    easel, spec, data = Easel(edition, printing, problems), edition.spec, edition.data
    parts: list[Component] = []
    with under(problems, "board"):
        parts += _board(easel)
    decks: dict[str, list[Component]] = {}
    for deck in data.decks:
        with under(problems, "decks", deck.name):
            decks.setdefault(deck.name, []).extend(easel.cards(deck))
    with under(problems, "decks"):
        parts += backed(easel, decks)
    groups: dict[str, tuple[Mapping[str, Any], _Drawer]] = {
        "maps": ({name: spec.maps[name] for name in data.maps}, grounds.map_board),
        "mazes": ({name: spec.mazes[name] for name in data.mazes}, grounds.maze_board),
        "mats": (data.mats, sets.mats),
        "tiles": (data.tiles, sets.tiles),
        "standees": (data.standees, sets.standees),
        "tokens": (data.tokens, sets.tokens),
        "dice": (data.dice, sets.dice),
        "spinners": (data.spinners, pieces.dial),
        "pads": (data.pads, sets.pads),
        "boxes": (spec.boxes, boxes.box),
        "screens": (spec.screens, boxes.screens),
    }
    for group, (specs, drawer) in groups.items():
        for name, part_spec in specs.items():
            with under(problems, group, name):
                parts += drawer(easel, name, part_spec)
    with under(problems, "rules"):
        parts += _outfit(easel)
    parts = [part for part in parts if part.count]

    name, documents = file_name(edition.game), []
    with under(problems, "title"):
        if parts:
            documents.append(
                Document(name=name, components=parts, opening=_opening(easel, parts), apart=True)
            )
    if data.run and not problems.failed:
        from ludopress.declarative.copies.printer import samples_document

        with under(problems, "run"):
            documents.append(samples_document(edition, printing, problems))
    # A rulebook would only report again the parts that are missing for a fault of their own.
    whole = not problems.failed and (data.course or not spec.has_track)
    if whole and (data.rulebook or data.race or data.script):
        with under(problems, "rulebook"):
            rules = [book(easel, parts)]
            documents.append(Document(name=f"{name}-rules", role="rules", components=rules))
    return documents


def _board(easel: Easel) -> Iterator[Component]:
    """None, if it was at fault."""
    spec, data = easel.spec.board, easel.data
    if spec and data.board and SPACES in data.faces:
        from ludopress.declarative.art.spaces import listed_board

        yield listed_board(easel, spec, data.board)
    elif spec and (data.course or not (spec.spaces or spec.cards)):
        yield board("board", board_page(easel, spec).scene, size=spec.size)


def board_map(edition: OwnEdition) -> BoardMap:
    """A track's spaces go by their numbers, and listed ones by their names, in order."""
    (whole,), data = _board(Easel(edition, Printing(), Problems())), edition.data
    page = Page(whole.width, whole.height, whole.front)
    if course := data.course:
        return BoardMap(page, dict(enumerate(course.centres)), radius=course.step * 0.3)
    assert data.board and data.script
    names, spots = data.script.program.material.face_names(), data.board.spots
    centres: dict[Hashable, Point] = dict(zip(names, (spot.centre for spot in spots), strict=False))
    return BoardMap(page, centres, radius=min(min(spot.size) for spot in spots) * 0.22)


def _outfit(easel: Easel) -> Iterator[Component]:
    """What a card or dice game needs beside its cards and dice."""
    script, outfit = easel.data.script, easel.data.outfit
    if script and outfit:
        from ludopress.declarative.art.aid import player_aid

        yield from player_aid(easel, script.program)
        for supply in outfit.supplies:
            yield from supplied(easel, supply)


def _opening(easel: Easel, parts: list[Component]) -> Opening:
    spec, race = easel.spec, easel.data.race
    needs = ["Scissors or a craft knife" + ", and glue" * any(part.folds for part in parts)]
    if spec.spinners:
        needs.append("A paper clip and a pencil, to spin with")
    dice = [name for name in race.dice if name not in spec.dice] if race else []
    needs += (
        titled(die_called(name)).replace(" sided", "-sided")
        for name in dice
        if name in ORDINARY_DICE
    )
    if easel.data.script:
        from ludopress.declarative.scripted.outfit import dice_to_find

        needs += dice_to_find(easel.data.script.program)
    cut = "**Cards:** cut from the front, along the guides."
    steps = [cut] * any(part.kind == "card" for part in parts) + assembly_steps(parts)
    return first_page(easel, summary(easel), needs, steps)
