"""Takes an edition; returns the kit, the cue cards and the rulebook."""

from ludopress.games.atmosfear import wording
from ludopress.games.atmosfear.data import Atmosfear
from ludopress.games.atmosfear.draw import board, book, cards, look, pieces
from ludopress.games.atmosfear.draw.page import PAGE
from ludopress.games.atmosfear.draw.symbols import in_text
from ludopress.games.atmosfear.spec import COLOURS, GATES, PACES, PLAYERS
from ludopress.kit import (
    Component,
    Document,
    Look,
    Opening,
    Page,
    Printing,
    Problems,
    assembly_steps,
    blaming,
    rulebook,
)

_FEAR_SLIPS = 12
_CREDIT = (
    "An unofficial edition of the video board game Atmosfear: The Harbingers, with its own boards, "
    "cards, words and art. Icons from game-icons.net by Lorc, Delapouite and others, CC BY 3.0."
)


def draw(edition: Atmosfear, printing: Printing, problems: Problems) -> list[Document]:
    low_ink = printing.low_ink
    parts, decks, cues = _parts(edition, low_ink), _decks(edition, low_ink), _cues(edition, low_ink)
    opening = Opening(
        blurb="Three to six players, one hour, and a Gatekeeper who means to keep you.",
        needs=[
            f"The cards, which are in **{edition.game}-cards**",
            "Two dice and a pencil",
            "Scissors, a knife and glue",
            f"A phone or computer to open **{PAGE}**; or a stopwatch and the file of **cue cards**",
            "A table 70 cm across",
        ],
        assembly=[
            *assembly_steps(parts),
            "**Provinces** stay loose, as they are laid in a new order each time and may be turned "
            "over. Each needs its sewers on the back.",
        ],
        credit=_CREDIT,
        colour=look.BLOOD,
        font="Cinzel",
        banner=pieces.banner(edition.title, low_ink),
        trim=book.trim(low_ink),
        elsewhere=decks,
    )
    return [
        Document(name=edition.game, components=parts, opening=opening, apart=True),
        # Apart from the boards, so that a deck is cut in long strokes and its backs all lie alike.
        Document(name=f"{edition.game}-cards", components=decks),
        Document(name=f"{edition.game}-cue-cards", components=cues),
        Document(
            name=f"{edition.game}-rules",
            role="rules",
            components=[_rules(edition, printing, [*parts, *decks, *cues])],
        ),
    ]


def _cues(edition: Atmosfear, low_ink: bool) -> list[Component]:
    events, lines = edition.data.events, [event.say for event in edition.spec.events]
    cues = []
    for number, event in enumerate(events, 1):
        with blaming("events", lines.index(event.say)):
            cues.append(cards.cue_card(event, number, len(events), low_ink))
    return cues


def _parts(edition: Atmosfear, low_ink: bool) -> list[Component]:
    colours, numbers = range(len(COLOURS)), range(1, max(PLAYERS) + 1)
    return [
        board.hub_piece(low_ink),
        *(board.province_piece(edition, colour, low_ink) for colour in colours),
        *(pieces.harbinger_standee(colour, low_ink) for colour in colours),
        *(pieces.numb_skull(number, low_ink) for number in numbers),
        *(pieces.slab(number, low_ink) for number in numbers),
        pieces.gates(low_ink),
        *pieces.keystones(low_ink),
        pieces.well(low_ink),
        cards.fear_slips(_FEAR_SLIPS),
    ]


def _decks(edition: Atmosfear, low_ink: bool) -> list[Component]:
    colours = range(len(COLOURS))
    characters, fates = [], []
    for colour in colours:
        with blaming("harbingers", COLOURS[colour]):
            characters.append(cards.character_card(edition, colour, low_ink))
    for n, fate in enumerate(edition.spec.fate):
        with blaming("fate", n):
            fates.append(cards.fate_card(fate, n % len(COLOURS), low_ink))
    return [
        *characters,
        *(cards.ranger_card(edition, ranger, low_ink) for ranger in edition.data.rangers),
        *fates,
        *(part for colour in colours for part in cards.duel_cards(edition, colour, low_ink)),
    ]


def _rules(edition: Atmosfear, printing: Printing, parts: list[Component]) -> Component:
    spec, low_ink = edition.spec, printing.low_ink
    values = {
        "deadline": next(event.at for event in edition.data.events if event.does("deadline")),
        "events": len(edition.data.events),
        "gates": GATES,
        "freeing_colours": spec.freeing_colours,
        "fate_varies": any(set(card.players) != set(PLAYERS) for card in spec.fate),
        "adjustments": len(spec.adjustments),
        "adjustment": {
            pace: {count: wording.adjustment(spec.adjustment(pace, count)) for count in PLAYERS}
            for pace in PACES
        },
        "ten_turns": {pace: f"{10 * seconds:.0f} seconds" for pace, seconds in spec.turn_seconds},
        "page": PAGE,
        "credit": _CREDIT,
        "harbinger": {
            colour: {
                "name": harbinger.name,
                "creature": harbinger.creature,
                "punishment": wording.punishment(harbinger.punishment),
            }
            for colour, harbinger in spec.harbingers.items()
        },
    }
    style = Look(
        font="Crimson Pro",
        heading_font="Cinzel",
        colour=look.BLOOD,
        accent=look.OLD_BRASS,
        ink=look.INK,
        paper="#fbf6e8",
        banner=pieces.banner(edition.title, low_ink),
        cover=pieces.cover(edition.title, low_ink),
        ornament=Page(40, 5, [look.flourish(20, 2.5, 40, look.OLD_BRASS)]),
        trim=book.trim(low_ink),
        vignettes=book.vignettes(low_ink),
        icons=in_text,
    )
    pictures = {
        "board": board.whole_board(edition, [3], low_ink=low_ink),
        "gatekeeper": Page(30, 36, [look.figure("gatekeeper", 15, 36, 30)]),
        "ranger": Page(30, 30, [look.landmark("sewer", 15, 15, 42)]),
    }
    return rulebook(
        edition.data.rules,
        printing,
        title=edition.title,
        look=style,
        values=values,
        pictures=pictures,
        parts=parts,
        source=spec.rules,
    )
