"""The brush's strokes, against the shapes that they stand for."""

from ludopress.kit import Box, Brush, Shape, bled, line

INK, RED = "#101010", "#ff0000"
BRUSH = Brush(INK, edge=1, line=0.5)
DASH = line((0, 0), (9, 0))


def test_strokes_take_the_brushs_ink_and_widths_unless_given_others():
    assert BRUSH.inked(DASH, RED) == Shape(DASH, RED, INK, 1)
    assert BRUSH.inked(DASH, RED, 0) == Shape(DASH, RED, INK, 0)
    assert BRUSH.wash(DASH, RED, 0.3) == Shape(DASH, RED, opacity=0.3)
    assert BRUSH.pen(DASH) == Shape(DASH, None, INK, 0.5)
    assert BRUSH.pen(DASH, 2, RED) == Shape(DASH, None, RED, 2)


def test_a_limb_has_its_edge_on_both_sides_and_may_be_path_data():
    under, over = BRUSH.limb("M0 0H9", RED, 4).items
    assert (under.stroke, under.width, over.stroke, over.width) == (INK, 6, RED, 4)
    assert under.outline.bounds() == over.outline.bounds() == Box(0, 0, 9, 0)


def test_a_background_reaches_six_millimetres_beyond_the_trim():
    assert bled(63, 88).bounds() == Box(-6, -6, 75, 100)
