"""Rings and maps, checked by geometry that shares nothing with their generators."""

from fractions import Fraction
from itertools import combinations, pairwise, product
from math import dist, sqrt
from random import Random

import pytest

from ludopress.base.problems import InputError
from ludopress.generators.networks import Network, Wanted, network_of
from ludopress.generators.rings import ring_of
from ludopress.generators.streams import Stream
from ludopress.printing.layout.geometry import Box

SIZE, LABEL = 262 + 232j, 3.4


def wanted(count, links=(), more=0, pinned=None):
    names = [f"P{n}" for n in range(count)]
    return Wanted(names, SIZE, pinned or {}, [(a, b, 1) for a, b in links], more, LABEL)


def xy(point):
    return point.real, point.imag


def meet(one, other):
    """By Cramer's rule, in exact numbers."""
    (ax, ay), (bx, by), (cx, cy), (dx, dy) = (map(Fraction, xy(p)) for p in (*one, *other))
    if not (whole := (bx - ax) * (dy - cy) - (by - ay) * (dx - cx)):
        return False
    along = ((cx - ax) * (dy - cy) - (cy - ay) * (dx - cx)) / whole
    across = ((cx - ax) * (by - ay) - (cy - ay) * (bx - ax)) / whole
    return 0 < along < 1 and 0 < across < 1


def faults_of(network):
    points, radius, found = list(map(xy, network.points)), network.radius, set()
    reached = {0}
    for _ in points:
        reached |= {end for link in network.links if reached & set(link) for end in link}
    if len(reached) < len(points):
        found.add("cut off")
    if any(meet(a, b) for a, b in combinations(network.lines, 2)):
        found.add("crossing")
    discs = [(p, radius) for p in points] + [(xy(label), LABEL) for label in network.labels]
    if any(dist(a, b) < r + s for (a, r), (b, s) in combinations(discs, 2)):
        found.add("covered")
    if not all(r <= x <= SIZE.real - r and r <= y <= SIZE.imag - r for (x, y), r in discs):
        found.add("off the board")
    for number, (link, (start, end)) in enumerate(zip(network.links, network.lines, strict=True)):
        along = [xy(start + (end - start) * n / 40) for n in range(41)]
        others = (disc for n, disc in enumerate(discs) if n not in (*link, len(points) + number))
        if any(dist(at, centre) < r + 1.8 for centre, r in others for at in along):
            found.add("run through")
    usual = sqrt(SIZE.real * SIZE.imag / len(points))
    inside = product(range(30, 240, 10), range(30, 210, 10))
    emptiest = max(min(dist(at, point) for point in points) for at in inside)
    if min(dist(a, b) for a, b in combinations(points, 2)) < 0.55 * usual or emptiest > 1.1 * usual:
        found.add("uneven")
    return found


def a_map(seed, most):
    """One is generated whole; and then another from its links alone, under other numbers."""
    rng = Random(seed)
    count = rng.randint(6, most)
    links = rng.randint(count - 1, 2 * count - 4)
    first = network_of(Stream(seed), wanted(count, more=links))
    assert (faults_of(first), len(set(first.links))) == (set(), links)
    order = rng.sample(range(count), count)
    given = [(order[a], order[b]) for a, b in first.links]
    second = network_of(Stream(-seed), wanted(count, given))
    assert (faults_of(second), list(second.links)) == (set(), given)


@pytest.mark.parametrize("seed", range(1, 7))
def test_a_map_is_joined_even_and_clear(seed):
    a_map(seed, 20)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(100, 200))
def test_so_are_a_hundred_larger_ones(seed):
    a_map(seed, 36)


def test_those_checks_can_fail():
    points = [30 + 30j, 200 + 200j, 30 + 200j, 200 + 30j, 120 + 122j, 5 + 40j]
    lines = [(points[0], points[1]), (points[2], points[3])]
    bad = Network(points, 15, [(0, 1), (2, 3)], lines, [115 + 115j] * 2)
    wrong = {"cut off", "crossing", "covered", "off the board", "run through", "uneven"}
    assert faults_of(bad) == wrong


def test_a_seed_gives_one_map_and_another_seed_another():
    maps = [network_of(Stream(seed), wanted(9, [(0, 1)], 12)) for seed in (1, 1, 2)]
    assert maps[0] == maps[1] != maps[2]


def test_given_places_stay_and_twin_links_lie_apart():
    pinned = {0: 0.5 + 0.5j, 1: 0.2 + 0.8j}
    found = network_of(Stream(1), wanted(9, [(0, 1), (1, 0)], 11, pinned))
    assert found.points[:2] == [131 + 116j, 52.4 + 185.6j]
    assert faults_of(found) == set() and abs(found.lines[0][0] - found.lines[1][0]) > 7


SQUARE = {0: 0.1 + 0.1j, 1: 0.9 + 0.1j, 2: 0.9 + 0.9j, 3: 0.1 + 0.9j}


def test_links_may_cross_where_the_designer_has_placed_them():
    found = network_of(Stream(1), wanted(4, [(0, 2), (1, 3), (0, 1)], pinned=SQUARE))
    assert faults_of(found) - {"uneven"} <= {"crossing", "run through"}
    assert abs(found.labels[0] - found.labels[1]) > 2 * LABEL


@pytest.mark.parametrize(
    ("demand", "said"),
    [
        (wanted(10, more=8), "it takes 9 links to join 10 places"),
        (wanted(4, [(0, 1), (2, 3)]), 'no link leads from "P0" to "P2" and "P3"'),
        (wanted(5, combinations(range(5), 2)), "10 links between 5 places must cross"),
        (wanted(6, product(range(3), range(3, 6))), r"no clear map was found: .* crosses the link"),
        (wanted(10, more=24), "24 links are wanted, but only"),
        (wanted(95, more=120), "95 places of at least 22mm do not fit"),
        (wanted(2, [(0, 1)], pinned={0: 0.5j, 1: 0.52j}), '"P0" and "P1" lie too close'),
        (wanted(3, [(0, 2), (0, 1)], pinned={0: 0, 1: 0.5, 2: 1}), 'runs into "P1"'),
    ],
)
def test_an_impossible_demand_is_named(demand, said):
    with pytest.raises(InputError, match=said):
        network_of(Stream(1), demand)


@pytest.mark.parametrize("count", [8, 9, 13, 20, 31, 40, 52])
def test_a_ring_is_closed_and_its_spaces_only_touch(count):
    boxes = [Box(*box) for box in ring_of(count, (0, 0, 348, 238))]
    assert len(boxes) == count and not any(a.overlaps(b) for a, b in combinations(boxes, 2))
    assert all(a.grown(0.01).overlaps(b) for a, b in pairwise([*boxes, boxes[0]]))
    hole = (348 - 2 * boxes[0].width) * (238 - 2 * boxes[0].width)
    assert sum(box.width * box.height for box in boxes) == pytest.approx(348 * 238 - hole)
    assert (boxes[0].x, boxes[0].bottom) == (0, 238) and boxes[1].y < boxes[0].y


def test_the_corners_are_those_that_were_asked_for():
    boxes = [Box(*box) for box in ring_of(16, (0, 0, 300, 200), [2, 5, 11, 14])]
    corners = [(1, 199), (1, 1), (299, 1), (299, 199)]
    at = [n for x, y in corners for n, box in enumerate(boxes) if box.overlaps(Box(x, y, 0.1, 0.1))]
    assert at == [2, 5, 11, 14]
