import io
from xml.etree import ElementTree

import pypdf
import pytest
from PIL import Image

from ludopress.printing.formats.pdf import pdf_bytes
from ludopress.printing.formats.pixels import png_pages
from ludopress.printing.formats.svg import svg_bytes
from ludopress.printing.layout.geometry import Box
from ludopress.printing.layout.icons import icon
from ludopress.printing.layout.outlines import circle, line, rect, star
from ludopress.printing.layout.pictures import fitted, load_picture
from ludopress.printing.layout.scene import (
    Gradient,
    Group,
    Page,
    Shape,
    Shared,
    Stop,
    linear,
    place,
)
from ludopress.printing.layout.text import Style, text
from tests.support.pages import Rendered, page_texts
from tests.support.proofing import TOLERANCE, difference

RED, BLUE = "#ff0000", "#0000ff"


def picture(mode, colour, kind):
    file = io.BytesIO()
    Image.new(mode, (40, 30), colour).save(file, kind)
    return load_picture(file.getvalue())


def sampler(word="Sampler"):
    glow = Gradient((70, 15), (70, 15), (Stop(0, BLUE), Stop(1, BLUE, 0)), 10)
    badge = Shared([Shape(star(0, 0, 8, 4), linear((-8, 0), (8, 0), RED, BLUE), opacity=0.5)])
    scene = [
        Shape(rect(5, 5, 40, 20, 3), linear((5, 0), (45, 0), RED, BLUE), "#000000", 1),
        Shape(circle(70, 15, 10), glow),
        Group([Shape(rect(5, 30, 20, 20), RED), Shape(rect(15, 30, 20, 20), BLUE)], opacity=0.5),
        Group([Shape(rect(40, 30, 30, 20), "#008000")], clip=circle(50, 40, 8)),
        Shape(circle(80, 40, 9) + circle(80, 40, 4), "#000000", even_odd=True),
        Shape(line((5, 55), (90, 55)), stroke=RED, width=1, dash=(4, 2), cap="butt"),
        place([badge], 15, 70, angle=20),
        place([badge], 35, 70),
        fitted(picture("RGBA", (0, 128, 0, 128), "PNG"), Box(50, 60, 20, 15)),
        fitted(picture("RGB", (250, 200, 0), "JPEG"), Box(72, 60, 20, 15)),
        icon("dragon-head", 85, 88, 12),
        text(word, 5, 92, Style(size=30, font="Vollkorn", colour="#ffffff", halo="#000000")),
    ]
    return Page(100, 100, scene)


def test_the_pdf_paints_what_the_scene_says():
    page = Rendered(pdf_bytes([sampler()]))
    assert page.at(25, 15) == pytest.approx((127, 0, 127), abs=3)
    assert page.at(75, 15) == pytest.approx((127, 127, 255), abs=5)
    assert page.at(20, 40) == pytest.approx((127, 127, 255), abs=2)  # the red does not show through
    assert page.at(65, 40) == page.at(80, 40) == (255, 255, 255)
    assert page.at(35, 70) == pytest.approx((191, 127, 191), abs=4)  # opacity inside a form
    assert page.at(60, 68) == pytest.approx((127, 191, 127), abs=2)


def test_cairosvg_agrees_with_the_pdf_and_would_notice_a_wrong_letter(cairo):
    pdf = pdf_bytes([sampler()])
    assert difference(pdf, svg_bytes(sampler())) <= TOLERANCE
    assert difference(pdf, svg_bytes(sampler("Simpler"))) > TOLERANCE


def test_equal_scenes_give_equal_bytes():
    assert pdf_bytes([sampler()]) == pdf_bytes([sampler()])
    assert svg_bytes(sampler()) == svg_bytes(sampler())


def test_fonts_are_embedded_and_scaling_is_refused():
    reader = pypdf.PdfReader(io.BytesIO(pdf_bytes([sampler()], title="Żółć")), strict=True)
    (font,) = reader.pages[0]["/Resources"]["/Font"].values()
    assert "/FontFile2" in font.get_object()["/DescendantFonts"][0]["/FontDescriptor"]
    assert reader.trailer["/Root"]["/ViewerPreferences"]["/PrintScaling"] == "/None"
    assert reader.metadata.title == "Żółć"
    assert reader.pages[0].extract_text().strip() == "Sampler"


def test_svg_stands_alone_and_holds_text_only_as_a_label():
    hostile = '<script>"&'
    root = ElementTree.fromstring(svg_bytes(sampler(hostile), title=hostile))
    links = [v for element in root.iter() for k, v in element.items() if k.endswith("href")]
    assert all(link.startswith(("#", "data:")) for link in links)
    assert not [element for element in root.iter() if element.tag.endswith(("text", "script"))]
    assert [e.get("aria-label") for e in root.iter() if e.get("aria-label")] == [hostile]


def test_tiny_and_huge_numbers_are_written_without_an_exponent():
    scene = [place([Shape(rect(1e-9, 0, 2e6, 2e6), RED)], scale=1e-5)]
    page = Rendered(pdf_bytes([Page(40, 40, scene)]))
    assert page.inked() == pytest.approx((0, 0, 20, 20), abs=0.2)


def test_a_png_has_the_exact_size():
    (png,) = png_pages(iter([Page(69.85, 95.25, [])]), dpi=300)
    assert Image.open(io.BytesIO(png)).size == (825, 1125)


def test_text_is_read_back_whatever_bytes_its_glyphs_get():
    """Among 300 codes are those of brackets, a backslash and line ends, which PDF treats apart."""
    letters = [c for c in map(chr, [*range(0xC0, 0x132), *range(0x391, 0x460)]) if c.isalpha()]
    rows = ["".join(letters[n : n + 30]) for n in range(0, len(letters), 30)]
    scene = [text(row, 5, 10 + 8 * n, Style(font="Source Sans 3")) for n, row in enumerate(rows)]
    pdf = pdf_bytes([Page(200, 120, scene)])
    assert len(letters) > 300
    assert "".join(page_texts(pdf)[0].split()) == "".join(letters)
