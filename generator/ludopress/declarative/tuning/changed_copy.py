"""Takes a spec and changes to it; returns the files of a copy in which nothing else differs."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import accumulate, count, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import yaml

from ludopress.base.problems import InputError, Key, Problems, listed, quoted
from ludopress.declarative.boards.links import reading_of
from ludopress.declarative.boards.model import LINKS, SPACES
from ludopress.declarative.model import DeckSpec, played_lists
from ludopress.declarative.parts.lists import as_deck, one_list
from ludopress.game.spec import SPEC_FILE, Spec
from ludopress.generators.edition import Edition
from ludopress.generators.streams import Stream
from ludopress.simulation.balance import Change
from ludopress.spec.cardlists import CardList, read_card_lists
from ludopress.spec.files import read_bytes, shown
from ludopress.spec.folder import MAX_ASSET_BYTES, MAX_TEXT_BYTES, Folder
from ludopress.spec.resaving import SavedText
from ludopress.spec.rewriting import rewritten

_MOST_PLACES = 50
_BOARD: dict[str, Key] = {SPACES: ("board", "cards"), LINKS: ("board", "links")}


def changed_copy(
    spec: Spec[Any, Any],
    edition: Edition[Any, Any],
    values: Mapping[Key, Any],
    cells: Sequence[Change],
    problems: Problems,
) -> dict[str, bytes]:
    """By path. A card list in text keeps all its other bytes. Any other becomes a list in YAML."""
    folder = Folder(spec.root, Problems(), allowed=spec.allowed, spec=spec.node)
    spec.game.generate(spec.values, Stream(spec.values.seed), folder)
    root = Path(os.path.realpath(spec.root))
    inside = {p: p.relative_to(root).as_posix() for p in sorted(folder.found) if root in p.parents}
    files = {name: read_bytes(path, limit=MAX_ASSET_BYTES) for path, name in inside.items()}
    if outside := sorted({*folder.found} - {*inside}):
        names = listed(quoted(shown(path)) for path in outside[:3])
        hint = "move the copy beside your game, and give --allow-folder as before"
        problems.warn(f"the copy lacks files from outside the game's folder, such as {names}", hint)

    values = dict(values)
    lists = {deck.name: deck.written for deck in played_lists(edition) if deck.written}
    sources: dict[str, tuple[Key, DeckSpec]] = {
        name: (("decks", name, "cards"), deck) for name, deck in spec.values.decks.items()
    }
    for name, key, part in _board_lists(spec, cells, folder):
        lists[name], sources[name] = one_list(key, part, folder), (_BOARD[name], as_deck(part))
    for name, (key, reading) in sources.items():
        path = (
            folder.find(reading.cards, or_folder=True) if isinstance(reading.cards, str) else None
        )
        # Each sheet of a workbook is a deck of its own name.
        sheets = [name] if name in lists or not path else _names(path, reading)
        if not (own := [change for change in cells if change.deck in sheets]):
            continue
        if path in inside and (
            data := _patched(path, reading, lists[sheets[0]], own, files[inside[path]])
        ):
            files[inside[path]] = data
            continue
        file = next(f for n in count(1) if (f := f"cards-{n}.yaml") not in files)
        files[file] = _as_yaml({lists[s].name: _edited(lists[s], own, s) for s in sheets})
        values[key] = file
        if spec.node.nearest(key[:-1]).get("encoding") and key[-1] == "cards":
            values[(*key[:-1], "encoding")] = "utf-8"
    source = spec.root / Path(spec.node.place.file).name
    saved = SavedText(read_bytes(source, limit=MAX_TEXT_BYTES), shown(source))
    return files | {SPEC_FILE: saved.bytes_for(rewritten(saved.text, shown(source), values))}


def _board_lists(
    spec: Spec[Any, Any], cells: Sequence[Change], folder: Folder
) -> Iterator[tuple[str, Any, Any]]:
    """Those that change. They are read again, as the edition has them with their art filled in."""
    for name in sorted(_BOARD.keys() & {change.deck for change in cells} - {*spec.values.decks}):
        board = spec.values.board
        if name == SPACES or isinstance(board.links, str | list):
            yield (
                name,
                tuple(name.split(".")),
                board if name == SPACES else reading_of(board, folder),
            )


def _names(path: Path, reading: DeckSpec) -> list[str]:
    return [cards.name for cards in read_card_lists(path, Problems(), reading)]


def _edited(cards: CardList, changes: Sequence[Change], deck: str) -> list[dict[str, str]]:
    rows = [dict(row.cells) for row in cards.rows]
    for change in changes:
        if change.deck == deck:
            rows[change.row][change.column] = change.new
    return rows


def _as_yaml(decks: Mapping[str, list[dict[str, str]]]) -> bytes:
    return yaml.safe_dump(dict(decks), allow_unicode=True, sort_keys=False, width=1000).encode()


def _patched(
    path: Path, reading: DeckSpec, cards: CardList, changes: Sequence[Change], data: bytes
) -> bytes | None:
    """Each place that holds a cell's old text is tried, until the file reads as it should."""
    with TemporaryDirectory() as folder:
        trial = Path(folder, path.name)
        for done, change in enumerate(changes, 1):
            wanted = _edited(cards, changes[:done], change.deck)
            line = cards.rows[change.row].place.line or 1
            for candidate in islice(_replaced(data, line, change), _MOST_PLACES):
                trial.write_bytes(candidate)
                with suppress(InputError):
                    read = read_card_lists(trial, Problems(), reading)
                    if [[row.cells for row in one.rows] for one in read] == [wanted]:
                        data = candidate
                        break
            else:
                return None
    return data


def _replaced(data: bytes, line: int, change: Change) -> Iterator[bytes]:
    starts = [0, *accumulate(map(len, data.splitlines(keepends=True)))]
    old = re.compile(re.escape(change.old.encode()))
    for found in old.finditer(data, starts[min(line, len(starts)) - 1]):
        yield data[: found.start()] + change.new.encode() + data[found.end() :]
