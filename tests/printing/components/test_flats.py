"""Tokens, tiles, spinners and screens, judged from their printed pixels."""

import math

import numpy as np
import pytest

from ludopress.kit import (
    InputError,
    Sector,
    assembly_steps,
    card,
    polar,
    screen,
    spinner,
    tile,
    token,
)
from tests.support.matrices import quick
from tests.support.pages import Rendered, page_texts
from tests.support.proofs import flood, mask, pdf

RED, BLUE, GREEN = "#ff0000", "#0000ff", "#00aa00"


@pytest.mark.parametrize(
    ("shape", "area"), quick([("round", math.pi * 11.5**2), ("hex", math.sqrt(3) / 2 * 22.6**2)])
)
def test_a_shaped_token_paints_a_rim_beyond_its_cut_and_no_more(shape, area):
    part = token("coin", flood(RED, 20, 24), flood(BLUE, 20, 24), shape=shape)
    back = Rendered(pdf([part]), 1).image
    assert mask(back, BLUE).sum() / 100 == pytest.approx(area, rel=0.03)


@pytest.mark.parametrize("shape", ["round", "square", "hex"])
def test_hidden_tokens_are_alike_from_behind_and_lie_behind_their_fronts(shape):
    def sides(colour):
        data = pdf(
            [token("find", flood(colour, 20, 24), flood(BLUE, 20, 24), shape=shape, count=3)]
        )
        return (Rendered(data, page, dpi=100).image for page in (0, 1))

    (front, back), (_, other_back) = sides(RED), sides(GREEN)
    assert back.tobytes() == other_back.tobytes()
    seen_through = mask(back, BLUE)[:, ::-1]
    assert (mask(front, RED) & seen_through).sum() > 0.97 * mask(front, RED).sum() > 0


def test_a_hex_tile_is_regular_and_as_wide_as_its_size():
    numbers = tile("land", [], size=40, shape="hex").outline.numbers
    corners = np.reshape(numbers, (6, 2))
    sides = np.linalg.norm(corners - np.roll(corners, 1, axis=0), axis=1)
    assert sides == pytest.approx([40 / math.sqrt(3)] * 6)
    assert (corners[:, 0].min(), corners[:, 0].max()) == pytest.approx((0, 40), abs=1e-6)


def test_an_unknown_shape_is_named():
    with pytest.raises(InputError, match='did you mean "round"'):
        token("coin", [], shape="rond")


def test_a_spinners_sectors_take_their_share_of_the_turn_clockwise_from_the_top():
    weights = {RED: 1, GREEN: 2, BLUE: 5}
    dial = spinner("dial", [Sector(weight=w, colour=c) for c, w in weights.items()], rim="#123456")
    page = Rendered(pdf([dial]))
    rim = np.argwhere(mask(page.image, "#123456"))
    y, x = (rim.min(axis=0) + rim.max(axis=0)) / 20
    seen = ["#" + bytes(page.at(*polar(x, y, 30, n / 2 - 90))).hex() for n in range(720)]
    assert [colour for colour in dict.fromkeys(seen) if colour in weights] == list(weights)
    for colour, weight in weights.items():
        assert seen.count(colour) / 720 == pytest.approx(weight / 8, abs=0.005)


def test_a_spinner_prints_every_label():
    labels = [f"Result{n}" for n in range(12)]
    (text,) = page_texts(pdf([spinner("dial", list(map(Sector, labels)))]))
    assert all(label in text for label in labels)


@pytest.mark.parametrize(
    ("sectors", "size", "cause"),
    [
        ([Sector("a")], 80, "lacks sectors"),
        ([Sector("a"), Sector("b", weight=0)], 80, "lacks sectors"),
        ([Sector("a"), Sector("b")], 20, "too small for a paper clip"),
        ([Sector("a"), Sector("far too long " * 9)], 80, "does not fit its sector"),
    ],
)
def test_a_spinner_that_would_not_work_is_refused(sectors, size, cause):
    with pytest.raises(InputError, match=cause):
        spinner("dial", sectors, size=size)


def test_a_screen_is_scored_where_its_wings_begin():
    slab = screen("slab", flood(RED, 160, 60), size=(160, 60), wing=35)
    red = mask(Rendered(pdf([slab])).image, RED)
    (top, left), (bottom, right) = np.argwhere(red).min(axis=0), np.argwhere(red).max(axis=0)
    scored = np.flatnonzero(red[top:bottom, left:right].mean(axis=0) < 0.6) / 10
    assert set(scored.round()) == {35, 125}
    with pytest.raises(InputError, match="cannot have wings"):
        screen("slab", [], size=(160, 60), wing=80)


def test_each_kind_gives_its_step_of_assembly_once():
    parts = [card("a", []), token("b", []), card("c", []), tile("d", [], size=30, count=0)]
    assert [step.split(":")[0] for step in assembly_steps(parts)] == ["**Cards", "**Tokens"]
