"""The themes show a cut-out figure whole, on a ground against which it can be seen."""

import pytest
from PIL import Image, ImageDraw

import ludopress
from ludopress.printing.layout.colours import contrast
from ludopress.printing.layout.templates.reading import theme_names
from tests.support.decks import write
from tests.support.faces import BLUE, RED, WHITE, cards, face, saved, seen

CLEAR = (0, 0, 0, 0)


def figure(name, body="black", ground=CLEAR):
    """With a red head and blue feet."""
    image = Image.new("RGBA", (400, 600), ground)
    pen = ImageDraw.Draw(image)
    pen.rectangle((170, 10, 230, 60), RED)
    pen.rectangle((100, 60, 300, 540), body)
    pen.rectangle((170, 540, 230, 590), BLUE)
    return saved(image if ground == CLEAR else image.convert("RGB"), name)


def where(page, colour):
    pixels, width = page.image.get_flattened_data(), page.image.width
    return [(n % width, n // width) for n, pixel in enumerate(pixels) if pixel == colour]


@pytest.mark.parametrize("ink", ["colour", pytest.param("low", marks=pytest.mark.slow)])
@pytest.mark.parametrize("theme", theme_names())
def test_a_figure_is_whole_and_stands_out(here, theme, ink):
    rows = f"A,Stop.,{figure('a.png')}\nB,Go.,{figure('b.png', 'white')}\n"
    for card in cards(write("cards.csv", f"name,text,art\n{rows}"), layout=theme, ink=ink):
        page = seen(card, dpi=60)
        (left, top), (right, bottom) = where(page, RED)[0], where(page, BLUE)[-1]
        x, y = (left + right) // 2, (top + bottom) // 2
        body, ground = (page.image.getpixel((x + dx, y)) for dx in (0, (bottom - top) // 4))
        assert contrast(f"#{bytes(body).hex()}", f"#{bytes(ground).hex()}") > 3


def test_what_is_a_figure(here):
    drawing = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="3"/></svg>'  # noqa: E501
    rounded = Image.new("RGBA", (400, 600), CLEAR)
    ImageDraw.Draw(rounded).rounded_rectangle((0, 0, 399, 599), 30, "teal")
    meant = {
        figure("black.png"): "light",
        figure("white.png", "white"): "dark",
        figure("scan.png", ground=WHITE): "white",
        figure("scan.jpg", ground=WHITE): "white",
        write("disc.svg", drawing): "light",
        figure("painted.jpg", ground=(90, 140, 200)): None,
        saved(rounded, "rounded.png"): None,
        face("bordered.png"): None,
    }
    source = write("cards.csv", "name,art\n" + "".join(f"A,{name}\n" for name in meant))
    (deck,) = ludopress.generate(source).data.decks
    assert {name: deck.grounds.get(name) for name in meant} == meant


def test_a_translated_figure_has_its_own_ground(here):
    source = write("c.csv", f"name,art,art@fr\nA,{figure('a.png')},{figure('b.png', 'white')}\n")
    assert ludopress.generate(source, lang="fr").data.decks[0].grounds["b.png"] == "dark"


def test_a_tall_painting_keeps_its_head(here):
    source = write("c.csv", f"name,text,art\nA,Stop.,{figure('a.png', ground=(90, 140, 200))}\n")
    assert where(seen(cards(source)[0]), RED)


def test_a_black_icon_and_a_black_back_can_be_seen(here):
    source = write("cards.csv", f"name,text,icon,back\nA,Stop.,{figure('a.png')},a.png\n")
    (card,) = cards(source)
    assert min(seen(card).at(12, 30)) > 180
    assert min(seen(card, "back").at(13, 44)) > 180 > max(seen(card, "back").at(2, 44))
