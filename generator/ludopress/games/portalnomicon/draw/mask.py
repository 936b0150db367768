"""Takes a board; draws the plates that a press lays over its cards: the mask and the overprint."""

from ludopress.games.portalnomicon.data import Board, Kind
from ludopress.games.portalnomicon.draw import palette as c
from ludopress.games.portalnomicon.draw import symbols
from ludopress.games.portalnomicon.draw.covers import covers
from ludopress.games.portalnomicon.draw.measures import TabletLayout, centre, talisman_at
from ludopress.kit import Group, Item, Outline, circle, joined, place

_DISCS: dict[Kind, tuple[float, float]] = {
    "empty": (0, 1.9),
    "medallion": (0, 1.9),
    "arrow": (0, 1.5),
    "portal": (0, 1.5),
    "start": (-1.5, 1.5),
}
"""How far below its space's centre each lies, and its radius. They hide nothing, and are there to
be scratched; so they leave enough in sight to tell the space's kind."""


def mask(board: Board, layout: TabletLayout, talismans: int) -> Outline:
    discs = [circle(*talisman_at(n), 2.2) for n in range(talismans)]
    for space in board.spaces:
        if space.kind != "trap":
            (x, y), (drop, radius) = centre(space.cell), _DISCS[space.kind]
            discs.append(circle(x, y + drop, radius))
    return covers(board, layout) + joined(discs)


def overprint(board: Board, layout: TabletLayout) -> list[Item]:
    """An eye on each number, and a skull on each trap. The discs stay plain silver, so that a
    player sees at a glance which have been scratched."""
    eye = symbols.eye(3.6, c.WHITE, c.BLOOD, c.INK)
    spots = (layout.at(block, n) for block in range(layout.blocks) for n in range(layout.size))
    traps = (centre(board.spaces[trap].cell) for trap in board.ids("trap"))
    items = [*(place(eye, *at) for at in spots), *(place([symbols.pit()], *at) for at in traps)]
    return [Group(items, clip=covers(board, layout))]
