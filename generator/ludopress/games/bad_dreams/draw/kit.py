"""Takes an edition; returns the kit and the rulebook to print, and the board for heat maps."""

from ludopress.games.bad_dreams.data import HEIGHT, SPOT, WIDTH, DreamEdition
from ludopress.games.bad_dreams.draw import book
from ludopress.games.bad_dreams.draw.board import bedroom
from ludopress.games.bad_dreams.draw.look import DUSK, FONT, INK
from ludopress.games.bad_dreams.draw.pieces import clock, score_sheet, standees
from ludopress.games.bad_dreams.spec import KINDS, BadDreamsSpec
from ludopress.kit import (
    BoardMap,
    Component,
    Document,
    Look,
    Opening,
    Page,
    Printing,
    Problems,
    assembly_steps,
    board,
    listed,
    rulebook,
)

_LILAC = "#7a62b8"


def draw(edition: DreamEdition, printing: Printing, problems: Problems) -> list[Document]:
    spec, low_ink = edition.spec, printing.low_ink
    room = bedroom(edition.data.board, edition.title, low_ink=low_ink)
    parts = [
        board("board", room, size=(WIDTH, HEIGHT)),
        *standees(spec, low_ink=low_ink),
        *clock(spec, low_ink=low_ink),
        score_sheet(spec, low_ink=low_ink),
    ]
    banner = book.banner(edition.title, low_ink=low_ink)
    opening = Opening(
        blurb="The safest place in the world is under the bed. If only you had not run the wrong "
        "way. A chase for two players, or two teams.",
        needs=[
            f"{_dice_needed(spec)} six-sided dice (or fewer, rolled again)",
            "A pencil",
            "Scissors and glue",
            "The rulebook, which is a file of its own",
        ],
        assembly=[*assembly_steps(parts), "Cut out the **clock** and the **score sheet**."],
        credit=_credit(spec),
        colour=DUSK,
        font=FONT,
        banner=banner,
        trim=book.trim(low_ink=low_ink),
    )
    rules = _rulebook(edition, printing, parts, banner)
    return [
        Document(name=edition.game, components=parts, opening=opening),
        Document(name=f"{edition.game}-rules", role="rules", components=[rules]),
    ]


def board_map(edition: DreamEdition) -> BoardMap:
    room = bedroom(edition.data.board, edition.title, low_ink=False)
    spots = edition.data.board.spots
    return BoardMap(Page(WIDTH, HEIGHT, room), dict(enumerate(spots)), radius=SPOT / 2 - 1)


def _rulebook(
    edition: DreamEdition, printing: Printing, parts: list[Component], banner: Page
) -> Component:
    spec = edition.spec
    look = Look(
        font="Crimson Pro",
        heading_font=FONT,
        heading_weight=800,
        colour=DUSK,
        accent=_LILAC,
        ink=INK,
        paper="#fffaf0",
        banner=banner,
        cover=book.cover(edition.title, low_ink=printing.low_ink),
        ornament=book.ornament(),
        trim=book.trim(low_ink=printing.low_ink),
        vignettes={"How a night ends": book.endings(low_ink=printing.low_ink)},
    )
    return rulebook(
        edition.data.rules,
        printing,
        title=edition.title,
        look=look,
        values=_values(edition),
        pictures={
            "board": parts[0],
            "move": book.example_move(),
            "child": book.portrait("child"),
            **{kind: book.portrait(kind) for kind in KINDS},
        },
        parts=parts,
        source=spec.rules,
    )


def _values(edition: DreamEdition) -> dict[str, object]:
    """What the rules text may name: every field of the spec, and some in words."""
    spec = edition.spec
    crowds = [f"{_dice(s.dice)} against {s.apparitions} or more" for s in spec.extra_dice]
    return {
        **dict(spec),
        **{
            kind: {"name": one.name, "dice": _dice(one.dice)}
            for kind in KINDS
            for one in [spec.apparition(kind)]
        },
        "child_rolls": _dice(spec.child_dice),
        "crowds": listed(crowds),
        "capped": spec.kikimora_cap is not None,
        "dice_needed": _dice_needed(spec),
        "last_night": spec.last_night,
        "credit": _credit(spec),
    }


def _dice(count: int) -> str:
    return "1 die" if count == 1 else f"{count} dice"


def _dice_needed(spec: BadDreamsSpec) -> int:
    hunters = (spec.apparition(kind).dice for kind in KINDS)
    return max(spec.child_dice, *hunters, *(step.dice for step in spec.extra_dice))


def _credit(spec: BadDreamsSpec) -> str:
    designer = f" by {spec.designer}" if spec.designer else ""
    return (
        f"An unofficial edition of the game “Bad dreams, oh child?”{designer}. The board, the "
        "drawings, the wording and the marked rulings are ours."
    )
