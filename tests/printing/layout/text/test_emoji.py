import colorsys
from itertools import pairwise

import pytest

from ludopress.printing.formats.pdf import pdf_bytes
from ludopress.printing.formats.svg import svg_bytes
from ludopress.printing.layout.geometry import Box
from ludopress.printing.layout.scene import Page, Shape, walk
from ludopress.printing.layout.text import Style, text, text_box
from tests.support.decks import deck_pdf, write
from tests.support.pages import Rendered, page_texts
from tests.support.proofing import TOLERANCE, difference
from tests.support.type import placed

LARGE = Style(size=20, markup="basic")
HUES = {"🔴": 0, "🟡": 48, "🟢": 122, "🔵": 217}


def hue(pixel):
    hue, saturation, _ = colorsys.rgb_to_hsv(*pixel)
    assert saturation > 0.4
    return (hue * 360 + 30) % 360 - 30


def page(string, style=LARGE):
    return Page(120, 14, [text(string, 1, 9, style)])


def middles(string, style=LARGE):
    sheet = page(string, style)
    picture = Rendered(pdf_bytes([sheet]), dpi=100)
    return [picture.at((w.x + w.right) / 2, w.y - 2.6) for w in placed(sheet.scene)]


def test_discs_print_in_their_colours_and_can_be_searched(here):
    pdf, warnings = deck_pdf([{"name": "Market", "text": "Pay 🔴🔴🔵 to take 🟢🟡."}])
    assert not warnings
    assert "Pay 🔴🔴🔵 to take 🟢🟡." in page_texts(pdf)[0]
    assert list(map(hue, middles("".join(HUES)))) == pytest.approx(list(HUES.values()), abs=8)


def test_discs_differ_in_grey_and_are_hatched_in_low_ink(here):
    greys = sorted(0.3 * r + 0.59 * g + 0.11 * b for r, g, b in middles("🔴🟠🟡🟢🔵🟣🟤⚫⚪"))
    assert min(lighter - darker for darker, lighter in pairwise(greys)) > 14

    def hatching(ink):
        write("one.yaml", 'front: {text: "{{ text }}", size: 60}')
        pdf, _ = deck_pdf([{"name": "a", "text": "🔴"}], layout="one.yaml", ink=ink)
        picture = Rendered(pdf, dpi=50)
        across = [picture.at(21.4 + n / 2, 27) for n in range(-10, 10)]
        return {"white" if min(pixel) > 240 else "red" for pixel in across}

    assert (hatching("colour"), hatching("low")) == ({"red"}, {"red", "white"})


@pytest.mark.parametrize(
    "sequence",
    [
        *("1️⃣", "2\u20e3", "🧙‍♀️", "🏴‍☠️", "👩‍⚕️", "👩\u200d\u2695", "🏳\u200d🌈", "👍🏽", "🇫🇷"),
        *("👩‍👩‍👧", "🧑🏿‍🚀", "⛹️‍♀️", "❤️", "⚡", "🗡", "㊙", "😀"),
    ],
)
def test_a_sequence_is_one_picture(sequence):
    for string in (sequence, f"**{sequence}**", f"א {sequence} ב"):
        [word] = [w for w in placed(page(string).scene) if w.text not in "אב"]
        assert (word.text, word.font) == (sequence, "TwemojiMozilla-400")
        assert word.right - word.x == pytest.approx(1.1 * 20 * 25.4 / 72)
    assert page_texts(pdf_bytes([page(f"a {sequence} b")])) == [f"a {sequence} b"]
    assert sequence.replace("\u200d", "")[0].encode() in svg_bytes(page(sequence))


def test_signs_that_are_letters_stay_letters():
    words = placed(page("1 # ♥ ☠ © ⚡\ufe0e 🩷", LARGE.but(colour="#123456")).scene)
    assert [(w.colour, "Twemoji" in w.font) for w in words] == [("#123456", False)] * 7


def test_a_key_that_is_no_emoji_still_prints():
    assert "".join(word.text for word in placed(page("A\u20e3").scene)) == "A\u20e3"


def test_stars_on_keys_are_no_emphasis():
    assert [w.text for w in placed(page("*️⃣ or *️⃣").scene)] == ["*️⃣", "or", "*️⃣"]


def test_black_signs_show_on_a_dark_card():
    light = LARGE.but(colour="#f2f6fa")
    assert [word.colour for word in placed(page("➕♠️", light).scene)] == ["#f2f6fa"] * 2
    [rim] = [item for item, _ in walk(page("⚫", light).scene) if isinstance(item, Shape)]
    assert rim.stroke == "#f2f6fa"


def test_emoji_in_a_drawing_keep_their_colours(here):
    write(
        "art.svg",
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 11 14">'
        '<text y="10.7" font-size="10">🇫🇷</text></svg>',
    )
    write("art.yaml", "front: {picture: art.svg, fit: contain}")
    pdf, _ = deck_pdf([{"name": "Flag"}], layout="art.yaml")
    picture = Rendered(pdf, dpi=30)
    assert [hue(picture.at(x, 60)) for x in (22, 60)] == pytest.approx([226, -5], abs=8)


def test_the_svg_agrees_with_the_pdf(cairo):
    source = (
        "🔴🔵⚪ 🧙‍♀️ 1️⃣ <u>Once a</u> <s>turn</s> <font color=red>H<sub>2</sub>O</font> is on the "
        "Ver\xadteidigungs\xadkommission's list:<ol><li>Draw a card and then discard one</li></ol>"
    )
    style = Style(size=12, markup="html", align="justify", low_ink=True)
    sheet = Page(60, 40, [text_box(source, Box(2, 2, 56, 36), style)])
    assert difference(pdf_bytes([sheet]), svg_bytes(sheet)) <= TOLERANCE
