"""Prints a game of very many cards by drawing each as its page is painted, on several cores.

Whether a game is printed so never depends on the number of jobs, so neither do its files.
"""

from __future__ import annotations

import os
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from ludopress.base.problems import Problems
from ludopress.declarative.model import DesignerData
from ludopress.game.loading import Opened, Source
from ludopress.printing.documents.document import Document, File, printed
from ludopress.spec.options import BuildOptions

if TYPE_CHECKING:
    from ludopress.base.workers import Workers

LONG = 3000
"""Different cards. Fewer are drawn in about the time that processes would take to start."""
CARDS_FOR_A_WORKER = 1000

_TEXT_LISTS = (".csv", ".tsv", ".txt")
_GLANCE = 16 << 20
"""Bytes."""

_NEEDED_BY_WORKERS = (
    "ludopress.declarative.sides",
    "ludopress.printing.formats.pdf.spreading",
    "jinja2.sandbox",
)


class LongDecks:
    def __init__(self, opened: Opened, workers: Workers) -> None:
        from ludopress.declarative.drawing import LateDrawing
        from ludopress.game.edition_guard import wary
        from ludopress.printing.formats.pdf.spreading import rehearse

        self._drawing, self._workers = LateDrawing(partial(rehearse, workers=workers)), workers
        game, place = replace(opened.game, draw=self._drawing.draw), opened.edition.place
        self.opened = opened._replace(game=wary(game, place) if place else game)
        """The same game, which now leaves its cards to be drawn later."""

    def printed(self, documents: Sequence[Document], options: BuildOptions) -> list[File]:
        from ludopress.printing.formats.pdf.spreading import spread_pdf

        title, edition = self.opened.edition.title, self.opened.edition.hash
        write = partial(spread_pdf, workers=self._workers, notes=self._drawing.findings)
        return [
            file
            for document in documents
            for file in printed(document, options, title=title, edition=edition, write_pdf=write)
        ]

    def report(self, problems: Problems) -> None:
        """Add the cards' own problems. Any card that has not been printed is drawn for them."""
        self._drawing.report(problems)


class Crew(ExitStack):
    """The workers of one build. They are started when first wanted, and end with the block."""

    def __init__(self, options: BuildOptions, jobs: int | None) -> None:
        """With None for ``jobs``, there is one for each core."""
        super().__init__()
        self._suited = set(options.format) == {"pdf"} and not (options.where or options.since)
        self._jobs, self._bleed = jobs, options.bleed
        self._workers: Workers | None = None

    def expect(self, source: Source) -> None:
        """For a card list of many lines, start now, so as to be ready when it has been read."""
        if self._suited and self._jobs != 1 and (lines := _lines(source)) > LONG:
            self._started(lines - 1)

    def long_decks(self, opened: Opened) -> LongDecks | None:
        """None for a game that is better drawn first and printed after."""
        if self._bleed and any(name.endswith((".png", ".jpg")) for name in opened.edition.assets):
            return None  # carrying a picture's edge on takes its pixels, which workers are not sent
        decks = opened.edition.data.decks if opened.game.data is DesignerData else ()
        cards = sum(len(deck.copies) - deck.copies.count(0) for deck in decks)
        return LongDecks(opened, self._started(cards)) if self._suited and cards >= LONG else None

    def _started(self, cards: int) -> Workers:
        from ludopress.base.warming import warm_workers
        from ludopress.base.workers import MAX_JOBS, cores

        if self._workers is None:
            jobs = min(self._jobs or cores(), MAX_JOBS, cards // CARDS_FOR_A_WORKER)
            self._workers = self.enter_context(warm_workers(jobs, _NEEDED_BY_WORKERS))
        return self._workers


def _lines(source: Source) -> int:
    """A guess at a list's length, which may be wrong: it decides only when workers start."""
    if isinstance(source, str | os.PathLike) and Path(source).suffix.lower() in _TEXT_LISTS:
        with suppress(OSError, ValueError):  # reading it meets the same fault
            if Path(source).is_file():
                with Path(source).open("rb") as file:
                    return file.read(_GLANCE).count(b"\n")
    return 0
