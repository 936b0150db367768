"""What makes a rulebook a game's own."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ludopress.printing.components.rulebook.trim import Trim
from ludopress.printing.layout.icons import find_icon
from ludopress.printing.layout.scene import Item, Page
from ludopress.printing.layout.text.fonts import Family
from ludopress.printing.layout.text.style import IconFinder


@dataclass(frozen=True, kw_only=True)
class Look:
    font: str | Family = "Source Sans 3"
    heading_font: str | Family | None = None
    heading_weight: int = 700
    colour: str = "#33475b"
    """Of headings and tables. It is darkened if it would not stand out on white."""
    accent: str | None = None
    """Of call-outs, bullets and rules."""
    ink: str = "#1a1a1a"
    paper: str | None = None
    """A pale tint for the page, left out when ink is to be saved."""
    banner: Page | None = None
    """Heads the first page in the title's place. Draw it about 180 × 55."""
    cover: Page | None = None
    """Fills the front of a booklet, and is cropped to fit. Draw it about 135 × 197."""
    ornament: Page | None = None
    """At the foot of each page, and for a dividing line. Draw it about 40 × 5."""
    trim: Trim | None = None
    """A border for each page, and plates for the main headings."""
    vignettes: Mapping[str, Page] = field(default_factory=dict)
    """Pictures to stand under the headings of these names. Draw them about 80 × 25."""
    icons: IconFinder | None = None
    """The game's own ``{icons}``. Names that it does not know are looked up in the bundled set."""

    def icon(self, name: str, colour: str) -> Item | None:
        own = self.icons(name, colour) if self.icons else None
        return own or find_icon(name, colour)
