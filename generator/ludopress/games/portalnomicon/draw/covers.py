"""Takes a board; says where its covers go, and draws the stencil through which they are painted."""

from ludopress.games.portalnomicon.data import Board
from ludopress.games.portalnomicon.draw import palette as c
from ludopress.games.portalnomicon.draw.measures import (
    CARD,
    MARK,
    PLAIN,
    Finish,
    TabletLayout,
    centre,
    square,
)
from ludopress.kit import Box, Item, Outline, Shape, joined, polygon, rect, text


def cover_boxes(board: Board, layout: TabletLayout, finish: Finish = PLAIN) -> list[Box]:
    """Over each block's numbers and each trap's mark. A card that folds prints no spikes."""
    boxes = [layout.numbers_box(block, finish.marks) for block in range(layout.blocks)]
    traps = [] if layout.folds else board.ids("trap")
    boxes += [square(centre(board.spaces[trap].cell), MARK * finish.marks) for trap in traps]
    return [box.grown(finish.overlap) for box in boxes]


def covers(board: Board, layout: TabletLayout, finish: Finish = PLAIN) -> Outline:
    return joined(rect(*box, 0.3) for box in cover_boxes(board, layout, finish))


def stencil(board: Board, layout: TabletLayout, name: str) -> list[Item]:
    """As large as a card, so that its edges line it up."""
    corners = joined(
        polygon((x, y), (x + dx, y), (x, y + dy))
        for x, dx in ((0, 5), (CARD.right, -5))
        for y, dy in ((0, 5), (CARD.bottom, -5))
    )
    note = c.PLAIN.but(size=9, weight=400)
    return [
        Shape(rect(*CARD), stroke=c.INK, width=0.2),
        Shape(corners, c.INK),
        Shape(covers(board, layout), "#d9d9d9", c.INK, 0.12),
        text(name, CARD.centre[0], 14, c.CARVED.but(size=15)),
        text("This way up. Cut out every grey window.", CARD.centre[0], 20, note),
        text("Line up all four corners with the card’s.", CARD.centre[0], 24.5, note),
    ]
