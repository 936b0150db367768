"""A document is what goes to the printer in one go. This turns one into pages, and into files."""

from __future__ import annotations

import io
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, zip_longest
from typing import TYPE_CHECKING, Literal, NamedTuple

from ludopress.printing.components.component import Component, assembly_steps
from ludopress.printing.imposition import marks
from ludopress.printing.imposition.booklet import bound
from ludopress.printing.imposition.calibration import calibration_pages
from ludopress.printing.imposition.sheets import areas, impose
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
    name, role = document.name, document.role
    is_book = any(part.kind == "rulebook" and part.faces for part in document.components)
    fronts, backs, sheets = (_book if is_book else _sheets)(document, printing, title, edition)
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


def _sheets(document: Document, printing: Printing, title: str, edition: str) -> _Sides:
    parts, opening = document.components, document.opening
    sheets = impose(parts, printing)
    first = 2 if opening else 1

    def detail(number: int, *, back: bool = False) -> str:
        return marks.sheet_detail(edition, number, len(sheets) + first - 1, back=back)

    def fronts() -> Iterator[Page]:
        if opening:
            from ludopress.printing.documents.opening import opening_page

            # Imposition adds steps of its own, such as joining a board, which no game can foresee.
            own = assembly_steps(parts)
            placed = assembly_steps(spot.part for sheet in sheets for spot in sheet.placed)
            steps = [*(step for step in placed if step not in own), *opening.assembly]
            yield opening_page(
                replace(opening, assembly=steps), parts, printing, title=title, detail=detail(1)
            )
        for number, sheet in enumerate(sheets, first):
            yield sheet.front(title, detail(number))

    def backs() -> Iterator[Page]:
        """One for every front, empty or not, so that the two stay paired."""
        if opening:
            strip = areas(printing)[0][1]
            yield Page(*printing.sheet, [marks.label(title, detail(1, back=True), strip)])
        for number, sheet in enumerate(sheets, first):
            yield sheet.back(title, detail(number, back=True))

    backed = any(sheet.has_back for sheet in sheets)
    return fronts, backs if backed else None, len(sheets) + first - 1
