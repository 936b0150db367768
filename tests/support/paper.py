"""What a knife would do to a sheet."""

LOOSE = ("token", "die", "spinner", "standee", "box")


def crossed(sheet, kind):
    """The loose parts that come within 1 mm of an edge of a part of this kind, if that edge is
    cut right across the sheet."""

    def edge(spot):
        outline = spot.part.outline
        return outline.transformed(spot.matrix).bounds() if outline else spot.trim

    long = [edge(spot) for spot in sheet.placed if spot.part.kind == kind]
    return [
        spot.part.name
        for spot in sheet.placed
        if spot.part.kind in LOOSE
        and any(
            any(spot.trim.x - 1 < x < spot.trim.right + 1 for x in (box.x, box.right))
            or any(spot.trim.y - 1 < y < spot.trim.bottom + 1 for y in (box.y, box.bottom))
            for box in long
        )
    ]
