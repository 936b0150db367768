"""The card's colours and type, and what becomes of them when ink is to be saved."""

from dataclasses import dataclass

from ludopress.kit import Style, mix

WHITE = "#ffffff"
NIGHT = "#120c24"
INK = "#2a1a10"
FLOOR = "#fbf0d2"
MORTAR = "#e6c78c"
RUST = "#a04e14"
PAPER = "#fbf3dc"
GOLD, PALE_GOLD, DARK_GOLD = "#eeb52f", "#ffe9a0", "#8a5a0c"
BLOOD, DARK_BLOOD = "#b81f24", "#5e0d12"
FLAME = "#ff8a24"
JADE, DARK_JADE = "#2fa882", "#0e5346"
AETHER, VIOLET = "#7df0ff", "#5a23b8"
STONE = "#8d8598"
SILVER = "#b4b8bf"
TINT = "#7a7a7a"
"""On a press, 60% black."""

CARVED = Style(font="Cinzel", weight=700, size=6.5, colour=INK, align="centre")
PLAIN = Style(size=6, weight=600, colour=INK, align="centre")


@dataclass(frozen=True)
class Look:
    walls: str
    low_ink: bool

    def area(self, colour: str) -> str:
        """For a large area, which saving ink leaves white."""
        return WHITE if self.low_ink else colour

    def tone(self, colour: str) -> str:
        """For a smaller one, which it leaves pale."""
        return mix(colour, WHITE, 0.78) if self.low_ink else colour

    def wall(self, light: float = 0.0) -> str:
        """The walls' colour, lit (up to 1) or shaded (down to −1)."""
        return self.tone(mix(self.walls, "#e8e0f0" if light > 0 else "#05030c", abs(light)))

    @property
    def lettering(self) -> str:
        """For text on the walls."""
        return INK if self.low_ink else PALE_GOLD
