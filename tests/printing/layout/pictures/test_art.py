import pytest
from PIL import Image

from ludopress.printing.layout.geometry import Box
from ludopress.printing.layout.outlines import rect
from ludopress.printing.layout.pictures import fitted, load_picture

BOX = Box(10, 20, 30, 30)
WIDE = '<svg viewBox="0 0 2 1"><path d="M0 0h1v1H0" fill="red"/><path d="M1 0h1v1H1"/></svg>'


@pytest.mark.parametrize(("focus", "x"), [((0, 0), 10), ((0.5, 0.5), -5), ((1, 1), -20)])
def test_cover_fills_the_box_and_is_cut_to_it(game, encoded, focus, x):
    item = fitted(game.art(encoded(Image.new("RGB", (20, 10)), "PNG")), BOX, focus=focus)
    assert item.clip == rect(*BOX)
    assert item.items[0].box == (x, 20, 60, 30)


def test_contain_shows_all_of_it(game, encoded):
    item = fitted(game.art(encoded(Image.new("RGB", (20, 10)), "PNG")), BOX, fit="contain")
    assert item.box == (10, 27.5, 30, 15)


def test_vector_art_is_fitted_the_same_way(game, printed):
    art = game.art(WIDE)
    assert printed(art, 40, 40, focus=(0, 0)).getpixel((37, 2)) == (255, 0, 0)
    whole = printed(art, 40, 40, fit="contain")
    seen = [whole.getpixel(point) for point in ((5, 5), (5, 20), (35, 20))]
    assert seen == [(255, 255, 255), (255, 0, 0), (0, 0, 0)]


def test_a_picture_is_one_object_however_often_it_is_loaded(game):
    kept = game.keep(WIDE)
    assert load_picture(kept).item is load_picture(bytes(bytearray(kept))).item
