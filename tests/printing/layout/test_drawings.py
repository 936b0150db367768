import pytest

from ludopress.base.resources import TEMPLATES
from ludopress.kit import Shape, drawing
from ludopress.printing.layout.scene import walk

BUNDLED = sorted(file.relative_to(TEMPLATES).as_posix() for file in TEMPLATES.glob("*/art/*.svg"))


def test_a_drawing_has_its_size_in_millimetres_and_is_read_once():
    face = drawing("atmosfear/art/gatekeeper.svg")
    assert face[:2] == pytest.approx((100, 120))
    assert drawing("atmosfear/art/gatekeeper.svg").scene[0] is face.scene[0]


def test_every_bundled_drawing_is_vector():
    assert BUNDLED
    for name in BUNDLED:
        assert {type(item) for item, _ in walk(drawing(name).scene)} == {Shape}, name
