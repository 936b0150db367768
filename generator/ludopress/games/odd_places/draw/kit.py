"""Takes an edition; returns its documents: the tiles, the cards, the pieces and the rulebook."""

from ludopress.games.odd_places import spec as fixed
from ludopress.games.odd_places.data import OddData
from ludopress.games.odd_places.draw.aid import draw_aid
from ludopress.games.odd_places.draw.book import poster, trim, vignettes
from ludopress.games.odd_places.draw.cards import draw_decks
from ludopress.games.odd_places.draw.look import (
    RED,
    Ink,
    symbol,
)
from ludopress.games.odd_places.draw.pieces import (
    draw_dice,
    draw_markers,
    draw_standees,
    draw_tags,
    draw_tokens,
)
from ludopress.games.odd_places.draw.profiles import draw_profiles
from ludopress.games.odd_places.draw.tiles import draw_tiles
from ludopress.games.odd_places.spec import OddSpec
from ludopress.games.odd_places.wording import OUTDOOR_DOORS
from ludopress.kit import (
    Component,
    Document,
    Edition,
    Look,
    Opening,
    Printing,
    Problems,
    assembly_steps,
    listed,
    rulebook,
)

_NEEDS = (
    "An opaque bag or a mug, for the Fate Bag",
    "Card to print or mount on, a knife, a ruler, scissors and glue",
    "A table of about 1 m by 1.5 m",
    "If you have them, three white and three black dice, to use in place of the paper ones",
)
_BLURB = (
    "One to four urban explorers find a ranch in the woods, learn what lives in it, film it and "
    "run. You need each other to get out. Then you compare followers."
)


def draw(
    edition: Edition[OddSpec, OddData], printing: Printing, problems: Problems
) -> list[Document]:
    spec, data, ink = edition.spec, edition.data, Ink(printing.low_ink)
    tiles = draw_tiles(data.tiles, spec, ink)
    flats = [
        *sorted(tiles, key=lambda part: part.name, reverse=True),
        *draw_decks(spec, data, ink, problems),
        *draw_profiles(spec, ink, problems),
        draw_aid(data, ink),
        *draw_tags(data.markers, ink),
    ]
    # Apart from the cards, so that no long cut runs through a token.
    pieces = [
        *draw_tokens(spec, ink),
        *draw_markers(data.markers, ink),
        *draw_standees(spec, ink, problems),
        *draw_dice(ink),
    ]
    parts = [*flats, *pieces]
    problems.stop_if_failed()
    banner = poster(edition, 180, 55, ink)
    opening = Opening(
        blurb=f"{_BLURB} {_playing_time(spec)}".strip(),
        needs=(f"The tokens, standees and dice in **{edition.game}-pieces**", *_NEEDS),
        assembly=assembly_steps(parts),
        credit="An unofficial edition of Odd Places, by René Espinoza. Its tiles, cards and "
        "characters are our own. "
        "Icons from game-icons.net by Lorc, Delapouite and others, CC BY 3.0.",
        colour=RED,
        font="Oswald",
        banner=banner,
        trim=trim(ink),
    )
    look = Look(
        heading_font="Oswald",
        heading_weight=600,
        colour="#22363a",
        accent="#a8842c",
        paper="#fbf8ef",
        banner=banner,
        cover=poster(edition, 135, 197, ink),
        trim=trim(ink),
        vignettes=vignettes(spec, ink),
        icons=symbol,
    )
    rules = rulebook(
        edition.data.rulebook,
        printing,
        title=edition.title,
        look=look,
        values=_values(spec),
        pictures=_pictures(edition, tiles, parts),
        parts=parts,
        source=spec.rulebook,
    )
    return [
        Document(name=edition.game, components=flats, opening=opening, apart=True),
        Document(name=f"{edition.game}-pieces", components=pieces, apart=True),
        Document(name=f"{edition.game}-rules", role="rules", components=[rules]),
    ]


def _playing_time(spec: OddSpec) -> str:
    if not spec.pace:
        return ""
    minutes, seconds = listed(map(str, spec.pace.minutes), "or"), spec.pace.seconds_per_turn
    return (
        f"Allow about {minutes} minutes for 1, 2, 3 or 4 players. That is an estimate, from "
        f"simulated games at an assumed {seconds} seconds a turn."
    )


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
        "playing_time": _playing_time(spec),
        "outdoor_doors": OUTDOOR_DOORS,
        "wounds": any(any(one.savage) for one in spec.inhabitants.values()),
        "deep_rooms": listed(name for name, room in spec.rooms.items() if room.deep),
    }


def _pictures(
    edition: Edition[OddSpec, OddData], tiles: list[Component], parts: list[Component]
) -> dict[str, Component]:
    """The first tile of each kind, and the first part of each name."""
    pairs = reversed(list(zip(edition.data.tiles, tiles, strict=True)))
    named = {part.name: part for part in reversed(parts)}
    return named | {tile.kind: part for tile, part in pairs}
