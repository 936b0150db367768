"""Takes an edition; returns its board, and the map of that board on which heat maps are drawn."""

from collections.abc import Hashable

from ludopress.games.tomorrowz_end.data import (
    COURT,
    HEIGHT,
    LAND,
    SIDES,
    WIDTH,
    Board,
    Square,
    TomorrowzEdition,
)
from ludopress.games.tomorrowz_end.draw.figures import hourglass, jester_cap, vagabond
from ludopress.games.tomorrowz_end.draw.heavens import heavens
from ludopress.games.tomorrowz_end.draw.landscape import landscape
from ludopress.games.tomorrowz_end.draw.look import (
    BODY,
    CAPITALS,
    CRIMSON,
    FIGURES,
    GOLD,
    INK,
    IVORY,
    NIGHT,
    PARCHMENT,
    STORY,
    TAN,
    VERMILION,
    WHITE,
    flipped,
    inked,
    pen,
    wash,
)
from ludopress.games.tomorrowz_end.draw.ornament import gilded, glory, ground, vine_border
from ludopress.games.tomorrowz_end.draw.tower import room_box, tower
from ludopress.kit import (
    BoardMap,
    Box,
    Group,
    Item,
    Matrix,
    Outline,
    Page,
    Point,
    Scene,
    joined,
    place,
    radial,
    rect,
    smooth,
    text,
)


def board_page(edition: TomorrowzEdition, low_ink: bool = False) -> Page:
    board, whole = edition.data.board, Box(0, 0, WIDTH, HEIGHT)
    picture = [
        *heavens(edition.title, edition.spec, low_ink),
        *landscape(board, low_ink),
        *tower(edition.spec.lairs, low_ink),
        *_roads(board),
        *_start(low_ink),
    ]
    return Page(
        WIDTH,
        HEIGHT,
        [
            ground(WIDTH, HEIGHT, NIGHT, low_ink),
            Group(picture, clip=rect(*whole.grown(-LAND.x + 1))),
            *vine_border(whole.grown(-2), LAND.x - 2.6, WHITE if low_ink else CRIMSON),
        ],
    )


def board_map(edition: TomorrowzEdition) -> BoardMap:
    spaces: dict[Hashable, Point] = {s.number: s.centre for s in edition.data.board.squares}
    spaces |= {lair.room: room_box(n).centre for n, lair in enumerate(edition.spec.lairs)}
    return BoardMap(board_page(edition), spaces, radius=10.5)


def _roads(board: Board) -> list[Item]:
    lanes = joined(map(_cell, board.lanes))
    road = lanes + joined(_cell(square.outline) for square in board.squares)
    items: list[Item] = [
        Group([pen(road, 3.4), wash(road, INK)], Matrix(e=1, f=1.4), opacity=0.25),
        pen(road, 3.4),
        pen(road, 2.6, GOLD),
        inked(lanes, TAN, 0.4),
    ]
    for side in SIDES:
        path = board.path(side)
        for square in path:
            items += square_art(
                square, _cell(square.outline), square.centre, last=square is path[-1]
            )
    return items


def square_art(square: Square, cell: Outline, centre: Point, *, last: bool = False) -> list[Item]:
    ink = IVORY if square.black else INK
    x, y = centre
    trim = VERMILION if square.jester else GOLD
    # Half of a stroke lies inside the cell, so strokes laid over each other leave an inner line.
    fill = NIGHT if square.black else IVORY
    lining: Scene = [
        pen(cell, 4.6 if square.jester else 3.8, trim),
        pen(cell, 3 - 1.4 * square.jester, fill),
    ]
    if last:
        lining = [glory(cell, x, y, GOLD, 0.4), pen(cell, 3.4, GOLD)]
    items: list[Item] = [wash(cell, fill), Group(lining, clip=cell), pen(cell, 0.5, INK)]
    number = FIGURES.but(size=34, colour=ink)
    if square.jester:
        items.append(place([jester_cap()], x, y + 0.2, scale=0.18))
    elif last:
        items.append(place([hourglass()], x, y - 5, scale=0.11))
    else:
        return [*items, text(str(square.number), x, y, number, middle=True)]
    return [*items, text(str(square.number), x, y + 5.2, number.but(size=26), middle=True)]


def _cell(outline: tuple[Point, ...]) -> Outline:
    """Two curved kerbs, joined by straight ends."""
    half = len(outline) // 2
    out, back = smooth(outline[:half]), smooth(outline[half:])
    return out + Outline(f"L{back.verbs[1:]}Z", back.numbers)


def _start(low_ink: bool) -> list[Item]:
    court, (x, y) = rect(*COURT, 12), COURT.centre
    walker = place([vagabond()], 38, -19, scale=0.35)
    steps = "King’s dial  ·  Trickster dial  ·  Death card"
    return [
        wash(court, WHITE if low_ink else radial((x, y), 60, IVORY, PARCHMENT)),
        glory(court, x, y - 4, GOLD, 0.22),
        gilded(court, 2),
        pen(rect(*COURT.grown(-2.8), 9.5), 0.4, VERMILION),
        place([walker, flipped(walker)], x, y),
        text("Start", x, y - 2, CAPITALS.but(size=38, weight=900, colour=VERMILION)),
        text("Choose your path", x, y + 6, STORY.but(size=15)),
        text(steps, x, COURT.bottom - 4.6, BODY.but(size=10)),
    ]
