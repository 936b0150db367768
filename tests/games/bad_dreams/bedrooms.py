"""Editions of Bad Dreams for tests: the real one, and others on boards small enough to follow."""

import ludopress
from ludopress.games.bad_dreams.data import Board, Dream
from ludopress.generators.edition import new_edition
from tests.support.built_in import opened


def real_edition():
    return opened("bad-dreams").edition


def spec_with(**changes):
    return ludopress.load("bad-dreams", set=changes).values


def edition_on(board, **changes):
    return new_edition("bad-dreams", spec_with(**changes), Dream(board=board, rules=""))


def with_options(**changes):
    """The real board and rules text, without the wait for generating them again."""
    return new_edition("bad-dreams", spec_with(**changes), real_edition().data)


def ring(size, *, door, gateways, chords=()):
    """Spots 0 to size − 1 in a circle. The goal is spot ``size``, one step from ``door``."""
    paths = [(spot, (spot + 1) % size) for spot in range(size)]
    return Board(
        spots=((0, 0),) * (size + 1),
        paths=(*paths, *chords, (door, size)),
        start=0,
        goal=size,
        gateways=gateways,
    )


def walked(board, spot, steps, *, child, loose=False, behind=None, jumped=False):
    """Where a move can end, found by trying every walk as the rulebook tells it."""
    if spot == board.goal:
        return {spot} if child and (loose or steps == 0) else set()
    if steps == 0:
        return {spot}
    ends = set()
    for a, b in board.paths:
        for here, there in ((a, b), (b, a)):
            if here == spot and there != behind:
                ends |= walked(board, there, steps - 1, child=child, loose=loose, behind=spot)
    if spot in board.gateways and not jumped:
        for other in set(board.gateways) - {spot}:
            ends |= walked(board, other, steps, child=child, loose=loose, jumped=True)
    return ends
