"""Prints a game of very many cards by drawing each as its page is painted, on several cores.

Whether a game is printed so never depends on the number of jobs, so neither do its files.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from ludopress.api.loading import Opened
from ludopress.designer.model import DesignerData
from ludopress.problems import Problems
from ludopress.publishing.documents import Document, File, printed
from ludopress.spec.options import BuildOptions

if TYPE_CHECKING:
    from ludopress.generators.workers import Workers

LONG = 3000
"""Different cards. Fewer are drawn in about the time that processes would take to start."""
CARDS_FOR_A_WORKER = 1000

_NEEDED_BY_WORKERS = ("ludopress.designer.sides", "ludopress.exporters.pdf.spreading", "jinja2")


class LongDecks:
    def __init__(self, opened: Opened, workers: Workers) -> None:
        from ludopress.api.misfits import wary
        from ludopress.designer.drawing import LateDrawing

        self._drawing, self._workers = LateDrawing(), workers
        game, place = replace(opened.game, draw=self._drawing.draw), opened.edition.place
        self.opened = opened._replace(game=wary(game, place) if place else game)
        """The same game, which now leaves its cards to be drawn later."""

    def printed(self, documents: Sequence[Document], options: BuildOptions) -> list[File]:
        from ludopress.exporters.pdf.spreading import spread_pdf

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


@contextmanager
def long_decks(
    opened: Opened, options: BuildOptions, jobs: int | None
) -> Iterator[LongDecks | None]:
    """Gives None for a game that is better drawn first and printed after."""
    decks = opened.edition.data.decks if opened.game.data is DesignerData else ()
    cards = sum(len(deck.copies) - deck.copies.count(0) for deck in decks)
    if cards < LONG or set(options.format) != {"pdf"} or options.where or options.since:
        yield None
        return
    from ludopress.generators.warming import warm_workers
    from ludopress.generators.workers import MAX_JOBS, cores

    jobs = min(jobs or cores(), MAX_JOBS, cards // CARDS_FOR_A_WORKER)
    with warm_workers(jobs, _NEEDED_BY_WORKERS) as workers:
        yield LongDecks(opened, workers)
