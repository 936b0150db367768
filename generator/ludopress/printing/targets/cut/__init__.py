"""Takes a game's documents; writes their sheets, and for each the lines to cut and to score."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from ludopress.printing.components.component import Component
from ludopress.printing.documents.document import File, streamed
from ludopress.printing.formats.plotting import Layer, layers_dxf, layers_svg
from ludopress.printing.imposition import marks
from ludopress.printing.imposition.sheets import Placed, Sheet, corner_of
from ludopress.printing.layout.geometry import Box
from ludopress.printing.layout.outlines import Outline, rect
from ludopress.printing.layout.scene import Shape, Shared, walk
from ludopress.printing.targets.cut.paths import Segment, chained, once, segments, within
from ludopress.printing.targets.job import Job
from ludopress.spec.printing import Printing

_register = partial(Layer, "register", "#00a000", 3, is_guide=True)
_score = partial(Layer, "score", "#0000ff", 5)
_cut = partial(Layer, "cut", "#ff0000", 1)


def write_cut(job: Job, printing: Printing) -> None:
    for document in job.documents:
        parts = [part for part in document.components if part.count]
        if any(part.kind == "rulebook" and part.faces for part in parts):
            job.leave_out(parts, "a rulebook needs no cutting", "print it with `ludopress build`")
            continue
        job.made(parts)
        job.output.write_all(streamed(document, printing, title=job.title, edition=job.edition))
        for stack in document.stacks(printing):
            # Numbered as the sheets' labels are, which count the kit's first page.
            first = 2 if document.opening and not stack.suffix else 1
            for number, sheet in enumerate(stack.sheets, first):
                name = f"{document.name}{stack.suffix}-sheet-{number:03}"
                job.output.write_all(_files(name, printing.sheet, layers_of(sheet)))
        job.advance(len(parts))


def layers_of(sheet: Sheet) -> list[Layer]:
    """In the order to work in, as seen from the front."""
    cuts: list[Segment] = []
    folds: list[Segment] = []
    for placed in sheet.placed:
        part = placed.part
        edge = part.outline or _rounded(part, corner_of(part, sheet.printing))
        cuts += segments(edge.transformed(placed.matrix))
        folds += segments((part.folds or Outline()).transformed(placed.matrix))
        for is_fold, lines in _board_lines(placed):
            (folds if is_fold else cuts).extend(lines)
    return [
        _register(chained(once(_registration(sheet)))),
        _score(chained(once(folds))),
        # Where a back is folded over, the two outlines meet at the crease, which must hold.
        _cut(chained(once(cuts, sparing=folds))),
    ]


def _rounded(part: Component, corner: float) -> Outline:
    """A card with its back beside it is two cards, which hold together along the crease."""
    whole = Box(0, 0, part.width, part.height)
    if part.kind != "card" or not (part.folds and corner):
        return rect(*whole, corner)
    crease = part.folds.bounds()
    half = whole._replace(width=crease.x) if crease.height else whole._replace(height=crease.y)
    return rect(*half, corner) + rect(crease.x, crease.y, half.width, half.height, corner)


def _board_lines(placed: Placed) -> Iterator[tuple[bool, Iterator[Segment]]]:
    """A piece of a tiled board is a plain rectangle, with the board's own lines in its art."""
    part = placed.part
    if part.outline is None or part.bleed:
        return
    window = part.outline.transformed(placed.matrix).bounds()
    contour, crease = _line_styles(part)
    for item, matrix in walk(part.front, placed.matrix):
        if isinstance(item, Shape) and item[1:] in (contour, crease):
            yield item[1:] == crease, within(segments(item.outline.transformed(matrix)), window)


def _line_styles(part: Component) -> list[tuple[object, ...]]:
    lines = marks.own_lines(replace(part, folds=part.outline))
    return [line[1:] for line in lines if isinstance(line, Shape)]


def _registration(sheet: Sheet) -> Iterator[Segment]:
    """The paper's edge; and the ruler and the ticks, just where they are printed."""
    yield from segments(rect(0, 0, *sheet.printing.sheet))
    guides = [item.items[0] for item in sheet.front("", "").scene if isinstance(item, Shared)]
    for item, matrix in walk([marks.label("", "", sheet.strip), *guides]):
        if isinstance(item, Shape):
            yield from segments(item.outline.transformed(matrix))


def cut_files(name: str, size: tuple[float, float], cuts: Outline) -> list[File]:
    """``name.svg`` and ``name.dxf``. The sheet's edge is in a layer of its own, to line up by."""
    edge = chained(segments(rect(0, 0, *size)))
    return _files(name, size, [_register(edge), _cut(chained(segments(cuts)))])


def _files(name: str, size: tuple[float, float], layers: list[Layer]) -> list[File]:
    return [
        File(f"{name}.svg", "cut", layers_svg(size, layers)),
        File(f"{name}.dxf", "cut", layers_dxf(size, layers)),
    ]
