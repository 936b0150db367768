"""Takes a game's documents; returns what the page shows of them. Pictures are made on request."""

import hashlib
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any

from ludopress.base.problems import InputError, Place, Problem
from ludopress.declarative.model import decks_of
from ludopress.generators.edition import Edition
from ludopress.printing.components.component import RIM, Component
from ludopress.printing.documents.document import Document, print_jobs
from ludopress.printing.formats.svg import path_data
from ludopress.printing.layout.fingerprints import Fingerprints
from ludopress.printing.layout.scene import Page, Scene, place
from ludopress.spec.cardlists.model import Row
from ludopress.spec.measures import INCH
from ludopress.spec.printing import Printing

Json = dict[str, Any]

SAFE = INCH / 8
"""How far inside the trim print shops want text."""
_BLEED_SHOWN = 3.0
_LONGEST_NAME, _LONGEST_WORDS = 120, 600


class Preview:
    def __init__(
        self,
        edition: Edition[Any, Any],
        documents: Sequence[Document],
        printing: Printing,
        earlier: "Preview | None",
    ) -> None:
        self.edition, self._documents, self._printing = edition, documents, printing
        self.pictures: dict[str, Page] = {}
        self.parts: dict[str, Json] = {}
        """By a key that a part keeps when it is edited or moved."""
        self._fingerprints = Fingerprints()
        # Each scene is kept beside its fingerprint, so that no other can take its id.
        self._scenes: dict[int, tuple[Scene, bytes]] = {}
        self._earlier_scenes = earlier._scenes if earlier else {}
        self._at: dict[tuple[str, int | None], list[str]] = {}

        columns = _name_columns(edition)
        namesakes = Counter[tuple[str, str]]()
        for document in documents:
            for part in filter(lambda part: part.count, document.components):
                for record in self._records(part, columns.get(part.name, "name")):
                    namesakes[name := (part.name, record["name"])] += 1
                    self.parts[key := _short_name(name, namesakes[name])] = record
                    if part.place:
                        self._at.setdefault(_line(part.place), []).append(key)
        self._earlier_scenes = {}

    def _records(self, part: Component, name_column: str) -> Iterator[Json]:
        common = {"set": part.name, "kind": part.kind, "count": part.count}
        if part.kind == "rulebook" and part.faces:
            for number, page in enumerate(part.faces, 1):
                yield common | self._page(f"Page {number}", page)
            return
        bleed = min(part.bleed, _BLEED_SHOWN)
        size = part.width, part.height
        yield common | {
            "name": part.fields.get(name_column, "")[:_LONGEST_NAME],
            "words": " · ".join(filter(None, part.fields.values()))[:_LONGEST_WORDS],
            "size": size,
            "bleed": bleed,
            "safe": 0 if part.folds else RIM if part.outline else min(SAFE, min(size) / 10),
            "front": self._picture(part.front, size, bleed),
            "back": None if part.back is None else self._picture(part.back, size, bleed),
            "outline": part.outline and path_data(part.outline),
            "folds": part.folds and path_data(part.folds),
            "cover": part.cover and path_data(part.cover),
        }

    def _page(self, name: str, page: Page) -> Json:
        size = page.width, page.height
        return {"name": name, "size": size, "front": self._picture(page.scene, size), "page": True}

    def _picture(self, scene: Scene, size: tuple[float, float], bleed: float = 0.0) -> str:
        """Its name is its address, so the browser asks only for those that have changed."""
        known = self._scenes.get(id(scene)) or self._earlier_scenes.get(id(scene))
        known = self._scenes[id(scene)] = known or (scene, self._fingerprints.of(scene))
        name = _short_name(known[1], size, bleed)
        if name not in self.pictures:
            whole = [place(scene, bleed, bleed)] if bleed else scene
            self.pictures[name] = Page(size[0] + 2 * bleed, size[1] + 2 * bleed, whole)
        return name

    @cached_property
    def sheets(self) -> list[Json]:
        """Every page of every PDF, in order."""
        sheets = []
        for document in self._documents:
            with suppress(InputError):  # it is among the problems already
                for job in print_jobs(
                    document, self._printing, self.edition.title, self.edition.hash
                ):
                    for number, page in enumerate(job.pages(), 1):
                        name = f"Page {number}"
                        if job.duplex:
                            name = f"Sheet {(number + 1) // 2}, {'front' if number % 2 else 'back'}"
                        sheets.append({"set": f"{job.name}.pdf"} | self._page(name, page))
        return sheets

    def banner(self) -> Json:
        """What stands for the game on the first page."""
        opening = self._documents[0].opening if self._documents else None
        picture = None
        if opening and opening.banner:
            picture = self._page("", opening.banner)["front"]
        blurb = opening.blurb.replace("*", "") if opening else ""
        return {"title": self.edition.title, "blurb": blurb, "picture": picture}

    def keys_of(self, deck: str, rows: Sequence[Row], name_column: str | None) -> list[str | None]:
        """The key of the card that each row of a list prints, if it prints one."""
        namesakes, keys = Counter[tuple[str, str]](), list[str | None]()
        for row in rows:
            name = deck, row.cells.get(name_column or "", "")[:_LONGEST_NAME]
            namesakes[name] += bool(row.copies)
            found = [_short_name(name, namesakes[name]), *self._at.get(_line(row.place), ())]
            own = (key for key in found if self.parts.get(key, {}).get("set") == deck)
            keys.append(next(own, None) if row.copies else None)
        return keys

    def owners(
        self, problems: Sequence[Problem], latest: Edition[Any, Any] | None
    ) -> list[str | None]:
        """The key of the part that each problem is about, if it is about one.

        The problems may come from a later edition than the preview's, in which rows have moved.
        """
        moved = _row_keys(latest) if latest and latest is not self.edition else {}
        taken = set(moved.values())

        def owner(problem: Problem) -> str | None:
            if problem.place is None:
                return None
            if (key := moved.get(_line(problem.place))) in self.parts:
                return key
            keys = self._at.get(_line(problem.place), [])
            return keys[0] if len(keys) == 1 and keys[0] not in taken else None

        return list(map(owner, problems))


def _name_columns(edition: Edition[Any, Any]) -> dict[str, str]:
    """For each of a designer's decks, the column that names its cards."""
    decks = decks_of(edition)
    return {d.name: column for d in decks for column, role in d.roles.items() if role == "name"}


def _row_keys(edition: Edition[Any, Any]) -> dict[tuple[str, int | None], str]:
    """The key that the card on each line would have, where it has the line to itself."""
    keys: dict[tuple[str, int | None], list[str]] = {}
    columns = _name_columns(edition)
    namesakes = Counter[tuple[str, str]]()
    for deck in decks_of(edition):
        if deck.name in columns:
            index = deck.columns.index(columns[deck.name])
            for row, where in zip(deck.rows, deck.places, strict=False):
                namesakes[name := (deck.name, row[index][:_LONGEST_NAME])] += 1
                keys.setdefault(_line(where), []).append(_short_name(name, namesakes[name]))
    return {line: found[0] for line, found in keys.items() if len(found) == 1}


def _short_name(*things: object) -> str:
    return hashlib.blake2b(repr(things).encode(), digest_size=8).hexdigest()


def _line(where: Place) -> tuple[str, int | None]:
    return where.file, where.line
