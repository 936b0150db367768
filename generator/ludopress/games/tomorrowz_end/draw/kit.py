"""Takes an edition; returns the documents of its kit: the parts, the cards and the rulebook."""

from ludopress.games.tomorrowz_end.data import TomorrowzEdition
from ludopress.games.tomorrowz_end.draw.board import board_page
from ludopress.games.tomorrowz_end.draw.book import book, trim
from ludopress.games.tomorrowz_end.draw.cards import decks
from ludopress.games.tomorrowz_end.draw.heavens import banner
from ludopress.games.tomorrowz_end.draw.look import CRIMSON
from ludopress.games.tomorrowz_end.draw.pieces import coin, dials, dice, tiles
from ludopress.kit import Document, Opening, Printing, Problems, assembly_steps, board


def draw(edition: TomorrowzEdition, printing: Printing, problems: Problems) -> list[Document]:
    spec, low_ink = edition.spec, printing.low_ink
    page = board_page(edition, low_ink)
    parts = [
        board("board", page.scene, size=(page.width, page.height)),
        *dials(spec, low_ink),
        *dice(spec, low_ink),
        *tiles(low_ink),
    ]
    # With the coin among the cards, the first file has no backs.
    cards = [*decks(edition, low_ink), *coin(printing)]
    gluing = ["**The coin:** glue its two faces back to back."] * (printing.backs == "none")
    designer = f" by {spec.designer}" if spec.designer else ""
    opening = Opening(
        blurb="Two to six heroes walk two paths to the last judgement, each with a trickster at "
        "their heels and Death abroad. Gather armour on the way: nothing else improves your odds.",
        needs=[
            f"The cards and the coin, which are in **{edition.game}-cards**",
            "Scissors and glue",
            "Two paper clips and a pencil",
        ],
        assembly=[*assembly_steps([*parts, *cards]), *gluing],
        credit=f"An unofficial edition of The Age of Tomorrowz End{designer}. "
        "Icons from game-icons.net by Lorc, Delapouite and others, CC BY 3.0.",
        colour=CRIMSON,
        font="Cinzel",
        banner=banner(edition.title, low_ink),
        trim=trim(low_ink),
        elsewhere=cards,
    )
    rules = book(edition, printing, [*parts, *cards])
    return [
        Document(name=edition.game, components=parts, opening=opening),
        # Apart from the dials and dice, so that no long cut runs through one.
        Document(name=f"{edition.game}-cards", components=cards),
        Document(name=f"{edition.game}-rules", role="rules", components=[rules]),
    ]
