"""Takes a board; says where its covers go, and draws the stencil through which they are painted."""

from ludopress.games.portalnomicon.art import palette as c
from ludopress.games.portalnomicon.art.measures import (
    CARD,
    MARK,
    OVERLAP,
    TabletLayout,
    centre,
    square,
)
from ludopress.games.portalnomicon.data import Board
from ludopress.kit import Box, Item, Outline, Shape, joined, polygon, rect, text


def hidden_boxes(board: Board, layout: TabletLayout) -> list[Box]:
    """Round each block's numbers and each trap's mark. They are the same on every card."""
    blocks = [layout.numbers_box(block) for block in range(layout.blocks)]
    return blocks + [square(centre(board.spaces[trap].cell), MARK) for trap in board.ids("trap")]


def covers(
    board: Board, layout: TabletLayout, overlap: float = OVERLAP, *, traps: bool = True
) -> Outline:
    """A card that folds prints no spikes, so only its tablet is hidden."""
    boxes = hidden_boxes(board, layout)[: None if traps else layout.blocks]
    return joined(rect(*box.grown(overlap), 0.3) for box in boxes)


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
