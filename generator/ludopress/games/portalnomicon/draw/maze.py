"""Takes a board; draws the inside of the temple: walls, shrines, and the track with its spaces."""

from collections import Counter
from collections.abc import Iterator
from itertools import cycle

from ludopress.games.portalnomicon.board.track import CELLS
from ludopress.games.portalnomicon.data import Board, Cell, Space
from ludopress.games.portalnomicon.draw import palette as c
from ludopress.games.portalnomicon.draw import symbols
from ludopress.games.portalnomicon.draw.measures import CARD, MAZE, PITCH, centre
from ludopress.games.portalnomicon.draw.monuments import monuments
from ludopress.games.portalnomicon.draw.ornaments import ornaments, shrine
from ludopress.games.portalnomicon.draw.palette import Look
from ludopress.kit import (
    FULL_BLEED,
    Box,
    Group,
    Item,
    Outline,
    Shape,
    Shared,
    Stream,
    joined,
    line,
    linear,
    mix,
    place,
    rect,
)

_BRICK = (5.6, 2.8)


def masonry(look: Look) -> list[Item]:
    """The wall behind all that lies below the facade."""
    page = CARD.grown(FULL_BLEED)
    wall = Box(page.x, MAZE.y, page.width, page.bottom - MAZE.y)
    if look.low_ink:
        return []
    stream, (width, height) = Stream("masonry"), _BRICK
    tones: list[list[Outline]] = [[], [], []]
    for row in range(int(wall.height / height) + 1):
        for column in range(-1, int(wall.width / width) + 1):
            x, y = wall.x + (column + row % 2 / 2) * width, wall.y + row * height
            stream.choice(tones).append(rect(x + 0.15, y + 0.15, width - 0.3, height - 0.3))
    dusk = linear((0, wall.y), (0, wall.bottom), look.wall(-0.25), look.wall(-0.6))
    bricks = [
        Shape(joined(tone), look.wall(0.16), opacity=opacity)
        for tone, opacity in zip(tones, (0.2, 0.34, 0.5), strict=True)
    ]
    return [Shape(rect(*wall), dusk), *bricks]


def furniture(board: Board, look: Look) -> list[Item]:
    """Shrines and ornaments. They follow from the board, so every printing of it has the same."""
    stream = Stream(board.key)
    free = set(CELLS) - {space.cell for space in board.spaces}
    shrines: list[Item] = []
    for kind, (first, last) in enumerate(board.shrines, stream.below(3)):
        (left, top), (right, bottom) = centre(first), centre(last)
        box = Box(left, top, right - left, bottom - top).grown(PITCH / 2 - 0.7)
        shrines += shrine(box, kind, look, stream)
        free -= {(x, y) for x, y in free if first[0] <= x <= last[0] and first[1] <= y <= last[1]}
    return [*_standing(free, look, stream), *shrines]


def _standing(free: set[Cell], look: Look, stream: Stream) -> Iterator[Item]:
    large = stream.shuffled(monuments(look)) * 2
    for x, y in stream.shuffled(sorted(free)):
        if large and free >= (square := {(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)}):
            free = free - square
            yield place([large.pop()], *(side + PITCH / 2 for side in centre((x, y))))
    # Some of the wall stays bare, so that the track is what the eye finds first.
    small = stream.shuffled([*ornaments(look), None, None, None])
    for ornament, cell in zip(cycle(small), sorted(free)):
        if ornament:
            yield place([ornament], *centre(cell))


def links(board: Board) -> Iterator[tuple[Cell, Cell]]:
    for space in board.spaces:
        for ahead in space.next:
            yield space.cell, board.spaces[ahead].cell


def corridors(board: Board) -> Outline:
    return joined(line(centre(here), centre(ahead)) for here, ahead in links(board))


def track(board: Board, look: Look, trap: Shared) -> list[Item]:
    """The floor, a space on each cell, and an arrowhead on each link."""
    floor = corridors(board)
    edge = c.INK if look.low_ink else mix(look.wall(), "#000000", 0.6)
    items: list[Item] = [
        Shape(floor, stroke=edge, width=7.4 if look.low_ink else 8.4),
        Shape(floor, stroke=c.MORTAR, width=6.7),
        *_spaces(board, trap),
    ]
    for here, ahead in links(board):
        (x, y), (to_x, to_y) = centre(here), centre(ahead)
        items.append(place([symbols.link(_step(here, ahead))], (x + to_x) / 2, (y + to_y) / 2))
    return items


def _spaces(board: Board, trap: Shared) -> Iterator[Group]:
    arriving = Counter(ahead for _, ahead in links(board))
    for space in board.spaces:
        rejoins = arriving[space.cell] > 1
        symbol = trap if space.kind == "trap" else _symbol(board, space, rejoins=rejoins)
        yield place([symbol], *centre(space.cell))


def _symbol(board: Board, space: Space, *, rejoins: bool) -> Shared:
    ways = [_step(space.cell, board.spaces[ahead].cell) for ahead in space.next]
    if space.kind == "arrow":
        return symbols.fork(frozenset(ways))
    if rejoins:
        return symbols.rejoin(ways[0])
    return {
        "start": symbols.start,
        "empty": symbols.flagstone,
        "medallion": symbols.medallion,
        "portal": symbols.portal,
    }[space.kind]()


def _step(here: Cell, ahead: Cell) -> Cell:
    return ahead[0] - here[0], ahead[1] - here[1]
