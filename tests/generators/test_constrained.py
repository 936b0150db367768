"""Decks, maps, tile sets and scattered spaces keep what was asked of them, for any seed."""

import math
from collections import Counter
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ludopress.base.problems import InputError
from ludopress.generators.decks import Limit, weighted_deck
from ludopress.generators.lattices import Lattice
from ludopress.generators.maps import Terrain, terrain_map
from ludopress.generators.scattering import scattered_jumps, scattered_spaces
from ludopress.generators.streams import Stream
from ludopress.generators.tilesets import tile_set

streams = st.integers(0, 10**6).map(Stream)
lattices = st.builds(
    Lattice, st.sampled_from(["square", "hex"]), st.integers(4, 8), st.integers(4, 7)
)
quickly = settings(max_examples=25)


@quickly
@given(streams, st.lists(st.integers(0, 3), min_size=8, max_size=8).filter(any), st.randoms())
def test_limits_that_some_deck_keeps_are_kept(stream, witness, rng):
    columns = [[rng.randint(0, most) for _ in witness] for most in (1, 1, 6)]
    totals = [sum(map(math.prod, zip(amounts, witness, strict=True))) for amounts in columns]
    limits = [Limit("x", c, n - 1, n + 1) for c, n in zip(columns, totals, strict=True)]
    copies = weighted_deck(stream, range(1, 9), sum(witness), limits=limits, most_alike=3)
    assert sum(copies) == sum(witness) and max(copies) <= 3
    for amounts, total in zip(columns, totals, strict=True):
        assert abs(sum(map(math.prod, zip(amounts, copies, strict=True))) - total) <= 1


def test_a_free_deck_follows_its_weights():
    for copies, chance in zip(
        weighted_deck(Stream(1), [1, 3, 6], 2000), (0.1, 0.3, 0.6), strict=True
    ):
        assert abs(copies - 2000 * chance) < 4 * math.sqrt(2000 * chance * (1 - chance))


def test_a_card_too_rare_to_come_up_is_found_when_a_limit_needs_it():
    crowns = Limit("crowns", [0, 1], 5, math.inf)
    assert weighted_deck(Stream(1), [1000, 0.001], 10, limits=[crowns])[1] >= 5


def test_an_impossible_limit_is_named():
    with pytest.raises(InputError, match=r"the cost cannot be at least 31: .* from 10 to 30"):
        weighted_deck(Stream(1), [1, 1], 10, limits=[Limit("the cost", [1, 3], 31, math.inf)])
    both = [Limit("swords", [1, 0], 6, math.inf), Limit("shields", [0, 1], 6, math.inf)]
    with pytest.raises(InputError, match=r"in which (swords|shields) is at least 6"):
        weighted_deck(Stream(1), [1, 1], 10, limits=both)
    with pytest.raises(InputError, match="cannot make 7 cards"):
        weighted_deck(Stream(1), [1, 1], 7, most_alike=3)


def touching(lattice, cell):
    """By distance on the page, which owes nothing to the lattice's own table of neighbours."""
    here = lattice.centre(cell)
    return {c for c in lattice.cells if abs(math.dist(here, lattice.centre(c)) - 1) < 1e-9}


@quickly
@given(streams, lattices)
def test_a_map_has_its_counts_and_spreads(stream, lattice):
    size = len(lattice.cells)
    wanted = {"sea": size // 3, "town": size // 8, "wood": size - size // 3 - size // 8}
    spreads = {"sea": "joined", "town": "apart", "wood": "patches"}
    laid = terrain_map(stream, lattice, [Terrain(k, n, spreads[k]) for k, n in wanted.items()])
    assert Counter(laid) == wanted
    sea, towns = (
        {cell for cell, kind in zip(lattice.cells, laid, strict=True) if kind == name}
        for name in ("sea", "town")
    )
    assert not any(touching(lattice, town) & towns for town in towns)
    reached = [min(sea)]
    for cell in reached:
        reached += touching(lattice, cell) & sea - set(reached)
    assert set(reached) == sea


def test_towns_can_be_packed_as_a_chessboard_but_no_tighter():
    lattice = Lattice("square", 8, 8)
    assert terrain_map(Stream(1), lattice, [Terrain("town", 32, "apart"), Terrain("x", 32)])
    with pytest.raises(InputError, match='33 cells of "town" with no two touching'):
        terrain_map(Stream(1), lattice, [Terrain("town", 33, "apart"), Terrain("x", 31)])


@quickly
@given(streams, lattices)
def test_tiles_match_along_every_seam(stream, lattice):
    tiles = tile_set(stream, lattice, [2, 2, 1, 1], most_alike=3)
    first, meeting = (-60 if lattice.shape == "hex" else -90), {}
    for cell, edges in zip(lattice.cells, tiles, strict=True):
        x, y = lattice.centre(cell)
        for side, kind in enumerate(edges):
            angle = math.radians(first + 360 * side / len(edges))
            middle = round(x + math.cos(angle) / 2, 3), round(y + math.sin(angle) / 2, 3)
            meeting.setdefault(middle, []).append(kind)
    assert all(kinds == [0] or kinds == kinds[:1] * 2 for kinds in meeting.values())
    turns = Counter(frozenset(e[n:] + e[:n] for n in range(len(e))) for e in tiles)
    assert max(turns.values()) <= 3


def test_even_a_rare_kind_of_edge_is_in_the_set():
    tiles = tile_set(Stream(1), Lattice("square", 3, 2), [1000, 0.001, 0.001])
    assert {kind for edges in tiles for kind in edges} == {0, 1, 2}


def test_too_few_different_tiles_are_counted_rightly():
    patterns = {frozenset(e[n:] + e[:n] for n in range(4)) for e in product((0, 1), repeat=4)}
    with pytest.raises(InputError, match=f"only {len(patterns)} different tiles"):
        tile_set(Stream(1), Lattice("square", 3, 3), [1, 1], most_alike=1)


@quickly
@given(streams, st.integers(0, 9), st.sets(st.integers(1, 29), max_size=8))
def test_jumps_and_spaces_take_only_free_spaces(stream, count, taken):
    centres = [(n % 6 * 10.0, n // 6 * 10.0) for n in range(31)]
    ends = [end for jump in scattered_jumps(stream, count, centres, 10, taken, []) for end in jump]
    for spaces, wanted in ((ends, 2 * count), (scattered_spaces(stream, count, 30, taken), count)):
        assert len(set(spaces)) == wanted and set(spaces) <= set(range(1, 30)) - taken
