"""Reads and changes the learned bot's weights, by the options that they are for."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from ludopress.rules.balance.lab import Numbers
from ludopress.rules.playing.engine import Playable
from ludopress.rules.playing.machine import Machine
from ludopress.rules.values import CARD

_BARRED = 1000.0


@lru_cache(maxsize=8)
def _shape(game: Playable) -> tuple[list[range], int, int]:
    """Each site's rows for the values of its options; how many rows there are; and their width."""
    layout = game.compiled.layout
    tables, constants = layout.site_tables(), layout.constants()
    starts = zip(tables["site_row"], tables["site_traits"], tables["site_kinds"], strict=False)
    rows = [range(row + 1 + traits, row + 1 + traits + kinds) for row, traits, kinds in starts]
    return rows, constants["ROWS"], constants["INPUTS"]


def rows_of(game: Playable, sites: Iterable[int], faces: Iterable[int] | None = None) -> Numbers:
    """Of every option at these sites, or only of these cards."""
    (rows, count, _), wanted = _shape(game), None if faces is None else list(faces)
    found = [rows[site] if wanted is None else [rows[site][n] for n in wanted] for site in sites]
    return np.array([row % count for some in found for row in some], int)


def card_sites(game: Playable) -> list[int]:
    return [number for number, site in enumerate(game.code.sites) if site.sort == CARD]


def barred(game: Playable, weights: bytes, rows: Numbers) -> bytes:
    """A bot that takes those options only when it has no other."""
    machine = _loaded(game, weights)
    np.asarray(machine["W", "shunned"])[rows] = _BARRED
    return bytes(machine.span("W"))


def carried_over(old: Playable, weights: bytes, new: Playable, changed: Iterable[int]) -> bytes:
    """For a game that differs in numbers alone, with what it knew of the changed cards forgotten.
    Empty if the weights do not fit."""
    if _shape(old) != _shape(new):
        return b""
    machine, rows = _loaded(old, weights), rows_of(old, card_sites(old), changed)
    np.asarray(machine["W", "weights"]).reshape(_shape(old)[1:])[rows] = 0
    return bytes(machine.span("W"))


def _loaded(game: Playable, weights: bytes) -> Machine:
    machine = game.machine(thinks=True)
    machine.span("W")[:] = weights
    return machine
