"""Takes an edition under the `labels` cover; returns the files that cut its stickers from film."""

from collections.abc import Iterator, Sequence

from ludopress.games.portalnomicon.data import Temple
from ludopress.games.portalnomicon.draw.covers import cover_boxes
from ludopress.games.portalnomicon.draw.measures import HEIGHT, LABELS, WIDTH, TabletLayout
from ludopress.kit import Box, File, Outline, Printing, cut_files, joined, rect

_CORNER = 0.3 * LABELS.scale
_GAP = 2.0
"""Between packed labels, so that the film around them peels off in one piece."""


def label_files(edition: Temple, layout: TabletLayout, printing: Printing) -> Iterator[File]:
    """For each board: its labels where they lie on the card, and packed to save film."""
    boards, scale = edition.data.boards, LABELS.scale
    for number, board in enumerate(boards, 1):
        name = "print/labels" + f"-board-{number}" * (len(boards) > 1)
        labels = [Box(*(n * scale for n in box)) for box in cover_boxes(board, layout, LABELS)]
        yield from cut_files(name, (WIDTH * scale, HEIGHT * scale), _outline(labels))
        yield from cut_files(f"{name}-packed", printing.sheet, _outline(_packed(labels, printing)))


def _outline(labels: Sequence[Box]) -> Outline:
    return joined(rect(*label, _CORNER) for label in labels)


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
