"""Covers hide what they should, judged on rendered pages."""

import numpy as np
import pytest

from ludopress.games.portalnomicon.draw.covers import stencil
from ludopress.games.portalnomicon.draw.measures import CREASE, HEIGHT, MAZE, WIDTH, TabletLayout
from ludopress.games.portalnomicon.draw.panels import snips
from ludopress.games.portalnomicon.draw.printer import Printer
from ludopress.kit import Page
from ludopress.printing.formats.pdf import pdf_bytes
from tests.support.pages import Rendered, page_texts
from tests.support.scratch import saved_edition

PIXELS = 10
"""To a millimetre."""


def pdf(scene):
    return pdf_bytes([Page(WIDTH, HEIGHT, scene)])


def grey(scene):
    return np.asarray(Rendered(pdf(scene), dpi=25.4 * PIXELS).image.convert("L"))


def hidden_ink(cover):
    """Wherever any sample card has a hidden mark."""
    fronts = Printer(saved_edition(), cover, low_ink=False).fronts
    marks = [item for card in saved_edition().data.samples for item in fronts.hidden(card)]
    return fronts, grey(marks) < 128


def test_the_stencil_overlaps_every_hidden_mark_by_1_6_mm():
    fronts, ink = hidden_ink("paint")
    windows = grey(stencil(saved_edition().data.boards[0], fronts.layout, "")) < 250
    assert ink.sum() > 10_000
    for axis in (0, 1):
        for shift in (-16, 16):
            assert windows[np.roll(ink, shift, axis)].all()


def test_folding_lays_every_number_face_down_on_a_flap_of_its_own():
    fronts, ink = hidden_ink("fold")
    rows, columns = np.nonzero(ink)
    assert columns.max() < (CREASE - 1) * PIXELS
    assert MAZE.x > 2 * CREASE, "the folded strip must not cover the track"
    cuts = np.array(snips(fronts.layout)) * PIXELS
    assert np.abs(np.unique(rows)[:, None] - cuts).min() > 2 * PIXELS
    assert set(np.searchsorted(cuts, rows)) == set(range(1, 17))


@pytest.mark.parametrize("blocks", range(4, 21))
def test_the_stencil_keeps_a_bridge_between_blocks(blocks):
    layout = TabletLayout(blocks, 4, folds=False)
    first, second, last = (layout.numbers_box(n).grown(1.6) for n in (0, 1, blocks - 1))
    assert second.y - first.bottom > 0.5
    assert last.bottom < HEIGHT - 3


@pytest.mark.parametrize("low_ink", [False, True])
def test_the_back_has_a_pattern_behind_every_number(low_ink):
    printer = Printer(saved_edition(), "paint", low_ink=low_ink)
    behind = grey(printer.cards(saved_edition().data.samples[:1])[0].back)[:, ::-1]
    for block in range(16):
        x, y, width, height = (round(n * PIXELS) for n in printer.fronts.layout.numbers_box(block))
        assert behind[y : y + height, x : x + width].std() > 12


@pytest.mark.parametrize(
    ("cover", "said", "unsaid"), [("paint", "2 in 3 traps", "roll"), ("fold", "On 1–4", "Scratch")]
)
def test_the_back_gives_the_rules_of_its_cover(cover, said, unsaid):
    (card,) = Printer(saved_edition(), cover, low_ink=False).cards(saved_edition().data.samples[:1])
    (text,) = page_texts(pdf(card.back))
    assert said in text
    assert not [sign for sign in (unsaid, "$", "{", "[", "**") if sign in text]


def test_an_answer_numbers_each_stop_with_its_turn():
    card = saved_edition().data.samples[0]
    answers = Printer(saved_edition(), "paint", low_ink=False).answers
    shorter = card._replace(solution=card.solution[:-1])
    full, cut = (grey(answers([one])[0].front) for one in (card, shorter))
    rows, columns = np.nonzero(full[70:, 150:] != cut[70:, 150:])
    # Without its last turn, the route stops short of the portal, at the map's top right.
    assert rows.min() < 5 * PIXELS
    assert columns.max() > 38 * PIXELS
