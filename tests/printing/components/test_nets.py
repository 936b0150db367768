"""Dice, standees and boxes, folded in three dimensions from their printed lines."""

import math
from collections import Counter
from itertools import combinations, pairwise

import numpy as np
import pytest

from ludopress.kit import (
    InputError,
    Page,
    Shape,
    die_net,
    die_stickers,
    inventory,
    open_box,
    rect,
    standee,
    tuck_box,
)
from ludopress.printing.formats.pdf import pdf_bytes
from tests.support.folding import fold, panels
from tests.support.pages import Rendered
from tests.support.proofs import flood, mask, pdf

COLOURS = ["#ff0000", "#00ff00", "#0000ff", "#ffff00", "#ff00ff", "#00ffff"]
HAT = "#102030"


def hatted(colour, width, height):
    """A face whose top is told from its foot."""
    return [*flood(colour, width, height), Shape(rect(0, 0, width, height / 4), HAT)]


def colour_finder(part):
    page = Rendered(pdf_bytes([Page(part.width, part.height, part.front)]), dpi=100)
    return lambda point: "#" + bytes(page.at(*point)).hex()


def edges(leaf):
    corners = list(map(tuple, leaf.corners))
    return [frozenset(pair) for pair in zip(corners, corners[1:] + corners[:1], strict=True)]


def is_wall(leaf):
    return len(set(leaf.flat[:, 0])) == len(set(leaf.flat[:, 1])) == 2


def lies_on(flap, wall):
    low, high = wall.corners.min(axis=0), wall.corners.max(axis=0)
    return bool(((flap.corners >= low - 0.01) & (flap.corners <= high + 0.01)).all())


def hat_of(leaf, colour_at):
    """Where in space the top of a wall's picture is."""
    middle = leaf.flat.mean(axis=0)
    sides = (leaf.flat + np.roll(leaf.flat, 1, axis=0)) / 2
    (top,) = (side for side in sides if colour_at(middle + (side - middle) * 0.8) == HAT)
    return leaf.moved([top])[0]


@pytest.mark.parametrize("size", [12, 20, 33.3])
def test_a_die_folds_into_a_cube_with_every_face_once(size):
    die = die_net("die", [flood(colour, size, size) for colour in COLOURS], size=size)
    colour_at = colour_finder(die)
    faces = {colour_at(leaf.flat.mean(axis=0)): leaf for leaf in fold(die) if is_wall(leaf)}
    assert sorted(faces) == sorted(COLOURS)
    corners = np.concatenate([face.corners for face in faces.values()])
    assert len(set(map(tuple, corners))) == 8
    assert np.ptp(corners, axis=0) == pytest.approx([size] * 3)
    for number, colour in enumerate(COLOURS):
        face, opposite = faces[colour], faces[COLOURS[5 - number]]
        outwards = (face.corners.mean(axis=0) - corners.mean(axis=0)) / (size / 2)
        assert face.normal == pytest.approx(outwards, abs=1e-3)
        assert face.normal == pytest.approx(-np.array(opposite.normal))


def test_every_edge_of_a_die_is_one_fold_or_one_glued_tab():
    die = die_net("die", [[]] * 6)
    leaves = fold(die)
    walls = [leaf for leaf in leaves if is_wall(leaf)]
    tabs = [leaf for leaf in leaves if not is_wall(leaf)]
    cube = {edge for wall in walls for edge in edges(wall)}
    ends = list(zip(die.folds.numbers[::2], die.folds.numbers[1::2], strict=True))
    closed = Counter()
    for hinge in zip(ends[::2], ends[1::2], strict=True):
        wall = next(w for w in walls if set(hinge) <= set(map(tuple, w.flat)))
        closed[frozenset(map(tuple, wall.moved(hinge)))] += 1
    assert closed == dict.fromkeys(cube, 1)
    assert (len(cube), len(tabs)) == (12, 7)
    assert all(sum(lies_on(tab, wall) for wall in walls) == 1 for tab in tabs)


def test_a_die_keeps_each_face_for_other_uses_and_counts_at_its_folded_size():
    die = die_net("die", [flood(colour, 18, 18) for colour in COLOURS], size=18, count=3)
    shown = [Rendered(pdf_bytes([face]), dpi=50).at(9, 9) for face in die.faces]
    assert ["#" + bytes(colour).hex() for colour in shown] == COLOURS
    assert inventory([die]) == [("die", "die", (18, 18), 3)]


def test_stickers_print_each_face_once_at_the_stickers_size():
    faces = [[Shape(rect(0, 0, 20, 20), colour)] for colour in COLOURS]
    image = Rendered(pdf([die_stickers("stickers", faces, sticker=12)]), dpi=127).image
    for colour in COLOURS:
        assert np.ptp(np.argwhere(mask(image, colour)), axis=0) / 5 == pytest.approx(
            [12, 12], abs=0.6
        )


@pytest.mark.parametrize("make", [die_net, die_stickers])
def test_a_die_needs_six_faces(make):
    with pytest.raises(InputError, match="has 5 faces"):
        make("die", [[]] * 5)


def test_a_standee_closes_into_a_tent_and_is_upright_on_both_sides():
    width, height, base = 22, 34, 16
    part = standee("imp", hatted("#ff0000", 22, 34), hatted("#0000ff", 22, 34), base=base)
    lean = math.degrees(math.asin(base / 2 / height))
    creases = sorted(set(part.folds.numbers[1::2]))
    leaves = fold(part, lambda a, b: 180 - 2 * lean if abs(a[1] - creases[1]) < 0.01 else 90 + lean)
    colour_at = colour_finder(part)
    walls = {colour_at(leaf.flat.mean(axis=0)): leaf for leaf in leaves if is_wall(leaf)}
    front, back, floor = walls["#ff0000"], walls["#0000ff"], walls["#ffffff"]
    assert len({tuple(c.round(1)) for leaf in walls.values() for c in leaf.corners}) == 6
    assert hat_of(front, colour_at) == pytest.approx(hat_of(back, colour_at), abs=0.01)

    def altitude(points):
        return (floor.corners[0] - points) @ floor.normal

    assert altitude(hat_of(front, colour_at)) == pytest.approx(math.sqrt(34**2 - 8**2), abs=0.05)
    (tab,) = (leaf for leaf in leaves if not is_wall(leaf))
    assert altitude(tab.corners) == pytest.approx([0] * 4, abs=0.05)
    assert part.size == (width, height)


def test_a_standee_that_would_topple_is_refused():
    with pytest.raises(InputError, match="would not stand"):
        standee("imp", [], base=3)


@pytest.mark.parametrize("cards", [1, 54, 120])
def test_a_tuck_box_closes_round_its_deck(cards):
    leaves = fold(tuck_box("box", [], cards=cards, size=(63, 88), thickness=0.3))
    walls = [leaf for leaf in leaves if is_wall(leaf)]
    assert len({wall.normal for wall in walls}) == len(walls) == 6
    inside = sorted(np.ptp(np.concatenate([leaf.corners for leaf in leaves]), axis=0))
    for room, deck in zip(inside, [cards * 0.3, 63, 88], strict=True):
        assert deck + 1 <= room <= max(deck + 2, 6.01)
    flaps = [leaf for leaf in leaves if not is_wall(leaf)]
    assert len(flaps) == 7
    assert all(any(lies_on(flap, wall) for wall in walls) for flap in flaps)


def test_an_open_box_has_a_floor_and_four_upright_walls_in_order():
    arts = [hatted(colour, (60, 40)[n % 2], 30) for n, colour in enumerate(COLOURS[:4])]
    box = open_box("well", arts, size=(60, 40, 30))
    colour_at, leaves = colour_finder(box), fold(box)
    walls = {colour_at(leaf.flat.mean(axis=0)): leaf for leaf in leaves if is_wall(leaf)}
    floor = walls.pop("#ffffff")
    for wall in walls.values():
        assert (floor.corners[0] - hat_of(wall, colour_at)) @ floor.normal == pytest.approx(30)
    # Seen from outside with the floor down, the next wall is on the right.
    for colour, following in pairwise(COLOURS[:4]):
        right = np.cross(walls[colour].normal, floor.normal)
        assert walls[following].normal == pytest.approx(right)
    tabs = [leaf for leaf in leaves if not is_wall(leaf)]
    assert [any(lies_on(tab, wall) for wall in walls.values()) for tab in tabs] == [True] * 4


@pytest.mark.parametrize(
    "part",
    [
        die_net("die", [[]] * 6),
        tuck_box("box", [], cards=10),
        open_box("well", [[]], size=(30, 50, 45)),
        standee("imp", []),
    ],
    ids=lambda part: part.name,
)
def test_no_two_panels_of_a_net_claim_the_same_paper(part):
    assert part.outline.verbs.count("M") == 1
    assert part.outline.bounds() == pytest.approx((0, 0, part.width, part.height))
    for first, second in combinations(map(np.array, panels(part)), 2):
        # Convex shapes are apart if the line of some edge runs between them.
        sides = np.concatenate([shape - np.roll(shape, 1, axis=0) for shape in (first, second)])
        a, b = (shape @ (sides[:, ::-1] * (1, -1)).T for shape in (first, second))
        assert ((a.max(0) <= b.min(0) + 0.05) | (b.max(0) <= a.min(0) + 0.05)).any()
