"""Takes card lists and dice; returns their faces, their columns of facts, and their kinds."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from ludopress.base.problems import Place
from ludopress.rules.program import MAX_NUMBER, Face, Facts
from ludopress.rules.reading.names import Kind
from ludopress.rules.reading.tokens import spelling
from ludopress.rules.values import NUMBER, word_sort

NAME, VALUE, LASTING = "name", "value", "lasting"
_LONGEST_WORD = 60
_NOT_KINDS = ("text", "flavour", "image", "back", "count")
_BLANKS = ("", "-", "–", "—")


@dataclass(frozen=True)
class Sheet:
    """A deck, or a set of dice with a row for each side."""

    name: str
    columns: Sequence[str]
    rows: Sequence[Sequence[str]]
    copies: Sequence[int]
    roles: Mapping[str, str] = field(default_factory=dict)
    places: Sequence[Place] = ()
    dice: int = 0
    """How many dice have these sides. The ``copies`` of a side are how often it comes up."""
    laid: Sequence[str] = ()
    """Of the spaces or the links of a board: a name for each copy, as each has a face to itself."""


def key_of(heading: str) -> str:
    return " ".join(spelling(heading))


class Cells:
    """Every sheet's cells, by column and face. Headings that differ only in case are one."""

    def __init__(self, sheets: Iterable[Sheet]) -> None:
        self.faces: dict[int, Face] = {}
        self.headings: dict[str, str] = {}
        self.cells: dict[str, dict[int, str]] = defaultdict(dict)
        self.words: dict[str, int] = {"": 0}
        self.spelt = [""]
        self.kinds: dict[str, Kind] = {}
        self.listing: dict[tuple[str, str], frozenset[int]] = {}
        self.oddities: dict[str, tuple[str, Place | None]] = {}
        self._prose: set[str] = set()
        self._titles = {NAME}
        for sheet in sheets:
            self._add(sheet)

    def _add(self, sheet: Sheet) -> None:
        each = [copies if sheet.laid else min(copies, 1) for copies in sheet.copies]
        rows = [row for row, faces in enumerate(each) for _ in range(faces)]
        numbers = range(len(self.faces) + 1, len(self.faces) + 1 + len(rows))
        sides = [n for n, row in zip(numbers, rows, strict=True) for _ in range(sheet.copies[row])]
        title = next((c for c in sheet.columns if sheet.roles.get(c) == "name"), None)
        self._titles.add(key_of(title or NAME))
        self._prose |= {key_of(c) for c in sheet.columns if sheet.roles.get(c) in _NOT_KINDS}
        for face, row in zip(numbers, rows, strict=True):
            cells = dict(zip(sheet.columns, map(str.strip, sheet.rows[row]), strict=True))
            facts = [cell for c, cell in cells.items() if cell and key_of(c) not in self._prose]
            name = cells.get(title or "") or " ".join(facts[:2]) or f"{sheet.name} {row + 1}"
            copies = sheet.dice * (face == numbers[0]) if sheet.dice else sheet.copies[row]
            if sheet.laid:
                name, copies = sheet.laid[face - numbers[0]], 1
            place = sheet.places[row] if sheet.places else None
            die = tuple(sides) if sheet.dice else ()
            self.faces[face] = Face(name, sheet.name, row, copies, die, place)
            for heading, cell in ({NAME: name} | cells).items():
                if key := key_of(heading):
                    self.headings.setdefault(key, heading)
                    if cell not in _BLANKS:
                        self.cells[key][face] = cell

    def facts(self, texts: Iterable[str]) -> dict[str, Facts]:
        """Of every column but these. It also finds the words and the kinds."""
        found = {key: self._facts(key) for key in self.headings if key not in texts}
        for deck in dict.fromkeys(face.deck for face in self.faces.values()):
            held = frozenset(n for n, face in self.faces.items() if face.deck == deck)
            self.kinds.setdefault(key_of(deck), Kind(deck, "", held, is_name=False))
        return found

    def _facts(self, key: str) -> Facts:
        cells, faces = self.cells[key], range(len(self.faces) + 1)
        if key not in self._titles:
            cells = {face: cell.removesuffix(".") or cell for face, cell in cells.items()}
        numbers = {face: _number(cell) for face, cell in cells.items()}
        odd = [face for face, found in numbers.items() if found is None]
        if not odd and key != NAME:
            return Facts(self.headings[key], NUMBER, tuple(map(numbers.get, faces)))
        if odd:
            self.oddities[key] = cells[odd[0]], self.faces[odd[0]].place
        words = {face: self.word(cell) for face, cell in cells.items()}
        listing: dict[str, set[int]] = defaultdict(set)
        for face, cell in cells.items():
            parts = [cell] if key in self._titles else [cell, *re.split(" *[,;/] *", cell)]
            for part in parts if key not in self._prose else ():
                if key_of(part) and len(part) <= _LONGEST_WORD:
                    listing[self.spelt[self.word(part)]].add(face)
        for word, having in listing.items():
            self.listing[key, key_of(word)] = frozenset(having)
            self._add_kind(Kind(word, key, frozenset(having), key in self._titles))
        order = tuple(dict.fromkeys(words.values()))
        return Facts(self.headings[key], word_sort(key), tuple(map(words.get, faces)), order)

    def _add_kind(self, kind: Kind) -> None:
        if old := self.kinds.get(key_of(kind.word)):
            wider = kind if old.is_name and not kind.faces <= old.faces else old
            kind = wider._replace(faces=old.faces | kind.faces)
        self.kinds[key_of(kind.word)] = kind

    def word(self, written: str) -> int:
        if (key := key_of(written) or written) not in self.words:
            self.words[key] = len(self.spelt)
            self.spelt.append(written)
        return self.words[key]

    def text_columns(self, phrases: Iterable[str], done: Iterable[str] = ()) -> list[str]:
        """Those that trigger or last, and those that the rules or another such column `do`.

        Those in ``done`` are done with no step to say so.
        """
        found = [key for key in self.headings if key == LASTING or key.startswith("when ")]
        found += (key for key in done if key in self.headings)
        waiting = [*phrases, *(cell for key in found for cell in self.cells[key].values())]
        while waiting:
            said = f" {key_of(waiting.pop())} "
            for rest in re.findall(r" do(?:es)? (?=([^,.;]*))", said):
                for key in self.headings:
                    named = rf"(?:(?:its|the|.*'s) )?{re.escape(key)}s? "
                    if key not in found and re.match(named, rest + " "):
                        found.append(key)
                        waiting += dict.fromkeys(self.cells[key].values())
        return found


def _number(cell: str) -> int | None:
    cell = re.sub(r"\.0+$", "", cell)
    plain = key_of(cell).replace(" , ", "")
    if re.fullmatch("[-+]?[0-9]{1,10}", plain) and re.fullmatch(r"[^,]*(,[0-9]{3})*", cell):
        return int(plain) if abs(int(plain)) <= MAX_NUMBER else None
    return None
