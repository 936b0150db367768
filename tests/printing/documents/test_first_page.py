"""The first page of a kit shows its parts, and fills its sheet whatever their number."""

import pytest

from ludopress.kit import InputError, Opening, card
from tests.support.matrices import quick
from tests.support.pages import Rendered, page_texts
from tests.support.proofs import flood, mask, pages_inked_in_margin, pdf, small_type

OPENING = Opening(blurb="A trial.", needs=["Glue"], assembly=["Cut **well**. " * 12] * 4)


def decks(count):
    colours = [f"#{n:02x}40c0" for n in range(count)]
    return colours, [card(f"deck-{c[1:3]}", flood(c, 63, 88), count=2) for c in colours]


@pytest.mark.parametrize(
    "options", quick([{}, {"paper": "letter"}, {"paper": "a3"}, {"landscape": True}])
)
@pytest.mark.parametrize("count", [1, 5, 24])
def test_every_set_is_counted_and_pictured_on_a_full_page(count, options):
    colours, parts = decks(count)
    data = pdf(parts, opening=OPENING, **options)
    page, text = Rendered(data, dpi=50), page_texts(data)[0]
    assert all(f"2 deck {colour[1:3]} cards 63 × 88 mm" in text for colour in colours)
    assert all(mask(page.image, colour).sum() > 20 for colour in colours)
    above_label = page.image.crop((0, 0, page.image.width, page.image.height - 25))
    lowest = above_label.convert("L").point(lambda grey: grey < 250).getbbox()[3]
    assert lowest > 0.7 * page.image.height
    assert small_type(data) == {}
    assert pages_inked_in_margin(data, 6.35) == []


def test_sets_without_room_are_still_counted():
    text = page_texts(pdf(decks(200)[1], opening=OPENING))[0]
    assert f"and {200 - text.count('2 deck')} more sets of parts" in text


def test_more_text_than_the_page_holds_is_an_error():
    with pytest.raises(InputError, match="first page cannot hold"):
        pdf(decks(1)[1], opening=Opening(assembly=["Cut well. " * 40] * 60))
