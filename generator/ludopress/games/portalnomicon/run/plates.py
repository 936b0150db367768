"""Takes a run under the `press` cover; returns the plates and papers for a print shop."""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from typing import NamedTuple

from ludopress.games.portalnomicon.data import Card, Temple
from ludopress.games.portalnomicon.draw import palette as c
from ludopress.games.portalnomicon.draw import ticket
from ludopress.games.portalnomicon.draw.kit import Printer, sheet
from ludopress.games.portalnomicon.draw.mask import mask, overprint
from ludopress.games.portalnomicon.draw.measures import CARD, WIDTH
from ludopress.games.portalnomicon.run.job_ticket import job_rows, work_rows
from ludopress.games.portalnomicon.run.settings import Settings
from ludopress.kit import (
    Component,
    Document,
    File,
    Group,
    Page,
    Scene,
    Shape,
    Shared,
    Stream,
    place,
    rect,
    text,
)

Batches = Sequence[tuple[str, int, range]]
"""For each file of fronts: its name, its board and its serials."""


class Order(NamedTuple):
    """What a shop is asked for at one time. A top-up has papers of its own, so that the cards
    before it are not printed twice."""

    number: int
    serials: range
    batches: Batches

    def named(self, stem: str) -> str:
        return stem if self.number == 1 else f"{stem}-{self.number}"


class PressJob:
    def __init__(self, edition: Temple, settings: Settings, printer: Printer) -> None:
        self._edition, self._settings, self._printer = edition, settings, printer
        self._boards, self._press = edition.data.boards, settings.press()
        self._layout = printer.fronts.layout

    def batches(self, stem: str, serials: range) -> Batches:
        """A sheet takes one mask, so each board has files of its own."""
        count = len(self._boards)
        firsts = {(serial - 1) % count: n for n, serial in enumerate(serials[:count])}
        return [(self._named(stem, b), b, serials[n::count]) for b, n in sorted(firsts.items())]

    def fronts(self, name: str, scenes: Sequence[Scene]) -> File:
        sheets, slug = self._press.stacked(scenes), self._slug(name)
        pages = (
            self._press.page(faces, slug, detail=f"sheet {number} of {len(sheets)}")
            for number, faces in enumerate(sheets, 1)
        )
        return File(f"{name}.pdf", "print", self._pdf(pages))

    def plates(self) -> Iterator[File]:
        """Those that are the same for every sheet."""
        if self._settings.backs != "none":
            yield self._plate("print/backs", "backs", self._printer.back, back=True)
        for index, board in enumerate(self._boards):
            patches = mask(board, self._layout, self._edition.spec.talismans)
            solid = [Shape(patches, "#000000")]
            yield self._plate(self._named("print/mask", index), "mask", solid, one_ink=True)
            if self._settings.overprint:
                name = self._named("print/overprint", index)
                yield self._plate(name, "overprint", overprint(board, self._layout))

    def piles(self, order: Order) -> File:
        rows = ["file,board,sheets,pile,cards,first,last"]
        for name, board, serials in order.batches:
            sheets = len(self._press.stacked(serials))
            for number, top in enumerate(range(0, len(serials), sheets), 1):
                pile = serials[top : top + sheets]
                cells = board + 1, sheets, number, len(pile), pile[0], pile[-1]
                rows.append(",".join([f"{name.removeprefix('print/')}.pdf", *map(str, cells)]))
        return File(order.named("print/piles") + ".csv", "piles", "\n".join([*rows, ""]).encode())

    def proof(self) -> Document:
        """Its cards are made up, so it may be sent to anyone."""
        views: list[Component] = []
        for index, board in enumerate(self._boards):
            patches = mask(board, self._layout, self._edition.spec.talismans)
            front = self._printer.fronts.front(self._made_up(index))
            on_top = overprint(board, self._layout) if self._settings.overprint else []
            covered = [*front, Shape(patches, c.SILVER), *on_top]
            edges = [*front, Shape(patches, stroke="#e6007e", width=0.15)]
            views += [
                _view(f"Board {index + 1}, as it is sold", covered),
                _view(f"Board {index + 1}, scratched, with the mask’s edges in pink", edges),
            ]
        views += [_view("The back", self._printer.back)] * (self._settings.backs != "none")
        return Document(name="print/proof", components=views, role="proof")

    def ticket(self, order: Order) -> Document:
        _, serials, batches = order
        names = [f"{name.removeprefix('print/')}.pdf" for name, _, _ in batches]
        fronts = " to ".join(dict.fromkeys([names[0], names[-1]]))
        sheets = sum(-(-len(cards) // len(self._press.trims)) for _, _, cards in batches)
        settings, boards = self._settings, len(self._boards)
        sections = {
            "The job": job_rows(
                settings, serials, boards=boards, sheets=sheets, files=len(batches)
            ),
            "The work, in order": work_rows(
                settings, boards=boards, fronts=fronts, piles=order.named("piles") + ".csv"
            ),
        }
        scene = ticket.ticket(self._edition.title, sections, self._press)
        page = sheet("ticket", scene, ticket.SIZE)
        return Document(name=order.named("print/ticket"), components=[page], role="ticket")

    def _made_up(self, index: int) -> Card:
        tablet = self._edition.spec.tablet
        numbers = iter(Stream("proof").shuffled(tablet.numbers))
        blocks = tuple(tuple(islice(numbers, tablet.block)) for _ in range(tablet.blocks))
        spikes = islice(cycle((True, True, False)), len(self._boards[index].ids("trap")))
        return Card(0, index, blocks, tuple(spikes), ())

    def _plate(self, name: str, role: str, scene: Scene, **how: bool) -> File:
        faces = [[Shared(scene)]] * len(self._press.trims)
        page = self._press.page(faces, self._slug(name), detail="", **how)
        return File(f"{name}.pdf", role, self._pdf(iter([page])))

    def _pdf(self, pages: Iterator[Page]) -> bytes:
        return self._press.pdf(pages, title=self._edition.title, blacks=[c.INK])

    def _named(self, stem: str, board: int) -> str:
        return f"{stem}-board-{board + 1}" if len(self._boards) > 1 else stem

    def _slug(self, name: str) -> str:
        edition = self._edition
        return f"{edition.title}  ·  edition {edition.hash}  ·  {name.removeprefix('print/')}"


def _view(caption: str, face: Scene) -> Component:
    card = place([Group(face, clip=rect(*CARD))], 0, 7)
    return sheet("proof", [text(caption, WIDTH / 2, 4.6, c.PLAIN.but(size=9)), card], (WIDTH, 185))
