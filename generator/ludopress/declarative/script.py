"""Rules that are no race: what the edition keeps of them, and how they are read from a spec."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from operator import not_
from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from ludopress.base.problems import InputError, Place, Problems
from ludopress.declarative.boards.model import Graph
from ludopress.declarative.model import Deck
from ludopress.declarative.parts.spec import DieSpec
from ludopress.declarative.rules_spec import RulesSpec
from ludopress.spec.cardlists.languages import translation_of
from ludopress.spec.cardlists.limits import MAX_ROW_COPIES
from ludopress.spec.models import Model
from ludopress.spec.nodes import Node

if TYPE_CHECKING:
    from ludopress.rules.program import Program


class CardTable(Model):
    """A deck as the designer wrote it, before its phrases were worded; or a set of dice."""

    name: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    copies: tuple[Annotated[int, Field(ge=0, le=MAX_ROW_COPIES)], ...]
    roles: dict[str, str]
    dice: int = 0
    laid: tuple[str, ...] = Field((), exclude_if=not_)
    """Of a board's spaces or links: a name for each copy."""
    places: tuple[Place, ...] = Field((), exclude=True)


class Script(Model):
    rules: RulesSpec
    """As in the spec, but never translated."""
    tables: tuple[CardTable, ...]
    board: Graph | None = Field(None, exclude_if=not_)

    @cached_property
    def program(self) -> Program:
        """Of a saved edition, which knows no lines. One that was generated has it already."""
        problems = Problems()
        written = Node.of(self.rules.model_dump(exclude_defaults=True), Place(""))
        program = _read(self, written, problems)
        problems.stop_if_failed()
        assert program
        return program


def read_script(
    rules: RulesSpec,
    spec: Node,
    decks: Sequence[Deck],
    dice: dict[str, DieSpec],
    problems: Problems,
    board: tuple[Graph, Sequence[CardTable]] | None = None,
) -> Script | None:
    """None if the rules, or anything that they rest on, are at fault."""
    from ludopress.rules.compiler.flattening import flatten

    graph, laid = board or (None, ())
    script = Script(rules=rules, tables=(*laid, *_tables(decks, dice)), board=graph)
    faults = Problems()
    written, partial = spec.nearest(("rules",)), spec.pruned or problems.failed
    program = _read(script, written, faults, partial=partial)
    if program:
        with faults.catching(written.place):
            flatten(program, faults)
    if not written.get("players") and not partial:
        message = "the rules do not say how many play, so it is 2 to 4"
        faults.warn(message, "add a line such as players: 2-5", place=written.place)
    # Beside an error, a warning about a line may only be its echo.
    told = [f for f in faults if f.level == "error" or not (faults.failed and f.place)]
    problems.add(sorted(told, key=lambda fault: _order(fault.place, written)))
    if not program or faults.failed:
        return None
    played = {face.deck for face in program.material.faces.values()}
    tables = tuple(t for t in script.tables if t.name in played or (graph and t.dice))
    script = Script(rules=rules, tables=tables, board=graph)
    vars(script)["program"] = program
    return script


def _order(place: Place | None, written: Node) -> tuple[int, str, int]:
    """The spec's lines, then the cards', then what has no line."""
    return (place.file != written.place.file, place.file, place.line or 0) if place else (2, "", 0)


def _read(
    script: Script, written: Node, problems: Problems, *, partial: bool = False
) -> Program | None:
    from ludopress.rules.board import Board, Link
    from ludopress.rules.program import Material
    from ludopress.rules.reading import Sheet, read_program

    rules, sheets = script.rules, [Sheet(**dict(table)) for table in script.tables]
    board = None
    if graph := script.board:
        board = Board(graph.shape, graph.spaces, tuple(Link(*link) for link in graph.links))
        counts = [len(sheet.laid) for sheet in sheets if sheet.laid]
        if counts != [n for n in (board.spaces, len(board.link_cards)) if n]:
            raise InputError("the board and its lists do not agree", "build the game's spec")
    table = Material(players=rules.players, teams=rules.teams, board=board)
    return read_program(
        written,
        sheets,
        table,
        problems,
        rounds=rules.rounds,
        equal_turns=rules.equal_turns,
        partial=partial,
    )


def _tables(decks: Sequence[Deck], dice: dict[str, DieSpec]) -> Iterator[CardTable]:
    for deck in decks:
        own = [
            n
            for n, column in enumerate(deck.columns)
            if not translation_of(column) and column not in deck.translated.values()
        ]
        yield CardTable(
            name=deck.name,
            columns=tuple(deck.columns[n] for n in own),
            rows=tuple(tuple(row[n] for n in own) for row in deck.rows),
            copies=deck.copies,
            roles={deck.columns[n]: deck.roles[deck.columns[n]] for n in own},
            places=deck.places,
        )
    for name, die in dice.items():
        sides: dict[tuple[str, str, str], int] = {}
        for face in die.faces:
            title = face.name or face.icon or "blank"
            row = title, title if title.lstrip("+-").isdecimal() else "", face.effect
            sides[row] = sides.get(row, 0) + face.count
        used = [n for n in range(3) if any(row[n] for row in sides)]
        if die.count:
            yield CardTable(
                name=name,
                columns=tuple(("name", "value", "effect")[n] for n in used),
                rows=tuple(tuple(row[n] for n in used) for row in sides),
                copies=tuple(sides.values()),
                roles={"name": "name"},
                dice=die.count,
            )
