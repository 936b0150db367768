"""Takes an edition and a run's copies; returns the parts to print."""

from collections.abc import Iterable, Sequence
from typing import Any

from ludopress.declarative.copies.model import Copy
from ludopress.declarative.copies.samples import samples
from ludopress.declarative.parts.model import OwnEdition
from ludopress.printing.components.component import Component
from ludopress.printing.documents.document import Document
from ludopress.printing.documents.opening import Opening
from ludopress.printing.documents.output import file_name
from ludopress.printing.layout.geometry import Box
from ludopress.printing.layout.outlines import Outline, joined, rect
from ludopress.printing.layout.scene import Item, Scene
from ludopress.printing.layout.text import Style, text
from ludopress.runs.kind import Cover
from ludopress.spec.printing import Printing

LOGO_SIZE = (24.0, 12.0)
DRIFT = 1.0
_STYLE = Style(size=8)


def size_of(edition: OwnEdition) -> tuple[float, float]:
    run = edition.spec.run
    assert run
    return run.size or ((126.0, 64.0) if run.ticket else (95.0, 126.0))


def covers_of(edition: OwnEdition) -> tuple[Cover, ...]:
    """Those that suit it, with the usual one first."""
    assert edition.spec.run
    return ("paint", "labels", "press") if edition.spec.run.ticket else ("none", "press")


def samples_document(edition: OwnEdition, printing: Printing) -> Document:
    printer = Printer(edition, covers_of(edition)[0], low_ink=printing.low_ink, sample=True)
    parts = printer.cards(*zip(*samples(edition, 4), strict=True))
    return Document(name=f"{file_name(edition.game)}-samples", components=parts)


class Printer:
    scale = 1.0
    back: Scene = ()

    def __init__(
        self,
        edition: OwnEdition,
        cover: Cover,
        *,
        low_ink: bool,
        logo: bytes = b"",
        line: str = "",
        sample: bool = False,
    ) -> None:
        self._edition, self._size = edition, size_of(edition)

    def cards(self, cards: Iterable[Copy], codes: Iterable[str]) -> list[Component]:
        parts: list[Component] = []
        for copy, code in zip(cards, codes, strict=True):
            front = [text(f"No. {copy.serial:06}-{code}", 30, 8, _STYLE), *_written(copy.values)]
            others = [_written(card) for card in copy.values.get("cards", ())]
            parts += map(self._card, [front, *others])
        return parts

    def _card(self, front: Scene) -> Component:
        (width, height), cover = self._size, self.mask(0) if self.labels(0) else None
        return Component(
            name="copies", kind="card", width=width, height=height, front=front, cover=cover
        )

    def answers(self, cards: Iterable[Copy]) -> list[Component]:
        return []

    def winners(self, winners: Sequence[tuple[int, str, str]]) -> list[Component]:
        """Each is a serial, its code and its prize."""
        return []

    def opening(self, tools: str) -> Opening | None:
        return None

    def tools(self, printing: Printing) -> list[Component]:
        return []

    def labels(self, board: int) -> list[Box]:
        hides = "paint" in covers_of(self._edition)
        return [Box(3, 11, self._size[0] - 6, self._size[1] - 14)] * hides

    def mask(self, board: int) -> Outline:
        return joined(rect(*box) for box in self.labels(board))

    def overprint(self, board: int) -> Scene:
        return []

    def specimen(self, board: int) -> Scene:
        return self.cards(*zip(*samples(self._edition, 1), strict=True))[0].front


def _written(values: dict[str, Any]) -> list[Item]:
    rows = values.get("grid") or [[value] for key, value in values.items() if key != "prize"]
    lines = (" ".join(str(cell) for cell in row if cell)[:80] for row in rows)
    return [text(line, 5, 18 + 5 * n, _STYLE.but(align="left")) for n, line in enumerate(lines)]
