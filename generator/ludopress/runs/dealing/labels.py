"""The files that cut a run's scratch-off stickers from film."""

from collections.abc import Iterator, Sequence

from ludopress.printing.documents.document import File
from ludopress.printing.layout.geometry import Box
from ludopress.printing.layout.outlines import Outline, joined, rect
from ludopress.printing.targets.cut import cut_files
from ludopress.runs.dealing.parts import Part
from ludopress.runs.dealing.plates import for_board
from ludopress.spec.printing import Printing

_CORNER = 0.3
_GAP = 2.0
"""Between packed labels, so that the film around them peels off in one piece."""


def label_files(part: Part) -> Iterator[File]:
    """For each board: its labels where they lie on the card, and packed to save film."""
    boards, scale = len(part.kind.boards(part.run.edition)), part.printer.scale
    (width, height), printing = part.kind.size, part.settings

    def outline(labels: Sequence[Box]) -> Outline:
        return joined(rect(*label, _CORNER * scale) for label in labels)

    for board in range(boards):
        name = for_board("print/labels", board, boards)
        labels = [Box(*(n * scale for n in box)) for box in part.printer.labels(board)]
        yield from cut_files(name, (width * scale, height * scale), outline(labels))
        yield from cut_files(f"{name}-packed", printing.sheet, outline(_packed(labels, printing)))


def _packed(labels: Sequence[Box], printing: Printing) -> list[Box]:
    """In rows, for as many whole cards as the sheet holds."""
    (width, height), (left, top) = printing.sheet, printing.inset
    row_height = max(label.height for label in labels)
    packed: list[Box] = []
    x, y = left, top
    while True:
        for label in labels:
            if x + label.width > width - left:
                x, y = left, y + row_height + _GAP
            if y + row_height > height - top:
                return packed[: len(packed) - len(packed) % len(labels)]
            packed.append(label._replace(x=x, y=y))
            x += label.width + _GAP
