"""CSS colours in an SVG, as vectors and as pixels. The values are those that Chromium paints."""

import pytest
from PIL import ImageColor

from tests.printing.layout.pictures.test_svg_drawing import svg

CONVERTED = {
    "color(display-p3 .8 .3 .2)": "#dd4025",
    "color(display-p3 1 0 0)": "#ff0000",
    "color(srgb .2 .4 .6 / .5)": "#99b2cc",
    "color(srgb-linear .2 .4 .6)": "#7caacb",
    "color(a98-rgb .6 .4 .2)": "#aa662b",
    "color(prophoto-rgb .5 .4 .2)": "#af7332",
    "color(rec2020 .6 .4 .2)": "#bc6c37",
    "color(xyz .3 .2 .1)": "#ce5451",
    "color(xyz-d50 .3 .2 .1)": "#c65660",
    "lab(50 40 -30)": "#a55bab",
    "lch(60% 50 120)": "#769c3e",
    "oklab(.6 .1 -.1)": "#9f63ba",
    "oklch(70% .15 200)": "#00b9c3",
    "hwb(200 20% 10%)": "#33aae6",
    "rgb(255 0 0 / 50%)": "#ff7f7f",
    "hsl(.5turn 50 50)": "#40bfbf",
    "rebeccapurple": "#663399",
    "TEAL": "#008080",
    "light-dark(rgb(0, 170, 0), var(--dark, red))": "#00aa00",
    "url(#none) oklch(70% .15 200)": "#00b9c3",
    "var(--ink)": "#a55bab",
    "var(--none)": "pink",
    "currentcolor": "#769c3e",
    "unset": "pink",
    "initial": "black",
}
FIGMA = "{0}:#FF3B30;{0}:color(display-p3 1.0000 0.2314 0.1882)".format
A_FILTER = '<filter id="f"><feOffset/></filter><rect width="1" height="1" filter="url(#f)"/>'


@pytest.fixture(params=["vector", "pixels"])
def painted(request, game, printed, monkeypatch):
    """The colours of a row of squares that have these attributes, and that inherit pink."""
    monkeypatch.setattr("ludopress.printing.layout.pictures.svg.pixels.FEWEST_PIXELS", 1)

    def paint(attributes, before=""):
        squares = [f'<rect x="{n}0" width="10" height="10" {a}/>' for n, a in enumerate(attributes)]
        body = (
            f'{before}<g fill="pink" color="lch(60% 50 120)" style="--ink:lab(50 40 -30)">'
            f"{''.join(squares)}</g>{A_FILTER * (request.param == 'pixels')}"
        )
        art = game.art(svg(body, f'viewBox="0 0 {len(squares)}0 10"'))
        assert art.pixels == (request.param == "pixels")
        page = printed(art, 10 * len(squares), 10)
        return [page.getpixel((10 * n + 5, 5)) for n in range(len(squares))]

    return paint


def near(*colours):
    return [pytest.approx(ImageColor.getrgb(colour), abs=1) for colour in colours]


def about_colours(game):
    return [warning for warning in game.warnings if "colour" in warning]


def test_modern_colours_are_converted(game, painted):
    assert painted(f'style="fill:{colour}"' for colour in CONVERTED) == near(*CONVERTED.values())
    assert not about_colours(game)


def test_figmas_colours_are_those_that_it_gives_for_srgb(game, painted):
    gradient = f'<linearGradient id="g"><stop style="{FIGMA("stop-color")}"/></linearGradient>'
    squares = [
        'fill="url(#g)"',
        f'fill="#FF3B30" style="{FIGMA("fill")};fill-opacity:1;"',
        f'stroke-width="11" style="{FIGMA("stroke")}"',
    ]
    assert [painted([square], gradient)[0] for square in squares] == near(*["#ff3b30"] * 3)
    assert not about_colours(game)


def test_the_cascade_holds_among_modern_colours(game, painted):
    squares = ['fill="red" class="a"', 'style="fill:red;fill:lab(50 40 -30)"', 'class="b"']
    sheet = "<style>@layer x{.b{fill:teal}} .a{fill:color(display-p3 .8 .3 .2)}</style>"
    assert painted(squares, sheet) == near("#dd4025", "#a55bab", "teal")


def test_a_colour_that_cannot_be_read_is_skipped_and_named(game, painted):
    squares = [
        'style="fill:teal;fill:future(1)"',
        'fill="blue" style="fill:rde"',
        'fill="blue" class="a" style="fill:color()"',
        'fill="lab(1e999 0)"',
    ]
    colours = painted(squares, "<style>.a{fill:gold}</style>")
    assert colours == near("teal", "blue", "gold", "pink")
    assert about_colours(game) == ['the SVG\'s colour "rde" and 2 others cannot be read']


def test_the_colours_of_filters_are_converted(game, printed, monkeypatch):
    monkeypatch.setattr("ludopress.printing.layout.pictures.svg.pixels.FEWEST_PIXELS", 1)
    body = (
        '<filter id="f"><feFlood flood-color="oklch(70% .15 200)"/></filter>'
        '<rect width="30" height="30" filter="url(#f)"/><rect x="50" y="50" width="30" height="30"'
        ' style="filter:drop-shadow(10px 10px 0 color(display-p3 1 0 0))"/>'
    )
    page = printed(game.art(svg(body)), 100, 100)
    assert [page.getpixel((15, 15)), page.getpixel((85, 85))] == near("#00b9c3", "red")
