"""Prints a game of very many cards by drawing each as its page is painted, on several cores.

Whether a game is printed so never depends on the number of jobs, so neither do its files.
"""

from __future__ import annotations

import os
from contextlib import ExitStack, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from ludopress.base.problems import Problems
from ludopress.declarative.model import DesignerData
from ludopress.game.edition_guard import guarded
from ludopress.game.loading import Source
from ludopress.game.printout import Printout, pages_of
from ludopress.game.spec import Opened
from ludopress.spec.options import BuildOptions

if TYPE_CHECKING:
    from ludopress.base.workers import Workers
    from ludopress.declarative.decks.drawing import LateDrawing

LONG = 3000
"""Different cards. Fewer are drawn in about the time that processes would take to start."""
CARDS_FOR_A_WORKER = 1000

_TEXT_LISTS = (".csv", ".tsv", ".txt")
_GLANCE = 16 << 20
"""Bytes."""

_NEEDED_BY_WORKERS = (
    "ludopress.declarative.decks.sides",
    "ludopress.printing.formats.pdf.spreading",
    "jinja2",
)


class LongDecks(ExitStack):
    """The steps of one build. Workers are started when first wanted, and end with the block."""

    def __init__(self, options: BuildOptions) -> None:
        super().__init__()
        self.options = options
        self._suited = set(options.format) == {"pdf"} and not (
            options.where or options.since or options.dpi
        )
        self._workers: Workers | None = None
        self._drawing: LateDrawing | None = None

    def start_early(self, source: Source) -> None:
        """For a card list of many lines, start now, so as to be ready when it has been read."""
        if self._suited and self.options.jobs != 1 and (lines := _lines(source)) > LONG:
            self._started(lines - 1)

    def deferred(self, opened: Opened) -> Opened:
        """The same game. If it is long, it now leaves its cards to be drawn as they are painted."""
        game, edition, _ = opened
        decks = edition.data.decks if game.data is DesignerData else ()
        cards = sum(len(deck.copies) - deck.copies.count(0) for deck in decks)
        if not self._suited or cards < LONG:
            return opened
        workers = self._started(cards)
        from ludopress.declarative.decks.drawing import LateDrawing
        from ludopress.printing.formats.pdf.spreading import rehearse

        self._drawing = LateDrawing(partial(rehearse, workers=workers))
        return opened._replace(game=guarded(replace(game, draw=self._drawing.draw), edition.place))

    def painted(self, printout: Printout, problems: Problems) -> Printout:
        """Paints the deferred cards, and adds their problems. After an error it only draws them."""
        if not (self._drawing and self._workers):
            return printout
        from ludopress.printing.formats.pdf.spreading import spread_pdf

        write = partial(spread_pdf, workers=self._workers, notes=self._drawing.findings)
        documents = () if problems.failed else printout.documents
        pages = list(pages_of(documents, printout.edition, self.options, write))
        self._drawing.report(problems)
        return replace(printout, pages=pages)

    def _started(self, cards: int) -> Workers:
        from ludopress.base.workers import MAX_JOBS, cores, warm_workers

        if self._workers is None:
            jobs = min(self.options.jobs or cores(), MAX_JOBS, cards // CARDS_FOR_A_WORKER)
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
