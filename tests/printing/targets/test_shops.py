import io
from dataclasses import replace

import numpy as np
import pypdf
import pytest
from PIL import Image

import ludopress
from ludopress.base.blobs import Blob
from ludopress.base.resources import TEMPLATES
from ludopress.printing.components.board import board
from ludopress.printing.components.card import card
from ludopress.printing.components.flats import token
from ludopress.printing.layout.geometry import Box
from ludopress.printing.layout.outlines import rect
from ludopress.printing.layout.pictures.rasters import encoded
from ludopress.printing.layout.scene import Group, Picture, Raster, Shape, linear, place
from ludopress.printing.layout.text import Style, text
from ludopress.spec.measures import CARD_SIZES
from tests.support.decks import write, write_deck
from tests.support.exports import (
    colour_at,
    export_parts,
    inks_of,
    manifest,
    marked,
    painted,
    picture,
    table,
    write_profile,
)
from tests.support.matrices import quick
from tests.support.pages import page_texts

POKER = CARD_SIZES["poker"]
RED, BLUE = "#ff0000", "#0000ff"
INK = Style(size=10, colour="#1b1b1f")
pytestmark = pytest.mark.usefixtures("here")


def sides(exported, row=0):
    ordered = table(exported.files[0])[row]
    return [picture(exported.folder / ordered[side]) for side in ("face", "back")]


@pytest.mark.parametrize(
    ("shop", "size", "pixels"),
    quick(
        [
            ("tgc", "poker", (825, 1125)),
            ("tgc", "euro-poker", (825, 1125)),
            ("tgc", "bridge", (750, 1125)),
            ("tgc", "tarot", (900, 1500)),
            ("tgc", "mini", (600, 825)),
            ("tgc", "square", (1125, 1125)),
            ("tgc", "small-square", (825, 825)),
            ("mpc", "poker", (822, 1122)),
            ("mpc", "euro-poker", (816, 1110)),
            ("mpc", "bridge", (747, 1122)),
            ("mpc", "tarot", (897, 1497)),
            ("mpc", "mini", (597, 822)),
            ("mpc", "square", (1122, 1122)),
        ],
        0,
        8,
    ),
)
def test_pictures_have_the_shops_size_with_the_card_true_in_the_middle(shop, size, pixels):
    size = CARD_SIZES[size]
    front = [*painted(RED, size), Shape(rect(0, 0, *size), BLUE)]
    face, back = sides(export_parts([card("deck", front, front, size=size)], to=shop))
    assert face.size == back.size == pixels and face.mode == "RGB"
    assert face.info["dpi"] == pytest.approx((300, 300), abs=0.01)
    assert face.getchannel("G").getextrema() == (0, 0)  # no paper shows
    left, top, right, bottom = face.getchannel("B").point(lambda blue: blue > 100).getbbox()
    assert (right - left, bottom - top) == pytest.approx([s * 300 / 25.4 for s in size], abs=2)
    assert (left + right, top + bottom) == pytest.approx(pixels, abs=1)


@pytest.mark.parametrize(
    ("shop", "size", "product"),
    [
        ("mpc", (63, 88), "Standard size, 63 × 88 mm"),
        ("mpc", POKER, "Poker size"),
        ("mpc", CARD_SIZES["mini"], "Mini size"),
        ("tgc", (63, 88), "Euro Poker Deck"),
        ("dtc", (63, 88), "Euro Poker"),
    ],
)
def test_a_card_goes_to_the_product_of_its_own_size(shop, size, product):
    exported = export_parts([card("deck", [], [], size=size)], to=shop)
    assert table(exported.files[0])[0]["product"] == product
    assert not [problem for problem in exported.problems if product in problem.message]


def test_a_card_that_the_shop_will_cut_to_another_size_is_named():
    (problem,) = export_parts([card("deck", [], [], size=(44, 63))], to="mpc").problems
    assert '"deck" is 44 × 63 mm, but will be cut as "Mini size"' in problem.message


def test_a_themes_art_runs_into_the_bleed():
    source = write_deck([{"name": "Imp", "text": "Bites."}])
    face, _ = sides(ludopress.export(source, to="tgc", layout="storybook"))
    strip = np.asarray(face)[:30].astype(int)
    assert strip.min(axis=2).max() < 250
    assert np.ptp(strip, axis=0).max() > 20  # its dots, where a smeared edge would be streaks


@pytest.mark.parametrize("bleed", [0, 1.5])
def test_the_edge_is_carried_on_where_the_art_stops_short(bleed):
    front = [*painted(RED, POKER, bleed), Shape(rect(-bleed, 40, 30, 48.9 + bleed), BLUE)]
    face, _ = sides(export_parts([replace(card("deck", front, size=POKER), bleed=bleed)], to="tgc"))
    assert face.getchannel("G").getextrema() == (0, 0)
    assert (face.getpixel((0, 0)), face.getpixel((0, 1124))) == ((255, 0, 0), (0, 0, 255))


def test_a_round_token_is_a_chit_with_its_rim_carried_on():
    exported = export_parts([token("coins", [], size=19, ground=RED)], to="tgc")
    face, _ = sides(exported)
    assert table(exported.files[0])[0]["product"] == "Medium Circle Chit"
    assert face.getcolors() == [(300 * 300, (255, 0, 0))]


def test_a_landscape_card_is_turned_and_its_back_the_other_way():
    size = POKER[::-1]
    parts = [card("deck", marked(RED, size), marked(BLUE, size), size=size)]
    face, back = sides(export_parts(parts, to="mpc"))
    assert face.size == (822, 1122)
    # The card's top is on the right from the front, and so on the left from behind.
    assert colour_at(face, 0.9, 0.1) == colour_at(back, 0.1, 0.9) == (0, 0, 0)


def test_names_show_copies_and_backs():
    def files(*backs):
        rows = [
            {"name": name, "count": count, "back": back}
            for name, count, back in zip(("Imp", "../=Ogre"), (3, 1), backs, strict=True)
        ]
        exported = ludopress.export(write_deck(rows), to="tgc", size="mini")
        assert [row["copies"] for row in table(exported.files[0])] == ["3", "1"]
        found = exported.folder.rglob("*.png")
        return sorted(path.relative_to(exported.folder).as_posix() for path in found)

    faces = ["cards/faces/001-imp-face-x3.png", "cards/faces/002-ogre-face-x1.png"]
    assert files("A", "B") == [*(name.replace("face", "back") for name in faces), *faces]
    assert files("A", "A") == ["cards/back.png", *faces]


def test_decks_whose_names_would_collide_are_kept_apart():
    size = CARD_SIZES["mini"]
    parts = [card(name, painted(c, size), size=size) for name, c in (("A b", RED), ("a-B", BLUE))]
    exported = export_parts(parts, to="tgc")
    assert [colour_at(sides(exported, row)[0]) for row in (0, 1)] == [(255, 0, 0), (0, 0, 255)]


@pytest.mark.parametrize("shop", ["tgc", "mpc", "dtc"])
def test_what_a_shop_cannot_make_is_named(shop):
    misfits = [board("map", [], size=(800, 300)), card("odd", [], size=(59, 92), count=4)]
    exported = export_parts([card("deck", [], [], size=POKER), *misfits], to=shop)
    left_out = [(entry["name"], entry["count"]) for entry in manifest(exported)["left_out"]]
    assert left_out == [("map", 1), ("odd", 4)]
    assert [problem.message.split()[0] for problem in exported.left_out] == ['"map"', '"odd"']
    with pytest.raises(ludopress.InputError, match=r'no part of .* "map" and "odd"'):
        export_parts(misfits, to=shop)
    assert all(path.is_file() for path in exported.files)


def photo(pixels, box):
    file = io.BytesIO()
    Image.new("RGB", (pixels, pixels), "green").save(file, "PNG")
    return Picture(Raster(Blob(file.getvalue()), "png", "RGB", pixels, pixels), box)


def test_the_preflight_names_each_card_at_fault_and_no_other():
    inch = Box(10, 10, 25.4, 25.4)
    fronts = {
        "safe": [text("Hello", 3.2, 40, INK), photo(300, inch)],
        "left": [text("Hello", 2.5, 40, INK)],
        "tail": [text("gyp", 20, 88.9 - 3.3, INK)],
        "turned": [place([text("Hello", 0, 0, INK)], 59, 40, angle=90)],
        "clipped": [Group([text("Hello", 1, 40, INK)], clip=rect(4, 4, 50, 80))],
        "coarse": [photo(200, inch)],
        "enlarged": [place([photo(300, inch)], scale=1.5)],
    }
    back = [text("Over", -1, 40, INK)]
    parts = [card("deck", art, back, size=POKER, fields={"name": n}) for n, art in fronts.items()]
    exported = export_parts(parts, to="tgc")
    found = {(r["name"], r["side"]): r["fault"] for r in table(exported.folder / "preflight.csv")}
    faces = [(name, "face") for name in ("left", "tail", "turned", "coarse", "enlarged")]
    assert list(found) == [*faces, ("safe", "back")]
    assert "2.8 mm from the cut" in found["left", "face"]
    assert found["coarse", "face"].endswith("200 dpi") and "200 dpi" in found["enlarged", "face"]
    assert 'back of "safe" and 6 others' in exported.preflight[-1].message
    assert len(manifest(exported)["preflight"]) == len(exported.preflight) == 6


def test_the_preflight_gives_a_cards_row():
    Image.new("RGB", (400, 400), "green").save("imp.png")
    rows = [{"name": "Ogre", "text": "Hits."}, {"name": "Imp", "image": "imp.png"}]
    (problem,) = ludopress.export(write_deck(rows), to="mpc").preflight
    assert problem.place.line == 3 and '"Imp"' in problem.message


@pytest.mark.parametrize("size", [pytest.param("poker", marks=pytest.mark.slow), "mini"])
@pytest.mark.parametrize(
    "theme", quick(sorted(p.stem for p in (TEMPLATES / "layouts").glob("*.yaml")))
)
def test_our_themes_keep_text_in_the_safe_zone(theme, size):
    crowded = {"name": "Ångström of the Long Winter Night", "cost": "3", "type": "Spell", "HP": "4"}
    rows = [crowded | {"text": "Jiggle a gypsy jug. " * 14, "back": "Deck"}, {"text": "Why? " * 99}]
    assert ludopress.export(write_deck(rows), to="tgc", layout=theme, size=size).preflight == ()


@pytest.mark.parametrize(
    ("size", "page"),
    quick(
        [
            ("poker", (2.75, 3.75)),
            ("euro-poker", (2.73, 3.71)),
            ("tarot landscape", (3, 5)),
            ("1.625x2.5in", (1.875, 2.75)),
        ],
        2,
    ),
)
def test_the_pdf_has_the_shops_pages_a_back_before_each_face(size, page):
    rows = [{"name": "Imp", "count": 2, "back": "Small"}, {"name": "Ogre", "back": "Large"}]
    pdf = ludopress.export(write_deck(rows), to="dtc", size=size, layout="plain").files[1]
    assert page_texts(pdf) == ["Small", "Imp", "Small", "Imp", "Large", "Ogre"]
    for each in pypdf.PdfReader(pdf, strict=True).pages:
        width, height = (side * 72 for side in page)
        assert list(each.mediabox) == pytest.approx([0, 0, width, height], abs=0.01)
        assert list(each.trimbox) == pytest.approx([9, 9, width - 9, height - 9], abs=0.01)


@pytest.mark.parametrize("with_profile", quick([False, True], 1))
def test_the_pdf_is_cmyk_opaque_and_within_the_ink_limit(with_profile):
    dark = linear((0, 0), (63, 0), "#000000", "#200040", "#003000", "#400000")
    front = [
        Shape(rect(-6, -6, 80, 110), dark),
        Shape(rect(5, 5, 50, 30), "#ffffff", opacity=0.8),
        text("Black", 10, 15, INK),
        text("Navy", 10, 25, INK.but(colour="#000048")),
    ]
    options = {"profile": write_profile()} if with_profile else {}
    exported = export_parts([card("deck", front, size=POKER)], to="dtc", **options)
    pdf = exported.files[1]
    pages = list(inks_of(pdf))
    assert all(art.sum(axis=2).max() <= 2.4 * 255 for art, _ in pages)
    art, (black, navy) = pages[1]
    assert art.shape == (1125, 825, 4) and art.sum(axis=2).max() > 2.3 * 255
    assert black == (0, 0, 0, 1) and 1 < sum(navy) <= 2.4
    for word in (b"RGB", b"DeviceGray", b"/SMask", b"/ExtGState", b"/Transparency", b"ICCBased"):
        assert word not in b"".join(
            p.partition(b"stream\n")[0] for p in pdf.read_bytes().split(b"endstream")
        )

    reader = pypdf.PdfReader(pdf)
    warned = any("no ICC profile" in problem.message for problem in exported.problems)
    assert ("/GTS_PDFXVersion" in reader.metadata) == with_profile != warned
    if with_profile:
        (intent,) = reader.root_object["/OutputIntents"]
        assert intent["/Info"] == "Test press"
        assert intent["/DestOutputProfile"].get_data()[12:20] == b"prtrCMYK"


def test_the_profile_decides_the_inks():
    parts = [card("deck", painted("#000000", POKER), size=POKER)]
    pdf = export_parts(parts, to="dtc", profile=write_profile(inks=(0, 200, 0, 0))).files[1]
    art, _ = list(inks_of(pdf))[1]
    cyan, magenta, yellow, black = art[500, 400]
    assert magenta > 128 and cyan == yellow == black == 0


def test_type_that_is_covered_clipped_or_faded_stays_in_the_art():
    red = encoded(Image.new("RGB", (8, 8), RED), lossy=False)
    front = [
        text("Secret", 10, 20, INK),
        Shape(rect(5, 10, 50, 15), RED),
        Group([text("Clipped", 10, 40, INK)], clip=rect(0, 0, 14, 80)),
        Group([text("Faded", 10, 50, INK)], opacity=0.4),
        text("Plain", 10, 70, INK),
        text("Under a picture", 10, 82, INK),
        place([Picture(red, Box(0, 0, 20, 5))], 5, 76, scale=2),
    ]
    pdf = export_parts([card("deck", front, [], size=POKER)], to="dtc").files[1]
    assert page_texts(pdf) == ["", "Plain"]
    art, _ = list(inks_of(pdf))[1]
    inked = [art[round((y + 3.175 - 1) * 300 / 25.4)].any() for y in (40, 50, 70)]
    assert inked == [True, True, False]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: "absent.icc", "no such file"),
        (lambda: write("notes.icc", "hello"), "not an ICC profile"),
        (lambda: write("screen.icc", "x" * 12 + "mntrRGB " + "x" * 16 + "acsp"), "not for a CMYK"),
        (lambda: write("cut.icc", "x" * 12 + "prtrCMYK" + "x" * 16 + "acsp"), "damaged"),
        (lambda: write_profile(version=4), "version 4"),
    ],
)
def test_a_profile_that_cannot_be_used_is_refused(here, make, cause):
    with pytest.raises(ludopress.InputError, match=cause):
        ludopress.export(write_deck([{"name": "Imp"}]), to="dtc", profile=make())
    assert not (here / "output").exists()
