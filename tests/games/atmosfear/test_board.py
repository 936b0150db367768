"""The generated board: its checks, its connections in every order, and its seams on paper."""

import math
from itertools import combinations, permutations, product
from random import Random

import pytest

from ludopress.games.atmosfear.board import geometry
from ludopress.games.atmosfear.board.assembled import assemble, from_bits, new_atlas
from ludopress.games.atmosfear.board.checks import headstone_turns, paper_faults, play_faults
from ludopress.games.atmosfear.board.provinces import new_side
from ludopress.games.atmosfear.data import Side, Square
from ludopress.games.atmosfear.draw.board import province_piece
from ludopress.games.atmosfear.spec import Span
from ludopress.kit import Edition, Stream, placement
from tests.support.atmosfear import edition, laid_out
from tests.support.matrices import quick

EVERY_FLIP = [flips for count in range(7) for flips in combinations(range(6), count)]


def faults(side, *, reverse=False, **limits):
    limits = edition().spec.provinces.model_copy(update=limits)
    found = [*play_faults(side, limits, reverse=reverse), *paper_faults(side, limits)]
    return " | ".join(fault.limit for fault in found)


def front():
    return edition().data.provinces[0].front


def changed(side, chosen, **fields):
    squares = [
        s.model_copy(update=fields) if n in chosen else s for n, s in enumerate(side.squares)
    ]
    return side.model_copy(update={"squares": tuple(squares)})


@pytest.mark.parametrize(("seed", "reverse"), list(product(range(6), (False, True))))
def test_any_seed_gives_a_side_that_passes(seed, reverse):
    side = new_side(edition().spec.provinces, Stream(seed), reverse=reverse)
    assert faults(side, reverse=reverse) == ""


def test_each_check_fails_on_a_planted_fault():
    side = front()
    port, plain = side.left[0], side.of_kind("plain")[-1]
    x, y = side.squares[port].at
    cut_off = side.model_copy(update={"links": tuple(k for k in side.links if port not in k)})
    shortcut = side.model_copy(update={"links": (*side.links, (port, side.right[0]))})
    headstone_near = side.model_copy(
        update={"links": (*side.links, (0, *side.of_kind("headstone")))}
    )
    planted = {
        "joined to the Ring Road": faults(cut_off),
        "2 loops": faults(shortcut),
        "a width of": faults(shortcut),
        "steps away": faults(headstone_near),
        "turns away": faults(headstone_near),
        "1 to 2 squares": faults(side, squares=Span(min=1, max=2)),
        "6 keystone squares": faults(changed(side, [plain], kind="keystone")),
        "1 hole squares": faults(changed(side, side.of_kind("hole"), kind="plain")),
        "sewers that all lead": faults(changed(side, [port], sewer=True)),
        "a skull in the sewers": faults(changed(side, side.of_kind("skull"), sewer=False)),
        "all sewer": faults(side, reverse=True),
        "tracks that meet": faults(changed(side, [port], at=(x + 1, y - 1))),
        "clear of the edge": faults(changed(side, [plain], at=(0, geometry.BOTTOM - 3))),
        "stand apart": faults(changed(side, [plain], at=side.squares[0].at)),
    }
    assert faults(side) == ""
    assert [limit for limit, found in planted.items() if limit not in found] == []


def test_turns_to_a_headstone_agree_with_closed_forms():
    def track(*links):
        squares = [Square(at=(0, 0))] * 2 + [Square(at=(0, 0), kind="headstone")]
        return Side(squares=squares, links=links, left=(), right=(), landmark=(0, 0))

    # On a line, one face in six hits from anywhere; on a triangle, two do.
    assert headstone_turns(track((0, 1), (1, 2))) == 6
    assert headstone_turns(track((0, 1), (1, 2), (0, 2))) == 3


def reached(neighbours, start):
    seen, waiting = {start}, [start]
    while waiting:
        waiting += (new := set(neighbours[waiting.pop()]) - seen)
        seen |= new
    return seen


def unreachable(atlas, order, turned):
    """The zones in which some square cannot be walked to."""
    board = assemble(atlas, order, turned)
    return [
        zone
        for zone, bits in atlas.zones.items()
        if reached(board.routes(zone).neighbours, board.face(0).first)
        != set(from_bits(bits & board.in_play))
    ]


def test_all_720_orders_are_connected():
    atlas, luck = new_atlas(edition().data.provinces), Random(1)
    for order in permutations(range(6)):
        assert unreachable(atlas, order, luck.choice(EVERY_FLIP)) == []


@pytest.mark.slow
def test_all_720_orders_are_connected_with_any_provinces_turned_over():
    atlas = new_atlas(edition().data.provinces)
    for order, turned in product(permutations(range(6)), EVERY_FLIP):
        assert unreachable(atlas, order, turned) == []


def test_a_broken_province_is_not_connected():
    first, *rest = edition().data.provinces
    broken = first.model_copy(update={"front": front().model_copy(update={"links": ()})})
    assert len(unreachable(new_atlas([broken, *rest]), range(6), ())) == 3


@pytest.mark.parametrize("order", [range(6), (4, 1, 5, 0, 3, 2)])
def test_squares_that_play_as_neighbours_lie_side_by_side_on_the_table(order):
    board = assemble(new_atlas(edition().data.provinces), order, (1, 3))
    where = {n: geometry.ring_centre(n) for n in range(24)}
    where |= {24 + n: geometry.home_centre(n + 1) for n in range(6)}
    for slot, colour in enumerate(order):
        side, first, _ = board.face(colour)
        turn = placement(angle=60 * slot)
        where |= {n: turn.apply(*square.at) for n, square in enumerate(side.squares, first)}
    assert len(board.seams) == 12
    assert all(17 < math.dist(where[a], where[b]) < 26 for a, b in board.links)


def gaps_at_seams(picture, dpi=50):
    """The crossings at which the paper is dark, on either side, where track should be."""
    x, y = geometry.centre((geometry.CROSSING_ROWS[1][0], 0))
    mirrored = geometry.over_seam((x, y))
    spots = [(x + (mirrored[0] - x) * t, y + (mirrored[1] - y) * t) for t in (0.46, 0.54)]
    spots += [(0, geometry.TOP + beyond) for beyond in (-0.8, 0.8)]
    grey = picture.convert("L")

    def brightness(slot, spot):
        at = placement(geometry.RIM, geometry.RIM, angle=60 * slot).apply(*spot)
        return grey.getpixel(tuple(int(mm * dpi / 25.4) for mm in at))

    return [slot for slot in range(6) if any(brightness(slot, spot) < 80 for spot in spots)]


@pytest.mark.parametrize(
    ("order", "turned"), quick([(range(6), ()), ((4, 1, 5, 0, 3, 2), (0, 1, 3))], 1)
)
def test_tracks_meet_when_the_printed_pieces_are_laid_out(order, turned):
    assert gaps_at_seams(laid_out(edition(), order, turned)) == []


def test_a_track_that_stops_short_is_seen_on_paper():
    real = edition()
    first, *rest = real.data.provinces
    short = first.model_copy(update={"front": front().model_copy(update={"left": ()})})
    data = real.data.model_copy(update={"provinces": (short, *rest)})
    piece = province_piece(Edition(real.spec, data, {}, real.stored), 0, False)
    assert gaps_at_seams(laid_out(real, range(6), pieces={0: piece})) == [0]
