"""Winding tracks, measured with plain geometry."""

from itertools import combinations, pairwise
from math import cos, dist, sin

import pytest

from ludopress.base.problems import InputError
from ludopress.generators.streams import Stream
from ludopress.generators.tracks import DETAIL, Track, track_faults, winding_track

UP = {"start": (20, 240), "end": (330, 20), "sides": (15, 340)}
DOWN = {"start": (100, 10), "end": (60, 300), "sides": (20, 120)}


def inside(point, outline):
    x, y = point
    edges = pairwise([*outline, outline[0]])
    crossed = (
        (ay > y) != (by > y) and x < ax + (bx - ax) * (y - ay) / (by - ay)
        for (ax, ay), (bx, by) in edges
    )
    return sum(crossed) % 2 == 1


@pytest.mark.parametrize(
    ("spaces", "step", "plan"),
    [(12, 50, UP), (30, 20, UP), (60, 20, UP), (100, 17, UP), (18, 30, DOWN), (40, 15, DOWN)],
)
@pytest.mark.parametrize("seed", range(3))
def test_spaces_are_even_apart_and_on_the_board(spaces, step, plan, seed):
    centres = winding_track(Stream(seed), spaces, step=step, **plan).centres
    assert (len(centres), centres[0], centres[-1]) == (spaces, plan["start"], plan["end"])
    assert all(0.85 * step < dist(a, b) < 1.02 * step for a, b in pairwise(centres))
    for (first, a), (second, b) in combinations(enumerate(centres), 2):
        assert second - first == 1 or dist(a, b) > step
    low, high = sorted((plan["start"][1], plan["end"][1]))
    left, right = plan["sides"]
    assert all(left - 1 <= x <= right + 1 and low - 1 <= y <= high + 1 for x, y in centres)


def test_cells_meet_and_each_holds_only_its_own_space():
    track = winding_track(Stream("cells"), 20, step=28, **DOWN)
    cells = [track.cell(space, 28) for space in range(20)]
    for space, cell in enumerate(cells):
        assert [n for n, centre in enumerate(track.centres) if inside(centre, cell)] == [space]
        assert dist(cell[0], cell[-1]) == pytest.approx(28, abs=0.05)
    for cell, following in pairwise(cells):
        assert (cell[DETAIL], cell[DETAIL + 1]) == (following[0], following[-1])


def test_a_seed_decides_the_road():
    first, again, other = (winding_track(Stream(seed), 40, step=20, **UP) for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize(
    ("spaces", "words"),
    [(1, "do not reach"), (5, "do not reach"), (190, "cannot wind"), (10**6, "cannot wind")],
)
def test_what_cannot_fit_is_refused(spaces, words):
    with pytest.raises(InputError, match=words):
        winding_track(Stream(1), spaces, step=20, **UP)


@pytest.mark.parametrize(
    ("radius", "points", "faults"),
    [(30, 33, []), (4, 9, ["a bend is too tight"]), (10, 49, ["spaces 0 and 5 are too close"])],
)
def test_planted_faults(radius, points, faults):
    angles = [n * 10 / DETAIL / radius for n in range(points)]
    ring = Track(tuple((radius * cos(angle), radius * sin(angle)) for angle in angles))
    assert list(track_faults(ring, 10)) == faults
