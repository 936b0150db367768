"""A document is what goes to the printer in one go. This turns one into pages, and into files."""

from __future__ import annotations

import io
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, zip_longest
from typing import TYPE_CHECKING, Literal, NamedTuple

from ludopress.printing.components.component import Component, assembly_steps
from ludopress.printing.documents.stacks import Stack, stacks
from ludopress.printing.imposition import marks
from ludopress.printing.imposition.booklet import bound
from ludopress.printing.imposition.calibration import calibration_pages
from ludopress.printing.imposition.sheets import areas
from ludopress.printing.layout.scene import Page
from ludopress.spec.options import PageFormat
from ludopress.spec.printing import Printing

if TYPE_CHECKING:
    from ludopress.printing.documents.opening import Opening
    from ludopress.printing.documents.output import Streamed
    from ludopress.printing.formats.pdf.parts import Writer


@dataclass(frozen=True, kw_only=True)
class Document:
    name: str
    """Its path in the output folder, with no suffix."""
    components: Sequence[Component]
    role: str = "print"
    opening: Opening | None = None
    apart: bool = False
    """If only some of its sheets have backs, the rest go in a file of their own: NAME-one-sided."""
    overleaf: str = ""
    """With ``apart``: a part that is only read, and so may go on the back of the first page."""
    others: Sequence[Document] | None = None
    """The rest of its kit, for its first page to name. ``in_one_kit`` fills it in."""

    def stacks(self, printing: Printing) -> list[Stack]:
        overleaf = self.overleaf if self.opening else ""
        return stacks(self.components, printing, apart=self.apart, overleaf=overleaf)


def in_one_kit(documents: Sequence[Document]) -> list[Document]:
    return [
        replace(one, others=[other for other in documents if other is not one]) for one in documents
    ]


def parts_of(documents: Sequence[Document]) -> list[Component]:
    return [part for document in documents for part in document.components]


class File(NamedTuple):
    path: str
    role: str
    data: bytes


_Pages = Callable[[], Iterator[Page]]
_Sides = tuple[_Pages, _Pages | None, int]
"""The fronts of a document's sheets, their backs if they have any, and the number of sheets."""


class _Counted(Iterator[Page]):
    """Pages that tell ``length_hint`` about how many they are, before any is drawn."""

    def __init__(self, pages: _Pages, count: int) -> None:
        self._pages, self._count = pages(), count

    def __next__(self) -> Page:
        return next(self._pages)

    def __length_hint__(self) -> int:
        return self._count


class PrintJob(NamedTuple):
    """One PDF. Its pages are drawn as they are asked for."""

    name: str
    role: str
    pages: _Pages
    duplex: Literal["long-edge", "short-edge"] | None = None


def printed(
    document: Document,
    printing: Printing,
    *,
    title: str,
    edition: str,
    formats: Sequence[PageFormat] = ("pdf",),
) -> Iterator[File]:
    """The document's files: a PDF, and a folder each of SVG and PNG with a file to a page."""
    for path, role, data in streamed(
        document, printing, title=title, edition=edition, formats=formats
    ):
        if callable(data):
            data(file := io.BytesIO())
        yield File(path, role, file.getvalue() if callable(data) else data)


def streamed(
    document: Document,
    printing: Printing,
    *,
    title: str,
    edition: str,
    formats: Sequence[PageFormat] = ("pdf",),
    dpi: int | None = None,
    jobs: int | None = 1,
    write_pdf: Callable[..., Writer] | None = None,
) -> Iterator[Streamed]:
    """The same, but a PDF is never held whole. ``write_pdf`` takes the place of ``pdf_writer``."""
    from ludopress.printing.formats.pdf import pdf_writer

    for name, role, pages, duplex in print_jobs(document, printing, title, edition):
        folder, slash, stem = name.rpartition("/")
        if dpi:
            from ludopress.printing.layout.pictures.resampling import at_dpi

            pages = partial(at_dpi, pages, dpi)
        if "pdf" in formats:
            yield (
                f"{name}.pdf",
                role,
                (write_pdf or pdf_writer)(pages(), title=title, duplex=duplex),
            )
        if "png" in formats:
            from ludopress.printing.formats.pixels import png_pages

            for number, png in enumerate(png_pages(pages(), dpi=dpi or 300, jobs=jobs), 1):
                yield f"{folder}{slash}png/{stem}-{number:03}.png", role, png
        if "svg" in formats:
            from ludopress.printing.formats.svg import svg_bytes

            for number, page in enumerate(pages(), 1):
                svg = svg_bytes(page, title=title)
                yield f"{folder}{slash}svg/{stem}-{number:03}.svg", role, svg


def check_document(document: Document, printing: Printing, *, title: str) -> None:
    """Raise now what printing would: parts too large for the paper, a first page too full."""
    one_of_each = {
        (p.name, p.kind, p.width, p.height, p.bleed, p.assembly, p.back is None): p
        for p in document.components
    }
    sample = replace(document, components=[replace(p, count=1) for p in one_of_each.values()])
    next(print_jobs(sample, printing, title, "")[0].pages(), None)


def print_jobs(document: Document, printing: Printing, title: str, edition: str) -> list[PrintJob]:
    files = _files(document, printing, title, edition)
    return [job for name, sides in files.items() for job in _jobs(name, document, sides, printing)]


def _is_book(document: Document) -> bool:
    return any(part.kind == "rulebook" and part.faces for part in document.components)


def _files(document: Document, printing: Printing, title: str, edition: str) -> dict[str, _Sides]:
    if _is_book(document):
        return {document.name: _book(document, printing, title, edition)}
    piles = document.stacks(printing)
    return {
        document.name + stack.suffix: _sheets(document, stack, piles, printing, title, edition)
        for stack in piles
    }


def _jobs(name: str, document: Document, sides: _Sides, printing: Printing) -> list[PrintJob]:
    (fronts, backs, sheets), role, is_book = sides, document.role, _is_book(document)
    if backs is None:
        return [PrintJob(name, role, partial(_Counted, fronts, sheets))]
    if printing.duplex:

        def both() -> Iterator[Page]:
            return filter(None, chain.from_iterable(zip_longest(fronts(), backs())))

        return [PrintJob(name, role, partial(_Counted, both, 2 * sheets), printing.duplex)]
    flip_test = "".join(name.rpartition("/")[:2]) + "flip-test"
    return [
        # The rules are always to be found under one name.
        PrintJob(name if is_book else f"{name}-fronts", role, partial(_Counted, fronts, sheets)),
        PrintJob(f"{name}-backs", role, partial(_Counted, backs, sheets)),
        PrintJob(flip_test, "calibration", lambda: iter(calibration_pages(printing))),
    ]


def _book(document: Document, printing: Printing, title: str, edition: str) -> _Sides:
    if len(document.components) > 1 or document.opening:
        raise ValueError("a rulebook needs a Document of its own, with no opening")
    fronts, backs = bound(document.components[0].faces, printing, title=title, edition=edition)
    return fronts.__iter__, backs.__iter__ if backs else None, len(fronts)


def _sheets(
    document: Document,
    stack: Stack,
    piles: Sequence[Stack],
    printing: Printing,
    title: str,
    edition: str,
) -> _Sides:
    """``stack`` is one of the document's ``piles``. The first has its first page."""
    parts, sheets = document.components, stack.sheets
    opening = document.opening if stack is piles[0] else None
    first = 2 if opening else 1

    def detail(number: int, *, back: bool = False) -> str:
        return marks.sheet_detail(edition, number, len(sheets) + first - 1, back=back)

    def fronts() -> Iterator[Page]:
        if opening:
            from ludopress.printing.documents.opening import opening_page

            # Imposition adds steps of its own, such as joining a board, which no game can foresee.
            own = assembly_steps(parts)
            spots = (spot for pile in piles for sheet in pile.sheets for spot in sheet.placed)
            placed = assembly_steps(spot.part for spot in spots)
            steps = [*(step for step in placed if step not in own), *opening.assembly]
            files = None
            if document.others is not None:
                files = {document.name + pile.suffix: pile.backed for pile in piles}
                for other in document.others:
                    found = _files(other, printing, title, edition).items()
                    files |= {name: backs is not None for name, (_, backs, _) in found}
            yield opening_page(
                replace(opening, assembly=steps),
                parts,
                printing,
                title=title,
                detail=detail(1),
                files=files,
            )
        for number, sheet in enumerate(sheets, first):
            yield sheet.front(title, detail(number))

    def backs() -> Iterator[Page]:
        """One for every front, empty or not, so that the two stay paired."""
        if stack.overleaf:
            yield stack.overleaf.back(title, detail(1, back=True))
        elif opening:
            strip = areas(printing)[0][1]
            yield Page(*printing.sheet, [marks.label(title, detail(1, back=True), strip)])
        for number, sheet in enumerate(sheets, first):
            yield sheet.back(title, detail(number, back=True))

    return fronts, backs if stack.backed else None, len(sheets) + first - 1
