"""The plates and papers that a print shop needs for a run under the `press` cover."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import Any, NamedTuple

from ludopress.generators.edition import Edition
from ludopress.printing.components.component import Component
from ludopress.printing.documents.document import Document, File
from ludopress.printing.layout.outlines import rect
from ludopress.printing.layout.scene import Group, Page, Scene, Shape, Shared, place
from ludopress.printing.layout.text import text
from ludopress.runs.dealing.job_ticket import LABEL, SIZE, Plates, job_rows, ticket, work_rows
from ludopress.runs.dealing.settings import Settings
from ludopress.runs.kind import AnyKind, Printer

Batches = Sequence[tuple[str, int, range]]
"""For each file of fronts: its name, its board and its serials."""
_SILVER, _PINK = "#b4b8bf", "#e6007e"


class Order(NamedTuple):
    """What a shop is asked for at one time. A top-up has papers of its own, so that the cards
    before it are not printed twice."""

    number: int
    serials: range
    batches: Batches

    def named(self, stem: str) -> str:
        return stem if self.number == 1 else f"{stem}-{self.number}"


def batches(stem: str, serials: range, boards: int) -> Batches:
    """A sheet takes one mask, so each board has files of its own."""
    firsts = sorted(((serial - 1) % boards, n) for n, serial in enumerate(serials[:boards]))
    return [(for_board(stem, board, boards), board, serials[n::boards]) for board, n in firsts]


def for_board(stem: str, board: int, boards: int) -> str:
    return f"{stem}-board-{board + 1}" if boards > 1 else stem


class PressJob:
    def __init__(
        self, kind: AnyKind, edition: Edition[Any, Any], settings: Settings, printer: Printer[Any]
    ) -> None:
        self._kind, self._edition, self._settings, self._printer = kind, edition, settings, printer
        self._boards, self._press = len(kind.boards(edition)), settings.press(kind.size)
        self._backed = settings.backs != "none" and bool(printer.back)
        self._masked = bool(printer.mask(0).verbs)

    def fronts(self, name: str, scenes: Sequence[Scene]) -> File:
        sheets, slug = self._press.stacked(scenes), self._slug(name)
        pages = (
            self._press.page(faces, slug, detail=f"sheet {number} of {len(sheets)}")
            for number, faces in enumerate(sheets, 1)
        )
        return File(f"{name}.pdf", "print", self._pdf(pages))

    def plates(self) -> Iterator[File]:
        """Those that are the same for every sheet."""
        if self._backed:
            yield self._plate("print/backs", "backs", self._printer.back, back=True)
        for board in range(self._boards * self._masked):
            name = for_board("print/mask", board, self._boards)
            solid = [Shape(self._printer.mask(board), "#000000")]
            yield self._plate(name, "mask", solid, one_ink=True)
            if self._settings.overprint:
                name = for_board("print/overprint", board, self._boards)
                yield self._plate(name, "overprint", self._printer.overprint(board))

    def piles(self, order: Order) -> File:
        rows = ["file,board,sheets,pile,cards,first,last"]
        for name, board, copies in order.batches:
            serials = [serial for serial in copies for _ in range(self._kind.pieces)]
            sheets = len(self._press.stacked(serials))
            for number, top in enumerate(range(0, len(serials), sheets), 1):
                pile = serials[top : top + sheets]
                cells = board + 1, sheets, number, len(pile), pile[0], pile[-1]
                rows.append(",".join([f"{name.removeprefix('print/')}.pdf", *map(str, cells)]))
        return File(order.named("print/piles") + ".csv", "piles", "\n".join([*rows, ""]).encode())

    def proof(self) -> Document:
        """Its cards are made up, so it may be sent to anyone."""
        views: list[Component] = []
        for board in range(self._boards):
            patches, front = self._printer.mask(board), self._printer.specimen(board)
            on_top = self._printer.overprint(board) if self._settings.overprint else []
            covered = [*front, Shape(patches, _SILVER), *on_top]
            edges = [*front, Shape(patches, stroke=_PINK, width=0.15)]
            name = f"Board {board + 1}" if self._kind.game.name else "A sample"
            views.append(self._view(f"{name}, as it is sold", covered if self._masked else front))
            if self._masked:
                views.append(self._view(f"{name}, scratched, with the mask’s edges in pink", edges))
        views += [self._view("The back", self._printer.back)] * self._backed
        return Document(name="print/proof", components=views, role="proof")

    def rules(self) -> Document:
        """For cards with no backs."""
        page = _sheet("rules", self._printer.back, *self._kind.size)
        return Document(name="print/rules", components=[page], role="rules")

    def ticket(self, order: Order) -> Document:
        kind, settings, boards = self._kind, self._settings, self._boards
        names = [f"{name.removeprefix('print/')}.pdf" for name, _, _ in order.batches]
        fronts = " to ".join(dict.fromkeys([names[0], names[-1]]))
        up = len(self._press.trims)
        sheets = sum(-(-len(cards) * kind.pieces // up) for _, _, cards in order.batches)
        plates = Plates(boards, self._backed, self._masked)
        piles = order.named("piles") + ".csv"
        sections = {
            "The job": job_rows(kind, settings, order.serials, plates, sheets, len(names)),
            "The work, in order": work_rows(kind, settings, plates, fronts, piles),
        }
        page = _sheet("ticket", ticket(self._edition.title, sections, self._press), *SIZE)
        return Document(name=order.named("print/ticket"), components=[page], role="ticket")

    def _view(self, caption: str, face: Scene) -> Component:
        width, height = self._kind.size
        card = place([Group(face, clip=rect(0, 0, width, height))], 0, 7)
        return _sheet(
            "proof", [text(caption, width / 2, 4.6, LABEL), card], width, ceil(height) + 7
        )

    def _plate(self, name: str, role: str, scene: Scene, **how: bool) -> File:
        faces = [[Shared(scene)]] * len(self._press.trims)
        page = self._press.page(faces, self._slug(name), detail="", **how)
        return File(f"{name}.pdf", role, self._pdf(iter([page])))

    def _pdf(self, pages: Iterator[Page]) -> bytes:
        return self._press.pdf(pages, title=self._edition.title, blacks=self._kind.blacks)

    def _slug(self, name: str) -> str:
        edition = self._edition
        return f"{edition.title}  ·  edition {edition.hash}  ·  {name.removeprefix('print/')}"


def _sheet(name: str, front: Scene, width: float, height: float) -> Component:
    return Component(name=name, kind="sheet", width=width, height=height, front=front)
