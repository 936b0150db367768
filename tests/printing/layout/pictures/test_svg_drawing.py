"""Our PDF of each sample, compared with resvg's own picture of the source."""

import io

import pytest
import resvg_py
from PIL import Image, ImageChops, ImageColor, ImageFilter

from ludopress.base.problems import InputError
from ludopress.base.resources import TEMPLATES
from ludopress.printing.layout.scene import Picture, Shared, walk
from tests.support.matrices import quick

STOPS = '<stop stop-color="gold"/><stop offset="1" stop-color="#14a"/>'
BOX = '<rect x="10" y="20" width="80" height="60" {}/>'.format
FILLED = BOX('fill="url(#g)"')
CLIPPED = BOX('fill="teal" clip-path="url(#c)"')
ZIGZAG = '<path d="M15 80L30 20 50 70C60 0 80 20 85 80" fill="none" {}/>'.format
RED_PIXEL = (
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4z8AAAAMBAQDJ/pLvAAAAAElFTkSuQmCC"
)

VECTOR = {
    "shapes": '<rect x="5" y="5" width="40" height="30" rx="15" ry="6" fill="red"/>'
    '<circle cx="70%" cy="20" r="15%" fill="hsl(120,60%,40%)"/>'
    '<ellipse cx="25" cy="55" rx="20" ry="9" fill="rgb(10%,20%,90%)"/>'
    '<line x1="55" y1="45" x2="95" y2="60" stroke="#000" stroke-width="1mm"/>'
    '<polyline points="5,95 20,70 40,95" fill="none" stroke="purple" stroke-width="3"/>'
    '<polygon points="55 95 75 65 95 95" fill="#f808"/>',
    "paths": '<path d="m10 10h30v30zl-5 40h20zM60 30a15 10 30 1120 10zM10 80q10-30 20 0t20 0'
    's20 20 40-15c0 2e1-.5.5-10 30Z" fill="navy"/>',
    "transforms": '<g transform="translate(50,5) rotate(30 5 5)scale(.5 .7)">'
    + BOX('fill="red" transform="skewX(20)"')
    + BOX('fill="blue" transform="matrix(.5 0 0 -.5 0 120) skewY(10)"')
    + "</g>"
    + BOX('transform="scale(.2)" transform-origin="left bottom"'),
    "css": "<style>rect{fill:red} .a{fill:blue!important} #b{fill:green} g>.c{fill:orange}</style>"
    '<rect width="45" height="45" fill="black"/>'
    '<rect class="a" x="50" width="45" height="45" style="fill:black"/>'
    '<rect id="b" class="c" y="50" width="45" height="45"/>'
    '<g color="teal"><rect class="c" x="55" y="55" width="35" height="35"'
    ' style="stroke:currentColor;stroke-width:6px"/></g>',
    "use": '<symbol id="s" viewBox="0 0 10 10"><circle cx="5" cy="5" r="6"/></symbol>'
    '<defs><path id="p" d="M0 0h20v20z"/></defs>'
    '<use href="#s" width="40" height="30" fill="red"/>'
    '<use xlink:href="#s" x="50" width="40" height="50" fill="blue"/>'
    '<use href="#p" x="10" y="30" transform="scale(2)" fill="green"/>',
    "nested": '<svg x="10" y="10" width="80" height="40" viewBox="5 5 10 10"'
    ' preserveAspectRatio="xMaxYMin slice"><circle cx="10" cy="10" r="50%" fill="red"/></svg>',
    "linear": f'<linearGradient id="g" x2="1" y2="1">{STOPS}</linearGradient>{FILLED}',
    "linear in user units": f'<linearGradient id="a" x1="30">{STOPS}</linearGradient>'
    '<linearGradient id="g" href="#a" gradientUnits="userSpaceOnUse" x2="70"'
    f' gradientTransform="rotate(30)"/>{FILLED}',
    "radial": f'<radialGradient id="g" fx=".3" fy="30%">{STOPS}</radialGradient>'
    '<path d="M10 80C10-20 90-20 90 80z" fill="url(#g)"/>',
    "radial ring": f'<radialGradient id="g" fr=".3">{STOPS}</radialGradient>{FILLED}',
    "hard stops": '<linearGradient id="g"><stop offset=".5" stop-color="red"/>'
    f'<stop offset=".4" style="stop-color:blue"/></linearGradient>{FILLED}',
    "unseen stops": '<linearGradient id="g"><stop stop-color="red"/>'
    f'{STOPS}<stop offset="1" stop-color="red"/></linearGradient>{FILLED}',
    "stop opacity": '<circle cx="50" cy="50" r="25"/><linearGradient id="g">'
    '<stop stop-color="red" stop-opacity="0"/><stop offset="1" stop-color="red"/>'
    f"</linearGradient>{FILLED}",
    "reflected": '<linearGradient id="g" x1=".4" x2=".6" y2=".1" spreadMethod="reflect">'
    f"{STOPS}</linearGradient>{FILLED}",
    "repeated": f'<radialGradient id="g" r=".2" spreadMethod="repeat">{STOPS}</radialGradient>'
    + FILLED,
    "gradient stroke": f'<linearGradient id="g">{STOPS}</linearGradient>'
    + ZIGZAG('stroke="url(#g)" stroke-width="8" stroke-linecap="square"')
    + '<rect x="5" y="5" width="90" height="90" fill="none" stroke="url(#g)" stroke-width="6"/>',
    "opacity": '<g opacity=".5"><circle cx="30" cy="30" r="25" fill="red"/>'
    '<circle cx="55" cy="30" r="25" fill="blue"/></g>'
    '<circle cx="25" cy="75" r="15" fill="red" stroke="blue" stroke-width="9" opacity=".6"/>'
    '<circle cx="75" cy="75" r="15" fill-opacity=".3" stroke="red" stroke-width="9"'
    ' stroke-opacity=".7"/>',
    "fill rules": '<path d="M25 5l15 45L2 20h46L10 50z" fill-rule="evenodd"/>'
    '<path d="M75 45l15 45L52 60h46L60 90z"/>',
    "dashes": ZIGZAG('stroke="red" stroke-width="5" stroke-dasharray="9 4 2"'),
    "dash offsets": ZIGZAG(
        'stroke="red" stroke-width="5" stroke-dasharray="12 6" stroke-dashoffset="5"'
    )
    + '<path d="M0 92h100" stroke="blue" stroke-width="8" stroke-dasharray="12 6"'
    ' stroke-dashoffset="-3"/>',
    "gradient dashes": f'<linearGradient id="g">{STOPS}</linearGradient>'
    + BOX(
        'fill="pink" stroke="url(#g)" stroke-width="6" stroke-dasharray="15 9 0 9"'
        ' stroke-linecap="round"'
    ),
    "joins": ZIGZAG('stroke="red" stroke-width="9" stroke-linejoin="round" stroke-linecap="round"'),
    "miter limits": '<g fill="none" stroke="navy" stroke-width="9"><path d="M8 95l10-55 10 55"/>'
    '<path d="M38 95l10-55 10 55" stroke-miterlimit="10"/>'
    '<path d="M60 40l18-25 18 25" stroke-miterlimit="1"/></g>',
    "paint order": BOX('fill="gold" stroke="red" stroke-width="12" paint-order="stroke"'),
    "clip of two": '<clipPath id="c"><circle cx="35" cy="50" r="25"/>'
    f'<path d="M40 30v30h50V30z"/></clipPath>{CLIPPED}',
    "clip with a hole": '<clipPath id="c" clipPathUnits="objectBoundingBox">'
    f'<path d="M0 0h1v1H0zM.2 .2h.5v.5H.2z" clip-rule="evenodd"/></clipPath>{CLIPPED}',
    "clipped clip": '<clipPath id="d"><rect width="60" height="100"/></clipPath>'
    '<defs><circle id="o" r="30"/></defs><clipPath id="c" clip-path="url(#d)">'
    f'<use href="#o" x="50" y="50"/></clipPath>{CLIPPED}',
    "solid mask": '<mask id="m"><circle cx="50" cy="50" r="35" fill="white"/></mask>'
    + BOX('mask="url(#m)"'),
    "huge numbers": '<g transform="scale(.001)"><g opacity=".5" id="a"><circle r="40000"/>'
    '<circle cx="9000" r="40000" fill="red"/></g><use href="#a" x="90000" y="90000"/></g>',
    "markers": '<marker id="m" viewBox="0 0 10 10" refX="5" refY="5" orient="auto"'
    ' markerWidth="5" markerHeight="5"><path d="M0 0l10 5-10 5z" fill="context-stroke"/></marker>'
    + ZIGZAG('stroke="red" stroke-width="3" style="marker:url(#m)"'),
    "text": '<g font-family="DejaVu Sans" font-size="14"><text x="50%" y="20" text-anchor="middle">'
    ' AVA\n <tspan fill="red" font-weight="bold" dy="4">To</tspan>wn </text>'
    '<text x="5 25 50" y="50" stroke="blue" letter-spacing="2">Hall</text>'
    '<text y="70"><tspan x="95" text-anchor="end">one</tspan><tspan x="5" y="6em">אבג</tspan>'
    "</text></g>",
    "clip of text": '<clipPath id="c"><text x="5" y="70" font-family="DejaVu Sans" font-size="60">'
    f"Go</text></clipPath>{CLIPPED}",
    "hidden": '<g display="none"><rect width="99" height="99"/></g><g visibility="hidden">'
    '<rect width="99" height="99"/><circle r="50" visibility="visible"/></g>'
    '<switch><foreignObject requiredExtensions="x"/><circle cx="80" cy="80" r="15"/>'
    '<rect width="99" height="99"/></switch>'
    '<rect y="60" width="30" height="30" fill="url(#no) red"/>',
}
PIXELS = {
    "filter": '<filter id="f"><feOffset dx="8"/></filter>' + BOX('filter="url(#f)"'),
    "mask": '<mask id="m"><circle cx="50" cy="50" r="35" fill="grey"/></mask>'
    + BOX('mask="url(#m)"'),
    "pattern": '<pattern id="g" width=".25" height=".25"><circle r="12"/></pattern>' + FILLED,
    "blend mode": BOX('fill="gold"')
    + '<circle r="60" fill="cyan" style="mix-blend-mode:multiply"/>',
    "clip": '<clipPath id="c"><path d="M50 10l30 80L5 40h90L20 90z" clip-rule="evenodd"/>'
    f"</clipPath>{CLIPPED}",
    "curved": '<path id="p" d="M5 80Q50 0 95 80" fill="none"/><text font-family="DejaVu Sans"'
    ' font-size="30"><textPath href="#p">Round</textPath></text>',
    "cannot be read": '<path d="M10 10h80v80L"/>',
}


def svg(body, size='viewBox="0 0 100 100"'):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"<svg {spaces} {size}>{body}</svg>"


def wrong_pixels(page, source, edge=3):
    """How many pixels differ clearly, leaving out the thin lines where edges are smoothed."""
    png = resvg_py.svg_to_bytes(
        source,
        width=page.width,
        background="white",
        dpi=96,
        skip_system_fonts=True,
        font_dirs=[str(TEMPLATES / "fonts")],
    )
    reference = Image.open(io.BytesIO(png)).convert("RGB")
    assert reference.getextrema() != ((255, 255),) * 3
    red, green, blue = ImageChops.difference(page, reference).split()
    worst = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    return sum(worst.filter(ImageFilter.MinFilter(edge)).histogram()[13:])


@pytest.mark.parametrize("name", VECTOR)
def test_vector_art_looks_as_resvg_draws_it(game, printed, name):
    art = game.art(svg(VECTOR[name]))
    assert not game.warnings
    assert isinstance(art.item, Shared)
    assert not any(isinstance(item, Picture) for item, _ in walk([art.item]))
    assert wrong_pixels(printed(art, 400, 400), svg(VECTOR[name])) == 0


def test_the_comparison_sees_a_small_difference(game, printed):
    page = printed(game.art(svg(VECTOR["dashes"])), 400, 400)
    assert wrong_pixels(page, svg(VECTOR["dashes"].replace("9 4 2", "9 4 2.5"))) > 0


@pytest.mark.parametrize("reason", quick(PIXELS))
def test_what_cannot_be_vector_is_printed_as_pixels_with_the_reason(game, printed, reason):
    source = svg(
        PIXELS[reason], 'viewBox="0 0 100 100" width="100" height="20" preserveAspectRatio="none"'
    )
    art = game.art(source)
    assert art[:3] == (2100, 420, True)
    [warning] = game.warnings
    assert "2100 × 420 pixels" in warning
    assert reason in warning
    assert wrong_pixels(printed(art, 1000, 200), source, edge=5) == 0


@pytest.mark.parametrize(
    ("body", "x", "colour"),
    [
        (
            '<clipPath id="c" transform="scale(2)" transform-origin="50 50">'
            f'<circle cx="50" cy="50" r="20"/></clipPath>{CLIPPED}',
            15,
            "teal",
        ),
        (
            '<clipPath id="c"><rect width="50" height="100" transform="rotate(180)"'
            f' transform-origin="center"/></clipPath>{CLIPPED}',
            80,
            "teal",
        ),
        (
            '<linearGradient id="g" gradientUnits="userSpaceOnUse" x2="20" transform-origin="50 50"'
            f' gradientTransform="rotate(180)">{STOPS}</linearGradient>{FILLED}',
            20,
            "#14a",
        ),
        (f'<linearGradient id="g" x1=".5"><stop/>{STOPS}</linearGradient>{FILLED}', 20, "black"),
        (
            f'<linearGradient id="g" x2=".5">{STOPS}<stop offset="1"/></linearGradient>{FILLED}',
            80,
            "black",
        ),
        (
            '<defs><text id="t">█</text></defs><text x="20" y="70" font-family="DejaVu Sans"'
            ' font-size="60" fill="teal"><tref xlink:href="#t"/></text>',
            40,
            "teal",
        ),
    ],
    ids=["clip origin", "shape origin", "gradient origin", "stop at 0", "stop at 1", "tref"],
)
def test_details_that_a_scene_would_lose_go_to_resvg(game, printed, monkeypatch, body, x, colour):
    monkeypatch.setattr("ludopress.printing.layout.pictures.svg.pixels.FEWEST_PIXELS", 100)
    page = printed(game.art(svg(body)), 100, 100)
    assert page.getpixel((x, 50)) == ImageColor.getrgb(colour)
    [warning] = game.warnings
    assert "is printed as 100 × 100 pixels" in warning


def test_what_is_not_used_does_not_cost_the_vectors(game):
    art = game.art(
        svg('<filter id="f"/><g display="none"><text filter="url(#f)">x</text></g>' + BOX(""))
    )
    assert not art.pixels


def test_an_embedded_picture_stays_a_picture_among_vectors(game, printed):
    source = svg(f'<image x="10" width="80" height="50" href="data:image/png;base64,{RED_PIXEL}"/>')
    art = game.art(source)
    assert not art.pixels
    assert wrong_pixels(printed(art, 400, 400), source) == 0


def test_css_that_resvg_lacks_is_applied(game, printed):
    source = svg(
        "<style>:root{--ink:#00f} rect:nth-of-type(1){fill:var(--ink);stroke:var(--no,none)}"
        "@media (prefers-color-scheme:dark){rect{fill:red!important}}</style>" + BOX("")
    )
    assert wrong_pixels(printed(game.art(source), 100, 100), svg(BOX('fill="blue"'))) == 0


@pytest.mark.parametrize(
    ("size", "expected"),
    [
        ('viewBox="5 5 30 20"', (30, 20)),
        ('viewBox="0 0 30 20" width="100%" height="100%"', (30, 20)),
        ('viewBox="0,0,30,20" width="60"', (60, 40)),
        ('width="25.4mm" height="2in"', (96, 192)),
        ('viewBox="0 0 1 1" width="72pt" height="2.54cm"', (96, 96)),
        ('viewBox="0 0 1e999 1" width="7" height="5"', (7, 5)),
        ("", (90, 80)),
    ],
)
def test_sizes(game, size, expected):
    assert game.art(svg(BOX(""), size))[:2] == pytest.approx(expected)


def test_pixels_follow_a_large_physical_size_and_cope_with_none(game):
    assert game.art(svg(PIXELS["mask"], 'width="10in" height="1in"'))[:2] == (3000, 300)
    art = game.art(svg(PIXELS["pattern"] + '<path d="M0 0h800v80"/>', ""))
    assert art[:2] == (2100, 210)


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (BOX("") + "<foreignObject/>", "HTML"),
        (BOX("") + "<flowRoot/>", "flowed"),
        (BOX('style="rotate:30deg"'), "rotate"),
        (BOX("") + '<linearGradient color-interpolation="linearRGB"/>', "linear RGB"),
        ("", "nothing"),
    ],
)
def test_nothing_is_dropped_in_silence(game, body, words):
    game.keep(svg(body))
    [warning] = game.warnings
    assert words in warning


def test_text_is_kept_as_paths_and_a_missing_font_is_named(game):
    text = '<text y="20" font-family="{}">Inn</text>'.format
    kept = game.keep(svg(text("No Such Face, serif")))
    assert b"<text" not in kept
    assert game.warnings == [
        'there is no font called "No Such Face", so the SVG\'s text is set in Crimson Pro'
    ]
    assert kept.partition(b" d=")[2] == game.keep(svg(text("Crimson Pro"))).partition(b" d=")[2]


def test_a_letter_that_no_font_has_is_an_error(game):
    with pytest.raises(InputError, match="no font has"):
        game.keep(svg("<text>\U0010fff0</text>"))


def test_a_font_may_be_named_by_its_face(game):
    by_face = game.art(svg('<text y="20" font-family="Cinzel-Bold">Inn</text>'))
    plainly = game.art(svg('<text y="20" font-family="Cinzel" font-weight="700">Inn</text>'))
    assert by_face.item.items == plainly.item.items
    assert not game.warnings
