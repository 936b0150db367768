"""Takes an edition; returns the kit that `build` makes."""

from ludopress.games.portalnomicon.data import Card, Temple
from ludopress.games.portalnomicon.draw.front import Fronts
from ludopress.games.portalnomicon.draw.measures import HEIGHT, WIDTH, Cover, centre
from ludopress.games.portalnomicon.draw.organiser import Organiser
from ludopress.games.portalnomicon.draw.palette import Look
from ludopress.games.portalnomicon.draw.printer import Printer
from ludopress.kit import BoardMap, Document, Page, Printing, Problems


def draw(edition: Temple, printing: Printing, problems: Problems) -> list[Document]:
    """A few cards under each cover. Those that fold come first, as they can be played at once."""
    samples, count = edition.data.samples, edition.spec.samples
    kits: list[tuple[str, Cover, tuple[Card, ...]]] = [
        ("portalnomicon", "fold", samples[:count]),
        ("portalnomicon-paint", "paint", samples[count:]),
    ]
    documents = []
    for name, cover, cards in kits:
        printer = Printer(edition, cover, low_ink=printing.low_ink)
        parts = [*printer.cards(cards), *printer.tools(printing)]
        opening = printer.opening("in this kit")
        documents.append(
            Document(name=name, components=parts, opening=opening, apart=True, overleaf="guide")
        )
    solved = printer.answers(samples)
    return [*documents, Document(name="portalnomicon-answers", components=solved, role="answers")]


def board_map(edition: Temple) -> BoardMap:
    fronts = Fronts(edition, "fold", Look(edition.spec.level.colour, low_ink=True), Organiser())
    spaces = enumerate(edition.data.boards[0].spaces)
    page = Page(WIDTH, HEIGHT, [fronts.board(0)])
    return BoardMap(page, {n: centre(space.cell) for n, space in spaces}, radius=3.2)
