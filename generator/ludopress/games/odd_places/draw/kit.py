"""Takes an edition; returns its documents: the tiles, the cards, the pieces and the rulebook."""

from ludopress.games.odd_places import spec as fixed
from ludopress.games.odd_places.draw.aid import draw_aid
from ludopress.games.odd_places.draw.decks import draw_decks
from ludopress.games.odd_places.draw.look import (
    HEADING,
    INK,
    PAPER,
    RED,
    TYPED,
    WHITE,
    Ink,
    beam,
    glow,
    scan_lines,
    symbol,
    viewfinder,
)
from ludopress.games.odd_places.draw.people import figure
from ludopress.games.odd_places.draw.pieces import draw_dice, draw_standees, draw_tokens
from ludopress.games.odd_places.draw.profiles import draw_profiles
from ludopress.games.odd_places.draw.stills import ranch, woods
from ludopress.games.odd_places.draw.tiles import draw_tiles
from ludopress.games.odd_places.spec import OddSpec
from ludopress.games.odd_places.tiles import OddData
from ludopress.kit import (
    Box,
    Component,
    Document,
    Edition,
    Group,
    Look,
    Opening,
    Page,
    Printing,
    Problems,
    Stream,
    assembly_steps,
    listed,
    place,
    rect,
    rulebook,
    text,
    text_box,
)

_NEEDS = (
    "An opaque bag or a mug, for the Fate Bag",
    "Card to print or mount on, a knife, a ruler, scissors and glue",
    "A table of about 1 m by 1 m",
    "If you have them, three white and three black dice, to use in place of the paper ones",
)
_BLURB = (
    "One to four urban explorers find a ranch in the woods, learn what lives in it, film it and "
    "run. You need each other to get out. Then you compare followers."
)


def draw(
    edition: Edition[OddSpec, OddData], printing: Printing, problems: Problems
) -> list[Document]:
    spec, ink = edition.spec, Ink(printing.low_ink)
    tiles = draw_tiles(edition.data.tiles, spec, ink)
    flats = [
        *sorted(tiles, key=lambda part: part.name, reverse=True),
        *draw_decks(spec, ink, problems),
        *draw_profiles(spec, ink, problems),
        draw_aid(ink),
    ]
    # Apart from the cards, so that no long cut runs through a token.
    pieces = [*draw_tokens(spec, ink), *draw_standees(spec, ink, problems), *draw_dice(ink)]
    parts = [*flats, *pieces]
    problems.stop_if_failed()
    banner = _poster(edition, 180, 55, ink)
    opening = Opening(
        blurb=_BLURB,
        needs=(f"The tokens, standees and dice in **{edition.game}-pieces**", *_NEEDS),
        assembly=assembly_steps(parts),
        credit="An unofficial edition of Odd Places, by René Espinoza. Its tiles, cards and "
        "characters are our own. "
        "Icons from game-icons.net by Lorc, Delapouite and others, CC BY 3.0.",
        colour=RED,
        font="Oswald",
        banner=banner,
    )
    look = Look(
        heading_font="Oswald",
        heading_weight=600,
        colour="#22363a",
        accent=RED,
        paper="#fbf8ef",
        banner=banner,
        cover=_poster(edition, 135, 197, ink),
        icons=symbol,
    )
    rules = rulebook(
        edition.data.rulebook,
        printing,
        title=edition.title,
        look=look,
        values=_values(spec),
        pictures=_pictures(edition, tiles),
        parts=parts,
        source=spec.rulebook,
    )
    return [
        Document(name=edition.game, components=flats, opening=opening),
        Document(name=f"{edition.game}-pieces", components=pieces),
        Document(name=f"{edition.game}-rules", role="rules", components=[rules]),
    ]


def _values(spec: OddSpec) -> dict[str, object]:
    by_players = {
        f"p{n}": {"items": items, "padlocks": padlocks, "forests": fixed.FORESTS_BELOW[n]}
        for n, (items, padlocks) in fixed.BAG.items()
    }
    return by_players | {
        "actions": fixed.ACTIONS,
        "organise": fixed.ORGANISE_COST,
        "assist": fixed.ASSIST_COST,
        "dice": fixed.MOST_DICE,
        "deep_rooms": listed(name for name, room in spec.rooms.items() if room.deep),
    }


def _pictures(edition: Edition[OddSpec, OddData], tiles: list[Component]) -> dict[str, Component]:
    """The first tile of each kind."""
    pairs = reversed(list(zip(edition.data.tiles, tiles, strict=True)))
    return {tile.kind: part for tile, part in pairs}


def _poster(edition: Edition[OddSpec, OddData], width: float, height: float, ink: Ink) -> Page:
    """The ranch through a viewfinder: beside the title on a banner, and under it on a cover."""
    box, tall = Box(0, 0, width, height), height > width
    light = ink.on_dark(PAPER)
    x, ground, scale = (
        (width / 2, height * 0.7, 1.2) if tall else (width * 0.74, height * 0.78, 1.0)
    )
    title = Box(12, 22, width - 24, 40) if tall else Box(10, 11, width * 0.48, 25)
    align = "centre" if tall else "left"
    crew = [
        place(
            figure(one.portrait, 1),
            x + (7 * n - 42) * scale,
            ground + (height - ground) * 0.45 - 12 * scale,
            scale=0.2 * scale,
        )
        for n, one in enumerate(list(edition.spec.explorers.values())[:2])
    ]
    scene = [
        *ink.rich(
            *woods(box, "#5f9a94", Stream("poster")),
            glow((x, ground - 20 * scale), 42 * scale, "#bfe6d8", 0.6),
        ),
        Group([ranch(x, ground, scale)], opacity=0.35 if ink.low else 1),
        *ink.rich(
            *beam(
                (x - 31 * scale, ground + (height - ground) * 0.45 - 4.6 * scale),
                -22,
                55 * scale,
                0.4,
            )
        ),
        *crew,
        *ink.rich(scan_lines(box, 0.9), glow(title.centre, title.width * 0.6, INK, 0.6)),
        *viewfinder(box.grown(-9 if tall else -3), ink.on_dark(WHITE), "02:59:41"),
        text_box(
            edition.title.upper(),
            title,
            HEADING.but(size=46, colour=light, align=align, tracking=0.05, leading=1),
            valign="middle",
            min_size=7,
        ),
        text(
            "FIND IT. FILM IT. GET OUT.",
            title.centre[0] if tall else title.x + 0.6,
            title.bottom + 3,
            TYPED.but(size=11, colour=light, align=align),
        ),
    ]
    return Page(width, height, [Group(scene, clip=rect(*box))])
