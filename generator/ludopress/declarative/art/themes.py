"""The themes: each a palette, a typeface, scenery, and a cast for games with no standees."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from ludopress.declarative.art import props as p

_Props = Callable[[], list[p.Prop]]


@dataclass(frozen=True, kw_only=True)
class Theme:
    ground: tuple[str, str]
    """At the top of a board, and at its foot."""
    sky: tuple[str, str]
    road: tuple[str, str]
    """Plain spaces take these in turn."""
    deep: str
    """For frames and type. It and `paper` can each be read on the other."""
    bright: str = ""
    """The main colour as the designer stated it, which may be too light for type."""
    gold: str = "#f2c14e"
    """For rims and ornament. It shows on `deep`, and black can be read on it."""
    paper: str = "#fffaee"
    font: str
    text_font: str = "Source Sans 3"
    weight: int = 700
    layout: str
    """Of decks that name none."""
    emblem: str
    place: str = "village"
    """The icon of a place on a map of routes, where its name suggests none."""
    pattern: str = ""
    """Of the cloth that takes the scenery's place on covers and backs."""
    landmarks: _Props
    plants: _Props
    litter: _Props
    cast: tuple[tuple[str, str], ...]
    inks: tuple[str, ...] = (
        *("#c8402f", "#2468ad", "#2e8550", "#d9971a", "#7a4aa8", "#13858c", "#c44d8a", "#6b5540"),
        *("#d8661f", "#56657a", "#7c8a1e", "#3b3f94"),
    )

    @property
    def main(self) -> str:
        """For large areas that bear no text."""
        return self.bright or self.deep

    @property
    def rim(self) -> str:
        """For the edge of a token, in a game that states its colours."""
        return self.bright and self.deep


def _cast(names: str) -> tuple[tuple[str, str], ...]:
    """Each is an icon whose first word is its name, or NAME=ICON."""
    pairs = (word.rpartition("=") for word in names.split())
    return tuple((name or icon.partition("-")[0].title(), icon) for name, _, icon in pairs)


THEMES = {
    "meadow": Theme(
        ground=("#b5d77a", "#7fb85a"),
        sky=("#7cc4ea", "#e6f5f2"),
        road=("#fdf3d7", "#f3e0b0"),
        deep="#2f4a2a",
        font="Fredoka",
        weight=600,
        layout="storybook",
        emblem="oak",
        landmarks=lambda: [
            p.cottage("#f8eed6", "#c2553a"),
            p.pond("#58b0dc", "#d9d79a"),
            p.oak("#3f9448"),
        ],
        plants=lambda: [p.oak("#4c9f45"), p.pine("#2e7d4f"), p.oak("#7aae3a"), p.pine("#3b8f55")],
        litter=lambda: [
            *(p.flowers("#ffffff"), p.flowers("#f08aa8"), p.toadstool("#d9482f")),
            *(p.rock("#a9aa9f"), p.tuft("#5a9a42"), p.tuft("#5a9a42")),
        ],
        cast=_cast("fox owl frog rabbit squirrel hedgehog deer badger"),
    ),
    "sea": Theme(
        ground=("#6fcbdc", "#2b8fc0"),
        sky=("#8fd0f0", "#fff3d1"),
        road=("#fdf2d2", "#f1dda6"),
        deep="#14405e",
        font="Vollkorn",
        layout="classic",
        emblem="anchor",
        landmarks=lambda: [p.island(), p.whale("#27517d"), p.island()],
        plants=lambda: [
            p.boat("#d9482f"),
            p.ripple("#ffffff"),
            p.island(),
            p.ripple("#e0f6fa"),
            p.rock("#7f8c96"),
            p.ripple("#1d6f9f"),
        ],
        litter=lambda: [p.ripple("#ffffff"), p.ripple("#1d6f9f")],
        cast=_cast("crab dolphin Turtle=sea-turtle seahorse octopus seagull parrot-head shark-fin"),
    ),
    "desert": Theme(
        ground=("#f2cf8a", "#dfa35c"),
        sky=("#ee8f5a", "#fde7b0"),
        road=("#fffaf0", "#f3e6cf"),
        deep="#63301a",
        font="Cinzel",
        layout="classic",
        emblem="sun",
        landmarks=lambda: [p.pyramid("#f9e2a8"), p.oasis(), p.dune("#c98a48")],
        plants=lambda: [p.cactus("#5f9e55"), p.dune("#cf9350"), p.palm(), p.rock("#b9784e")],
        litter=lambda: [p.rock("#c08a5c"), p.tuft("#a58a3c"), p.dune("#cf9350")],
        cast=_cast("camel scorpion gecko lion cobra vulture elephant scarab-beetle"),
    ),
    "snow": Theme(
        ground=("#eef6fc", "#bcd8ee"),
        sky=("#5f8fcf", "#e4eefb"),
        road=("#fffdf6", "#f4e9d2"),
        deep="#24406b",
        font="Fredoka",
        weight=600,
        layout="modern",
        emblem="snowflake-1",
        landmarks=lambda: [
            p.mountain("#8a9bb8"),
            p.cottage("#a5533a", "#ffffff"),
            p.pond("#8fcbee", "#ffffff"),
        ],
        plants=lambda: [p.pine("#2c6b5c", "#ffffff"), p.pine("#3d7f74", "#ffffff")],
        litter=lambda: [p.rock("#a6b4c8"), p.sparkle("#ffffff"), p.dune("#a9c8e4")],
        cast=_cast("fox penguin Bear=polar-bear wolf-head mammoth walrus-head owl snowman"),
    ),
    "night": Theme(
        ground=("#54497f", "#2f3a5c"),
        sky=("#191638", "#7a5596"),
        road=("#f3ecdc", "#dcd2c0"),
        deep="#1e1833",
        gold="#f2a93b",
        paper="#f8f1e0",
        font="Vollkorn",
        layout="classic",
        emblem="moon",
        landmarks=lambda: [
            p.cottage("#70658c", "#221b38"),
            p.bare_tree("#17122b"),
            p.pond("#4f7f96", "#27284a"),
        ],
        plants=lambda: [p.pine("#1f3d4a"), p.bare_tree("#1b1530"), p.grave("#a5a3bd")],
        litter=lambda: [
            *(p.pumpkin(), p.toadstool("#a05ac8"), p.sparkle("#ffe27a"), p.tuft("#232648")),
            p.tuft("#232648"),
        ],
        cast=_cast("witch-face ghost bat cat raven spider-alt rat owl"),
    ),
    "space": Theme(
        ground=("#16183f", "#38226a"),
        sky=("#0c0e2b", "#472a7d"),
        road=("#eef3ff", "#cfdaf5"),
        deep="#11132e",
        gold="#5fe0e6",
        paper="#f2f6ff",
        font="Exo 2",
        layout="starship",
        emblem="ringed-planet",
        place="ringed-planet",
        landmarks=lambda: [
            p.planet("#e39a4c", ringed=True),
            p.planet("#3fa7c9"),
            p.planet("#c75fa8", ringed=True),
        ],
        plants=lambda: [
            p.moon(),
            p.sparkle("#ffe27a"),
            p.planet("#58b88a", ringed=True),
            p.sparkle("#b9a8ff"),
            p.sparkle("#ffffff"),
            p.planet("#d9604c"),
            p.sparkle("#9fe8ff"),
        ],
        litter=lambda: [p.sparkle("#ffffff"), p.sparkle("#ffe27a"), p.sparkle("#b9a8ff")],
        cast=_cast(
            "rocket Saucer=ufo alien-stare Robot=vintage-robot Pilot=astronaut-helmet "
            "Probe=satellite Shuttle=space-shuttle Golem=robot-golem"
        ),
    ),
}


def _table(layout: str, font: str, pattern: str, weight: int = 700, **more: Any) -> Theme:
    return replace(
        THEMES["meadow"], layout=layout, font=font, pattern=pattern, weight=weight, **more
    )


TABLES = {
    theme.layout: theme
    for theme in (
        _table("classic", "Vollkorn", "lattice", deep="#6b2420", gold="#d9b65f", paper="#fbf5e4"),
        _table("modern", "Oswald", "stripes", 500, deep="#1b3a66", gold="#f2b632", paper="#ffffff"),
        _table("plain", "Source Sans 3", "grid", deep="#39424c", gold="#c5ccd4", paper="#ffffff"),
        _table("playing", "Vollkorn", "lattice", deep="#8c1d2c", gold="#e3c677", paper="#fffdf7"),
        _table("starship", "Exo 2", "grid", deep="#0d4152", gold="#6fd6ea", paper="#f2f6fa"),
        _table(
            "storybook", "Fredoka", "scales", 600, deep="#0b6b68", gold="#ffd84a", paper="#fffaf0"
        ),
    )
}
"""For a game that names no theme, by the layout of its cards."""
TABLE_COLOURS = ("#8c1d2c", "#1d4a80", "#1f5c40", "#56307a", "#8a3d14", "#0f5a66")
"""A game whose layout states no `accent` takes one by its title."""
