import io
import math
import random
import re

import pypdf
import pytest
from PIL import Image, ImageChops, ImageFilter, ImageStat

import ludopress
from ludopress.printing.imposition.outer_bleed import free_sides
from ludopress.printing.imposition.packing import pack
from ludopress.printing.layout.geometry import Box
from tests.support.decks import coloured, deck_pdf, write, write_deck
from tests.support.pages import Rendered, find_text, page_sizes

pytestmark = pytest.mark.usefixtures("here")

RED, BLUE, GREEN, WHITE = (255, 0, 0), (0, 0, 255), (0, 255, 0), (255, 255, 255)


@pytest.mark.parametrize(
    ("paper", "points"),
    [
        ("legal", (612, 1008)),
        ("Tabloid", (792, 1224)),
        ("A5", (420, 595)),
        ("4x6in", (288, 432)),
        ("13 x 18 cm", (369, 510)),
        ("320x200", (907, 567)),
    ],
)
def test_the_page_is_the_size_of_the_paper_and_the_card_keeps_its_own(paper, points):
    pdf = coloured(1, paper=paper, marks="none")
    box = pypdf.PdfReader(io.BytesIO(pdf)).pages[0].mediabox
    assert (round(box.width), round(box.height)) == points
    page = Rendered(pdf, dpi=127)
    red = dict(map(reversed, page.image.getcolors(1 << 24)))[RED]
    assert red / page.scale**2 == pytest.approx(63.5 * 88.9, rel=0.01)


@pytest.mark.parametrize(
    ("paper", "cause"),
    [("10x15", "has no unit"), ("a7", "not a paper"), ("3x4cm", "cannot"), ("2x3m", "unit")],
)
def test_paper_that_is_unclear_or_useless_is_refused(paper, cause):
    with pytest.raises(ludopress.InputError, match=cause):
        coloured(1, paper=paper)


def test_on_photo_paper_the_label_stays_clear_of_a_ruler_that_is_as_long_as_it_says():
    pdf = coloured(2, paper="4x6in", marks="none")
    (_, sheet), (_, ruler) = find_text(pdf, 0, "sheet 1 of 1|must be 20 mm")
    assert sheet.x < ruler.x - 12
    strip = Rendered(pdf).crop(101.6 - 6.35 - 21, 152.4 - 6.35 - 3.2, 22, 3.2).convert("L")
    left, _, right, _ = strip.point(lambda grey: grey < 200).getbbox()
    assert (right - left) / 10 == pytest.approx(20, abs=0.3)


def test_with_outer_bleed_nine_cards_still_share_a_sheet_and_their_cuts():
    pdf = coloured(8, 'back: {fill: "#00ff00"}', bleed="3mm", bleed_edges="outer", marks="none")
    assert len(page_sizes(pdf)) == 2
    front, back = Rendered(pdf), Rendered(pdf, 1)
    left, top = 105 - 95.25, 148.5 - 133.35
    for n in range(8):
        x, y = left + n % 3 * 63.5, top + n // 3 * 88.9
        assert front.colours(x + 0.2, y + 0.2, 63.1, 88.5) == {(RED, BLUE)[n % 2]}
    assert front.at(left - 2.8, top - 2.8) == RED and front.at(left - 3.2, 100) == WHITE
    # The empty ninth place is an outer edge too, and on the back it is at the other side.
    assert front.at(left + 127 + 2.8, 250) == BLUE and front.at(left + 127 + 3.2, 250) == WHITE
    assert back.at(left + 63.5 - 2.8, 250) == GREEN and back.at(left + 63.5 - 3.2, 250) == WHITE


def test_an_outer_bleed_never_reaches_another_part_or_leaves_the_room():
    luck, room = random.Random(1), Box(0, 0, 197, 272)
    for _ in range(40):
        sizes = [luck.choice([(20, 20), (44, 68), (63.5, 88.9), (120, 30)]) for _ in range(25)]
        for sheet in pack(sizes, room[2:]):
            trims = tuple(spot.box for spot in sheet)
            for trim, sides in zip(trims, free_sides(trims, (6,) * len(trims), room), strict=True):
                art = trim.grown_by(*sides)
                assert [box for box in trims if box.overlaps(art, 0.01)] == [trim]
                assert min(art.x, art.y, 197 - art.right, 272 - art.bottom) > -0.01


def area_cut(**options):
    exported = ludopress.export(write_deck([{"name": "A"}]), to="cut", out="out", **options)
    svg = (exported.folder / "cards-sheet-001.svg").read_text()
    (path,) = re.findall(r' d="([^"]+)"', svg[svg.index('id="cut"') :])
    points = [(float(x), float(y)) for x, y in re.findall(r"([-\d.]+) ([-\d.]+)", path)]
    pairs = zip(points, points[1:] + points[:1], strict=True)
    return abs(sum(x * v - u * y for (x, y), (u, v) in pairs)) / 2


@pytest.mark.parametrize(
    ("front", "options", "radius"),
    [
        ("{fill: red}", {}, 0),
        ("{radius: 2.5mm, fill: red}", {}, 2.5),
        ("{radius: 2.5mm, fill: red}", {"corner": 0}, 0),
        ("{fill: red}", {"corner": "0.25in"}, 6.35),
    ],
)
def test_a_cutter_rounds_the_corners_as_the_layout_or_the_flag_says(front, options, radius):
    write("mine.yaml", f"front: {front}")
    expected = 63.5 * 88.9 - (4 - math.pi) * radius**2
    assert area_cut(layout="mine.yaml", **options) == pytest.approx(expected, abs=0.3)


def test_a_card_with_round_corners_bleeds_like_any_other():
    write("mine.yaml", "front: {radius: 4mm, fill: red}")
    pdf = deck_pdf([{"name": "A"}], layout="mine.yaml", bleed=3, paper="4x6in", marks="none")[0]
    assert Rendered(pdf).colours(50.8 - 34.5, 76.2 - 47.2, 69, 94.4) == {RED}


def test_lines_for_scissors_follow_the_corners():
    write("white.yaml", "front: {fill: white}")
    options = {"layout": "white.yaml", "marks": "lines", "corner": 6, "paper": "5x7in"}
    page = Rendered(deck_pdf([{"name": "A"}], size="100x140mm", **options)[0])
    left, top, along = 63.5 - 50, 88.9 - 70, 6 - 6 / math.sqrt(2)
    assert page.colours(left - 0.3, top - 0.3, 1.5, 1.5) == {WHITE}
    assert page.colours(left + along - 0.2, top + along - 0.2, 0.4, 0.4) != {WHITE}


@pytest.mark.parametrize("suffix", ["png", "jpg"])
def test_dpi_scales_pictures_to_their_printed_size_and_the_page_looks_the_same(suffix):
    noise = Image.frombytes("RGB", (100, 140), random.Random(1).randbytes(42000))
    noise.filter(ImageFilter.BLUR).resize((1000, 1400), Image.BICUBIC).save(f"a.{suffix}")
    write("half.yaml", "size: 40x56mm\nscales: true\nfront: {picture: '{{ art }}'}")
    rows, options = [{"name": "A", "art": f"a.{suffix}", "count": 2}], {"layout": "half.yaml"}
    whole = deck_pdf(rows, size="2.5x3.5in", **options)[0]
    small = deck_pdf(rows, size="2.5x3.5in", dpi=100, **options)[0]
    (image,) = {found.image.size for found in pypdf.PdfReader(io.BytesIO(small)).pages[0].images}
    assert image == pytest.approx((250, 350), abs=1)
    assert len(small) < len(whole) / 3
    difference = ImageChops.difference(*(Rendered(pdf, dpi=50).image for pdf in (whole, small)))
    assert max(ImageStat.Stat(difference).mean) < 2


def test_dpi_is_that_of_png_pages():
    built = ludopress.build(write_deck([{"name": "A"}]), format="png", paper="4x6in", dpi=50)
    assert Image.open(built.files[0]).size == (200, 300)
