"""Takes a game's spec and its decks; returns the one theme that all its parts are drawn in."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from zlib import crc32

from ludopress.base.problems import InputError, Place, Problems
from ludopress.declarative.art.themes import TABLE_COLOURS, TABLES, THEMES, Theme
from ludopress.declarative.decks.values import card_values, value_names
from ludopress.declarative.model import Deck
from ludopress.declarative.parts.model import OwnSpec
from ludopress.declarative.parts.spec import Marked
from ludopress.declarative.scripted.model import Look, Outfit
from ludopress.declarative.scripted.signs import usual_icon
from ludopress.printing.layout.colours import BLACK, WHITE, mix, standing_out
from ludopress.printing.layout.templates.compiled import CompiledLayout
from ludopress.spec.measures import parse_colour
from ludopress.spec.nodes import Node


def theme_of(spec: OwnSpec, outfit: Outfit | None = None, decks: Sequence[Deck] = ()) -> Theme:
    """What the game states, over its `theme`; or, if it names none, over its first deck's look."""
    if spec.theme or (spec.run and not outfit):
        theme = THEMES[spec.theme or "meadow"]
        theme = replace(theme, pattern="lattice") if spec.colours and not spec.theme else theme
    elif outfit:
        theme = _table(outfit.look)
    elif spec.colours or _follows_decks(spec, decks):
        theme = _table(look_of_decks(spec, decks, list(spec.icons.values())))
    else:
        theme = THEMES["meadow"]
    return restyled(theme, spec)


def stored_theme(spec: OwnSpec, outfit: Outfit | None) -> Theme:
    """That whose colours pieces are given in an edition. It follows no deck, or `--since` would
    reprint the dice and tiles of editions that were saved in meadow's."""
    return theme_of(spec, outfit) if outfit or spec.colours else THEMES[spec.theme or "meadow"]


def restyled(theme: Theme, spec: OwnSpec) -> Theme:
    """With the game's own emblem, fonts and colours."""
    theme = replace(theme, emblem=spec.icon or theme.emblem)
    if fonts := spec.fonts:
        title, text = fonts.title or theme.font, fonts.text or theme.text_font
        theme = replace(theme, font=title, text_font=text)
    if colours := spec.colours:
        paper = standing_out(colours.paper or theme.paper, BLACK, 16)
        deep = standing_out(colours.main, paper, 6)
        gold = standing_out(standing_out(colours.trim or theme.gold, "#161616", 4.5), deep, 3)
        theme = replace(theme, bright=colours.main, deep=deep, gold=gold, paper=paper)
        if theme.pattern:
            road = paper, mix(paper, gold, 0.22)
            theme = replace(theme, ground=_ground(colours.main), road=road)
    return theme


def _follows_decks(spec: OwnSpec, decks: Sequence[Deck]) -> bool:
    """Ground to travel over is a meadow, unless the designer has chosen how the cards look."""
    outdoors = spec.has_track or spec.maps or spec.mazes
    chosen = bool(decks) and layout_theme(decks[0].own_layout) not in (
        "plain",
        THEMES["meadow"].layout,
    )
    styled = bool(decks) and any(type(file) is list for file in decks[0].own_layout)
    return chosen or styled or bool((decks or spec.icon or spec.cover) and not outdoors)


def _ground(colour: str) -> tuple[str, str]:
    return mix(colour, WHITE, 0.75), mix(colour, WHITE, 0.55)


def _table(look: Look) -> Theme:
    return replace(
        TABLES.get(look.layout, TABLES["plain"]),
        deep=standing_out(look.colour, WHITE, 6.5),
        font=look.font,
        emblem=look.emblem,
        ground=_ground(look.colour),
    )


def layout_theme(own_layout: Sequence[object]) -> str:
    """The built-in layout that a deck's own extends."""
    return next((str(step) for step in own_layout if step in list(TABLES)), "plain")


def look_of_decks(spec: OwnSpec, decks: Sequence[Deck], signs: Sequence[Marked]) -> Look:
    """From the first deck's theme, and the `accent` and `title_font` of its layout."""
    deck = decks[0] if decks else None
    layout = (
        layout_theme(deck.own_layout) if deck else "storybook" if spec.is_scripted else "classic"
    )
    colours = [die.colour for die in spec.dice.values() if die.colour and not deck]
    # Without rules it is the theme's own, so that no edit to a card has the box printed again.
    by_title = TABLE_COLOURS[crc32(spec.title.encode()) % len(TABLE_COLOURS)]
    colour = [*colours, by_title if spec.is_scripted else TABLES[layout].deep][0]
    font = TABLES[layout].font
    if deck and deck.layout:
        own = [dict(dict(file).get("let") or ()) for file in deck.own_layout if type(file) is list]
        blank = deck.model_copy(update={"rows": (("",) * len(deck.columns),)})
        compiled = CompiledLayout(Node.of(deck.layout, Place("")), value_names(deck), Problems())
        with suppress(InputError):  # the layout may not allow for a card that is blank
            values = compiled.scope(next(card_values(blank, title=spec.title, low_ink=False)))
            font = str(values.get("title_font") or font)
            # Cards with no tint of their own are in the theme's accent, which must not clash.
            untinted = not any(
                row["card.tint"] for row in card_values(deck, title="", low_ink=False)
            )
            if (untinted and spec.is_scripted) or any("accent" in lets for lets in own):
                colour = parse_colour(values.get("accent") or colour)
    named = filter(None, map(usual_icon, (spec.title, *spec.title.split())))
    emblems = [*named, *(sign.icon for sign in signs), "poker-hand" if deck else "rolling-dices"]
    return Look(layout=layout, colour=colour, font=font, emblem=emblems[0])
