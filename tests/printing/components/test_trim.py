"""Borders, heading plates and vignettes, read back from the PDF of a rulebook and a first page."""

import numpy as np
import pytest

from ludopress.kit import Look, Opening, Page, Printing, Shape, Trim, card, rect, rulebook
from tests.support.pages import Rendered, page_texts
from tests.support.proofs import flood, mask, pages_inked_in_margin, pdf

RED, GREEN, BLUE, YELLOW = "#ff0000", "#00ff00", "#0000ff", "#ffff00"
# The border is drawn too far out, as art with a bleed would be.
TRIM = Trim(
    border=lambda box: [Shape(rect(*box.grown(9)) + rect(*box.grown(-5.5)), RED, even_odd=True)],
    plate=lambda box: [Shape(rect(*box), BLUE)],
    lettering=YELLOW,
)
RULES = "\n\n".join(f"## Part {n}\n\n" + "Roll and move on. " * 60 for n in range(12))


def printed(markdown, look, **options):
    return pdf([rulebook(markdown, Printing(**options), title="Trial", look=look)], **options)


def extent(found):
    """Top, left, bottom and right, in pixels."""
    points = np.argwhere(found)
    return (*points.min(axis=0), *points.max(axis=0))


def assert_framed_clear_of_the_text(image):
    top, left, bottom, right = extent(mask(image, RED))
    band = round(7 * 100 / 25.4)
    within = np.asarray(image)[top + 1 : bottom, left + 1 : right].copy()
    within[band:-band, band:-band] = 255
    assert within[..., 0].min() == 255  # red or white: neither text nor a plate


def test_every_page_of_the_rules_is_framed_within_the_margin():
    data = printed(RULES, Look(trim=TRIM))
    assert len(page_texts(data)) > 1
    assert pages_inked_in_margin(data, 6.35) == []
    for page in range(len(page_texts(data))):
        assert_framed_clear_of_the_text(Rendered(data, page, dpi=100).image)


@pytest.mark.parametrize("heading", ["Setting up", "A heading that goes on " * 5])
def test_a_heading_is_lettered_within_its_plate(heading):
    image = Rendered(printed(f"## {heading}\n\nDeal.", Look(trim=TRIM)), dpi=100).image
    # The heading over the room for notes is further down.
    image = image.crop((0, 0, image.width, 330 if len(heading) > 20 else 230))
    plate, letters = extent(mask(image, BLUE)), extent(mask(image, YELLOW))
    assert all(np.less(plate[:2], letters[:2]))
    assert all(np.less(letters[2:], plate[2:]))


def test_a_vignette_stands_under_its_own_heading_only():
    look = Look(vignettes={"Moving": Page(60, 20, flood(GREEN, 60, 20))})
    with_it, without = (
        mask(Rendered(printed(f"## {name}\n\nGo.", look), dpi=50).image, GREEN)
        for name in ("Moving", "Winning")
    )
    top, left, bottom, right = extent(with_it)
    assert (right - left) / (bottom - top) == pytest.approx(3, rel=0.06)
    assert not without.any()


@pytest.mark.parametrize("options", [{}, {"paper": "letter", "landscape": True}])
def test_a_first_page_is_framed_and_pictures_parts_from_other_files(options):
    other = card("spells", flood(GREEN, 63, 88), [], count=7)
    opening = Opening(needs=["Glue"], trim=TRIM, elsewhere=[other])
    data = pdf([card("maps", [])], opening=opening, **options)
    first, *rest = page_texts(data)
    assert "7 spells" in first
    assert "two-sided" in first
    assert len(rest) == 1
    assert_framed_clear_of_the_text(Rendered(data, dpi=100).image)
    assert pages_inked_in_margin(data, 6.35) == []
