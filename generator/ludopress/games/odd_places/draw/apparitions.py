"""Takes an inhabitant's icon; returns its likeness from `templates/`, in one tint."""

from functools import cache

from ludopress.games.odd_places.draw.look import BLACK, WHITE
from ludopress.kit import Gradient, Group, Item, Shape, Shared, drawing, mix, place

LIKENESSES = frozenset(
    (
        *("farmer", "meat-cleaver", "wolf-trap", "cowled", "balaclava", "plague-doctor-profile"),
        *("stag-head", "moth", "hyena-head", "half-body-crawling", "sasquatch"),
        *("long-legged-spider", "bride", "skeletal-hand", "twins", "drowning", "interference"),
        *("grim-reaper", "goat", "sharp-smile", "ifrit", "puppet", "fly", "bleeding-eye"),
    )
)
"""The icons for which a likeness is drawn. An inhabitant with any other is shown as its icon."""


@cache
def likeness(name: str, tint: str) -> Shared:
    """One high and one wide, with the middle of its lower edge at (0, 0)."""
    art = drawing(f"odd-places/art/{name}.svg")
    return Shared([place((_lit(item, tint) for item in art.scene), -0.5, -1, scale=1 / art.width)])


def _lit(item: Item, tint: str) -> Item:
    """The drawings are grey. Their middle tones take the tint, and black and white stay."""

    def tone(grey: str) -> str:
        level = int(grey[1:3], 16) / 255
        if level < 0.6:
            return mix(BLACK, mix(tint, grey, 0.25), level / 0.6)
        return mix(mix(tint, grey, 0.25), WHITE, (level - 0.6) / 0.4)

    if isinstance(item, Shared):
        return Group([_lit(inner, tint) for inner in item.items])
    if isinstance(item, Group):
        return item._replace(items=[_lit(inner, tint) for inner in item.items])
    assert isinstance(item, Shape)
    fill = item.fill
    if isinstance(fill, Gradient):
        fill = fill._replace(stops=tuple(s._replace(colour=tone(s.colour)) for s in fill.stops))
    elif fill:
        fill = tone(fill)
    return item._replace(fill=fill, stroke=item.stroke and tone(item.stroke))
