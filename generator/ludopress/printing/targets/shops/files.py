"""Takes an order; writes it as pictures or as a PDF, and returns where each card is to be found."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import tee

from PIL.Image import Image

from ludopress.printing.formats.cmyk import Separation
from ludopress.printing.formats.flattening import flattened
from ludopress.printing.formats.pdf.objects import Entries
from ludopress.printing.formats.pdf.press import Inked, PressFile
from ludopress.printing.formats.pixels import finished, packed_rows, png_bytes
from ludopress.printing.layout.scene import Page
from ludopress.printing.targets.job import Job
from ludopress.printing.targets.sets import spoken, stem
from ludopress.printing.targets.shops.catalogue import DPI
from ludopress.printing.targets.shops.orders import Card, Order

_Bled = Callable[[Image], Image]
Found = list[tuple[str, str]]
"""For each card, where its face and its back are."""


def write_images(order: Order, job: Job) -> Found:
    """A picture for each face. Backs that are not all alike get one each, named as its face is."""
    digits = max(3, len(str(len(order.cards))))

    def path(side: str, card: Card) -> str:
        title = f"-{stem(card.title)}" if card.title else ""
        return f"{order.stem}/{side}s/{card.number:0{digits}}{title}-{side}-x{card.copies}.png"

    def pngs(pages: Iterable[Page]) -> Iterator[bytes]:
        return finished(pages, order.product.pixels, partial(_png, order.bled), jobs=job.jobs)

    faces = pngs(order.page(card.part.front) for card in order.cards)
    for card, png in zip(order.cards, faces, strict=True):
        job.output.write(path("face", card), png, role="face")
        job.advance(int(card.part.kind != "rulebook" or card.number == 1))
    if not order.product.has_back:
        return [(path("face", card), "") for card in order.cards]

    groups = list(order.distinct_backs().values())
    shared = f"{order.stem}/back.png" if len(groups) == 1 else None
    backs = pngs(order.page(cards[0].back, back=True) for cards in groups)
    for cards, png in zip(groups, backs, strict=True):
        for name in [shared] if shared else [path("back", card) for card in cards]:
            job.output.write(name, png, role="back")
    return [(path("face", card), shared or path("back", card)) for card in order.cards]


def _png(bled: _Bled, image: Image) -> bytes:
    return png_bytes(bled(image), dpi=DPI)


class _Inking:
    """With their type lifted off, many cards have the same art as the one before."""

    def __init__(self, bled: _Bled, separation: Separation) -> None:
        self._bled, self._separation = bled, separation
        self._last: tuple[Image, Inked] | None = None

    def __call__(self, image: Image) -> Inked:
        if self._last is None or self._last[0] != image:
            inks = self._separation.picture(self._bled(image))
            self._last = image, Inked(*inks.size, packed_rows(inks))
        return self._last[1]


def write_pdf(order: Order, job: Job, separation: Separation) -> Found:
    """A back and then a face for every copy of every card."""
    name, product = f"{order.stem}.pdf", order.product
    found: Found = []
    with job.output.open(name, role="print") as file:
        press = PressFile(file, separation, size=product.page, trim=product.trim_box)

        def drawn(pages: Iterable[Page]) -> Iterator[Entries]:
            bare, lettered = tee(flattened(pages, product.pixels))
            ink = _Inking(order.bled, separation)
            arts = finished((flat.art for flat in bare), product.pixels, ink, jobs=job.jobs)
            for art, flat in zip(arts, lettered, strict=True):
                yield press.draw(art, flat.lettering)

        groups = order.distinct_backs()
        reverses = drawn(order.page(cards[0].back, back=True) for cards in groups.values())
        backs = dict(zip(groups, reverses, strict=True))
        faces = drawn(order.page(card.part.front) for card in order.cards)
        pages = 0
        for card, face in zip(order.cards, faces, strict=True):
            found.append((f"{name} page {pages + 2}", f"{name} page {pages + 1}"))
            for _ in range(card.part.count):
                press.add(backs[id(card.back)])
                press.add(face)
            pages += 2 * card.part.count
            job.advance(1)
        press.finish(title=f"{job.title}: {spoken(order.first.name)}")
    return found
