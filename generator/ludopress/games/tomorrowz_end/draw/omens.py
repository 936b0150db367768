"""Takes an event's icon; returns the miniature that is painted for it in `templates/`."""

from ludopress.games.tomorrowz_end.draw.look import INK
from ludopress.kit import Item, drawing, icon, place

PAINTED = frozenset(
    (
        *("anvil", "key", "ringing-bell", "bread", "amphora", "polar-star", "candle-light"),
        *("scroll-quill", "pan-flute", "direction-signs", "rooster", "horse-head", "scales"),
        *("big-wave", "hunting-horn", "stairs", "falling", "anticlockwise-rotation"),
        *("two-coins", "wooden-door"),
    )
)


def omen(name: str, x: float, y: float, size: float) -> Item:
    """With its centre at x, y. Where none is painted, the icon itself stands in."""
    if name not in PAINTED:
        return icon(name, x, y, size * 0.7, INK)
    art = drawing(f"tomorrowz-end/art/{name}.svg")
    return place(art.scene, x - size / 2, y - size / 2, scale=size / art.width)
