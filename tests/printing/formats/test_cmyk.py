import numpy as np
import pytest
from PIL import Image

from ludopress.printing.formats.cmyk import Separation, read_profile
from tests.support.exports import write_profile

_LEVELS = np.arange(0, 256, 5, dtype=np.uint8)
CUBE = Image.fromarray(np.stack(np.meshgrid(*[_LEVELS] * 3), -1).reshape(len(_LEVELS), -1, 3))


@pytest.mark.parametrize("limit", [200, 240, 300])
def test_no_colour_goes_over_the_limit(here, limit):
    profile = read_profile(here / write_profile())
    assert np.asarray(profile.transform.apply(CUBE)).sum(axis=2).max() > 3.5 * 255
    for used in (None, profile):
        inks = np.asarray(Separation(limit=limit, profile=used).picture(CUBE))
        assert inks.sum(axis=2).max() * 100 <= limit * 255


@pytest.mark.parametrize(
    ("colour", "inks"),
    [
        ("#00aeef", (255, 0, 0, 0)),
        ("#fff200", (0, 0, 255, 0)),
        ("#ed1c24", (0, 255, 255, 0)),
        ("#939598", (0, 0, 0, 128)),
    ],
)
def test_with_no_profile_the_look_of_an_ink_gives_that_ink(colour, inks):
    assert Separation(limit=240).colour(colour) == pytest.approx(inks, abs=20)


def test_paper_stays_bare_and_dark_type_is_black_alone():
    separation = Separation(limit=240)
    assert separation.colour("#ffffff") == separation.type_colour("#ffffff") == (0, 0, 0, 0)
    for colour in ("#000000", "#241a12", "#33283a"):
        assert separation.type_colour(colour) == (0, 0, 0, 255)
    assert separation.type_colour("#4a4a50")[:3] == (0, 0, 0)
    assert separation.type_colour("#a63a2b") == separation.colour("#a63a2b")
