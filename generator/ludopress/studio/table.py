"""The routes of the Cards view: a deck's list as a table, and each edit to it."""

import csv
import io
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import PurePosixPath

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, Field

from ludopress.app.load import LOADER
from ludopress.base.problems import InputError, Problem, Problems, counted, quoted
from ludopress.printing.layout.icons import icon_names
from ludopress.spec.cardlists.editing import Wanted
from ludopress.spec.cardlists.table import tidy
from ludopress.spec.suffixes import PICTURES
from ludopress.studio.answers import SESSION, OpenSession, as_json, edited, received
from ludopress.studio.drafts import Edit, check_name
from ludopress.studio.effects import completions, effect_columns
from ludopress.studio.lists import Listing, as_listing, checked, listings_of, write_rows
from ludopress.studio.session import Session

router = APIRouter(prefix=f"{SESSION}/table")

PAGE = 500
"""Rows."""
_PICTURED = ("image", "icon")
"""The roles of columns that may name an icon."""


class _Row(BaseModel):
    deck: str
    row: int = Field(ge=0)
    was: dict[str, str]
    """Its cells as the page showed them. If they are other now, the edit is refused."""


class _Cell(_Row):
    column: str
    value: str


class _NewRow(_Row):
    copied: bool = False


class _Column(BaseModel):
    deck: str
    column: str


@router.get("")
def table(session: OpenSession, deck: str = "", start: int = 0) -> Response:
    """With the revision of the drafts that it shows."""
    revision, listings = session.drafts.revision, _listings(session)
    if not listings:
        return as_json({"revision": revision, "decks": []})
    with session.reading():
        listing = checked(
            next((x for x in listings if x.name == deck), listings[0]), session.project
        )
    cards = listing.cards
    start = max(0, min(start, len(cards.rows) - 1)) // PAGE * PAGE
    rows = cards.rows[start : start + PAGE]
    preview = session.preview
    effects = effect_columns(listing, session.loaded(), session.decks)
    column = cards.column("name")
    keys = (
        preview.keys_of(listing.name, cards.rows, column) if preview else [None] * len(cards.rows)
    )
    return as_json(
        {
            "revision": revision,
            "decks": [one.name for one in listings],
            "deck": listing.name,
            "file": session.problem_json(Problem("", place=rows[0].place))["file"],
            "fixed": listing.fixed,
            "columns": [
                {"name": name, "role": "effect" if name in effects else cards.roles[name]}
                for name in cards.columns
            ],
            "start": start,
            "page": PAGE,
            "total": len(cards.rows),
            "rows": [
                {"line": row.place.line, "cells": row.cells, "part": key}
                for row, key in zip(rows, keys[start:], strict=False)
            ],
        }
    )


@router.get("/row")
def find_row(session: OpenSession, part: str) -> Response:
    """Null if the part comes from no list."""
    found = _row_of(session, part)
    return as_json(found and {"deck": found.deck, "row": found.row})


@router.post("/cell")
def set_cell(session: OpenSession, asked: _Cell) -> Response:
    with _editing(session, asked, f"Change {asked.column}") as (rows, _, _):
        _set(rows, asked.row, asked.column, asked.value)
    return edited(session)


@router.post("/paste")
def paste(session: OpenSession, asked: _Cell) -> Response:
    """The value is cells as spreadsheets copy them. Rows are added as they are needed."""
    try:
        block = list(
            csv.reader(io.StringIO(asked.value.rstrip("\r\n"), newline=""), delimiter="\t")
        )
    except csv.Error:
        raise InputError("that cannot be pasted as cells", "paste less at a time") from None
    with _editing(session, asked, "Paste") as (rows, _, _):
        _set(rows, asked.row, asked.column, rows[asked.row].cells.get(asked.column, ""))
        columns = list(rows[0].cells)
        right = columns[columns.index(asked.column) :]
        number = asked.row
        for cells in block:
            if number == len(rows) and not any(cells):
                continue  # a list has no empty rows
            if any(cells[len(right) :]):
                cause = f"there is room for {counted(len(right), 'column')} from here"
                raise InputError(cause, "add more, or paste further left")
            if number == len(rows):
                rows.append(Wanted(None, dict.fromkeys(columns, "")))
            for column, cell in zip(right, cells or [""], strict=False):
                _set(rows, number, column, cell)
            number += 1
    return edited(session)


@router.post("/row")
def add_row(session: OpenSession, asked: _NewRow) -> Response:
    """It goes last. A copy goes below its original, but for in YAML."""
    with _editing(session, asked, "Add a card") as (rows, listing, _):
        above = rows[asked.row].cells
        column = listing.cards.column("name") or listing.cards.columns[0]
        stem = above[column] if asked.copied else "New card"
        taken = {row.cells[column] for row in rows}
        name = next(n for k in count(1) if (n := stem + f" {k}" * (k > 1)) not in taken)
        cells = dict(above) if asked.copied else dict.fromkeys(above, "")
        at = asked.row + 1 if asked.copied and not listing.is_yaml else len(rows)
        rows.insert(at, Wanted(None, cells | {column: tidy(name)}))
    return edited(session, row=at)


@router.post("/remove")
def remove_row(session: OpenSession, asked: _Row) -> Response:
    with _editing(session, asked, "Remove a card") as (rows, _, _):
        del rows[asked.row]
    return edited(session)


@router.post("/column")
def add_column(session: OpenSession, asked: _Column) -> Response:
    with _editing(session, asked, "Add a column") as (rows, _, _):
        _add_column(rows, " ".join(tidy(asked.column).split()))
    return edited(session)


@router.post("/picture")
async def set_picture(request: Request, session: OpenSession, file: str, part: str) -> Response:
    """``part`` is the key of the card. The picture joins the project, beside its others."""
    check_name(file)
    if not file.lower().endswith(PICTURES):
        raise InputError(f"{quoted(file)} is not a picture", "give a PNG, JPEG, WebP or SVG file")
    await run_in_threadpool(_set_picture, session, part, file, await received(request, file))
    return edited(session)


@router.post("/complete")
def complete(session: OpenSession, asked: _Cell) -> Response:
    listings, spec = _listings(session), session.loaded()
    if any(x.name == asked.deck and x.cards.roles.get(asked.column) in _PICTURED for x in listings):
        return as_json(_icons_with(asked.value.casefold()))
    if not (spec and any(asked.column in effect_columns(x, spec, session.decks) for x in listings)):
        return as_json([])
    return as_json(completions(spec, listings, asked.column, asked.value))


@router.post("/try")
def try_cell(session: OpenSession, asked: _Cell) -> Response:
    """The errors that the game would gain with this cell. Nothing is changed."""
    listing, edit, problems = _listing(session, asked), Edit(session.drafts), Problems()
    rows = _rows(listing)
    with problems.catching(), session.reading() as (_, options):
        _set(rows, asked.row, asked.column, asked.value)
        write_rows(listing, rows, edit, session.project)
        with edit.applied():
            LOADER.open(session.project.source, options, problems)
    own, known = listing.cards.rows[asked.row].place, {p.message for p in session.problems}
    errors = [
        problem
        for problem in problems
        if problem.level == "error"
        and (
            problem.message not in known
            or (problem.place and (problem.place.file, problem.place.line) == (own.file, own.line))
        )
    ]
    return as_json(list(map(session.problem_json, errors[:3])))


def _icons_with(letters: str) -> list[str]:
    """Those with a word that begins so come first, and of those the shortest."""
    found = (name for name in icon_names() if letters and letters in name)
    return sorted(found, key=lambda name: (f"-{letters}" not in f"-{name}", len(name), name))[:8]


def _listings(session: Session) -> list[Listing]:
    with session.reading():
        found = list(listings_of(spec)) if (spec := session.loaded()) else []
    names = {listing.name for listing in found}
    return found + [as_listing(d) for d in session.decks if d.name not in names and d.rows]


def _listing(session: Session, asked: _Row | _Column) -> Listing:
    listing = next((one for one in _listings(session) if one.name == asked.deck), None)
    if listing and isinstance(asked, _Row):
        shown = listing.cards.rows[asked.row : asked.row + 1]
        if [row.cells for row in shown] != [{c: tidy(cell) for c, cell in asked.was.items()}]:
            listing = None
    if not listing:
        raise InputError("the list has changed since it was shown", "look at it, and try again")
    with session.reading():
        return checked(listing, session.project)


def _rows(listing: Listing) -> list[Wanted]:
    return [Wanted(number, row.cells) for number, row in enumerate(listing.cards.rows)]


@contextmanager
def _editing(
    session: Session, asked: _Row | _Column, label: str
) -> Iterator[tuple[list[Wanted], Listing, Edit]]:
    """Gives the rows to change."""
    with session.drafts.editing(label) as edit:
        rows = _rows(listing := _listing(session, asked))
        yield rows, listing, edit
        write_rows(listing, rows, edit, session.project)


def _set(rows: list[Wanted], number: int, column: str, value: str) -> None:
    if column not in rows[number].cells:
        raise InputError(f"the list has no column {quoted(column)}")
    rows[number] = rows[number]._replace(cells={**rows[number].cells, column: tidy(value)})


def _add_column(rows: list[Wanted], column: str) -> None:
    if not column or column.casefold() in map(str.casefold, rows[0].cells):
        raise InputError("a new column needs a heading of its own", "give it another")
    rows[:] = [row._replace(cells={**row.cells, column: ""}) for row in rows]


def _set_picture(session: Session, part: str, file: str, data: bytes) -> None:
    session.refresh()
    if not (asked := _row_of(session, part)):
        hint = "drop the picture on a card, or beside them all"
        raise InputError("that is no card of a list", hint)
    with _editing(session, asked, "Set a picture") as (rows, listing, edit):
        if not (column := listing.cards.column("image")):
            names = (f"Image {n}" if n > 1 else "Image" for n in count(1))
            taken = set(map(str.casefold, rows[0].cells))
            _add_column(rows, column := next(n for n in names if n.casefold() not in taken))
        paths = (PurePosixPath(row.cells[column].replace("\\", "/")) for row in rows)
        folders = Counter(path.parent for path in paths if path.suffix and ".." not in path.parts)
        inside = (folder for folder, _ in folders.most_common() if not folder.is_absolute())
        path = next(inside, PurePosixPath("art")) / file
        places = (str(path.with_stem(path.stem + f"-{n}" * (n > 1))) for n in count(1))
        edit.write(name := next(p for p in places if edit.read(p) in (None, data)), data)
        _set(rows, asked.row, column, name)


def _row_of(session: Session, part: str) -> _Row | None:
    for listing in _listings(session) if (preview := session.preview) else ():
        assert preview
        keys = preview.keys_of(listing.name, listing.cards.rows, listing.cards.column("name"))
        if part in keys:
            cells = listing.cards.rows[row := keys.index(part)].cells
            return _Row(deck=listing.name, row=row, was=cells)
    return None
