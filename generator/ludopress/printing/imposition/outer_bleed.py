"""How far each part of a sheet can bleed, where parts lie too close for a full bleed."""

from functools import lru_cache

from ludopress.printing.layout.geometry import Box

Sides = tuple[float, float, float, float]
"""Top, right, bottom and left."""


@lru_cache(maxsize=8)
def free_sides(trims: tuple[Box, ...], bleeds: tuple[float, ...], room: Box) -> list[Sides]:
    """Each one's bleed, cut short halfway to a neighbour and at the edge of ``room``."""
    return [_free(trim, bleed, trims, room) for trim, bleed in zip(trims, bleeds, strict=True)]


def _free(trim: Box, bleed: float, trims: tuple[Box, ...], room: Box) -> Sides:
    def depth(to_edge: float, gaps: list[float]) -> float:
        return round(max(0.0, min(bleed, to_edge, *(gap / 2 for gap in gaps if gap > -0.01))), 4)

    level = [box for box in trims if box.overlaps(trim.grown_by(0, 2 * bleed, 0, 2 * bleed))]
    left = depth(trim.x - room.x, [trim.x - box.right for box in level])
    right = depth(room.right - trim.right, [box.x - trim.right for box in level])
    # Measured across the bleed at the sides, so that its corners reach no part either.
    column = trim.grown_by(2 * bleed, right, 2 * bleed, left)
    upright = [box for box in trims if box.overlaps(column, slack=1e-3)]
    top = depth(trim.y - room.y, [trim.y - box.bottom for box in upright])
    bottom = depth(room.bottom - trim.bottom, [box.y - trim.bottom for box in upright])
    return top, right, bottom, left
